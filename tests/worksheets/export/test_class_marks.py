import csv
import json

import pytest

from evallab.worksheets import freeze, load_sheet
from evallab.worksheets.export.class_marks import Trouble, mark_class
from evallab.worksheets.export.gradebook import marks_csv
from tests.worksheets.export.sheets import EVERY_KIND, HANDOUT, hand_in, small_sheet

GOOD = {"a.precision": "7/10", "a.recall": "0.35", "a.fpr": "0.038"}
TURNED = {"a.precision": "0.35", "a.recall": "0.7", "a.fpr": "0.04", "a.accuracy": " "}


def marked(*contents, sheet=HANDOUT):
    return mark_class(sheet, [(f"{n}.json", content) for n, content in enumerate(contents)])


def troubles(marks):
    return [(problem.file, problem.kind) for problem in marks.problems]


def table(marks):
    return list(csv.DictReader(marks_csv(marks).decode("utf-8-sig").splitlines(keepends=True)))


def test_rows_and_summaries():
    marks = marked(hand_in("Cy", TURNED), hand_in("al", GOOD), hand_in("Bo", {"a.recall": "0.7"}))
    assert [(row.name, row.score) for row in marks.rows] == [("al", 3), ("Bo", 0), ("Cy", 0)]
    assert (marks.out_of, marks.problems) == (14, ())
    counts = {q.number: (q.right, q.wrong, q.unclear, q.unanswered) for q in marks.questions}
    assert [counts[number] for number in ("1b", "1c", "1d", "1e")] == [
        (1, 1, 0, 1),
        (1, 2, 0, 0),
        (1, 0, 1, 1),
        (0, 0, 0, 3),
    ]
    assert [q.number for q in marks.hardest[-3:]] == ["1c", "1b", "1d"]
    assert [(m.key, m.students, m.questions) for m in marks.mistakes] == [
        ("transposed", 2, ("1c", "1b"))
    ]


def test_no_score_in_a_file_is_trusted():
    record = json.loads(hand_in("Al", {"a.precision": "0.1"}, score=14))
    record["answers"]["a.precision"] |= {"verdict": "right", "checked": True}
    assert marked(json.dumps(record).encode()).rows[0].score == 0


def test_each_student_is_marked_on_their_own_variant():
    answers = {name: key.answer for name, key in freeze(HANDOUT, 5).keys.items()}
    own, copied = marked(hand_in("A", answers, seed=5), hand_in("B", answers)).rows
    assert (own.seed, own.score) == (5, 14)
    assert copied.score < 7


def test_follow_through_is_credited():
    matrix = {"tp": "6", "fp": "4", "fn": "14", "tn": "76"}
    answers = {"story.matrix": matrix, "story.precision": "0.6"}
    (row,) = table(marked(hand_in("Al", answers, EVERY_KIND), sheet=EVERY_KIND))
    assert (row["1a story.matrix"], row["1b story.precision"], row["Score"]) == ("0", "1", "1")
    assert row["Mistakes"] == "1b: follow-through"


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\x00", b"%PDF-1.7", b"[]", hand_in("Al", GOOD)[:-9], b"[" * 99_999]
)
def test_a_damaged_file_is_named_and_the_rest_are_marked(content):
    marks = marked(content, hand_in("Bo", GOOD))
    assert troubles(marks) == [("0.json", Trouble.DAMAGED)]
    assert [row.score for row in marks.rows] == [3]


def test_a_file_for_another_sheet():
    marks = marked(hand_in("Al", {}, small_sheet()))
    assert (marks.rows, troubles(marks)) == ((), [("0.json", Trouble.OTHER_SHEET)])
    assert '"small"' in marks.problems[0].message


def test_the_same_work_counts_once_however_it_was_saved():
    again = hand_in(" al  ", dict(reversed(GOOD.items()))).decode().encode("utf-16")
    marks = marked(hand_in("Al", GOOD), again)
    assert (len(marks.rows), troubles(marks)) == (1, [("1.json", Trouble.DUPLICATE)])
    assert "1.json has the same name and answers as 0.json" in table(marks)[0]["Check"]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("a/work.json", "b/work.json", ["Same name"] * 2),
        ("a\\work.json", "b\\work.json", ["Same name"] * 2),
        ("work.json", "late/work.json", ["Same name"] * 2),
        ("my_work.json", "my_work (1).json", ["Duplicate"]),
        ("A_2_assignsubmission_file/w.json", "A_3_assignsubmission_file/w.json", ["Same file"] * 2),
        ("A_2_assignsubmission_file_w.json", "A_3_assignsubmission_file_w.json", ["Same file"] * 2),
        ("A_2_assignsubmission_file/w.json", "A_2_assignsubmission_file/w (1).json", [""]),
        ("A_2_assignsubmission_file_w.json", "A_2_assignsubmission_file_w (1).json", [""]),
    ],
)
def test_only_files_of_one_folder_and_participant_share_a_row(one, other, expected):
    marks = mark_class(HANDOUT, [(path, hand_in("Al", GOOD)) for path in (one, other)])
    checks = [row["Check"].partition(".")[0] for row in table(marks)]
    assert checks == expected


