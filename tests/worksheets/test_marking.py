"""Expected values are the curriculum's, or worked by hand."""

import pytest

from evallab.core.display.notation import NOTATIONS
from evallab.worksheets import Verdict, freeze, mark
from evallab.worksheets.model.questions import TextInput
from tests.worksheets.samples import every_kind, feedback_on, grid, small_sheet, tapped

RIGHT = [
    *(("story.fpr", typed) for typed in ("0.0375", "0.038", "0.037", "3.75%", "3.8 %", "3/80")),
    ("story.precision", "0.7"),
    ("story.f1", "7/15"),
    ("story.f1", "2*0.7*0.35/(0.7+0.35)"),
    ("story.f_beta-2", "7/18"),
    ("story.f_beta-0.5", "7/12"),
    ("story.matrix", grid(tp=7, fp=3, fn=13, tn="80-3")),
    ("story.roc_point", tapped(x0=0.045, y0=0.34)),
    ("more.mcc", "0.417"),
    ("more.precision-negative", "77/90"),
    ("more.probability-positive-flagged", "7/10"),
    ("more.edit", grid(tp=0, fp=0, fn=5, tn=95)),
    ("more.same", grid(tp=20, fp=20, fn=0, tn=60)),
    ("back.recover", grid(tp=7, fp=3, fn=13, tn=77)),
    ("search.matrix", grid(tp=3, fp=2, fn=3)),
    ("search.recall", "3/6"),
    ("search.accuracy", "unknown"),
    ("search.accuracy", "undefined"),
    ("none.precision", "undefined"),
    ("none.f1", "0"),
    ("lists.accuracy-Program 1", "0.88"),
    ("lists.accuracy-Program 1", "0.87"),
    ("lists.f1-Program 2--1", "4/5"),
    ("lists.f1-Program 2--1", "2*0.67*1/(0.67+1)"),
    ("lists.compare-accuracy", ["2"]),
    ("triage.precision-urgent", "0.42"),
    ("triage.macro_precision", "0.60"),
    ("triage.micro_precision", "0.73"),
    ("macro.macro_f1", "0.686"),
    ("fawcett.roc_auc", "0.68"),
    ("fawcett.threshold", "0.54"),
    ("fawcett.threshold", "0.535"),
    ("fawcett.goal", "0.38"),
    ("fawcett.roc_curve", grid(x0=0.5, y0=0.8, x1=0.1, y1=0.5, x2=0.1, y2=0.2)),
    ("ties.roc_auc", "7/9"),
    ("ties.average_precision", "11/15"),
    ("bundled.precision", "18/30"),
    ("die.probability-6", "1/6"),
    ("die.probability-even-high", "3/5"),
    ("guess.accuracy-majority", "0.7"),
    ("guess.accuracy-uniform", "1/3"),
    ("guess.accuracy-proportional", "0.54"),
    ("words.choice", ["2", "0"]),
]
MISTAKES = [
    ("story.precision", "7/20", {"transposed"}),
    ("story.recall", "0.7", {"transposed"}),
    ("story.precision", "0.86", {"other-class"}),
    ("story.precision", "7%", {"all-items"}),
    ("story.precision", "0.2", {"base-rate"}),
    ("story.recall", "7/80", {"swapped-denominators"}),
    ("story.fpr", "3/20", {"swapped-denominators"}),
    ("story.fpr", "0.3", {"share-of-flagged"}),
    ("story.fpr", "77/80", {"complement"}),
    ("story.fpr", "0.039", {"odds"}),
    ("story.accuracy", "0.16", {"complement"}),
    ("story.error_rate", "0.84", {"complement"}),
    ("story.f1", "0.525", {"arithmetic-mean"}),
    ("story.f1", "7/30", {"no-factor-2"}),
    ("story.f1", "0.46", {"rounding"}),
    ("story.f_beta-2", "0.42", {"beta-not-squared"}),
    ("story.f_beta-2", "7/12", {"beta-inverted"}),
    ("macro.macro_f1", "0.712", {"f1-of-averages"}),
    ("macro.macro_f1", "0.84", {"other-average"}),
    ("story.matrix", grid(tp=7, fp=13, fn=3, tn=77), {"transposed"}),
    ("story.matrix", grid(tp=77, fp=13, fn=3, tn=7), {"other-class"}),
    ("story.roc_point", grid(x0=0.35, y0=0.0375), {"axes-exchanged"}),
    ("story.roc_point", grid(x0="13/20", y0="77/80"), {"other-class"}),
    ("fawcett.matrix", grid(tp=3, fp=1, fn=7, tn=9), {"strict-threshold"}),
    ("fawcett.recall", "0.3", {"strict-threshold"}),
    ("fawcett.roc_auc", "0.65", {"one-point"}),
    ("ties.roc_auc", "5/9", {"ties"}),
    ("search.accuracy", "3/8", {"tn-as-zero"}),
    ("none.precision", "1", {"undefined-as-number"}),
    ("guess.accuracy-uniform", "0.7", {"other-baseline"}),
    ("more.probability-positive-flagged", "7/20", {"condition-reversed"}),
    ("die.probability-even-high", "1/2", {"condition-ignored", "all-items"}),
]


