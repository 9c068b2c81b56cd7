"""Which metrics give each other away, found from their records."""

import re
from collections import defaultdict
from functools import cache

from evalcore import COUNTS_METRICS, MATRIX_METRICS, METRICS, ConfusionMatrix, Counts

# So irregular that two metrics agree on these only if they always do.
_SAMPLES = (
    (COUNTS_METRICS, Counts(tp=101, fp=37, fn=59, tn=463)),
    (
        MATRIX_METRICS,
        ConfusionMatrix([[101, 37, 11], [59, 463, 23], [7, 83, 211]], ["a", "b", "c"]),
    ),
)


def equivalent_metrics() -> list[list[str]]:
    """Groups of metrics that are always equal, or always add up to 1."""
    groups = defaultdict(list)
    for keys, sample in _SAMPLES:
        for key in keys:
            groups[round(abs(float(getattr(sample, key)) - 0.5), 12)].append(key)
    return [group for group in groups.values() if len(group) > 1]


@cache
def metrics_in_working(key: str) -> str:
    """The metrics that this one's formulas name, and so its working shows, for `data-covers`."""
    forms = (METRICS[key].formula, *METRICS[key].other_forms) if key in METRICS else ()
    text = " ".join(map(str, forms))
    # The MCC of several classes is worked from the number of items that are right.
    text += " accuracy" if key == "mcc" else ""
    patterns = {each: rf"\b{re.escape(METRICS[each].name_in_sentence)}\b" for each in METRICS}
    return " ".join(each for each, pattern in patterns.items() if re.search(pattern, text))
