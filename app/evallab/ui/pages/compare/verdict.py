"""Which systems can be tested against each other, and DeLong's paired test in plain words."""

import math
from collections import Counter

from evalcore import AucComparison, Undefined, compare_aucs
from evallab.data.dataset import Dataset, ScoredSystem
from evallab.display.notation import decimal
from evallab.display.significance import Verdict, verdict_on, written_p
from evallab.widgets.compare.data import areas_of
from evallab.widgets.core.payload import once_each


@once_each
def _by_auc(dataset: Dataset) -> list[int]:
    """Positions, since a result that held the systems would count their items."""
    sharing = Counter(system.positive for system in dataset.scored)
    paired = [at for at, system in enumerate(dataset.scored) if sharing[system.positive] > 1]
    return sorted(paired, key=lambda at: _auc_or_least(dataset.scored[at]), reverse=True)


def leaders(dataset: Dataset) -> list[ScoredSystem]:
    """The systems that share their positive class with another, from the highest AUC down."""
    return [dataset.scored[at] for at in _by_auc(dataset)]


def _auc_or_least(system: ScoredSystem) -> float:
    auc = areas_of(system).roc_auc
    return -1 if isinstance(auc, Undefined) else float(auc)


def rivals(dataset: Dataset, system: ScoredSystem) -> list[ScoredSystem]:
    others = (other for other in leaders(dataset) if other is not system)
    return [other for other in others if other.positive == system.positive]


@once_each
def paired_test(dataset: Dataset, a: ScoredSystem, b: ScoredSystem) -> AucComparison | Undefined:
    return compare_aucs(a.is_positive, a.ranking, b.ranking, True)


def in_words(test: AucComparison | Undefined, a: str, b: str) -> Verdict:
    if isinstance(test, Undefined):
        return Verdict("No test is possible.", "", f"Here {test.reason}.")
    p, gap = test.p_value, abs(test.difference)
    written, how_often = written_p(p)
    if not gap:
        words = "The two AUCs are equal on these items, though the curves may differ."
        return Verdict("There is no gap to explain.", written, words)
    ahead, behind = (a, b) if test.difference > 0 else (b, a)
    # A million items can make a gap certain that three places would write as 0.000.
    places = max(3, -math.floor(math.log10(gap)))
    return verdict_on(
        p,
        f"“{ahead}” leads “{behind}” by {decimal(gap, places)} in AUC, worked out before "
        f"rounding. If their true AUCs were equal, {how_often} of test sets of this size would "
        "show a gap at least this wide, one way or the other.",
    )
