"""Finds the datasets that a page offers, and the one that a link names. It needs no Streamlit."""

from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING

from pydantic import BaseModel

from evallab.api.request import RefusedError
from evallab.core import hosting
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.data.other_pages import as_shown_on
from evallab.core.link import Link
from evallab.pages.shared.simulator.settings import SIMULATED, simulation_in
from evallab.pages.shared.stored_dataset import UPLOAD, MissingDataError, stored_dataset

if TYPE_CHECKING:
    from evallab.importing import Folder

Suits = Callable[[Dataset], object]

NO_SUCH_DATA = "The data in this link is not here, so there is no file. Choose data from the menu."
_UNSUITED = "This page needs a kind of column that your data does not have."
_NOT_PLAIN = "This page needs independent items. Each must have one true class and a prediction."


class Download(BaseModel):
    """The body of a request from `download_button`."""

    query: dict[str, str]


@cache
def lecturers_folder() -> "Folder | None":
    """The tables of `--datasets`, read once."""
    directory = hosting.folder(hosting.DATASETS_VARIABLE)
    if not directory:
        return None
    # Imported late, since it needs pandas.
    from evallab.importing import read_folder

    # "linked" and "pandemic" are datasets that a single page adds to its menu.
    taken = {UPLOAD, SIMULATED, "linked", "pandemic", *bundled_datasets()}
    return read_folder(directory, taken)


def has_scores(dataset: Dataset) -> bool:
    return bool(dataset.scored)


def offered_datasets(
    link: Link, own: Dataset | None, suits: Suits, also: Collection[Dataset] = ()
) -> dict[str, Dataset]:
    """The datasets that suit the link's page. Raises if the link names `own`, and it does not."""
    lecturers = folder.datasets.values() if (folder := lecturers_folder()) else ()
    datasets = (own, *lecturers, *bundled_datasets().values(), *also)
    shown = (as_shown_on(link.route, dataset) for dataset in datasets if dataset)
    offered = {dataset.key: dataset for dataset in shown if dataset and suits(dataset)}
    if link.query.get("data") == UPLOAD and UPLOAD not in offered:
        raise MissingDataError(_NOT_PLAIN if own and suits(own) else _UNSUITED)
    return offered


def dataset_in(link: Link, token: str, default: str) -> Dataset:
    """For a request: the scored dataset that the link names. No other data stands in for it."""
    key = link.query.get("data", default)
    if key == SIMULATED:
        return simulation_in(link)
    offered = offered_datasets(link, stored_dataset(token, link), has_scores)
    if key not in offered:
        raise RefusedError(NO_SUCH_DATA, 404)
    return offered[key]


def system_in(link: Link, dataset: Dataset) -> ScoredSystem:
    systems = {system.name: system for system in dataset.scored}
    return systems[link.choice("system", systems, dataset.scored[0].name)]
