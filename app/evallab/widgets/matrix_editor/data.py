"""The matrix editor's data: what the browser cannot sum from the cells itself."""

from collections.abc import Mapping, Sequence

from evalcore import COUNTS_METRICS, RATES, Counts, Ratio, area_under_points
from evallab.core.display.notation import Notation
from evallab.core.display.working import work_counts
from evallab.widgets.chart.curves import roc_space
from evallab.widgets.core.payload import Widget
from evallab.widgets.worked.values import shown, worked_metrics

MOST_ITEMS_A_CELL = 10**9
MOST_PINS = 12
IN_VIEW = ("accuracy", "error_rate", "precision", "recall", "fpr", "f1")
_ROC_SPACE = roc_space()


def matrix_editor(
    counts: Counts,
    notation: Notation,
    *,
    pins: Sequence[Counts] = (),
    more: bool = False,
    examples: Mapping[str, Counts] | None = None,
    classes: Mapping[str, str] | None = None,
) -> Widget:
    points = [(Ratio(pin.fp, pin.negatives), Ratio(pin.tp, pin.positives)) for pin in pins]
    workings = (work_counts(key, counts, notation) for key in COUNTS_METRICS if key not in RATES)
    data = {
        "counts": vars(counts),
        "classes": classes,
        "most": MOST_ITEMS_A_CELL,
        "inView": IN_VIEW,
        "more": more,
        "computed": worked_metrics(*workings),
        "pins": [vars(pin) for pin in pins],
        "mostPins": MOST_PINS,
        "area": shown(area_under_points(points)),
        "presets": {name: vars(example) for name, example in (examples or {}).items()},
        "figure": _ROC_SPACE,
    }
    return Widget("widgets/matrix_editor/matrix-editor", data)
