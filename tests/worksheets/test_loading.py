import re
from pathlib import Path

import pytest

from evallab.worksheets import SheetError, freeze, load_sheet
from evallab.worksheets.model.mistakes import MISTAKE_NAMES
from tests.worksheets.samples import sheet_text

DOCS = (Path(__file__).parents[2] / "docs" / "worksheets.md").read_text(encoding="utf-8")
PRECISION = 'ask = "precision"'
SCORES = 'kind = "scores", gold = [1, 0, 1], scores = [0.9, 0.6, 0.3]'
TWO = 'kind = "labels", gold = [1, 0], systems = { A = [1, 1], B = [0, 0] }'


def fault_of(content):
    with pytest.raises(SheetError) as caught:
        load_sheet(content, "mine.toml")
    (fault,) = caught.value.faults
    return fault


def test_a_fault_names_file_line_exercise_field_and_the_nearest_key():
    fault = fault_of(sheet_text(PRECISION, 'ask = "recal"'))
    assert str(fault) == (
        'mine.toml:11: exercise x, question 2, ask: There is no ask "recal". Did you mean "recall"?'
    )


def test_lines_are_found_under_table_headers():
    second = '[[exercise]]\nid = "y"\ntitle = "Y"\ntext = """\nid = 1\n"""\n[[exercise.question]]\n'
    fault = fault_of(sheet_text(PRECISION) + second + 'ask = "open"\ntext = "?"\nanwser = "!"\n')
    assert (fault.exercise, fault.field, fault.line) == ("y", "question 1, anwser", 21)


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        (sheet_text('ask = "TPR"'), "recall"),
        (sheet_text('ask = "auc"'), "roc_auc"),
        (sheet_text(PRECISION, head="minuts = 5"), "minutes"),
        (sheet_text(PRECISION, data='kind = "count"'), "counts"),
        (sheet_text(PRECISION, exercise='text = "{positivs}"'), "positives"),
        (sheet_text('ask = "precision", class = "postive"'), "positive"),
        (sheet_text('ask = "edit", goal = ["acuracy > 0.9"]'), "accuracy"),
        (sheet_text('ask = "probability", event = "flaged"'), "flagged"),
        (sheet_text(PRECISION, data='kind = "dataset", name = "../spam"'), "spam"),
    ],
)
def test_the_nearest_key_is_suggested(text, suggestion):
    assert f'Did you mean "{suggestion}"?' in fault_of(text).message


@pytest.mark.parametrize(
    ("question", "data", "field", "words"),
    [
        (PRECISION, 'kind = "counts", tp = -1', "data, tp", "whole number"),
        (PRECISION, 'kind = "counts", tp = 7, fp = 1, positives = 5', "data, tp", "add up"),
        (PRECISION, 'kind = "counts", tp = { from = 5, to = 2 }', "data, tp, to", "must go up"),
        (PRECISION, 'kind = "labels", gold = [1, 0], predicted = [1]', "data, predicted", "has 2"),
        (PRECISION, 'kind = "matrix", classes = [1, 2], rows = [[1]]', "data, rows", "2 rows"),
        (PRECISION, SCORES.replace("0.3", "1e999999999"), "data, scores 3", "up to"),
        (PRECISION, SCORES.replace("0.3", "nan"), "data, scores 3", "up to"),
        (PRECISION, TWO, "question 1, system", "A, B"),
        (PRECISION + ', system = "A"', TWO, "question 1, class", "which class"),
        ('ask = "roc_auc", system = "A"', TWO, "question 1, ask", "scores"),
        ('ask = "f_beta"', SCORES, "question 1, beta", "needs a beta"),
        ('ask = "recover", given = ["n", "accuracy"]', SCORES, "question 1, given", "More than"),
        ('ask = "threshold", goal = ["f1 > 0.9"]', SCORES, "question 1, goal", "No threshold"),
        ('ask = "edit", goal = ["recall > 1"]', SCORES, "question 1, goal", "No matrix"),
        ('ask = "edit", goal = ["open(1)"]', SCORES, "question 1, goal 1", "recall >= 0.9"),
    ],
)
def test_faults_name_their_cause(question, data, field, words):
    fault = fault_of(sheet_text(question, data=data))
    assert (fault.exercise, fault.field) == ("x", field)
    assert words in fault.message


def test_ranges_that_always_coincide_with_a_mistake_fail():
    data = 'kind = "counts", tp = { from = 3, to = 9 }, fp = 4, fn = 4, tn = 50'
    fault = fault_of(sheet_text(PRECISION, data=data))
    assert (fault.field, "recall mixed up" in fault.message) == ("question 1", True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("#" * 1_000_001, "1 MB"),
        (sheet_text(*[PRECISION] * 201), "201 questions"),
        (sheet_text(PRECISION).replace("format = 1", "format = 2\nnew = 1"), "only format = 1"),
        ("title = = 1", "not valid TOML"),
        ('title = "Größe"'.encode("cp1252"), "UTF-8"),
        ("a = " + "[" * 5000, "lists inside lists"),
        ("a = " + "9" * 5000, "too long"),
        ("a." * 100_000 + "a = 1", "too long"),
    ],
    ids=range(8),
)
def test_whole_files_that_are_refused(content, words):
    assert words in fault_of(content).message


def test_a_file_saved_on_windows_reads_the_same():
    text = sheet_text(PRECISION, exercise='text = """Größe\nund Maß"""')
    windows = text.replace("\n", "\r\n").encode("utf-8-sig")
    assert freeze(load_sheet(windows, "a.toml")).paper == freeze(load_sheet(text, "a.toml")).paper


def test_the_example_in_the_docs_works():
    example = re.search(r"```toml\n(.*?)```", DOCS, re.DOTALL)[1]
    assert freeze(load_sheet(example, "filter.toml")).keys["filter.precision"].answer == "7/10"


def test_the_docs_list_every_mistake():
    assert [key for key in MISTAKE_NAMES if f"`{key}`" not in DOCS] == []
