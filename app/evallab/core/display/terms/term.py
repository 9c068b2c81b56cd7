"""A word of the subject, as the glossary, the course and a tapped definition know it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from evallab.core.display.notation import NOTATIONS


@dataclass(frozen=True)
class Term:
    key: str
    name: str
    # The forms that it takes in prose, in any case: "flag", "flags", "flagged".
    spellings: tuple[str, ...]
    # One line, for a beginner.
    definition: str
    # By a notation's key, since P is a total in one and precision in the other. Case matters.
    notated: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The spellings and symbols that often mean something else, as "positive" does of a review.
    # They are tappable only where a page says so.
    ambiguous: tuple[str, ...] = ()
    # Where each symbol means a different thing.
    of_symbol: Mapping[str, str] = field(default_factory=dict)

    @property
    def symbols(self) -> tuple[str, ...]:
        """Those of every notation."""
        return tuple(dict.fromkeys(each for some in self.notated.values() for each in some))


def in_any_notation(*symbols: str) -> dict[str, tuple[str, ...]]:
    return dict.fromkeys(NOTATIONS, symbols)
