import json

import pytest

from evallab.worksheets import freeze
from evallab.worksheets.export.class_marks import mark_class
from evallab.worksheets.marking.handins import (
    HandIn,
    HandInError,
    SavedAnswer,
    read_hand_in,
    restore,
)
from tests.worksheets.samples import HANDOUT_A, score_of, small_sheet

PRECISION, RECALL = 'ask = "precision"', 'ask = "recall"'
# As the first release wrote it. It must open for good.
VERSION_1 = """{"format": "evallab-hand-in", "version": 1, "name": "Zoë", "sheet": "test",
"seed": 0, "answers": {"x.precision": {"fingerprint": "cc0342d790c365da", "answer": "0.7"}}}"""


def work_on(sheet, *answers, is_older=False):
    """An older file has only the fingerprints."""
    questions = freeze(sheet).paper.questions
    saved = {
        q.id: SavedAnswer(
            fingerprint=q.fingerprint, substance="" if is_older else q.substance, answer=answer
        )
        for q, answer in zip(questions, answers, strict=True)
    }
    return HandIn(name="Zoë", sheet=sheet.name, seed=0, answers=saved)


def test_a_hand_in_survives_its_file():
    work = work_on(small_sheet(PRECISION, 'ask = "matrix"'), "0.7", {"tp": "7"})
    text = json.dumps(work.model_dump())
    for content in (text, "\ufeff" + text, text.encode("utf-8-sig"), text.encode("utf-16")):
        assert read_hand_in(content) == work


def test_a_version_1_file_is_marked():
    assert score_of(small_sheet(PRECISION), VERSION_1) == (1, 1)


def test_no_score_in_the_file_is_trusted():
    sheet = small_sheet(PRECISION, RECALL, 'ask = "open", text = "Why?", answer = "So."')
    record = work_on(sheet, "0.7", "0.7", "Because.").model_dump()
    record["score"] = record["answers"]["x.recall"]["correct"] = 2
    assert score_of(sheet, json.dumps(record)) == (1, 2)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (VERSION_1[:-5], "damaged"),
        (b"\xff\x00\x80", "damaged"),
        ("[" * 100_000, "damaged"),
        ("[]", "not a hand-in"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "version 1"),
        (VERSION_1.replace('"seed": 0', '"seed": -1'), "seed"),
        (VERSION_1.replace('"0.7"', "0.7"), "x.precision"),
        (" " * 2_000_001, "2 MB"),
    ],
    ids=range(8),
)
def test_bad_files_are_named_for_what_they_are(content, words):
    with pytest.raises(HandInError, match=words):
        read_hand_in(content)


def test_work_on_another_sheet_is_refused():
    content = HandIn(sheet="other", seed=0, answers={}).model_dump_json().encode()
    marks = mark_class(small_sheet(PRECISION), [("work.json", content)])
    assert marks.rows == ()
    assert '"other"' in marks.problems[0].message


class TestAfterAnEdit:
    def restored(self, *questions, **parts):
        work = work_on(small_sheet(PRECISION, RECALL), "0.7", "0.35")
        return restore(work, freeze(small_sheet(*questions, **parts)).paper)

    def test_rewording_moving_adding_and_renaming_lose_nothing(self):
        questions = ('ask = "f1"', RECALL + ', text = "Recall?"', PRECISION + ', id = "p"')
        restored = self.restored(*questions, exercise='text = "A new story."')
        assert restored.answers == {"x.p": "0.7", "x.recall": "0.35"}
        assert restored.set_aside == {}

    def test_a_removed_question_is_reported(self):
        restored = self.restored(PRECISION)
        assert restored.answers == {"x.precision": "0.7"}
        assert list(restored.set_aside) == ["x.recall"]

    def test_new_numbers_set_the_answers_aside(self):
        restored = self.restored(PRECISION, RECALL, data=HANDOUT_A.replace("tp = 7", "tp = 8"))
        assert [one.answer for one in restored.set_aside.values()] == ["0.7", "0.35"]

    def test_so_do_new_numbers_that_only_an_earlier_question_shows(self):
        def sheet(data):
            return small_sheet('ask = "totals"', PRECISION, data=data, exercise="show = false")

        edited = sheet(HANDOUT_A.replace("fp = 3", "fp = 4"))
        assert restore(work_on(sheet(HANDOUT_A), {}, "0.7"), freeze(edited).paper).kept == {}


