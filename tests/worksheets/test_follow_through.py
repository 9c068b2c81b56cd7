"""Follow-through from a student's own rates. Expected values are worked by hand."""

import pytest

from evallab.worksheets import Verdict, freeze, mark
from tests.worksheets.samples import grid, small_sheet, tapped

RATES = ('ask = "precision"', 'ask = "recall"', 'ask = "fpr"')
# The points are (0, 0.5) at 0.8 and (0.5, 1) at 0.4, with an area of 7/8. With > they are (0, 0)
# and (0.5, 0.5), with an area of 1/2.
SCORES = 'kind = "scores", gold = [1, 0, 1, 0], scores = [0.8, 0.6, 0.4, 0.2]'
CURVE = [f'ask = "{ask}", thresholds = [0.8, 0.4]' for ask in ("table", "roc_curve", "roc_area")]


def last_feedback(sheet, answers):
    return [*mark(freeze(sheet), {f"x.{name}": a for name, a in answers.items()}).values()][-1]


def follows(sheet, **answers):
    return last_feedback(sheet, answers).verdict is Verdict.FOLLOW_THROUGH


def table(*rates):
    return dict(zip(("fpr@0.8", "recall@0.8", "fpr@0.4", "recall@0.4"), rates, strict=True))


@pytest.fixture(scope="module")
def rates():
    later = 'ask = "f1"', 'ask = "f_beta", beta = 2, id = "f2"', 'ask = "roc_point"'
    return small_sheet(*RATES, *later)


@pytest.fixture(scope="module")
def curve():
    return small_sheet(*CURVE, data=SCORES)


def test_f_scores_follow_from_own_precision_and_recall(rates):
    assert follows(rates, precision="0.6", recall="0.4", f1="0.48")
    assert follows(rates, precision="0.6", recall="0.4", f2="3/7")
    assert not follows(rates, precision="0.6", recall="0.4", f1="0.5")
    assert not follows(rates, precision="0.7", recall="0.35", f1="0.48")


def test_a_rate_left_blank_is_taken_as_right(rates):
    assert follows(rates, precision="0.15", recall="", f1="0.21")


@pytest.mark.parametrize(
    ("precision", "recall", "f1"),
    [
        ("0.6", "0.6", "0.6"),
        ("0", "0.4", "0"),
        ("0", "0", "0"),
        ("3", "-3", "0"),
        ("6", "4", "4.8"),
    ],
)
def test_not_from_trivial_or_impossible_rates(rates, precision, recall, f1):
    assert not follows(rates, precision=precision, recall=recall, f1=f1)


def test_a_point_follows_from_own_rates(rates):
    assert follows(rates, recall="0.35", fpr="3/10", roc_point=tapped(x0=0.31, y0=0.35))
    assert not follows(rates, recall="0.35", fpr="3/10", roc_point=grid(x0=0.35, y0=0.3))


def test_another_systems_rates_do_not_count():
    systems = "systems.A = { tp = 7, fp = 3 }, systems.B = { tp = 18, fp = 12 }"
    sheet = small_sheet(
        'ask = "precision", system = "B", id = "precision"',
        'ask = "f1", system = "A", id = "f1"',
        data=f'kind = "counts", positives = 20, negatives = 80, {systems}',
    )
    assert not follows(sheet, precision="0.15", f1="0.21")


def test_curve_and_area_follow_from_the_own_table(curve):
    own, clicked = table("0", "0.5", "0.5", "0.5"), tapped(x0=0.01, y0=0.5, x1=0.49, y1=0.51)
    assert follows(curve, table=own, roc_curve=clicked)
    assert follows(curve, table=own, roc_curve=clicked, roc_area="0.625")
    assert not follows(curve, roc_area="0.625")


def test_the_area_follows_from_the_own_curve(curve):
    own = grid(x0=0, y0=0.5, x1=0.5, y1=0.5)
    assert follows(curve, table=table("0", "0.5", "0.5", "1"), roc_curve=own, roc_area="5/8")


def test_clicks_that_are_near_enough_count_as_the_right_points(curve):
    answers = {"roc_curve": tapped(x0=0, y0=0.48, x1=0.5, y1=0.98), "roc_area": "0.86"}
    assert last_feedback(curve, answers).verdict is Verdict.RIGHT


def test_enormous_fractions_are_harmless(curve):
    own = table(*("1" + f"/(1e99+{n})" * 9 for n in (1, 3, 7, 9)))
    assert not follows(curve, table=own, roc_area="0.31")


def test_the_area_with_a_strict_threshold_is_named(curve):
    feedback = last_feedback(curve, {"roc_area": "0.5"})
    assert "strict-threshold" in [mistake.key for mistake in feedback.mistakes]


