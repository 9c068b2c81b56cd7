"""What is wrong with a worksheet file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from evalcore import METRICS

# The way to a value in the parsed file: ("exercise", 0, "question", 2, "ask").
Place = tuple[str | int, ...]

_ALIASES = {alias.lower(): metric.key for metric in METRICS.values() for alias in metric.aliases}
_ALIASES |= {"auc": "roc_auc"}
_LONGEST_QUOTE = 60
_MOST_LISTED = 12


@dataclass(frozen=True)
class Fault:
    file: str
    message: str
    # The exercise's id, or its number where it has none.
    exercise: str = ""
    # Within the exercise, or else within the file: "question 3, ask".
    field: str = ""
    line: int | None = None
    place: Place = ()
    # For Teach's form, where the message speaks of the file's syntax or keys.
    in_form: str = ""

    def __str__(self) -> str:
        file = f"{self.file}:{self.line}" if self.line else self.file
        place = ", ".join(filter(None, (self.exercise and f"exercise {self.exercise}", self.field)))
        return ": ".join(filter(None, (file, place, self.message)))


class SheetError(ValueError):
    """A worksheet cannot be used, or there is none of that name."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


class ShapeError(ValueError):
    """A value is of the wrong sort, so an example of the right one will help."""


class FieldError(ValueError):
    """A fault whose place is known only in part; each caller adds the part that it knows."""

    def __init__(self, message: str, *place: str | int, in_form: str = "") -> None:
        super().__init__(message)
        self.place: Place = place
        self.in_form = in_form

    def within(self, *place: str | int) -> "FieldError":
        return FieldError(str(self), *place, *self.place, in_form=self.in_form)


def unknown(what: str, given: object, valid: Iterable[str]) -> str:
    """Says that there is no such key, and which valid one is nearest."""
    word, keys = str(given)[:_LONGEST_QUOTE], list(valid)
    spellings = {alias: key for alias, key in _ALIASES.items() if key in keys}
    spellings |= {key.lower(): key for key in keys}
    listed = len(keys) <= _MOST_LISTED
    near = get_close_matches(word.lower(), spellings, n=1, cutoff=0.5 if listed else 0)
    if near:
        return f'There is no {what} "{word}". Did you mean "{spellings[near[0]]}"?'
    return f'There is no {what} "{word}".' + (f" Choose from: {', '.join(keys)}." if keys else "")
