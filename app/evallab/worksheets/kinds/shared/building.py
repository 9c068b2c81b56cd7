"""What every family of questions takes and gives."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from evalcore import Value
from evallab.core.display.notation import Notation
from evallab.worksheets.model.answer_keys import (
    NO_LIGHTS,
    ChoiceRule,
    Expected,
    FindWays,
    Hint,
    Key,
    Lights,
    Mistake,
    NumbersRule,
    Quantity,
)
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import Facts, View
from evallab.worksheets.model.metric_text import exact, shown
from evallab.worksheets.model.placeholders import fill_in
from evallab.worksheets.model.questions import Input, Table
from evallab.worksheets.model.schema.question import OneMatrixSpec


@dataclass(frozen=True)
class Built:
    """A question in its standard wording, and its key."""

    prompt: str
    input: Input
    # Or what writes a key with the three usual hints, when it is wanted. That must not raise.
    key: Key | Callable[[], Key]
    tables: tuple[Table, ...] = ()
    # Why these numbers, if drawn, would make a poor question.
    flaw: str = ""
    # The matrix that the student fills in here, from which later questions take their numbers.
    matrix: View | None = None

    @property
    def hint_count(self) -> int:
        return len(self.key.hints) if isinstance(self.key, Key) else 3

    def written_key(self) -> Key:
        return self.key if isinstance(self.key, Key) else self.key()


@dataclass(frozen=True)
class Setting:
    """Where a question stands."""

    data: Facts | None
    notation: Notation
    # Most questions of an exercise are about the same matrix.
    _views: dict[object, View] = field(default_factory=dict, init=False, compare=False)

    @property
    def facts(self) -> Facts:
        if self.data is None:
            raise FieldError("This question needs data, and its exercise has none.", "ask")
        return self.data

    def view(self, spec: OneMatrixSpec) -> View:
        threshold = None if spec.threshold is None else float(spec.threshold)
        which = spec.system, spec.label, threshold
        if which not in self._views:
            self._views[which] = self.facts.view(*which)
        return self._views[which]


def expect(value: Value | Fraction | int, digits: int = 2) -> Expected:
    return Expected(exact(value), shown(value, digits), whole=isinstance(value, int))


def typed(expected: Expected) -> str:
    """An answer that is marked right."""
    if expected.value is None:
        return expected.text
    is_short = expected.value.denominator < 10**9
    return str(expected.value) if is_short else f"{float(expected.value):.6g}"


def one_number(
    expected: Expected, mistakes: Iterable[Mistake], further: Iterable[Mistake] = ()
) -> NumbersRule:
    """The rule for one number. No draw depends on the `further` mistakes."""
    # Nothing, divided by whatever, is 0: there a wrong denominator is no separate answer.
    if expected.value == 0:
        mistakes = (mistake for mistake in mistakes if mistake.values[""])
    # What gives the very answer is no mistake.
    further = (mistake for mistake in further if expected.value not in (None, mistake.values[""]))
    return NumbersRule({"": expected}, tuple(mistakes), further_mistakes=tuple(further))


def number_key(
    rule: NumbersRule,
    hints: tuple[Hint, ...],
    solution: tuple[str, ...],
    *,
    lights: Lights = NO_LIGHTS,
    link: str = "",
    formula: tuple[str, ...] = (),
    quantity: Quantity | None = None,
    ways: FindWays = tuple,
) -> Key:
    """The key of a question whose answer is one number."""
    expected = rule.fields[""]
    key = Key(rule, expected.text, typed(expected), hints, solution, lights, link, formula)
    return replace(key, quantities={"": quantity} if quantity else {}, ways={"": ways})


def worded(text: str, setting: Setting, *place: str | int) -> str:
    try:
        return fill_in(text, setting.data)
    except FieldError as error:
        raise error.within(*place) from None


def choice_key(
    options: Sequence[str],
    rule: ChoiceRule,
    solution: Sequence[str],
    hints: tuple[Hint, ...] = (),
    link: str = "",
) -> Key:
    text = " / ".join(options[position] for position in rule.right)
    return Key(rule, text, [str(i) for i in rule.right], hints, tuple(solution), link=link)