def test_a_probability_follows_from_the_own_matrix():
    ask = 'ask = "probability", event = "positive", given = "flagged", id = "p"'
    sheet = small_sheet('ask = "matrix"', ask)
    assert follows(sheet, matrix=grid(tp=8, fp=3, fn=12, tn=77), p="8/11")


def test_from_the_commonest_slip_although_it_makes_both_rates_alike(rates):
    assert follows(rates, precision="7/20", recall="7/20", f1="0.35")


def test_from_all_the_digits_of_a_slip_that_was_typed_rounded(rates):
    """77/90 and 7/20 give 0.4968; 0.86 and 0.35 give 0.4975."""
    for f1 in ("0.4968", "0.4975"):
        assert follows(rates, precision="0.86", recall="0.35", f1=f1)


def test_the_auc_follows_from_the_own_curve_and_the_curve_from_the_own_counts():
    sheet = small_sheet('ask = "roc_curve"', 'ask = "roc_auc"', data=SCORES)
    own = grid(x0=0, y0=0.5, x1=0.5, y1=0.5, x2=0.5, y2=0.5, x3=1, y3=1)
    assert follows(sheet, roc_curve=own, roc_auc="0.625")
    counts = 'ask = "table", thresholds = [0.8, 0.4], columns = ["tp", "fp"]'
    sheet = small_sheet(counts, *CURVE[1:], data=SCORES)
    own = {"tp@0.8": "1", "fp@0.8": "0", "tp@0.4": "1", "fp@0.4": "1"}
    assert follows(sheet, table=own, roc_curve=grid(x0=0, y0=0.5, x1=0.5, y1=0.5))
    assert follows(sheet, table=own, roc_area="0.625")


def test_average_precision_follows_from_the_own_table():
    """Half of 1 and half of 1/2, where the second precision is 2/3."""
    ask = 'ask = "table", thresholds = [0.4], columns = ["precision"]'
    sheet = small_sheet(ask, 'ask = "average_precision"', data=SCORES)
    assert follows(sheet, table={"precision@0.4": "0.5"}, average_precision="0.75")


def test_a_point_follows_from_the_own_threshold():
    asks = 'ask = "threshold", best = "f1"', 'ask = "roc_point", threshold = 0.4, id = "point"'
    sheet = small_sheet(*asks, data=SCORES)
    assert follows(sheet, threshold="0.6", point=grid(x0=0.5, y0=0.5))
    assert not follows(sheet, threshold="0.4", point=grid(x0=0.5, y0=0.5))


@pytest.mark.parametrize(
    ("first", "slip", "second", "answer"),
    [
        ("accuracy", "0.8", "error_rate", "0.2"),
        ("fpr", "0.15", "specificity", "0.85"),
        # Chance agreement is 0.74.
        ("accuracy", "0.87", "kappa", "0.5"),
        ("recall", "0.7", "balanced_accuracy", "0.831"),
        ("accuracy", "0.8", "micro_f1", "0.8"),
    ],
)
def test_one_metric_follows_from_another(first, slip, second, answer):
    sheet = small_sheet(f'ask = "{first}"', f'ask = "{second}"')
    assert follows(sheet, **{first: slip, second: answer})
    assert not last_feedback(sheet, {second: answer}).credited


def test_totals_follow_from_the_own_cells_but_a_matrix_not_from_its_own_copy():
    sheet = small_sheet('ask = "matrix"', 'ask = "totals"', 'ask = "matrix", id = "again"')
    own = grid(tp=8, fp=3, fn=12, tn=77)
    totals = grid(positives=20, negatives=80, predicted_positives=11, predicted_negatives=89, n=100)
    assert follows(sheet, matrix=own, totals=totals)
    assert not follows(sheet, matrix=own, again=own)


def test_bayes_rule_follows_from_the_own_reverse_probability():
    """0.4 · 0.2 / 0.1."""
    ask = 'ask = "probability", event = "{}", given = "{}", id = "{}"'
    sheet = small_sheet(
        ask.format("flagged", "positive", "a"), ask.format("positive", "flagged", "b")
    )
    assert follows(sheet, a="0.4", b="0.8")


def test_a_rounding_that_was_not_typed_cannot_wipe_out_a_small_answer():
    data = 'kind = "counts", tp = 6, fp = 2, fn = 2, tn = 990'
    sheet = small_sheet('ask = "accuracy"', 'ask = "error_rate"', data=data)
    assert not last_feedback(sheet, {"accuracy": "0.996", "error_rate": "0"}).credited


def test_not_from_an_own_cell_over_a_total_that_was_never_given():
    sheet = small_sheet('ask = "matrix"', 'ask = "precision"')
    assert not follows(sheet, matrix=grid(tp=8, fp=3, fn=12, tn=77), precision="8/10")
