"""Each class's precision, recall and F1, and the ways to average them."""

from collections.abc import Sequence

from markupsafe import Markup

from evalcore import Counts, Ratio
from evallab.core.display.notation import decimal, short_name
from evallab.core.link import Link
from evallab.host.elements import html, metric_value, tag
from evallab.host.elements.control_markup import fold
from evallab.host.elements.tables import table_markup
from evallab.pages.classes.results import RATES, Results
from evallab.widgets.worked.values import worked_metrics

# By the name of their part: a title, and the metrics.
_GROUPS = {
    "macro": ("Macro: every class counts the same", [f"macro_{rate}" for rate in RATES]),
    "micro": ("Micro: every item counts the same", [f"micro_{rate}" for rate in RATES]),
    "weighted": ("Weighted: a larger class counts more", [f"weighted_{rate}" for rate in RATES]),
    "agreement": ("Agreement with gold: guessing gives about 0", ["kappa", "mcc"]),
}
_IN_THE_FOLD = {*_GROUPS, *(key for _, keys in _GROUPS.values() for key in keys)}


def _entry(key: str, counts: Counts) -> Markup:
    value = counts.rate(key)
    result = metric_value(key, decimal(value))
    # F1 comes from the two columns beside it. Without a hit, only its count form is left.
    if key == "f1" and counts.tp:
        return result
    quotient = value if isinstance(value, Ratio) else "0/0"
    return tag("span", f"{quotient} = ", class_="note", data_covers=key) + result


def _each_class(system: Results, picked: str) -> Markup:
    rows = []
    for name, counts in system.matrix.per_class.items():
        head = tag("span", name, aria_current=name == picked and "true")
        rows.append((head, counts.positives, *(_entry(key, counts) for key in RATES)))
    heads = ("Class", "Items in gold", *map(short_name, RATES))
    table = table_markup(f"Each class: {system.name}", heads, rows)
    return tag(
        "div", tag("h3", system.name), table, class_="stack per-class", data_part="each_class"
    )


def _averages(system: Results, *, titled: bool) -> Markup:
    workings, notes = system.workings, []
    groups = (
        tag(
            "div",
            tag("h4", title, data_with_parts=True),
            worked_metrics(*(workings[key] for key in keys)),
            data_part=name,
        )
        for name, (title, keys) in _GROUPS.items()
    )
    if system.matrix.n and any(workings[f"macro_{key}"].reason for key in RATES):
        notes.append(
            "A macro or weighted average is undefined if it uses an undefined value of a class. "
            "scikit-learn would show a warning, and use 0 for that class."
        )
    if unused := system.unused:
        notes.append(
            "The averages leave out each class that is not in gold and that this system never "
            f"predicts: {', '.join(unused)}."
        )
    label = f"Averages: {system.name}"
    return tag(
        "div",
        titled and tag("h3", system.name, data_with_parts=True),
        tag("div", *groups, class_="columns computed", role="group", aria_label=label),
        *(tag("p", note, class_="note prose") for note in notes),
        class_="stack",
    )


def show_averages(link: Link, systems: Sequence[Results], picked: str) -> None:
    html(*(_each_class(system, picked) for system in systems), style="columns averages")
    # A link that covers or lists an average means it to be seen.
    named = {key for each in ("cover", "only") for key in link.query.get(each, "").split(",")}
    is_wanted = "more" in link.query or bool(named & _IN_THE_FOLD)
    is_open = link.choice("more", ("0", "1"), "1") == "1" and is_wanted
    each = (_averages(system, titled=len(systems) > 1) for system in systems)
    averages = tag("div", *each, class_="columns averages")
    title = "Macro, micro and weighted averages, kappa and MCC"
    folded = fold("more", title, averages, is_open=is_open)
    html(tag("div", folded, class_="all-averages", data_part_group=True))
