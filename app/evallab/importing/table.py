"""What every kind of file is read into: named columns of text cells."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pyarrow as pa
from numpy.typing import ArrayLike

from evallab.importing.grid import Positions
from evallab.importing.limits import ReadingError, listed, quoted
from evallab.importing.names import Role


@dataclass(frozen=True, eq=False)
class Table:
    """One row for each item. Cells are Arrow strings: their text and four bytes each."""

    name: str
    columns: Mapping[str, pa.Array]
    # For each item, its line in the file or its row in the sheet, counted from 1.
    lines: Positions
    notices: tuple[str, ...] = ()
    # What a table of its results must say too.
    caveats: tuple[str, ...] = ()
    # A workbook's sheets, the one that was read first.
    sheets: tuple[str, ...] = ()
    # What the file says of itself, by its layout, a tool's flags or a `positive: x` title.
    stated_roles: Mapping[str, Role] = field(default_factory=dict)
    stated_positive: str | None = None
    # The columns that came from a file of true classes: their names there, and here.
    joined: Mapping[str, str] = field(default_factory=dict)
    # Both files have the truth's column, and nothing shows which of them holds the predictions.
    is_truth_file_unclear: bool = False
    # Those of `lines` that a spreadsheet does not show: hidden by a filter, or by hand.
    hidden: ArrayLike = ()

    def __len__(self) -> int:
        return len(self.lines)

    def find(self, column: str) -> str:
        """The column that a user means: by name, in any letter case, or by number from 1."""
        names = list(self.columns)
        found = [name for name in names if name.casefold() == column.strip().casefold()]
        if column in names or len(found) == 1:
            return column if column in names else found[0]
        # Where two files have a column, this tells the first one's from the second's.
        if (own := column.removesuffix(f" ({self.name})")) in names:
            return own
        if column.isdecimal() and 1 <= float(column) <= len(names):
            return names[int(column) - 1]
        raise ReadingError(f"There is no column {quoted(column)}. The columns are {listed(names)}.")


def unique_names(header: list[str], width: int = 0) -> list[str]:
    names: list[str] = []
    for number, cell in enumerate(header + [""] * (width - len(header)), 1):
        name = " ".join(cell.split()) or f"column {number}"
        while name in names:
            name += f" ({number})"
        names.append(name)
    return names
