"""Chooses, for one block of data and one seed, a draw on which every question works well."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from evallab.core.display.notation import TRUTH_ROWS
from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.kinds.shared.building import Setting
from evallab.worksheets.model.answer_keys import Expected, Mistake, NumbersRule, PointsRule, Rule
from evallab.worksheets.model.errors import FieldError, Place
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
        try:
            return Setting(facts.only(self.systems), TRUTH_ROWS)
        except FieldError as error:
            raise FieldError(str(error), *self.place[:2], "systems") from None

    def rule_and_flaw(self, setting: Setting) -> tuple[Rule, str]:
        kind = KIND_OF_SKILL[self.spec.skill]
        try:
            if kind.rule:
                return kind.rule(self.spec, setting), ""
            built = kind.build(self.spec, setting)
            return built.written_key().rule, built.flaw
        except FieldError as error:
            raise error.within(*self.place) from None


@dataclass(frozen=True, eq=False)
class DataBlock:
    """Data that is drawn as one, with every computed question on it."""

    name: str
    place: Place
    data: AnyData
    questions: list[PlacedQuestion] = field(default_factory=list)

    def draw(self, numbers: NumberSource) -> Facts:
        try:
            return draw_facts(self.data, numbers)
        except FieldError as error:
            raise error.within(*self.place) from None


@dataclass(frozen=True)
class ChosenDraw:
    facts: Facts
    is_drawn: bool
    # Roughly, how many draws and questions were tried out on the way.
    work: int = 0


def _are_alike(right: Expected, wrong: Fraction, rule: NumbersRule) -> bool:
    """In whole numbers, since a search spends much of its time here."""
    if right.value is None:
        return False
    (a, b), (c, d) = right.value.as_integer_ratio(), wrong.as_integer_ratio()
    gap = abs(a * d - c * b)
    if right.whole:
        return not gap
    if isinstance(rule, PointsRule):
        top, bottom = _POINTS_APART.as_integer_ratio()
        return gap * bottom <= top * b * d
    # Typed as 1.0, such a mistake would only be asked for another digit.
    return round_alike(right.value, wrong) or (c == d and right.value >= _NEARLY_ONE)


def coincides(mistake: Mistake, rule: NumbersRule) -> bool:
    """Whether some answer could be either the right one or this mistake."""
    return all(_are_alike(rule.fields[name], wrong, rule) for name, wrong in mistake.values.items())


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
            if coincides(mistake, rule):
                return f'the answer is too close to that of the mistake "{mistake.name}"'
    return "the answer is 0 or undefined" if _is_empty(rule) and not may_be_empty else ""


class _Trial(NamedTuple):
    """The result of trying one question on one draw."""

    work: int
    is_awkward: bool = False
    objection: tuple[str, Place] | None = None


@lru_cache(maxsize=4096)
def _cached_trials(
    block: DataBlock, systems: tuple[str, ...], cells: Hashable
) -> dict[Place, _Trial]:
    """Filled in by the searches, since a class's seeds meet the same matrices again and again."""
    return {}


class _Search:
    def __init__(self, block: DataBlock, may_be_empty: frozenset[Place]) -> None:
        self.block, self.may_be_empty = block, may_be_empty
        self.questions = list(block.questions)
        self.objections: Counter[tuple[str, Place]] = Counter()
        self.work = 0

    def _try(self, question: PlacedQuestion, setting: Setting) -> _Trial:
        try:
            rule, own_flaw = question.rule_and_flaw(setting)
        except FieldError as error:
            return _Trial(1 + _WORK_OF_FAILURE, objection=(str(error), error.place))
        work = 1 + _field_count(rule) // 4
        if flaw := _flaw(rule, question.place in self.may_be_empty) or own_flaw:
            message = f"In too many variants, {flaw}. Widen or move the ranges."
            return _Trial(work, objection=(message, question.place))
        return _Trial(work, _is_awkward(question, rule))

    def awkwardness(self, facts: Facts) -> int | None:
        """How many answers are not easy fractions. None if a question objects to the draw."""
        total = 0
        by_systems: dict[tuple[str, ...], tuple[Setting, dict[Place, _Trial]]] = {}
        for question in self.questions:
            if question.systems not in by_systems:
                setting = question.setting(facts)
                cells = setting.facts.cells
                known = _cached_trials(self.block, question.systems, cells) if cells else {}
                by_systems[question.systems] = setting, known
            setting, known = by_systems[question.systems]
            if question.place not in known:
                known[question.place] = self._try(question, setting)
            trial = known[question.place]
            self.work += trial.work
            total += trial.is_awkward
            if trial.objection:
                self.objections[trial.objection] += 1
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
