"""Is the gap between two systems' labels luck? The items that part them, a test, resamples."""

from markupsafe import Markup

from evallab.data.duel import Duel, Parting
from evallab.display.significance import Verdict, mcnemar_in_words
from evallab.ui.bridge.live import current_link, show
from evallab.ui.elements.markup import defined, metric_value, tag
from evallab.ui.elements.text import html, note
from evallab.widgets.luck.data import RESAMPLES, metrics_of, resampling

LUCK_PARAMETERS = ("gap", "resamples")
WHAT_COUNTS = "Only the items that one system alone gets right can make a gap in accuracy."
_OPENING_RESAMPLES = 30
_UNFOLDED = 3
_LONGEST_TEXT = 300
# With fewer, the paired bootstrap's interval is too narrow.
_FEW_PARTINGS = 25
_SIDES = ("first", "second")


def verdict_of(duel: Duel) -> Verdict:
    return mcnemar_in_words(duel.only_right, duel.pairing.p_value)


def _groups(duel: Duel) -> Markup:
    pairing, (a, b) = duel.pairing, duel.names
    groups = (
        ("both", pairing.both_right, "both are right"),
        ("first", pairing.only_first, f"only “{a}” is"),
        ("second", pairing.only_second, f"only “{b}” is"),
        ("neither", pairing.both_wrong, "both are wrong"),
    )
    blocks = (tag("i", style=f"flex-grow: {n}", data_leader=side) for side, n, _ in groups if n)
    keys = (tag("li", tag("b", f"{n:,}"), f" {text}", data_leader=side) for side, n, text in groups)
    bar = tag("div", *blocks, aria_hidden="true")
    return tag("div", bar, tag("ul", *keys), class_="groups", data_covers="accuracy")


def _item(parting: Parting, loser: str) -> Markup:
    text = parting.text[:_LONGEST_TEXT] + "…" * (len(parting.text) > _LONGEST_TEXT)
    labels = f"Truly {parting.true_class}; “{loser}” says {parting.wrong_label}."
    return tag("li", text or f"Item {parting.number:,}", " ", tag("small", labels))


def _partings(duel: Duel, side: int) -> Markup:
    name, loser = duel.names[side], duel.names[1 - side]
    total, items = duel.only_right[name], [_item(each, loser) for each in duel.partings[side]]
    is_worth_reading = total <= _UNFOLDED or any(each.text for each in duel.partings[side])
    unfolded = _UNFOLDED if is_worth_reading else 0
    rest = items[unfolded:]
    which = f"The first {len(rest)}" if total > len(items) else "Which ones?"
    more = f"{len(rest)} more" if unfolded else which
    return tag(
        "div",
        tag("h3", f"Only “{name}” is right: {total:,} item{'s' * (total != 1)}"),
        tag("ul", *items[:unfolded]),
        bool(rest) and tag("details", tag("summary", more), tag("ul", *rest)),
        class_="partings",
        data_leader=_SIDES[side],
    )


def _test(duel: Duel) -> Markup:
    headline, p, words = verdict_of(duel)
    value = tag("span", "p ", metric_value("mcnemar_p", p), class_="unbroken")
    test = (" ", defined("mcnemar", "McNemar's exact test"), ": ", value)
    return tag(
        "div",
        tag("p", tag("b", headline, data_covers="mcnemar_p"), *test),
        tag("p", words, data_covers="mcnemar_p"),
        class_="mcnemar",
        role="status",
    )


def show_luck(duel: Duel) -> None:
    link = current_link()
    lists = tag("div", _partings(duel, 0), _partings(duel, 1), class_="columns")
    html(_groups(duel), lists, _test(duel), style="stack duel")
    wanted = link.choice("gap", ("accuracy", "f1", "macro_f1"), "accuracy")
    # Typing a label can leave F1 undefined, which is no fault of the link.
    metric = wanted if wanted in metrics_of(duel) else "accuracy"
    show(resampling(duel, metric, link.integer("resamples", _OPENING_RESAMPLES, 0, RESAMPLES)))
    if sum(duel.only_right.values()) < _FEW_PARTINGS:
        note(
            "When so few items part two systems, resamples tend to spread too little. For "
            "accuracy, go by McNemar's test."
        )
