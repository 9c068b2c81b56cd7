"""A rate among the boxes."""

from collections.abc import Mapping

from markupsafe import Markup

from evalcore import CELLS, RATES, Counts
from evallab.core.display.notation import Notation
from evallab.course.drawings.boxes import boxes, roles_of
from evallab.course.drawings.numbers import still_to_find, worked
from evallab.course.pictures import Move, Picture, gather


def finding_the_denominator(
    key: str, counts: Counts, notation: Notation, objection: str
) -> Picture:
    """The student taps the boxes that a rate is a share of, and then sees it worked out."""
    rate = RATES[key]

    def draw(found: frozenset[str], moves: Mapping[str, Move]) -> Markup:
        if not moves:
            return boxes(counts, notation, roles=roles_of(rate)) + worked(key, counts, notation)
        roles = dict.fromkeys(CELLS, "") | dict.fromkeys(found, "bottom")
        return boxes(counts, notation, roles=roles, moves=moves) + still_to_find(
            len(rate.denominator) - len(found)
        )

    return gather({cell: None if cell in rate.denominator else objection for cell in CELLS}, draw)


def worked_rates(counts: Counts, notation: Notation, *keys: str) -> Markup:
    return Markup().join(worked(key, counts, notation) for key in keys)
