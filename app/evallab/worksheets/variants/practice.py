"""Endless practice: one question at a time, more often on the skills that went wrong."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.model.answer_keys import Variant
from evallab.worksheets.model.questions import GridInput
from evallab.worksheets.variants.seeded_random import SeededRandom
from evallab.worksheets.variants.worksheet import Worksheet, freeze_around

# Of each sheet. Few enough for a class to share them, so that the server seldom draws a new one.
_VARIANTS = 50


class Tally(NamedTuple):
    """How a student has fared with one skill."""

    right: int = 0
    wrong: int = 0

    @property
    def weight(self) -> int:
        """An untried skill weighs 100; one miss makes that 700, and one success 50."""
        return max(100 * (1 + 6 * max(self.wrong, 0)) // (1 + max(self.right, 0)), 10)


def _pool(sheets: Iterable[Worksheet]) -> dict[str, list[tuple[Worksheet, int, int]]]:
    """By skill, every computed question whose numbers vary and whose key may be shown.

    `practice = false` keeps out what makes no sense without the rest of its sheet.
    """
    pool = defaultdict(list)
    for sheet in sorted(sheets, key=lambda sheet: sheet.name):
        for position, exercise in enumerate(sheet.spec.exercises):
            if exercise.practice and sheet.exercise_varies(exercise) and not sheet.withhold:
                for number, question in enumerate(exercise.questions):
                    if question.practice and KIND_OF_SKILL[question.skill].is_computed:
                        pool[question.skill].append((sheet, position, number))
    return pool


def practice(
    sheets: Iterable[Worksheet],
    seed: int,
    tally: Mapping[str, Tally],
    notation: Notation = TRUTH_ROWS,
) -> Variant:
    """A variant of one exercise, whose last question is the one drawn. `tally` is by skill.

    Where the exercise hides its data, the earlier matrix questions that give it come along.
    """
    pool, random = _pool(sheets), SeededRandom("practice", seed)
    if not pool:
        raise ValueError("No sheet has numbers that vary, so there is nothing to practise.")
    skills = sorted(pool)
    bounds = list(accumulate(tally.get(skill, Tally()).weight for skill in skills))
    sheet, position, number = random.pick(pool[skills[bisect(bounds, random.below(bounds[-1]))]])
    name = sheet.spec.exercises[position].id
    variant = freeze_around(sheet, [name], 1 + random.below(_VARIANTS), notation)
    exercise = next(each for each in variant.paper.exercises if each.id == name)
    earlier = () if exercise.tables else exercise.questions[:number]
    questions = (
        *(q for q in earlier if isinstance(q.input, GridInput)),
        exercise.questions[number],
    )
    paper = replace(variant.paper, exercises=(replace(exercise, questions=questions),))
    keys = {question.id: variant.keys[question.id] for question in questions}
    return Variant(paper, keys)
