"""Each system's two areas, with the interval of its AUC drawn on one scale for all."""

import math
from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from evalcore import Interval, Undefined
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.display.notation import decimal
from evallab.core.display.result_table import NO_INTERVAL
from evallab.host.elements import html, metric_value, notice, tag
from evallab.pages.compare.metric_table import metric_table
from evallab.widgets.compare.data import areas_of, interval_of

OVERLAP = "The paired test can find a gap even if two intervals overlap."
REPEATED_ITEMS = (
    "There is no interval, because the same items come in several rows, for example from repeated "
    "cross-validation. An interval would count each row as a new item, so it would be too narrow."
)
_ROWS_IN_VIEW = 7


def _scale(of_all: Sequence[Interval | Undefined]) -> tuple[float, float] | None:
    """The ends of a scale, in tenths, that holds every interval. None if there is only one."""
    intervals = [each for each in of_all if isinstance(each, Interval)]
    if len(intervals) < 2:
        return None
    low = min(math.floor(min(each.low for each in intervals) * 10), 9)
    return low / 10, max(math.ceil(max(each.high for each in intervals) * 10), low + 1) / 10


def _interval(dataset: Dataset, system: ScoredSystem, scale: tuple[float, float] | None) -> Markup:
    interval = interval_of(dataset, system)
    if isinstance(interval, Undefined):
        return metric_value("roc_auc_interval", NO_INTERVAL)
    ends = metric_value("roc_auc_interval", f"{decimal(interval.low)} to {decimal(interval.high)}")
    if not scale:
        return ends
    low, auc, high = (
        (value - scale[0]) / (scale[1] - scale[0])
        for value in (interval.low, float(areas_of(system).roc_auc), interval.high)
    )
    bar = tag("i", style=f"left: {low:.1%}; right: {1 - high:.1%}")
    tick = tag("b", style=f"left: {auc:.1%}")
    covers = "roc_auc roc_auc_interval"
    whisker = tag("span", bar, tick, class_="whisker", aria_hidden="true", data_covers=covers)
    return tag("span", ends, whisker, class_="interval")


def _remark(dataset: Dataset, system: ScoredSystem) -> str:
    auc, interval = areas_of(system).roc_auc, interval_of(dataset, system)
    if isinstance(auc, Undefined):
        return f"there is no AUC, because {auc.reason}"
    if auc < 0.5:
        return (
            "the AUC is below 0.5, so negative items usually have the higher scores. "
            "Perhaps a lower score means positive here"
        )
    if isinstance(interval, Undefined) and not dataset.why_not_independent:
        return f"there is no interval, because {interval.reason}"
    return ""


def show_areas(dataset: Dataset, systems: Sequence[ScoredSystem]) -> None:
    scale = _scale([interval_of(dataset, system) for system in systems])
    positives = {system.positive for system in systems}
    titles = {
        **({"positive": "Positive class"} if len(positives) > 1 else {}),
        "roc_auc": "AUC",
        "roc_auc_interval": "95% interval",
        "average_precision": "Average precision",
    }
    rows = (
        (
            system.name,
            *[system.positive] * (len(positives) > 1),
            metric_value("roc_auc", decimal(areas_of(system).roc_auc)),
            _interval(dataset, system, scale),
            metric_value("average_precision", decimal(areas_of(system).average_precision)),
        )
        for system in systems
    )
    html(metric_table("Areas under the curves", "areas", titles, rows), style="areas")

    bars = scale and f" The scale of the bars goes from {scale[0]:g} to {scale[1]:g}."
    small_print = (
        len(systems) > _ROWS_IN_VIEW and f"Scroll the table to see all {len(systems)} systems. ",
        not dataset.why_not_independent
        and "The interval shows the likely range of the AUC on all items of this kind. It is a "
        "score interval with DeLong's variance.",
        bool(scale) and f" {OVERLAP}",
        len(positives) == 1 and f" The positive class is “{systems[0].positive}”.",
    )
    of_bars = tag("span", bars, class_="of-whiskers", data_covers="roc_auc roc_auc_interval")
    html(tag("p", tag("span", *small_print, class_="prose"), of_bars, class_="note"), style="areas")

    if dataset.why_not_independent:
        notice(REPEATED_ITEMS)
    remarks = defaultdict(list)
    for system in systems:
        remarks[_remark(dataset, system)].append(f"“{system.name}”")
    for remark, about in remarks.items():
        if remark:
            notice(f"For {', '.join(about)}, {remark}.", covers="roc_auc")
