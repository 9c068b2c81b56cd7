"""Answers as students type them. The verdicts are the curriculum's, or worked by hand."""

import pytest

from evallab.worksheets import Verdict, freeze, mark
from evallab.worksheets.export.class_marks import mark_class
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.marking.handins import HandIn, SavedAnswer
from tests.worksheets.samples import feedback_on, grid, small_sheet

RARE = 'kind = "counts", tp = 80, fp = 990, fn = 20, tn = 8910'
# Its precisions are 17/25, 67/98 and 81/86: 0.680, 0.684 and 0.942, with a mean of 0.7685.
THREE = 'kind = "matrix", classes = ["a", "b", "c"], rows = [[17, 11, 2], [5, 67, 3], [3, 20, 81]]'
PRECISIONS = [f'ask = "precision", class = "{name}", id = "{name}"' for name in "abc"]


def last(sheet, answers):
    return mark(freeze(sheet), answers)[[*answers][-1]]


def on_bundled(name, answers):
    return last(sheet_from_argument(name), answers)


def keys(feedback):
    return [mistake.key for mistake in feedback.mistakes]


@pytest.mark.parametrize(
    ("ask", "typed"),
    [
        *(("precision", typed) for typed in ("80/1,070", "80/1.070", "80/1 070", "0,075")),
        *(("precision", typed) for typed in ("80 of 1070", "80 out of 1,070")),
        *(("tn", typed) for typed in ("8.910", "8 910", "8,910", "8'910", "8910.000000000002")),
    ],
)
def test_separators(ask, typed):
    assert last(small_sheet(f'ask = "{ask}"', data=RARE), {f"x.{ask}": typed}).credited


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        ("story.f_beta-2", "0.38888888888888884"),
        ("story.f_beta-2", "(1+2^2)*0.7*0.35/(2^2*0.7+0.35)"),
        ("story.f1", "2(0.7)(0.35)/(0.7+0.35)"),
        *(("story.f1", typed) for typed in ("0.4666...", "0.4666…", "0.4(6)", "0.4666666")),
        *(("story.precision", typed) for typed in ("0·7", "70 percent", "~0.7", "0.7 (70%)")),
        *(("story.precision", typed) for typed in ("P = 7/10*100 = 70%", "7 out of 10")),
        *(("story.fpr", typed) for typed in ("3/80 = 0.04", "3.75×10⁻²", "Fraction(3, 80)")),
        ("more.mcc", "(7·77 − 3·13)/√((7+3)(7+13)(77+3)(77+13))"),
        *(("none.precision", typed) for typed in ("0/(0+0)", "undefined (0/0)", "Math ERROR")),
    ],
)
def test_right(question, typed):
    assert feedback_on(question, typed).verdict is Verdict.RIGHT


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        *(("story.precision", typed) for typed in ("0.35 (70%)", "0.7 (35%)", "0.7 = 0.35")),
        *(("story.precision", typed) for typed in ("0.7 or 0.35", "0.7, 0.35", "7,000", "0.6...")),
        *(("story.f1", typed) for typed in ("0.4660000", "0.4668...", "0.466")),
        *(("none.recall", typed) for typed in ("0·35", "0/0")),
        ("none.precision", "undefined or 0"),
        ("more.fn", "13.004"),
    ],
)
def test_hedges_and_near_misses_earn_nothing(question, typed):
    assert not feedback_on(question, typed).credited


def test_f1_from_accepted_rates():
    rates = {"second.precision": "0.67", "second.recall": "1"}
    assert on_bundled("f-scores", rates | {"second.f1": "0.802"}).verdict is Verdict.RIGHT
    assert keys(on_bundled("f-scores", rates | {"second.f1": "0.835"})) == ["arithmetic-mean"]
    assert keys(on_bundled("f-scores", {"second.f1": "0.802"})) == ["rounded-early"]


def test_the_area_from_an_accepted_rate_of_another_exercise():
    area = {"curve.roc_area": "0.8842"}
    assert on_bundled("handout", {"a.fpr": "0.038"} | area).verdict is Verdict.RIGHT


def test_a_hand_in_follows_through_across_exercises():
    """With A at (0.15, 0.35) the strips are 0.02625 and 0.8075."""
    sheet, typed = sheet_from_argument("handout"), {"a.fpr": "3/20", "curve.roc_area": "0.834"}
    prints = {question.id: question.fingerprint for question in freeze(sheet).paper.questions}
    answers = {name: SavedAnswer(fingerprint=prints[name], answer=typed[name]) for name in typed}
    content = HandIn(sheet="handout", seed=0, answers=answers).model_dump_json().encode()
    (marked,) = mark_class(sheet, [("work.json", content)]).rows
    assert [one.verdict for one in marked.feedback.values()] == ["wrong", "follow-through"]


