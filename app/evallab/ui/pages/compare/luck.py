"""Choose two systems, and read whether the gap between their AUCs could be luck."""

import streamlit as st

from evallab.data.dataset import Dataset, ScoredSystem
from evallab.ui.elements import html, menu, metric_value, remember, row, tag
from evallab.ui.link import Link
from evallab.ui.pages.compare.verdict import in_words, leaders, paired_test, rivals
from evallab.widgets.compare.data import areas_of

_FEW_ITEMS_A_CLASS = 30
MANY_RIVALS = 4

_OTHER_QUESTIONS = (
    "Each curve sets a different class against the rest. They answer different questions, so "
    "there is no paired test between them."
)
_ONE_SYSTEM = (
    "A paired test needs two systems that scored the same items, and here there is one. If its "
    "interval leaves out 0.5, that is evidence that it differs from guessing."
)
_ROUGH = "With so few items in a class, the test and the intervals are only rough."
MANY_TESTS = "The more pairs you test, the likelier it is that one passes the bar by luck alone."


def _choose_pair(link: Link, dataset: Dataset) -> tuple[ScoredSystem, ScoredSystem]:
    firsts = {system.name: system for system in leaders(dataset)}
    a = firsts[link.choice("a", firsts, next(iter(firsts)))]
    seconds = {system.name: system for system in rivals(dataset, a)}
    b = seconds[link.choice("b", seconds, next(iter(seconds)))]

    def test_first(name: str) -> None:
        other = a if name == b.name else b
        remember({"a": name, "b": other.name if other in rivals(dataset, firsts[name]) else None})

    def test_against(name: str) -> None:
        remember({"a": a.name, "b": name})

    with row():
        menu("Test", "a", list(firsts), a.name, on_choose=test_first)
        menu("against", "b", list(seconds), b.name, on_choose=test_against)
    return a, b


def _show_verdict(dataset: Dataset, a: ScoredSystem, b: ScoredSystem) -> None:
    headline, p, words = in_words(paired_test(dataset, a, b), a.name, b.name)
    value = tag("span", "p ", metric_value("p_value", p), class_="unbroken")
    test = (" DeLong's paired test: ", value) if p else ()
    is_rough = bool(p) and areas_of(a).smaller_class < _FEW_ITEMS_A_CLASS
    verdict = tag(
        "div",
        tag("p", tag("b", headline, data_covers="p_value"), *test),
        tag("p", words, class_="words", data_covers="p_value roc_auc"),
        is_rough and tag("p", _ROUGH, class_="note prose"),
        len(rivals(dataset, a)) >= MANY_RIVALS and tag("p", MANY_TESTS, class_="note prose"),
        class_="verdict",
        role="status",
    )
    html(verdict)


def show_paired_test(link: Link, dataset: Dataset) -> tuple[ScoredSystem, ScoredSystem] | None:
    """Returns the two systems that were tested, if there are any."""
    with st.container(key="paired-test"):
        st.header("Is it luck?", anchor=False)
        if not leaders(dataset):
            why = _OTHER_QUESTIONS if len(dataset.scored) > 1 else _ONE_SYSTEM
            html(tag("p", why, class_="words"), style="verdict")
            return None
        pair = _choose_pair(link, dataset)
        _show_verdict(dataset, *pair)
    return pair