def worded(text="", story="", hidden=False, ask="f1", data=HANDOUT_A, first=()):
    exercise = f'text = "{story}"\nshow = {str(not hidden).lower()}'
    return small_sheet(*first, f'ask = "{ask}", text = "{text}"', data=data, exercise=exercise)


def is_kept(before, after, is_older=False):
    work = work_on(before, *["7/15"] * before.question_count, is_older=is_older)
    return not restore(work, freeze(after).paper).set_aside


TOLD = "Of {positives} it finds {tp}, with {fp} false alarms."
OTHER = HANDOUT_A.replace("tp = 7", "tp = 8").replace("fn = 13", "fn = 12")
LABELS = 'kind = "labels", gold = [0, 1, 1], predicted = [0, 0, 1], positive = {}'
TOTALS = ('ask = "totals"',)


@pytest.mark.parametrize("is_older", [False, True])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"text": "Work out F1."}),
        ({"text": "Work out F1."}, {}),
        ({"text": "Work out F1."}, {"text": "F1, to 3 places? (2 points)"}),
        ({}, {"story": "Week 4: the 2x2 matrix of {n} items, and F1."}),
        ({"story": TOLD, "hidden": True}, {"story": TOLD, "hidden": True, "text": "Work out F1."}),
        ({"story": TOLD, "hidden": True}, {"story": f"F0.5 next. {TOLD}", "hidden": True}),
        (
            {"first": TOTALS, "hidden": True},
            {"first": TOTALS, "hidden": True, "text": "F1, to 3 places."},
        ),
    ],
)
def test_a_rewording_keeps_the_answer(before, after, is_older):
    assert is_kept(worded(**before), worded(**after), is_older)


def test_so_does_one_from_any_digits_to_any_others():
    assert is_kept(worded("F1 to 2 places", "Week 3"), worded("F1 to 3 places", "Week 4"))


@pytest.mark.parametrize("is_older", [False, True])
@pytest.mark.parametrize(
    ("both", "before", "after"),
    [
        ({"text": "Work out F1."}, {}, {"data": OTHER}),
        ({"text": "Work out F1."}, {}, {"ask": "recall"}),
        ({"story": TOLD, "hidden": True}, {}, {"data": OTHER}),
        ({"text": TOLD, "hidden": True}, {}, {"data": OTHER}),
        ({"hidden": True}, {"text": "It finds 7."}, {"text": "It finds 8.", "data": OTHER}),
        ({"hidden": True}, {"story": "找到7个"}, {"story": "找到8个", "data": OTHER}),
        ({"story": TOLD, "hidden": True, "first": ['ask = "matrix"']}, {}, {"data": OTHER}),
        (
            {},
            {"story": "Find class 1.", "data": LABELS.format(1)},
            {"story": "Find class 0.", "data": LABELS.format(0)},
        ),
    ],
)
def test_other_numbers_or_another_subject_set_it_aside(both, before, after, is_older):
    assert not is_kept(worded(**both, **before), worded(**both, **after), is_older)


def test_the_numbers_in_a_story_count_for_a_question_that_is_not_computed():
    def sheet(story):
        question = 'ask = "open", text = "Is that good?", answer = "No."'
        return small_sheet(question, exercise=f'text = "{story}"')

    assert is_kept(sheet("It scores 0.9."), sheet("Its F1 is 0.9."))
    assert not is_kept(sheet("It scores 0.9."), sheet("It scores 0.6."))
