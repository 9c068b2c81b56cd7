"""Which systems can be tested against each other by their AUCs."""

from collections import Counter

from evalcore import Undefined
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.link import Link
from evallab.widgets.compare.data import areas_of


def _auc_or_least(system: ScoredSystem) -> float:
    auc = areas_of(system).roc_auc
    return -1 if isinstance(auc, Undefined) else float(auc)


def paired_systems(dataset: Dataset) -> list[ScoredSystem]:
    """The systems that share their positive class with another, from the highest AUC down."""
    sharing = Counter(system.positive for system in dataset.scored)
    paired = (system for system in dataset.scored if sharing[system.positive] > 1)
    return sorted(paired, key=_auc_or_least, reverse=True)


def comparable_with(dataset: Dataset, system: ScoredSystem) -> list[ScoredSystem]:
    others = (other for other in paired_systems(dataset) if other is not system)
    return [other for other in others if other.positive == system.positive]


def pair_in(link: Link, dataset: Dataset) -> tuple[ScoredSystem, ScoredSystem] | None:
    """The two systems that the link tests against each other. None if no two can be tested."""

    def chosen(parameter: str, systems: list[ScoredSystem]) -> ScoredSystem:
        by_name = {system.name: system for system in systems}
        return by_name[link.choice(parameter, by_name, systems[0].name)]

    if not (firsts := paired_systems(dataset)):
        return None
    a = chosen("a", firsts)
    return a, chosen("b", comparable_with(dataset, a))
