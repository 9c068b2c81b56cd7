import pytest

from benchmarks.coverage import CASES, coverage


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["F1 0.8, even classes", "Macro F1 0.69, three classes", "Difference in accuracy"]
)
def test_about_95_in_100_intervals_hold_the_true_value(name):
    held, not_given = coverage(CASES[name], size=200, test_sets=600)
    # Three standard errors of a share of 600.
    assert held == pytest.approx(0.95, abs=0.027)
    assert not_given == 0


@pytest.mark.parametrize(
    ("name", "size"), [("Kappa 0.17, 10% positives", 50), ("Macro F1 0.67, a class of 5%", 100)]
)
def test_a_small_class_takes_the_widened_interval(name, size):
    plain, widened = (coverage(CASES[name], size, 150, each)[0] for each in (False, True))
    assert plain < 0.9 <= widened
