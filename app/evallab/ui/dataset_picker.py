"""The datasets that a visitor can choose from, their menus, and the one that a link names."""

import threading
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import cache, lru_cache

from evallab.api.encoding import Payload
from evallab.data.bundled import bundled_datasets
from evallab.data.dataset import Dataset, ScoredSystem
from evallab.data.other_pages import as_shown_on
from evallab.data.simulated import simulate
from evallab.importing import Folder, read_folder
from evallab.ui import hosting
from evallab.ui.elements import (
    current_link,
    download,
    menu,
    show,
    waits,
)
from evallab.ui.link import Link
from evallab.ui.own_dataset import UPLOAD, MissingDataError, own_dataset
from evallab.widgets.core.payload import Widget

SIMULATED = "simulated"

SIMULATION_PARAMETERS = ("separation", "spread", "prevalence", "size", "seed")

# An item takes about 75 bytes with its sweep. Apart, so that neither size pushes the other out.
_LARGE_SIMULATION = 10_000
_simulate_small = lru_cache(maxsize=64)(simulate)
_simulate_large = lru_cache(maxsize=2)(simulate)
_large_simulations = threading.Lock()

_UNSUITED = "Your data has no column of the kind that this page needs."
_NOT_PLAIN = "This page needs independent items, each with one true class and an answer."


@cache
def lecturers_folder() -> Folder:
    """The tables of `--datasets`, read once."""
    directory = hosting.folder(hosting.DATASETS_VARIABLE)
    # "linked" and "pandemic" are datasets that a single page adds to its menu.
    taken = {UPLOAD, SIMULATED, "linked", "pandemic", *bundled_datasets()}
    return read_folder(directory, taken) if directory else Folder({}, {}, {})


def _simulation_settings(link: Link) -> Payload:
    return {
        "separation": link.number("separation", 1.5, -2, 6),
        "spread": link.number("spread", 1, 0.25, 4),
        "prevalence": link.number("prevalence", 0.3, 0.001, 0.999),
        "size": link.integer("size", 300, 10, 1_000_000),
        "seed": link.integer("seed", 1, 0, 10**9),
    }


def _simulation(settings: Payload) -> Dataset:
    is_large = settings["size"] > _LARGE_SIMULATION
    return (_simulate_large if is_large else _simulate_small)(**settings)


def simulation_sliders(dataset: Dataset) -> None:
    """Nothing, unless the dataset is the simulated one."""
    if dataset.key == SIMULATED:
        show(Widget("widgets/simulation/simulation", _simulation_settings(current_link())))


def following_sliders(dataset: Dataset, widget: Widget) -> Widget:
    """For a widget that has a namesake in widgets/simulation."""
    is_simulated = dataset.key == SIMULATED
    return widget._replace(module=f"widgets/simulation/{widget.name}") if is_simulated else widget


def waits_for_simulation(dataset: Dataset) -> AbstractContextManager[object]:
    """A block for what only Python can compute from the dataset, once those sliders are let go."""
    return waits(*SIMULATION_PARAMETERS) if dataset.key == SIMULATED else nullcontext()


def turn_for(link: Link) -> AbstractContextManager[object]:
    """Large simulations run one at a time, or a hall's worth of them would fill the memory."""
    simulating = link.query.get("data") == SIMULATED
    is_large = simulating and _simulation_settings(link)["size"] > _LARGE_SIMULATION
    return _large_simulations if is_large else nullcontext()


def _simulated_file(link: Link, make: Callable[..., bytes], *args: object) -> bytes:
    with turn_for(link):
        dataset = _simulation(_simulation_settings(link))
        return make(dataset, *(dataset.scored[0] if arg is ScoredSystem else arg for arg in args))


def data_download(
    label: str, file_name: str, make: Callable[..., bytes], dataset: Dataset, *args: object
) -> None:
    """Like `download`, whose button would keep a visitor's simulation for as long as they stay."""
    if dataset.key == SIMULATED:
        light = (ScoredSystem if arg is dataset.scored[0] else arg for arg in args)
        download(label, file_name, _simulated_file, current_link(), make, *light)
    else:
        download(label, file_name, make, dataset, *args)


class DatasetPicker:
    """The datasets that suit a page, and as `chosen` the one that the link's `data` names."""

    def __init__(
        self,
        default: str,
        suits: Callable[[Dataset], object] = lambda dataset: dataset.scored,
        *,
        simulated: bool = True,
        also: Collection[Dataset] = (),
    ) -> None:
        link = current_link()
        own = [dataset] if (dataset := own_dataset(link)) else []
        datasets = (
            *own,
            *lecturers_folder().datasets.values(),
            *bundled_datasets().values(),
            *also,
        )
        shown = (as_shown_on(link.route, dataset) for dataset in datasets)
        offered = {dataset.key: dataset for dataset in shown if dataset and suits(dataset)}
        if link.query.get("data") == UPLOAD and UPLOAD not in offered:
            raise MissingDataError(_NOT_PLAIN if suits(own[0]) else _UNSUITED)
        self.titles: Mapping[str, str] = {
            **{key: dataset.title for key, dataset in offered.items()},
            **({SIMULATED: "Simulated: set it yourself"} if simulated else {}),
        }
        key = link.choice("data", self.titles, default)
        self.chosen = _simulation(_simulation_settings(link)) if key == SIMULATED else offered[key]

    def instead(self, dataset: Dataset) -> None:
        """Makes a dataset that `data` cannot name the chosen one."""
        self.chosen, self.titles = dataset, {dataset.key: dataset.title, **self.titles}

    def menu(self, resets: Collection[str] = ()) -> Dataset:
        menu("Data", "data", self.titles, self.chosen.key, resets=resets)
        return self.chosen


def system_menu(dataset: Dataset, resets: Collection[str] = ()) -> ScoredSystem:
    """The scored system that the link names. The menu is left out if there is no choice."""
    systems = {system.name: system for system in dataset.scored}
    name = current_link().choice("system", systems, dataset.scored[0].name)
    if len(systems) > 1:
        menu("System", "system", list(systems), name, resets=resets)
    return systems[name]