@pytest.mark.parametrize(
    ("precisions", "mean", "verdict"),
    [
        (("0.68", "0.68", "0.94"), "0.767", Verdict.RIGHT),
        # The slip is the recall of "b".
        (("0.68", "0.89", "0.94"), "0.837", Verdict.FOLLOW_THROUGH),
        # Three recalls, whose mean is macro recall.
        (("17/30", "67/75", "81/104"), "0.746", Verdict.FOLLOW_THROUGH),
        (("0.68", "0.68", "0.94"), "0.746", Verdict.WRONG),
    ],
)
def test_macro_precision_from_the_students_own_three(precisions, mean, verdict):
    sheet = small_sheet(*PRECISIONS, 'ask = "macro_precision"', data=THREE)
    answers = dict(zip(("x.a", "x.b", "x.c"), precisions, strict=True))
    feedback = last(sheet, answers | {"x.macro_precision": mean})
    assert feedback.verdict is verdict
    assert keys(feedback) == (["transposed"] if verdict is Verdict.WRONG else [])


def test_a_third_digit_tells_the_area_from_the_one_point_slip():
    two, right, slip = (
        on_bundled("handout", {"curve.roc_area": typed}) for typed in ("0.88", "0.884", "0.875")
    )
    assert (two.verdict, two.costs_attempt) == (Verdict.MORE_DIGITS, False)
    assert (right.verdict, keys(slip)) == (Verdict.RIGHT, ["one-point"])


def test_a_slip_is_named_after_rounding():
    feedback = feedback_on("story.recall", "0.09")
    assert keys(feedback) == ["swapped-denominators"]
    assert feedback.message.startswith("0.09 ≈ 7/80 divides by the negatives.")


def test_missing_brackets_are_told_whether_or_not_they_would_make_it_right():
    for typed, meant in (("7/7+3", "7/(7+3)"), ("7/7+13", "7/(7+13)")):
        feedback = feedback_on("story.precision", typed)
        assert not feedback.costs_attempt
        assert meant in feedback.message and "brackets" in feedback.message


def test_zero_for_an_undefined_precision_gets_one_explanation():
    feedback = feedback_on("none.precision", "0")
    assert keys(feedback) == ["undefined-as-number"]
    assert "0/0" in feedback.message


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("(2^)*3", "missing before “)”"),
        ("7/(7 plus 3)", "“plus”"),
        ("7/(7+3", "not closed"),
        ("7/7+3)", "without an opening"),
        ("7 10", "in a row"),
        ("0.7.1", "decimal point"),
        ("9^9^9", "too large"),
        ("7/0", "divides by zero"),
    ],
)
def test_what_cannot_be_read_is_told_its_true_cause(typed, cause):
    feedback = feedback_on("story.precision", typed)
    assert (feedback.verdict, cause in feedback.message) == (Verdict.UNREADABLE, True)


def test_a_point_is_quoted_as_it_was_typed():
    feedback = feedback_on("story.roc_point", grid(x0=0.35, y0=0.04))
    assert feedback.message.startswith("(0.35, 0.04) has x and y in the wrong order.")


def test_two_mistakes_are_possibilities_unless_the_fraction_tells_which():
    both = feedback_on("die.probability-even-high", "0.5")
    assert "Perhaps" in both.message and "Or perhaps" in both.message
    sheet = small_sheet(
        'ask = "precision"', data='kind = "counts", tp = 4, fp = 1, fn = 6, tn = 14'
    )
    assert keys(last(sheet, {"x.precision": "0.4"})) == ["transposed", "base-rate"]
    assert keys(last(sheet, {"x.precision": "10/25"})) == ["base-rate"]


def test_swapped_columns_are_named():
    rows = {"0.54": (5, 1, 0.1, 0.5), "0.3": (10, 9, 0.9, 1)}
    typed = {
        f"{column}@{at}": str(value)
        for at, row in rows.items()
        for column, value in zip(("tp", "fp", "recall", "fpr"), row, strict=True)
    }
    feedback = feedback_on("fawcett.table", typed)
    assert keys(feedback) == ["columns-exchanged"]
    assert 'columns "Recall" and "FPR"' in feedback.message
    assert keys(feedback_on("story.matrix", grid(tp=13, fp=77, fn=7, tn=3))) == [
        "classes-exchanged"
    ]


def test_a_division_by_a_fraction_has_its_brackets():
    steps = freeze(sheet_from_argument("precision-recall"), 3).keys["backwards.recover"].solution
    assert any(step.endswith("12 ÷ (2/3) = 18") for step in steps)


def test_f1_is_worked_from_precision_and_recall_and_then_in_counts():
    assert freeze(small_sheet('ask = "f1"')).keys["x.f1"].solution[1:] == (
        "Precision = 7/10 = 0.700, recall = 7/20 = 0.350",
        "F1 = 2·precision·recall/(precision + recall) = 2·(7/10)·(7/20)/(7/10 + 7/20) = 0.467",
        "With the counts, this is 2·TP/(2·TP+FP+FN) = 2·7/(2·7+3+13) = 0.467",
    )


def test_the_counts_remain_where_precision_is_undefined():
    *_, why, counted = freeze(sheet_from_argument("edge-cases")).keys["silent.f1"].solution
    assert "0/0" in why
    assert counted.endswith("2·0/(2·0+0+2) = 0.000")
