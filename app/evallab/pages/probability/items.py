"""The dataset that items are drawn from: its menus and its small print."""

from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.host.elements import note
from evallab.pages.shared.dataset_picker import DatasetPicker, system_menu


def item_picker() -> DatasetPicker:
    return DatasetPicker("handout", simulated=False)


def item_menus(picker: DatasetPicker) -> ScoredSystem:
    return system_menu(picker.menu(resets=("system",)))


def item_note(dataset: Dataset, system: ScoredSystem) -> None:
    note(
        system.positive != "positive" and f"Positive means {system.positive}. ",
        f"An item is “flagged” when “{system.name}” predicts positive for it. "
        f"The threshold is {system.threshold}. {dataset.credit}",
    )
