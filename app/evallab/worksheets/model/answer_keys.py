"""What a student must not see unasked: answers, known mistakes, hints and worked solutions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from evallab.core.data.dataset import ScoredSystem
from evallab.worksheets.model.conditions import Condition
from evallab.worksheets.model.questions import Paper, RawAnswer, Table
from evallab.worksheets.model.rounding import round_alike, two_digit_tolerance


@dataclass(frozen=True)
class Lights:
    """Cells to light, by `Cell.name`, in the exercise's matrices that belong to `system`."""

    system: str = ""
    numerator: tuple[str, ...] = ()
    denominator: tuple[str, ...] = ()


NO_LIGHTS = Lights()


@dataclass(frozen=True)
class Mistake:
    """A known mistake. Its explanation uses the student's numbers and keeps the answer back."""

    # Stable, and the same for every question: the keys of `mistakes.MISTAKE_NAMES`.
    key: str
    name: str
    # What a student who makes it gives, by field. The field of a NumberInput is "".
    values: Mapping[str, Fraction]
    explanation: str
    lights: Lights = NO_LIGHTS
    # Where the explanation opens with the wrong answer: the rest of it, to follow the student's own
    # way of writing that answer.
    sequel: str = ""
    # Where it is a fraction of counts: the numbers above and below the line.
    counts: tuple[int, int] | None = None
    # It is too unlikely to be told from a decimal, so it is named only when its counts are typed.
    needs_counts: bool = False
    # What was computed in the answer's place, where that has a name: "recall".
    gives: str = ""


@dataclass(frozen=True)
class Expected:
    """One right number. The value is None where the answer is "undefined" or "unknown"."""

    value: Fraction | None
    # As a key prints it: "7/10 = 0.700", "80", "undefined".
    text: str
    whole: bool = False
    # It has no value for want of data, and not because it is 0/0.
    is_unknown: bool = False
    # Of all that is asked, only counts and log loss can.
    may_exceed_one: bool = False

    @property
    def tolerance(self) -> Fraction:
        """How far off an answer is at most when it is rounded to two significant digits."""
        return Fraction(0) if self.whole or not self.value else two_digit_tolerance(self.value)


class Quantity(NamedTuple):
    """Names one number of a block of data, whichever question asks for it."""

    key: str
    system: str = ""
    threshold: float | None = None
    # The positive class, where the number depends on one.
    label: str = ""


@dataclass(frozen=True)
class Way:
    """How an answer is worked out from other numbers, which the student may have given before."""

    # Each with its right value.
    inputs: tuple[tuple[Quantity, Fraction], ...]
    combine: Callable[[Sequence[Fraction]], Fraction | None]
    # The key of the known mistake, if this way is one.
    mistake: str = ""
    # The question's own solution prints the inputs, rounded.
    is_printed: bool = False
    # False for copying or comparing, which even the right numbers make easy.
    is_arithmetic: bool = True
    # An input without which nobody would take this way: the student must have given it.
    needs: Quantity | None = None


# Called only to mark an answer, since most questions are built just to try out a draw.
FindWays = Callable[[], Iterable[Way]]


@dataclass(frozen=True)
class NumbersRule:
    """For a NumberInput, whose only field is "", and for a GridInput, which has a table."""

    fields: Mapping[str, Expected]
    mistakes: tuple[Mistake, ...]
    table: Table | None = None
    # Of a NumberInput. They only explain an answer that is not right anyway, whereas `mistakes`
    # also steer draws and can have a right answer asked for another digit.
    further_mistakes: tuple[Mistake, ...] = ()

    @property
    def all_mistakes(self) -> tuple[Mistake, ...]:
        """Those that can be told from their value, to list for a lecturer."""
        return self.mistakes + tuple(one for one in self.further_mistakes if not one.needs_counts)

    @property
    def exported_mistakes(self) -> tuple[Mistake, ...]:
        """Without the further ones that a marker or Moodle could take a right answer for."""
        return tuple(
            mistake
            for mistake in self.all_mistakes
            if mistake in self.mistakes
            or not round_alike(self.fields[""].value or Fraction(0), mistake.values[""])
        )


@dataclass(frozen=True)
class PointsRule(NumbersRule):
    """Its fields are the coordinates: `x0`, `y0`, `x1`, and so on."""

    # By field, what finds the known mistakes in that one rate.
    rate_mistakes: Mapping[str, Callable[[], Sequence[Mistake]]] = field(default_factory=dict)


@dataclass(frozen=True)
class ThresholdRule:
    system: ScoredSystem
    goal: tuple[Condition, ...]
    # The metric to make best, as the condition that it is no worse than at the best stop.
    best: Condition | None


@dataclass(frozen=True)
class EditRule:
    goal: tuple[Condition, ...]


@dataclass(frozen=True)
class ChoiceRule:
    right: tuple[int, ...]
    # One for each option.
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class OpenRule:
    """The answer is not marked."""


Rule = NumbersRule | ThresholdRule | EditRule | ChoiceRule | OpenRule


@dataclass(frozen=True)
class Hint:
    title: str
    text: str
    lights: Lights = NO_LIGHTS


@dataclass(frozen=True)
class Key:
    rule: Rule
    # The answer in one line, for a printed key.
    text: str
    # An answer that is marked right; where many are, one of them.
    answer: RawAnswer
    hints: tuple[Hint, ...]
    # The worked solution, a step a line. Print typesets the formulas of a `FormulaText`.
    solution: tuple[str, ...]
    lights: Lights = NO_LIGHTS
    # Opens these numbers in a live page: "matrix?tp=7&fp=3&fn=13&tn=77". May be empty.
    link: str = ""
    # For a handout's list of formulas: the name of the metric asked for, then what it equals.
    formula: tuple[str, ...] = ()
    # For follow-through, by field: which number it is, and how it follows from other numbers.
    quantities: Mapping[str, Quantity] = field(default_factory=dict)
    ways: Mapping[str, FindWays] = field(default_factory=dict)


class Keys(Mapping[str, Key]):
    """By question id. Each is written when it is first wanted, which most never are."""

    def __init__(self, writers: Mapping[str, Callable[[], Key]]) -> None:
        self._keys: dict[str, Key | Callable[[], Key]] = dict(writers)

    def __getitem__(self, name: str) -> Key:
        key = self._keys[name]
        if not isinstance(key, Key):
            key = self._keys[name] = key()
        return key

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


@dataclass(frozen=True)
class Variant:
    """A sheet with its numbers drawn. Shared between students, so never to be changed."""

    paper: Paper
    # By question id.
    keys: Mapping[str, Key]
