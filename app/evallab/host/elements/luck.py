"""Is the gap between two systems' labels luck? Shows where they differ, a test and resamples."""

from markupsafe import Markup

from evalcore import Undefined
from evallab.core.data.system_pair import Disagreement, SystemPair
from evallab.core.display.significance import ABOUT_METHODS, Method, PairedTest, in_words, written_p
from evallab.core.markup import defined, metric_value, tag
from evallab.host.elements.text import html
from evallab.host.run import current_link, show
from evallab.widgets.luck.data import RESAMPLES, metrics_of, resampling

LUCK_PARAMETERS = ("gap", "resamples")
WHAT_COUNTS = (
    "Accuracy differs only because of the items where one system is correct and the other is not."
)
_OPENING_RESAMPLES = 30
_UNFOLDED = 3
_LONGEST_TEXT = 300
_SIDES = ("first", "second")


def _groups(system_pair: SystemPair) -> Markup:
    pairing, (a, b) = system_pair.pairing, system_pair.names
    groups = (
        ("both", pairing.both_right, "both are correct"),
        ("first", pairing.only_first, f"only “{a}” is correct"),
        ("second", pairing.only_second, f"only “{b}” is correct"),
        ("neither", pairing.both_wrong, "both are wrong"),
    )
    blocks = (tag("i", style=f"flex-grow: {n}", data_leader=side) for side, n, _ in groups if n)
    keys = (tag("li", tag("b", f"{n:,}"), f" {text}", data_leader=side) for side, n, text in groups)
    bar = tag("div", *blocks, aria_hidden="true")
    data = {"data_covers": "accuracy", "data_part": "who_is_correct"}
    return tag("div", bar, tag("ul", *keys), class_="groups", **data)


def _item(disagreement: Disagreement, loser: str) -> Markup:
    text = disagreement.text[:_LONGEST_TEXT] + "…" * (len(disagreement.text) > _LONGEST_TEXT)
    labels = f"True class: {disagreement.true_class}. “{loser}” says {disagreement.wrong_label}."
    return tag("li", text or f"Item {disagreement.number:,}", " ", tag("small", labels))


def _disagreements(system_pair: SystemPair, side: int) -> Markup:
    name, loser = system_pair.names[side], system_pair.names[1 - side]
    total, items = (
        system_pair.only_right[name],
        [_item(each, loser) for each in system_pair.disagreements[side]],
    )
    is_worth_reading = total <= _UNFOLDED or any(
        each.text for each in system_pair.disagreements[side]
    )
    unfolded = _UNFOLDED if is_worth_reading else 0
    rest = items[unfolded:]
    which = f"The first {len(rest)}" if total > len(items) else "Which ones?"
    more = f"{len(rest)} more" if unfolded else which
    return tag(
        "div",
        tag("h3", f"Only “{name}” is correct: {total:,} item{'s' * (total != 1)}"),
        tag("ul", *items[:unfolded]),
        bool(rest) and tag("details", tag("summary", more), tag("ul", *rest)),
        class_="disagreements",
        data_leader=_SIDES[side],
        data_part="disagreements",
    )


def verdict(test: PairedTest, metric: str, key: str, style: str) -> Markup:
    """`metric` is as `in_words` takes it, and `key` is the p-value's name for covers."""
    headline, words = in_words(test, metric)
    values: list[object] = []
    if not isinstance(test.p_value, Undefined):
        name = defined("mcnemar", test.method) if test.method is Method.MCNEMAR else test.method
        p = metric_value(key, written_p(test.p_value)[0])
        values = [" ", name, ": ", tag("span", "p ", p, class_="unbroken")]
        if test.among > 1:
            adjusted = f"adjusted p {written_p(float(test.deciding_p))[0]}"
            values += [", ", tag("span", adjusted, class_="unbroken", data_covers=key)]
    about = values and ABOUT_METHODS.get(test.method)
    return tag(
        "div",
        tag("p", tag("b", headline, data_covers=key), *values),
        tag("p", words, class_="words", data_covers=f"{key} roc_auc" if metric == "AUC" else key),
        bool(about) and tag("p", about, class_="note prose"),
        class_=style,
        role="status",
        data_part=f"{key} luck",
        data_title=f"Test of the gap in {metric}",
    )


def show_luck(system_pair: SystemPair) -> None:
    link, test = current_link(), verdict(system_pair.test, "accuracy", "mcnemar_p", "mcnemar")
    if system_pair.test.method is not Method.MCNEMAR:
        # The rows are not independent items, so they are neither counted nor resampled as such.
        html(test, style="stack system-pair")
        return
    lists = tag(
        "div", _disagreements(system_pair, 0), _disagreements(system_pair, 1), class_="columns"
    )
    html(_groups(system_pair), lists, test, style="stack system-pair")
    wanted = link.choice("gap", ("accuracy", "f1", "macro_f1"), "accuracy")
    # Typing a label can leave F1 undefined, which is no fault of the link.
    metric = wanted if wanted in metrics_of(system_pair) else "accuracy"
    show(
        resampling(system_pair, metric, link.integer("resamples", _OPENING_RESAMPLES, 0, RESAMPLES))
    )
