"""Chooses, for one block of data and one seed, a draw on which every question works well."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from evallab.core.display.notation import TRUTH_ROWS
from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.kinds.shared.building import Setting
from evallab.worksheets.model.answer_keys import Expected, NumbersRule, PointsRule, Rule
from evallab.worksheets.model.errors import FieldError, Place, errors_within
from evallab.worksheets.model.facts import Facts
from evallab.worksheets.model.rounding import round_alike
from evallab.worksheets.model.schema.data import AnyData
from evallab.worksheets.model.schema.question import QuestionSpec
from evallab.worksheets.variants.drawing import draw_facts
from evallab.worksheets.variants.number_source import NumberSource

# Each of these is part of what a seed means.
_MOST_DRAWS = 600
_MOST_WORK = 3000
# A goal that cannot be met is found out only by a search, which costs this much more.
_WORK_OF_FAILURE = 30
_CANDIDATES = 3
_EASY_DENOMINATOR = 25
_NEARLY_ONE = Fraction(19, 20)
_POINTS_APART = Fraction(1, 25)


@dataclass(frozen=True)
class PlacedQuestion:
    """A question on a block's data."""

    place: Place
    systems: tuple[str, ...]
    spec: QuestionSpec

    def setting(self, facts: Facts) -> Setting:
        with errors_within(*self.place[:2]):
            return Setting(facts.only(self.systems), TRUTH_ROWS)

    def rule_and_flaw(self, setting: Setting) -> tuple[Rule, str]:
        kind = KIND_OF_SKILL[self.spec.skill]
        with errors_within(*self.place):
            if kind.rule:
                return kind.rule(self.spec, setting), ""
            built = kind.build(self.spec, setting)
            return built.written_key().rule, built.flaw


@dataclass(frozen=True, eq=False)
class DataBlock:
    """Data that is drawn as one, with every computed question on it."""

    name: str
    place: Place
    data: AnyData
    questions: list[PlacedQuestion] = field(default_factory=list)

    def draw(self, numbers: NumberSource) -> Facts:
        with errors_within(*self.place):
            return draw_facts(self.data, numbers)


@dataclass(frozen=True)
class ChosenDraw:
    facts: Facts
    is_drawn: bool
    # Roughly, how many draws and questions were tried out on the way.
    work: int = 0


def _are_alike(right: Expected, wrong: Fraction, rule: NumbersRule) -> bool:
    """Whether some answer could be either the right value or the wrong one."""
    if right.value is None or right.whole:
        return right.value == wrong
    if isinstance(rule, PointsRule):
        return abs(right.value - wrong) <= _POINTS_APART
    # Typed as 1.0, such a mistake would only be asked for another digit.
    return round_alike(right.value, wrong) or (wrong == 1 and right.value >= _NEARLY_ONE)


def _field_count(rule: Rule) -> int:
    return len(rule.fields) if isinstance(rule, NumbersRule) else 1


def _is_empty(rule: Rule) -> bool:
    return isinstance(rule, NumbersRule) and "" in rule.fields and not rule.fields[""].value


def _is_awkward(question: PlacedQuestion, rule: Rule) -> bool:
    kind = KIND_OF_SKILL[question.spec.skill]
    if not isinstance(rule, NumbersRule) or not kind.prefers_easy_fractions:
        return False
    value = rule.fields[""].value
    return not value or (value.denominator > _EASY_DENOMINATOR and 1000 % value.denominator > 0)


def _flaw(rule: Rule, may_be_empty: bool) -> str:
    if isinstance(rule, NumbersRule):
        for mistake in rule.mistakes:
            if all(_are_alike(rule.fields[n], wrong, rule) for n, wrong in mistake.values.items()):
                return f'the answer is too close to that of the mistake "{mistake.name}"'
    return "the answer is 0 or undefined" if _is_empty(rule) and not may_be_empty else ""


class _Search:
    def __init__(self, block: DataBlock, may_be_empty: frozenset[Place]) -> None:
        self.block, self.may_be_empty = block, may_be_empty
        self.questions = list(block.questions)
        self.objections: Counter[tuple[str, Place]] = Counter()
        self.work = 0

    def _try(self, question: PlacedQuestion, setting: Setting) -> Rule:
        """Raises FieldError if the question objects to the draw."""
        try:
            rule, own_flaw = question.rule_and_flaw(setting)
        except FieldError:
            self.work += 1 + _WORK_OF_FAILURE
            raise
        self.work += 1 + _field_count(rule) // 4
        if flaw := _flaw(rule, question.place in self.may_be_empty) or own_flaw:
            message = f"In too many draws {flaw}. Widen or move the ranges."
            raise FieldError(message, *question.place)
        return rule

    def awkwardness(self, facts: Facts) -> int | None:
        """How many answers are not easy fractions. None if a question objects to the draw."""
        total = 0
        for question in self.questions:
            setting = question.setting(facts)
            try:
                total += _is_awkward(question, self._try(question, setting))
            except FieldError as error:
                self.objections[str(error), error.place] += 1
                # Asked first next time, since it is the likeliest to object again.
                self.questions.sort(key=lambda other: other is not question)
                return None
        return total


def places_that_may_be_empty(block: DataBlock) -> frozenset[Place]:
    """The questions whose answer is 0 or undefined by design: so it is with the own numbers."""
    numbers = NumberSource(block.name, 0)
    try:
        facts = block.draw(numbers)
    except FieldError:
        if not numbers.has_drawn:
            raise
    if numbers.has_drawn:
        return frozenset(question.place for question in block.questions)
    return frozenset(
        question.place
        for question in block.questions
        if _is_empty(question.rule_and_flaw(question.setting(facts))[0])
    )


def choose(block: DataBlock, seed: int, may_be_empty: frozenset[Place]) -> ChosenDraw:
    """Raises the commonest objection if no draw will do."""
    numbers, search = NumberSource(block.name, seed), _Search(block, may_be_empty)
    candidates: list[tuple[int, Facts]] = []
    for _ in range(_MOST_DRAWS):
        search.work += 1
        try:
            facts = block.draw(numbers)
        except FieldError as error:
            if not numbers.has_drawn:
                raise
            search.objections[str(error), error.place] += 1
            continue
        if not numbers.has_drawn:
            return ChosenDraw(facts, is_drawn=False)
        if (awkwardness := search.awkwardness(facts)) is not None:
            candidates.append((awkwardness, facts))
        if awkwardness == 0 or len(candidates) == _CANDIDATES or search.work > _MOST_WORK:
            break
    if not candidates:
        message, place = search.objections.most_common(1)[0][0]
        raise FieldError(message, *place)
    return ChosenDraw(min(candidates, key=lambda candidate: candidate[0])[1], True, search.work)
