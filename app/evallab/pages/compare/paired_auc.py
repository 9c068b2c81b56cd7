"""Choose two systems, and read whether the gap between their AUCs could be luck."""

from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.link import Link
from evallab.host.elements import block, header, html, menu, row, tag
from evallab.host.elements.luck import verdict
from evallab.pages.compare.pairs import comparable_with, pair_in, paired_systems
from evallab.report.pairs import paired_test

_OTHER_QUESTIONS = (
    "Each curve has a different positive class. The curves answer different questions, so a "
    "paired test cannot compare them."
)
_ONE_SYSTEM = (
    "A paired test needs two systems that scored the same items. Here there is only one. If its "
    "interval does not include 0.5, that is evidence that the system is not just guessing."
)


def _pair_menus(dataset: Dataset, a: ScoredSystem, b: ScoredSystem) -> None:
    firsts = [system.name for system in paired_systems(dataset)]
    seconds = [system.name for system in comparable_with(dataset, a)]

    def choose_first(name: str) -> dict[str, str | None]:
        return {"a": name} if name in (a.name, *seconds) else {"a": name, "b": None}

    with row():
        menu("Test", "a", firsts, a.name, changes=choose_first, in_place=True, partner="b")
        menu("against", "b", seconds, b.name, in_place=True, needs=("data", "a"))


def show_paired_test(link: Link, dataset: Dataset) -> tuple[ScoredSystem, ScoredSystem] | None:
    """Returns the two systems that were tested, if there are any."""
    with block("tinted-paired-test"):
        header("Is it luck?")
        if not (pair := pair_in(link, dataset)):
            why = _OTHER_QUESTIONS if len(dataset.scored) > 1 else _ONE_SYSTEM
            html(tag("p", why, class_="words"), style="verdict")
            return None
        _pair_menus(dataset, *pair)
        html(verdict(paired_test(dataset, "roc_auc", *pair), "AUC", "p_value", "verdict"))
    return pair
