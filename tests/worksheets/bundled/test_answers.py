"""Every bundled question, over 200 seeds, against an independent student."""

from fractions import Fraction

import pytest

from evallab.core.display.notation import NOTATIONS
from evallab.worksheets import Verdict, freeze, mark
from evallab.worksheets.loading.library import sheet_from_argument
from tests.worksheets.bundled.arithmetic import two_digits
from tests.worksheets.bundled.student import NAMES, work

SEEDS = [
    pytest.param(range(1, 9), id="first"),
    pytest.param(range(9, 201), id="rest", marks=pytest.mark.slow),
]
# The documented reach of a click in ROC space.
CLICK = Fraction(2, 100)


def typed(answer, *, rounded=False):
    if isinstance(answer, dict):
        return {name: typed(value, rounded=rounded) for name, value in answer.items()}
    if isinstance(answer, list):
        return [str(position) for position in answer]
    if isinstance(answer, Fraction):
        return two_digits(answer)[-1] if rounded else f"{answer.numerator}/{answer.denominator}"
    return str(answer)


def coincide(right, wrong, skill):
    if isinstance(right, dict):
        return all(coincide(right[name], wrong[name], skill) for name in right)
    if skill in ("roc_point", "roc_curve"):
        return abs(right - wrong) <= CLICK
    if isinstance(right, Fraction) and isinstance(wrong, Fraction):
        return bool({*map(Fraction, two_digits(right))} & {*map(Fraction, two_digits(wrong))})
    return right == wrong


def check(variant, question, worked, *, may_coincide, rounded):
    where = f"{question.id}, seed {variant.paper.seed}"
    # A threshold is not an answer to round.
    rounded = rounded and question.skill != "threshold"

    def feedback(answer):
        return mark(variant, {question.id: typed(answer, rounded=rounded)})[question.id]

    verdict = Verdict.UNMARKED if question.skill == "open" else Verdict.RIGHT
    for answer in (worked.right, *worked.also_right):
        assert feedback(answer).verdict is verdict, (where, answer)
    for answer in worked.wrong:
        assert feedback(answer).verdict is Verdict.WRONG, (where, answer)
    for name, answer in worked.mistakes.items():
        if answer is None:
            continue
        if coincide(worked.right, answer, question.skill):
            assert may_coincide, (where, name)
            continue
        said = feedback(answer)
        assert said.verdict is Verdict.WRONG, (where, name, answer)
        assert name.split()[0] in [mistake.key for mistake in said.mistakes], (where, name, answer)
    if isinstance(worked.right, Fraction) and worked.right and question.skill != "threshold":
        said = feedback(two_digits(100 * worked.right)[-1])
        assert (said.verdict, said.costs_attempt) == (Verdict.PERCENTAGE, False), where


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("name", NAMES)
def test_right_answers_pass_and_known_mistakes_are_named(name, seeds):
    sheet, notations = sheet_from_argument(name), list(NOTATIONS.values())
    own_answers = {}
    for seed in (0, *seeds):
        # The seeds take turns at the two notations, and at fractions and rounded decimals.
        for notation in notations if seed == 0 else [notations[seed % 2]]:
            variant = freeze(sheet, seed, notation)
            own = freeze(sheet, 0, notation).paper.exercises
            for position, exercise in enumerate(variant.paper.exercises):
                is_drawn = seed > 0 and sheet.exercise_varies(sheet.spec.exercises[position])
                if seed > 2 and not is_drawn:
                    assert exercise == own[position]
                    continue
                for question, worked in work(name, position, exercise):
                    own_answer = own_answers.setdefault(question.id, worked.right)
                    # Written numbers are as they are, and a deliberate 0 is 0 over any divisor.
                    excused = not is_drawn or own_answer == worked.right == 0
                    check(variant, question, worked, may_coincide=excused, rounded=seed % 4 > 1)
    assert len(own_answers) == sheet.question_count
