"""A visitor's own dataset in the upload store, for pages and requests alike."""

from typing import NamedTuple

from evallab.api.request import RefusedError
from evallab.api.uploads import UPLOADS
from evallab.core.data.dataset import Dataset
from evallab.core.link import Link

# The key of a visitor's own data in links.
UPLOAD = "yours"
# The names in the store of what Your data holds, and of the work that is about to replace it.
OWN_DATA, WORK = "own-data", "own-data-work"

_GONE = (
    "The uploaded data is no longer here. A link does not include it. The server deletes it "
    "two minutes after the tab is closed or loses its connection. Load the file again."
)


class MissingDataError(RefusedError):
    """The link names the visitor's own data. No other data may stand in for it."""


class Offer(NamedTuple):
    """The `offer` of what is stored as OWN_DATA."""

    dataset: Dataset | None = None
    # The name of a later file that has not given a dataset.
    not_loaded: str = ""


def stored_dataset(token: str, link: Link) -> Dataset | None:
    """Returns the tab's dataset. Raises MissingDataError if the link names it and there is none."""
    work, own = UPLOADS.get(token, WORK), UPLOADS.get(token, OWN_DATA)
    offer: Offer = own.offer if own else Offer()
    if link.query.get("data") != UPLOAD:
        return offer.dataset
    if work:
        raise MissingDataError(
            f"{work.name} is still being read. This page opens when it is ready."
        )
    problem = f"{offer.not_loaded} is not loaded. The page Your data says what is missing."
    if not offer.dataset:
        raise MissingDataError(problem if offer.not_loaded else _GONE)
    if offer.not_loaded:
        link.notice(f"{problem} This page still shows your earlier data.")
    return offer.dataset