@pytest.mark.parametrize(("question", "answer"), RIGHT)
def test_right_answers(question, answer):
    assert feedback_on(question, answer).verdict is Verdict.RIGHT


@pytest.mark.parametrize(("question", "answer", "keys"), MISTAKES)
def test_known_mistakes_are_named(question, answer, keys):
    feedback = feedback_on(question, answer)
    assert (feedback.verdict, feedback.costs_attempt) == (Verdict.WRONG, True)
    assert {mistake.key for mistake in feedback.mistakes} == keys
    assert all(mistake.explanation in feedback.message for mistake in feedback.mistakes)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("story.precision", "0.71"),
        ("story.precision", "1"),
        ("story.precision", "undefined"),
        ("story.fpr", "0.0380"),
        ("more.fn", "13.4"),
        ("story.matrix", grid(tp=7, fp=3, fn=13, tn=80)),
        ("story.roc_point", grid(x0=0.1, y0=0.35)),
        ("fawcett.roc_curve", grid(x0=0.1, y0=0.2, x1=0.1, y1=0.2, x2=0.5, y2=0.8)),
        ("more.edit", grid(tp=1, fp=1, fn=9, tn=89)),
        ("more.edit", grid(tp=0, fp=0, fn=0, tn=9)),
        ("more.same", grid(tp=1, fp=0, fn=0, tn=1)),
        ("fawcett.threshold", "0.55"),
        ("fawcett.goal", "0.3"),
        ("fawcett.goal", "0.54"),
        ("words.choice", ["0"]),
        ("words.choice", ["0", "1", "2"]),
    ],
)
def test_plainly_wrong_answers(question, answer):
    feedback = feedback_on(question, answer)
    assert (feedback.verdict, feedback.mistakes) == (Verdict.WRONG, ())


@pytest.mark.parametrize(
    ("question", "answer", "verdict"),
    [
        ("story.fpr", "0.04", Verdict.MORE_DIGITS),
        ("story.fpr", "4%", Verdict.MORE_DIGITS),
        ("story.precision", "70", Verdict.PERCENTAGE),
        ("story.precision", "55", Verdict.PERCENTAGE),
        ("story.roc_point", grid(x0=3.75, y0=35), Verdict.PERCENTAGE),
        ("story.precision", "1/0", Verdict.UNREADABLE),
        ("story.matrix", grid(tp=7), Verdict.UNREADABLE),
        ("words.choice", ["9"], Verdict.UNREADABLE),
        ("words.open", "To compare with.", Verdict.UNMARKED),
    ],
)
def test_replies_that_cost_no_attempt(question, answer, verdict):
    feedback = feedback_on(question, answer)
    assert (feedback.verdict, feedback.costs_attempt) == (verdict, False)


def test_a_mistake_is_told_in_the_students_numbers_with_its_cells_lit():
    feedback = feedback_on("story.precision", "0.35")
    assert feedback.message == (
        "0.35 = 7/20 is recall: you divided by all truly positive items. "
        "Precision divides by all positive predictions."
    )
    assert (feedback.lights.numerator, feedback.lights.denominator) == (("tp",), ("tp", "fn"))


def test_lights_find_a_class_in_a_larger_matrix():
    lit = feedback_on("triage.precision-urgent", "8/16").lights.denominator
    assert {"g0s0", "g0s1", "g0s2"} == {name for name in lit if name.startswith("g")}


def test_a_grid_says_which_entries_are_wrong():
    assert feedback_on("story.matrix", grid(tp=7, fp=4, fn=13, tn=76)).fields == ("fp", "tn")


def test_a_wrong_option_gets_its_reason():
    assert feedback_on("words.choice", ["1"]).message == "TN is in its numerator."


def test_rounding_up_to_a_power_of_ten_loses_a_digit():
    data = 'kind = "counts", tp = 23, fp = 1, fn = 2, tn = 9'
    variant = freeze(small_sheet('ask = "precision"', data=data))
    verdicts = [mark(variant, {"x.precision": t})["x.precision"].verdict for t in ("0.96", "1.0")]
    assert verdicts == [Verdict.RIGHT, Verdict.MORE_DIGITS]