def test_different_work_under_one_name_is_all_kept():
    marks = marked(hand_in("Al", GOOD), hand_in("AL", TURNED), hand_in("Bo", GOOD))
    assert [row.score for row in marks.rows] == [3, 0, 3]
    assert troubles(marks) == [("0.json", Trouble.SAME_NAME), ("1.json", Trouble.SAME_NAME)]
    assert ["Same name" in row["Check"] for row in table(marks)] == [True, True, False]


def test_nameless_files_that_are_alike_may_be_two_students():
    marks = marked(hand_in("", GOOD), hand_in("", GOOD))
    assert len(marks.rows) == 2
    assert {kind for _, kind in troubles(marks)} == {Trouble.NO_NAME}


def test_files_of_one_name_from_two_students_are_both_marked():
    files = [("handout.json", hand_in(name, GOOD)) for name in ("Al", "Bo")]
    assert [row.name for row in mark_class(HANDOUT, files).rows] == ["Al", "Bo"]


def test_answers_to_a_changed_question_are_set_aside():
    marks = marked(hand_in("Al", {"a.precision": "0.7"}, small_sheet()), sheet=small_sheet(tp=9))
    assert troubles(marks) == [("0.json", Trouble.SET_ASIDE)]
    assert "Question 1a a.precision has changed" in table(marks)[0]["Check"]
    assert (marks.rows[0].score, marks.questions[0].wrong) == (0, 0)


def test_a_question_that_is_gone_has_the_number_that_the_student_saw():
    record = json.loads(hand_in("Al", {"a.precision": "0.7"}, small_sheet()))
    record["answers"]["a.precision"]["number"] = "1b"
    marks = marked(json.dumps(record).encode(), sheet=small_sheet(question='{ ask = "recall" }'))
    assert "Question 1b a.precision is no longer there." in marks.problems[0].message


def with_id(name, **parts):
    return load_sheet(small_sheet(**parts).text.replace('"a"', f'"{name}"'), "small.toml")


ASKED = '{ ask = "precision", text = "How precise is it?" }'


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("eeby4da", "1a “How precise is it?”"),
        ("eqzkwab", "1a “How precise is it?”"),
        ("example", "1a example.precision"),
        ("exercise1", "1a exercise1.precision"),
        ("e1", "1a e1.precision"),
    ],
)
def test_the_wording_stands_in_for_an_id_that_the_form_made(name, heading):
    sheet = with_id(name, question=ASKED)
    work = hand_in("Al", {f"{name}.precision": "0.7"}, sheet)
    assert table(marked(work, sheet=sheet))[0][heading] == "1"
    changed = marked(work, sheet=with_id(name, question=ASKED, tp=9))
    assert f"Question {heading} has changed" in changed.problems[0].message


@pytest.mark.parametrize(
    ("number", "words"), [("2b", "Question 2b is no"), ("", "A question is no")]
)
def test_a_removed_question_of_the_form_shows_no_id(number, words):
    record = json.loads(hand_in("Al", {"eeby4da.precision": "0.7"}, with_id("eeby4da")))
    record["answers"]["eeby4da.precision"]["number"] = number
    marks = marked(json.dumps(record).encode(), sheet=small_sheet(question='{ ask = "recall" }'))
    assert marks.problems[0].message.startswith(words)


def test_a_long_wording_is_cut_even_if_it_has_no_spaces():
    sheet = with_id("eeby4da", question=f'{{ ask = "recall", text = "{"率" * 70}" }}')
    assert f"1a “{'率' * 59}…”" in table(marked(hand_in("Al", {}, sheet), sheet=sheet))[0]


def test_the_spreadsheet():
    (row,) = table(marked(hand_in("Zoë, B.", GOOD | {"a.accuracy": "0.16"})))
    assert list(row.values())[:13] == [
        *("Zoë, B.", "0.json", "0", "3", "14", "21", "", "1e: The opposite share"),
        *("", "1", "1", "1", "0"),
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("007", "'007"), ("3-4", "'3-4"), ("1e5", "'1e5"), ("4711", "4711")],
)
def test_names_and_written_answers_stay_text(name, cell):
    (row,) = table(marked(hand_in(name, {"words.open": name}, EVERY_KIND), sheet=EVERY_KIND))
    assert row["Name"] == row["14b words.open"] == cell


def test_half_a_character_in_an_answer_does_not_stop_the_spreadsheet():
    marks = marked(hand_in("Al", {"words.open": "a\ud83d"}, EVERY_KIND), sheet=EVERY_KIND)
    assert table(marks)[0]["14b words.open"] == "a?"
