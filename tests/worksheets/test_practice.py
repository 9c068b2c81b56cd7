import re
from collections import Counter

import pytest

from evallab.worksheets import freeze, open_library
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.variants.practice import Tally, practice
from tests.worksheets.samples import small_sheet

VARYING = 'kind = "counts", tp = { from = 4, to = 19 }, fp = 3, fn = 13, tn = 77'
QUESTIONS = ('ask = "precision"', 'ask = "recall"', 'ask = "accuracy"')


def skills_drawn(tally):
    sheets = [small_sheet(*QUESTIONS, data=VARYING)]
    return Counter(practice(sheets, seed, tally).paper.questions[-1].skill for seed in range(120))


def test_missed_skills_come_up_more_and_mastered_ones_still_do():
    assert min(skills_drawn({}).values()) > 25
    drawn = skills_drawn({"recall": Tally(right=0, wrong=1), "accuracy": Tally(right=1, wrong=0)})
    assert drawn["recall"] > 80
    assert drawn["precision"] > drawn["accuracy"] > 0


def test_the_same_seed_and_tally_give_the_same_question_in_any_order_of_sheets():
    sheets = [small_sheet(*QUESTIONS, data=VARYING), sheet_from_argument("handout")]
    assert practice(sheets, 5, {}).paper == practice(sheets[::-1], 5, {}).paper


def test_a_question_brings_the_one_that_shows_its_numbers():
    variant = practice([sheet_from_argument("handout")], 1, {"fpr": Tally(0, 10**6)})
    assert [question.skill for question in variant.paper.questions] == ["totals", "fpr"]
    assert list(variant.keys) == [question.id for question in variant.paper.questions]


def test_withheld_and_fixed_sheets_are_never_drawn_from():
    sheets = [
        small_sheet(*QUESTIONS, data=VARYING, head="withhold = true"),
        small_sheet(*QUESTIONS),
    ]
    with pytest.raises(ValueError, match="nothing to practise"):
        practice(sheets, 1, {})


def test_a_question_or_an_exercise_can_be_kept_out():
    one_left = small_sheet(f"{QUESTIONS[0]}, practice = false", QUESTIONS[1], data=VARYING)
    drawn = {practice([one_left], seed, {}).paper.questions[-1].skill for seed in range(20)}
    assert drawn == {"recall"}
    with pytest.raises(ValueError, match="nothing to practise"):
        practice([small_sheet(*QUESTIONS, data=VARYING, exercise="practice = false")], 1, {})


POINTS_BACK = re.compile(
    r"\b(now|again|earlier|previous|as before|are the same|the other way|that best|both programs"
    r"|this classifier)\b|^Join the points",
    re.IGNORECASE,
)


def test_no_bundled_practice_question_leans_on_one_that_is_not_shown():
    texts = [
        text
        for sheet in open_library().sheets.values()
        for spec, exercise in zip(sheet.spec.exercises, freeze(sheet).paper.exercises, strict=True)
        if sheet.exercise_varies(spec)
        for question in exercise.questions
        if question.skill not in ("choice", "open")
        for text in (exercise.title, exercise.text, question.prompt)
    ]
    assert len(texts) > 200
    assert [text for text in texts if POINTS_BACK.search(text)] == []