def test_a_negative_value_is_rounded_like_any_other():
    data = 'kind = "counts", tp = 1, fp = 2, fn = 2, tn = 1'
    variant = freeze(small_sheet('ask = "mcc"', data=data))
    verdicts = [mark(variant, {"x.mcc": t})["x.mcc"].verdict for t in ("−0.33", "-0.3", "0.33")]
    assert verdicts == [Verdict.RIGHT, Verdict.MORE_DIGITS, Verdict.WRONG]


def test_a_point_that_is_only_near_is_told_its_exact_place():
    assert feedback_on("story.roc_point", grid(x0=0.038, y0=0.35)).message == "Correct."
    near = feedback_on("story.roc_point", tapped(x0=0.05, y0=0.35))
    assert near.verdict is Verdict.RIGHT
    assert "(0.0375, 0.35)" in near.message


@pytest.mark.parametrize("fpr", ["4/80", "3/77", "3/100"])
def test_a_fraction_is_no_click_and_must_be_exact(fpr):
    feedback = feedback_on("story.roc_point", grid(x0=fpr, y0="7/20"))
    assert (feedback.verdict, feedback.fields) == (Verdict.WRONG, ("x0",))


def test_rounding_on_the_way_is_called_close():
    feedback = feedback_on("lists.f1-Program 2--1", "0.802")
    assert feedback.verdict is Verdict.WRONG
    assert "Round only at the end" in feedback.message


class TestFollowThrough:
    OWN = (("story.matrix", grid(tp=8, fp=3, fn=12, tn=77)),)

    @pytest.mark.parametrize(
        ("question", "answer"),
        [
            ("story.precision", "0.73"),
            ("story.f_beta-2", "40/91"),
            ("story.roc_point", grid(x0=0.0375, y0="0.40")),
        ],
    )
    def test_is_credited(self, question, answer):
        feedback = feedback_on(question, answer, dict(self.OWN))
        assert (feedback.verdict, feedback.credited) == (Verdict.FOLLOW_THROUGH, True)
        assert feedback_on(question, answer).verdict is Verdict.WRONG

    def test_the_true_answer_stays_right(self):
        assert feedback_on("story.precision", "0.7", dict(self.OWN)).verdict is Verdict.RIGHT

    @pytest.mark.parametrize(
        ("own", "answer"),
        [(grid(tp=5, fp=0, fn=1, tn=2), "1"), (grid(tp=1, fp=1, fn=1, tn=1), "0.5")],
    )
    def test_not_from_a_trivial_matrix(self, own, answer):
        assert not feedback_on("story.precision", answer, {"story.matrix": own}).credited

    def test_from_another_exercise_only_if_it_shares_the_data(self):
        assert feedback_on("more.balanced_accuracy", "0.681", dict(self.OWN)).credited
        # The same numbers, but written out a second time. Their macro F1 would be 0.714.
        assert not feedback_on("macro.macro_f1", "0.714", dict(self.OWN)).credited

    def test_from_a_wrong_total(self):
        variant = freeze(small_sheet('ask = "totals"', 'ask = "precision"'))
        totals = grid(positives=20, negatives=80, predicted_positives=11, predicted_negatives=90)
        feedback = mark(variant, {"x.totals": totals | {"n": "100"}, "x.precision": "7/11"})
        assert feedback["x.precision"].verdict is Verdict.FOLLOW_THROUGH

    def test_from_a_larger_matrix(self):
        name = "lists.matrix-Program 1"
        own = {name: freeze(every_kind()).keys[name].answer | {"g2s0": "2"}}
        for question, answer in (("accuracy-Program 1", "7/9"), ("recall-Program 1--1", "1/3")):
            assert feedback_on(f"lists.{question}", answer, own).verdict is Verdict.FOLLOW_THROUGH


@pytest.mark.parametrize("notation", NOTATIONS.values(), ids=NOTATIONS)
@pytest.mark.parametrize("seed", range(4))
def test_the_keys_own_answers_pass(seed, notation):
    variant = freeze(every_kind(), seed, notation)
    feedback = mark(variant, {name: key.answer for name, key in variant.keys.items()})
    unmarked = [q.id for q in variant.paper.questions if isinstance(q.input, TextInput)]
    assert [name for name, one in feedback.items() if one.verdict is not Verdict.RIGHT] == unmarked


@pytest.mark.parametrize(
    "junk", [None, 7, "", [], [["0"]], {}, {"tp": None}, {"x0": [], "y0": 3}, "9e99*" * 19 + "9"]
)
def test_no_answer_of_any_shape_raises_or_passes(junk):
    variant = freeze(every_kind())
    feedback = mark(variant, dict.fromkeys(variant.keys, junk))
    assert len(feedback) == len(variant.keys)
    assert not any(one.credited for one in feedback.values())
