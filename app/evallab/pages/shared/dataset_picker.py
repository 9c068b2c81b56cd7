"""The menus of datasets and systems, and the simulator's sliders."""

from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext

from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.host.elements import current_link, menu, show, waits
from evallab.host.run import current_run
from evallab.pages.shared.datasets import Suits, has_scores, offered_datasets, system_in
from evallab.pages.shared.simulator.pictures import with_settings
from evallab.pages.shared.simulator.settings import (
    LARGEST_SMALL_SIZE,
    SIMULATED,
    SIMULATION_PARAMETERS,
    settings_in,
    simulation_in,
)
from evallab.pages.shared.stored_dataset import stored_dataset
from evallab.widgets.core.payload import Widget


def simulation_sliders(dataset: Dataset) -> None:
    """Shows nothing unless the dataset is simulated. The page needs `simulator_requests`."""
    if dataset.key == SIMULATED:
        link = current_link()
        data = {"route": link.route, "settings": settings_in(link), "small": LARGEST_SMALL_SIZE}
        show(Widget("pages/shared/simulator/simulation", data))


def show_following(dataset: Dataset, widget: Widget) -> None:
    """Shows a widget that follows the sliders if there are any. See widgets/core/following.js."""
    show(with_settings(widget, current_link()) if dataset.key == SIMULATED else widget)


def waits_for_simulation(dataset: Dataset) -> AbstractContextManager[object]:
    """A block for what does not follow the sliders. It is blurred until they are released."""
    return waits(*SIMULATION_PARAMETERS) if dataset.key == SIMULATED else nullcontext()


class DatasetPicker:
    """The datasets that suit a page, and as `chosen` the one that the link's `data` names."""

    def __init__(
        self,
        default: str,
        suits: Suits = has_scores,
        *,
        simulated: bool = True,
        also: Collection[Dataset] = (),
    ) -> None:
        link = current_link()
        offered = offered_datasets(link, stored_dataset(current_run().token, link), suits, also)
        self.titles = {key: dataset.title for key, dataset in offered.items()}
        if simulated:
            self.titles[SIMULATED] = "Simulated: set it yourself"
        key = link.choice("data", self.titles, default)
        self.chosen = simulation_in(link) if key == SIMULATED else offered[key]

    def instead(self, dataset: Dataset) -> None:
        """Makes a dataset that `data` cannot name the chosen one."""
        self.chosen, self.titles = dataset, {dataset.key: dataset.title, **self.titles}

    def menu(self, resets: Collection[str] = ()) -> Dataset:
        menu("Data", "data", self.titles, self.chosen.key, resets=resets)
        return self.chosen


def system_menu(dataset: Dataset, resets: Collection[str] = ()) -> ScoredSystem:
    """The scored system that the link names. The menu is left out if there is no choice."""
    system = system_in(current_link(), dataset)
    if len(dataset.scored) > 1:
        names = [each.name for each in dataset.scored]
        menu("System", "system", names, system.name, resets=resets)
    return system
