"""The photos that are searched, numbered from 1, row by row."""

from collections.abc import Collection

from evalcore import Counts
from evallab.core.link import whole_number

WANTED = "boat"
_ROWS = (
    "house boat tree tent fish mountain",
    "kite car mountain boat balloon tent",
    "boat tree house kite car fish",
    "balloon tent boat mountain tree boat",
    "fish boat car house kite balloon",
)
PHOTOS = [subject for row in _ROWS for subject in row.split()]
EXAMPLES = {
    "5 photos": [2, 4, 7, 10, 13],
    "16 photos": [2, 4, 5, 6, 7, 9, 10, 12, 13, 16, 18, 20, 21, 22, 26, 29],
    "Nothing": [],
    "All 30": list(range(1, len(PHOTOS) + 1)),
}


def read_numbers(text: str) -> list[int]:
    try:
        return sorted({whole_number(number, 1, len(PHOTOS)) for number in text.split(",") if text})
    except ValueError:
        raise ValueError(f"it must be numbers from 1 to {len(PHOTOS)}, with commas") from None


def counts_of(returned: Collection[int], size: int) -> Counts:
    """In a collection of this size, whose other photos are not relevant."""
    tp = sum(PHOTOS[number - 1] == WANTED for number in returned)
    fp, fn = len(returned) - tp, PHOTOS.count(WANTED) - tp
    return Counts(tp=tp, fp=fp, fn=fn, tn=size - tp - fp - fn)
