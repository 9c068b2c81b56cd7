"""The three things that the page can show: typed lists, an edited matrix, or a dataset."""

from collections.abc import Mapping

from evalcore import ConfusionMatrix
from evallab.core.data.dataset import Dataset, LabellingSystem
from evallab.core.link import Link
from evallab.host.elements import menu
from evallab.host.elements.luck import LUCK_PARAMETERS
from evallab.importing.lists import LONGEST_LIST
from evallab.importing.matrices import default_names
from evallab.pages.classes.examples import EXAMPLES, PROGRAMS, TRIAGE
from evallab.pages.classes.linked_matrix import read_cells, read_names
from evallab.pages.classes.results import Results
from evallab.pages.classes.typed_lists import LIST_TITLES, TypedLists, score_lists
from evallab.widgets.core.payload import cache_per_object

# What Python must answer while the visitor types.
TYPED = (*LIST_TITLES, *TRIAGE)
_OF_A_SOURCE = (*TYPED, "data", "system", "versus", "wrong", "class", "shares", *LUCK_PARAMETERS)


def source_in(link: Link) -> dict[str, str]:
    """The parameters of the source that wins."""
    for names in (["data"], TRIAGE, LIST_TITLES):
        if given := {name: link.query[name] for name in names if name in link.query}:
            return given
    return PROGRAMS


def example_in(source: Mapping[str, str]) -> str | None:
    filled = {name: text for name, text in source.items() if text}
    return next((title for title, example in EXAMPLES.items() if example == filled), None)


def opening(source: Mapping[str, str]) -> dict[str, str | None]:
    """The changes to the link that open a source. Nothing of the last one carries over."""
    return {**dict.fromkeys(_OF_A_SOURCE), **source}


def typed_lists(source: Mapping[str, str]) -> TypedLists:
    # Enough to be refused. A link may be far longer, and must not be kept as a cache's key.
    return score_lists(*(source.get(key, "")[: 2 * LONGEST_LIST] for key in LIST_TITLES))


def edited_matrix(link: Link) -> Results:
    linked = link.parsed("cells", read_cells, list[list[int]]())
    rows = linked or read_cells(TRIAGE["cells"])
    default = default_names(len(rows)) if linked else TRIAGE["names"].split(",")
    names = link.parsed("names", lambda text: read_names(text, len(rows)), default)
    return Results("The system", ConfusionMatrix(rows, names))


def has_triage_counts(results: Results) -> bool:
    return list(map(list, results.matrix.rows)) == read_cells(TRIAGE["cells"])


def system_menus(link: Link, dataset: Dataset) -> list[LabellingSystem]:
    """One system, or two side by side. The menus are left out if there is no choice."""
    systems = {system.name: system for system in dataset.labelling}
    first = link.choice("system", systems, dataset.labelling[0].name)
    others = {name: name for name in systems if name != first}
    second = link.choice("versus", [*others, ""], next(iter(others), ""))
    if others:
        menu("System", "system", list(systems), first, partner="versus")
        menu(
            "Beside", "versus", {"": "No other system", **others}, second, needs=("data", "system")
        )
    return [systems[first], *([systems[second]] if second in others else [])]


@cache_per_object
def results_on(dataset: Dataset, system: LabellingSystem) -> Results:
    return Results(system.name, dataset.matrix(system))
