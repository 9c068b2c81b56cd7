"""What an answer comes to when it is worked out from the student's own earlier answers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product

from evallab.worksheets.model.answer_keys import FindWays, Quantity, Way
from evallab.worksheets.model.metric_text import rounded
from evallab.worksheets.model.rounding import roundings

# Up to so many inputs, each may be in a form of its own. Beyond, all are taken in the same form.
_MOST_MIXED = 4
# A rounding that the student did not write down may move the result by this share at most.
MOST_DRIFT = Fraction(1, 10)

# A number for each input of a way.
Start = tuple[Fraction, ...]


@dataclass(frozen=True)
class Given:
    """A number that the student gave, or the right one where they gave none."""

    typed: Fraction
    # What it is a rounding of, since they may have gone on with all the digits.
    meant: Fraction
    is_right: bool
    # A known mistake, or follow-through from one, and so not made up.
    is_explained: bool = False
    # A count or a threshold, which nobody rounds.
    is_exact: bool = False

    @cached_property
    def forms(self) -> tuple[Fraction, ...]:
        """As typed, in full, as a solution prints it, and to two digits."""
        if self.is_exact:
            return (self.typed,) * 4
        return self.typed, self.meant, Fraction(rounded(self.meant)), roundings(self.meant)[0]


# What one student was asked of one block of data, and gave for it: nothing, or one a question.
Earlier = Mapping[Quantity, Sequence[Given]]


def _starts(givens: Sequence[Given], *, two_digits: bool) -> list[Start]:
    """The numbers that working may start from, first of all those that were typed."""
    forms = [given.forms[: 4 if two_digits else 3] for given in givens]
    starts = dict.fromkeys(zip(*forms, strict=True))
    if len(givens) <= _MOST_MIXED:
        starts |= dict.fromkeys(product(*(dict.fromkeys(each[:3]) for each in forms)))
    return list(starts)


def _rights(way: Way) -> Start:
    return tuple(right for _, right in way.inputs)


def _results(way: Way, starts: Iterable[Start]) -> set[Fraction]:
    values = (way.combine(start) for start in starts if start != _rights(way))
    return {value for value in values if value is not None}


def _near_the_truth(way: Way, values: set[Fraction]) -> set[Fraction]:
    """Rounding 0.996 to 1.0 must not make 0 pass for its complement."""
    truth = way.combine(_rights(way)) if values else None
    return {value for value in values if truth and abs(value / truth - 1) <= MOST_DRIFT}


def _is_made_up(way: Way, givens: Sequence[Given], result: Fraction | None) -> bool:
    """Mostly wrong for no known reason, and such that the question needs no working."""
    unexplained = sum(not (given.is_right or given.is_explained) for given in givens)
    is_alike = len(givens) > 1 and len({given.typed for given in givens}) == 1
    is_easy = is_alike or result in (None, 0, 1)
    return way.is_arithmetic and is_easy and 2 * unexplained > len(givens)


@dataclass(frozen=True)
class Derived:
    """The values of one field that working gives, by where the working starts.

    Each is found only when it is needed, which for most right answers it is not.
    """

    find_ways: FindWays
    earlier: Earlier

    @cached_property
    def _ways(self) -> list[Way]:
        """Those whose inputs a student can have seen: an earlier solution prints what it asks."""
        return [
            way
            for way in self.find_ways()
            if way.needs is None or self.earlier.get(way.needs)
            if way.is_printed or any(quantity in self.earlier for quantity, _ in way.inputs)
        ]

    def _is_answered(self, way: Way) -> bool:
        return any(self.earlier.get(quantity) for quantity, _ in way.inputs)

    def _givens(self, way: Way, *, only_right: bool) -> list[list[Given]]:
        """The first of each input, and the last: a rate may be in a table, then in a curve."""
        versions = [
            [given for given in self.earlier.get(quantity, ()) if given.is_right or not only_right]
            or [Given(right, right, is_right=True, is_exact=right.denominator == 1)]
            for quantity, right in way.inputs
        ]
        ends = (0, -1) if any(len(each) > 1 for each in versions) else (0,)
        return [[each[end] for each in versions] for end in ends]

    def _sound_starts(self, way: Way) -> list[list[Start]]:
        """Two digits are enough to go on with only where an input was asked for and answered."""
        each = self._givens(way, only_right=True)
        return [_starts(givens, two_digits=self._is_answered(way)) for givens in each]

    @cached_property
    def carried(self) -> set[Fraction]:
        """From values that were accepted, or that a solution prints."""
        values = set()
        for way in (way for way in self._ways if not way.mistake):
            for typed, *others in self._sound_starts(way):
                values |= _results(way, [typed]) | _near_the_truth(way, _results(way, others))
        return values

    @cached_property
    def followed(self) -> set[Fraction | None]:
        """From the student's own wrong answers. None is "undefined"."""
        values: set[Fraction | None] = set()
        for way in (way for way in self._ways if not way.mistake):
            for givens in self._givens(way, only_right=False):
                if not all(given.is_right for given in givens):
                    results = [way.combine(start) for start in _starts(givens, two_digits=True)]
                    values.update(() if _is_made_up(way, givens, results[0]) else results)
        return values

    @cached_property
    def rounded_early(self) -> set[Fraction]:
        """From rates that the student was not asked for, and rounded to two digits."""
        return {
            value
            for way in self._ways
            if not (way.mistake or self._is_answered(way))
            for givens in self._givens(way, only_right=True)
            for value in _results(way, [tuple(given.forms[-1] for given in givens)])
        }

    @cached_property
    def mistaken(self) -> set[tuple[str, Fraction]]:
        """By a known mistake, from values that were accepted: its key, and the result."""
        return {
            (way.mistake, value)
            for way in self._ways
            if way.mistake
            for starts in self._sound_starts(way)
            for value in _results(way, starts)
        }
