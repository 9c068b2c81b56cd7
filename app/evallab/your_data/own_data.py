"""What one visitor has brought, as it lies in the upload store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from evallab.api.uploads import UPLOADS
from evallab.core.cache import ARRAYS
from evallab.core.data.dataset import Dataset
from evallab.core.deep_sizeof import deep_sizeof
from evallab.importing.matrices import PastedMatrix
from evallab.pages.shared.stored_dataset import OWN_DATA, Offer
from evallab.report import Report, SystemReport
from evallab.your_data.attempt import Attempt
from evallab.your_data.other_pages import suited_pages

# For each item: one system's sweep and order, and what a page takes for a moment.
_SWEEP_BYTES, _WORKING_BYTES = 34, 66
# Up to so many items, a sweep is quickly made again, and a page is done before the next begins.
_FEW_ITEMS = 200_000
_LEAST_BYTES = 2_000


@dataclass(eq=False)
class OwnData:
    """A change stores a new one, so a page never sees half of a change."""

    # The table on the page, and the last one that gave a dataset. Usually they are the same.
    shown: Attempt | None = None
    kept: Attempt | None = None
    # The memory that those two take.
    size: int = _LEAST_BYTES
    # The routes of the pages that can show the dataset.
    routes: Sequence[str] = ()
    # What the page's other controls show, such as the system whose matrix is drawn.
    view: Mapping[str, str] = field(default_factory=dict)
    # Goes up whenever another table is shown.
    table_number: int = 0
    # The number of the last change that was begun.
    change_number: int = 0
    refusal: str = ""
    # A confusion matrix that came in place of a table. It replaces no data.
    matrix: PastedMatrix | None = None
    # The name of a refused file, until Your data has shown the refusal.
    unseen: str = ""

    @property
    def dataset(self) -> Dataset | None:
        return self.kept.dataset if self.kept else None

    @property
    def offer(self) -> Offer:
        waiting = self.shown.table.name if self.shown and self.shown is not self.kept else ""
        return Offer(self.dataset, self.unseen or waiting)

    def system(self, report: Report) -> SystemReport:
        """Unless one was chosen: without a positive class, the matrix of all classes says most."""
        chosen = [each for each in report.systems if each.name == self.view.get("system")]
        usual = [each for each in report.systems if each.positive == report.positive]
        return (chosen or usual or report.systems)[0]

    def showing(self, shown: Attempt | None, *, is_new_table: bool) -> "OwnData":
        """Returns a copy with this attempt on the page. The earlier data stays unless it loaded."""
        kept = shown if shown is None or shown.loaded else self.kept
        dataset = kept.dataset if kept else None
        items = dataset.n if dataset and dataset.n > _FEW_ITEMS else 0
        if kept:
            ARRAYS.make_room(kept, _SWEEP_BYTES * items)
        return replace(
            self,
            shown=shown,
            kept=kept,
            size=_LEAST_BYTES + deep_sizeof(shown, kept) + (_SWEEP_BYTES + _WORKING_BYTES) * items,
            routes=suited_pages(dataset) if dataset else (),
            view={} if is_new_table else self.view,
            table_number=self.table_number + is_new_table,
        )


def own_data(token: str) -> OwnData:
    return UPLOADS.get(token, OWN_DATA) or OwnData()
