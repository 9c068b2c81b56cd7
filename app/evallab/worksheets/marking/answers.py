"""Marks raw answers against a variant's keys. Any JSON value is safe to pass as an answer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from evalcore import CELLS, Counts
from evallab.worksheets.marking.arithmetic import UnreadableError
from evallab.worksheets.marking.equations import UnequalSidesError
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.fields import UnreadableFieldsError, read_fields
from evallab.worksheets.marking.follow_through import Derived, Earlier, Given
from evallab.worksheets.marking.givens import numbers_given
from evallab.worksheets.marking.grid_checks import judge_grid
from evallab.worksheets.marking.number_checks import FOLLOWED, RIGHT, judge
from evallab.worksheets.marking.point_checks import judge_points
from evallab.worksheets.marking.typed_numbers import read_count, read_numbers, read_threshold
from evallab.worksheets.model.answer_keys import (
    ChoiceRule,
    EditRule,
    Key,
    NumbersRule,
    OpenRule,
    PointsRule,
    Quantity,
    Rule,
    ThresholdRule,
    Variant,
)
from evallab.worksheets.model.conditions import Condition
from evallab.worksheets.model.metric_text import capitalised, shown, with_article

Answers = Mapping[str, object]


def mark(variant: Variant, answers: Answers) -> dict[str, Feedback]:
    """Feedback for each answer, by question id.

    Follow-through needs the earlier answers, so pass those to all exercises with the same `data`,
    or to the whole sheet, in one call. Answers to questions that the variant lacks are passed over.
    """
    marked = {}
    blocks: defaultdict[str, dict[Quantity, list[Given]]] = defaultdict(dict)
    exercises = variant.paper.exercises
    answered = {each.data for each in exercises if any(q.id in answers for q in each.questions)}
    for exercise in (each for each in exercises if each.data in answered):
        earlier = blocks[exercise.data]
        for name in (question.id for question in exercise.questions):
            key, givens = variant.keys[name], {}
            if name in answers:
                derived = _derived(key, earlier)
                marked[name] = _mark_one(key.rule, answers[name], derived)
                givens = dict(numbers_given(key.rule, answers[name], marked[name], derived))
            for field, quantity in key.quantities.items():
                earlier.setdefault(quantity, []).extend(filter(None, [givens.get(field)]))
    return marked


def _derived(key: Key, earlier: Earlier) -> Mapping[str, Derived]:
    by_field = {field: Derived(ways, earlier) for field, ways in key.ways.items()}
    return defaultdict(lambda: Derived(tuple, earlier), by_field)


def _mark_one(rule: Rule, answer: object, derived: Mapping[str, Derived]) -> Feedback:
    try:
        match rule:
            case NumbersRule() if "" in rule.fields:
                return _mark_number(rule, answer, derived[""])
            case NumbersRule():
                return _mark_numbers(rule, answer, derived)
            case ThresholdRule():
                return _mark_threshold(rule, answer)
            case EditRule():
                cells = read_fields(CELLS, answer, lambda _, typed: read_count(typed))
                return _mark_goal(rule.goal, Counts(**cells))
            case ChoiceRule():
                return _mark_choice(rule, answer, derived[""])
            case OpenRule():
                return _mark_open(answer)
    except UnreadableError as error:
        fields = error.fields if isinstance(error, UnreadableFieldsError) else ()
        return Feedback(Verdict.UNREADABLE, str(error), fields=fields)


def _mark_number(rule: NumbersRule, answer: object, derived: Derived) -> Feedback:
    """An equation whose sides differ is not right, and its working may show the mistake."""
    known = rule.fields[""], derived, rule.mistakes, rule.further_mistakes
    try:
        return judge(read_numbers(answer, whole=rule.fields[""].whole), *known)
    except UnequalSidesError as error:
        if not (feedback := judge(error.working, *known)).mistakes:
            raise
        return feedback.after(str(error))


def _mark_numbers(rule: NumbersRule, answer: object, derived: Mapping[str, Derived]) -> Feedback:
    fields = rule.fields
    readings = read_fields(fields, answer, lambda n, t: read_numbers(t, whole=fields[n].whole))
    if isinstance(rule, PointsRule):
        return judge_points(rule, readings, derived)
    return judge_grid(rule, readings, derived)


def _present_value(key: str, counts: Counts) -> str:
    return f"{capitalised(with_article(key))} is {shown(getattr(counts, key))}"


def _mark_goal(goal: Sequence[Condition], counts: Counts) -> Feedback:
    unmet = [
        f"{_present_value(c.key, counts)}. It must be {c.demand}."
        for c in goal
        if not c.holds(counts)
    ]
    return Feedback(Verdict.WRONG, " ".join(unmet)) if unmet else RIGHT


def _mark_threshold(rule: ThresholdRule, answer: object) -> Feedback:
    counts = rule.system.at(float(read_threshold(answer)))
    feedback = _mark_goal(rule.goal, counts)
    if feedback.credited and rule.best and not rule.best.holds(counts):
        so_far = f"{_present_value(rule.best.key, counts)} here."
        also = " that also meets the goal" if rule.goal else ""
        return Feedback(Verdict.WRONG, f"{so_far} Another threshold{also} is better.")
    return feedback


def _mark_choice(rule: ChoiceRule, answer: object, derived: Derived) -> Feedback:
    positions = [str(position) for position in range(len(rule.reasons))]
    if not isinstance(answer, list) or not answer or any(one not in positions for one in answer):
        raise UnreadableError("Choose an option first.")
    chosen = sorted({int(one) for one in answer})
    if wrong := [position for position in chosen if position not in rule.right]:
        if len(chosen) == 1 and chosen[0] in derived.followed:
            return FOLLOWED
        if len(chosen) == 1 and chosen[0] in derived.carried:
            exactly = " ".join(rule.reasons[:-1])
            return Feedback(Verdict.RIGHT, f"Correct for your rounded values. {exactly}")
        message = " ".join(rule.reasons[position] for position in wrong)
        return Feedback(Verdict.WRONG, message, fields=tuple(map(str, wrong)))
    if len(chosen) < len(rule.right):
        return Feedback(
            Verdict.WRONG, "What you chose is true, but at least one more option is true too."
        )
    return Feedback(Verdict.RIGHT, " ".join([RIGHT.message, *(rule.reasons[i] for i in chosen)]))


def _mark_open(answer: object) -> Feedback:
    if not isinstance(answer, str) or not answer.strip():
        raise UnreadableError("Write an answer first.")
    return Feedback(
        Verdict.UNMARKED, "This question is not marked. Compare your answer with the model answer."
    )
