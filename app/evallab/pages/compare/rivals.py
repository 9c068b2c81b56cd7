"""Which systems can be tested against each other by their AUCs."""

from collections import Counter

from evalcore import Undefined
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.link import Link
from evallab.widgets.compare.data import areas_of
from evallab.widgets.core.payload import cache_per_object


@cache_per_object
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


def pair_in(link: Link, dataset: Dataset) -> tuple[ScoredSystem, ScoredSystem] | None:
    """The two systems that the link tests against each other. None if no two can be tested."""

    def chosen(parameter: str, systems: list[ScoredSystem]) -> ScoredSystem:
        by_name = {system.name: system for system in systems}
        return by_name[link.choice(parameter, by_name, systems[0].name)]

    if not (firsts := leaders(dataset)):
        return None
    a = chosen("a", firsts)
    return a, chosen("b", rivals(dataset, a))
