"""Choose two systems, and read whether the gap between their AUCs could be luck."""

import streamlit as st

from evallab.data.dataset import Dataset, ScoredSystem
from evallab.findings.pairs import paired_test
from evallab.ui.elements import html, menu, remember, row, tag
from evallab.ui.elements.luck import verdict
from evallab.ui.link import Link
from evallab.ui.pages.compare.rivals import leaders, pair_in, rivals

_OTHER_QUESTIONS = (
    "Each curve sets a different class against the rest. They answer different questions, so "
    "there is no paired test between them."
)
_ONE_SYSTEM = (
    "A paired test needs two systems that scored the same items, and here there is one. If its "
    "interval leaves out 0.5, that is evidence that it differs from guessing."
)


def _pair_menus(dataset: Dataset, a: ScoredSystem, b: ScoredSystem) -> None:
    firsts = {system.name: system for system in leaders(dataset)}
    seconds = [system.name for system in rivals(dataset, a)]

    def test_first(name: str) -> None:
        other = a if name == b.name else b
        remember({"a": name, "b": other.name if other in rivals(dataset, firsts[name]) else None})

    def test_against(name: str) -> None:
        remember({"a": a.name, "b": name})

    with row():
        menu("Test", "a", list(firsts), a.name, on_choose=test_first)
        menu("against", "b", seconds, b.name, on_choose=test_against)


def show_paired_test(link: Link, dataset: Dataset) -> tuple[ScoredSystem, ScoredSystem] | None:
    """Returns the two systems that were tested, if there are any."""
    with st.container(key="paired-test"):
        st.header("Is it luck?", anchor=False)
        if not (pair := pair_in(link, dataset)):
            why = _OTHER_QUESTIONS if len(dataset.scored) > 1 else _ONE_SYSTEM
            html(tag("p", why, class_="words"), style="verdict")
            return None
        _pair_menus(dataset, *pair)
        html(verdict(paired_test(dataset, "roc_auc", *pair), "AUC", "p_value", "verdict"))
    return pair
