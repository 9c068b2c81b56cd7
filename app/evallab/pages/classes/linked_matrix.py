"""A matrix as a link holds it: `cells` and `names`."""

import csv

from evallab.core.link import whole_number
from evallab.importing import MAX_CLASSES

FEWEST_EDITED, MOST_EDITED = 2, 12
MOST_ITEMS_A_CELL = 10**9


def read_cells(text: str) -> list[list[int]]:
    counts = text.split(",")
    size = round(len(counts) ** 0.5)
    if size * size != len(counts) or not FEWEST_EDITED <= size <= MAX_CLASSES:
        raise ValueError(
            f"a matrix of {FEWEST_EDITED} to {MAX_CLASSES} classes has 4, 9, 16, … counts, "
            f"not {len(counts)}"
        )
    try:
        numbers = [whole_number(count, 0, MOST_ITEMS_A_CELL) for count in counts]
    except ValueError:
        raise ValueError(
            f"each count must be a whole number from 0 to {MOST_ITEMS_A_CELL:,}"
        ) from None
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def read_names(text: str, size: int) -> list[str]:
    """One line of CSV, so that a name in double quotes may hold a comma."""
    try:
        names = [name.strip() for name in next(csv.reader([text]))]
    except csv.Error:
        raise ValueError("the names must be on one line") from None
    if len(names) != size or len(set(names) - {""}) != size:
        raise ValueError(f"the matrix needs {size} different names")
    return names
