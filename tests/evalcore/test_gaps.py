import numpy as np
import pytest
from scipy import stats
from scipy.optimize import brentq

from evalcore import ConfusionMatrix, Counts, Sweep, auc_interval, metric_intervals
from evalcore.gaps import corrected_t_test, runs_test, student_p
from evalcore.intervals import widened_auc_interval, widened_wilson_interval

GAPS = np.array([0.05, 0.02, -0.01, 0.04, 0.07, 0.03])


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 49, 50, 999])
def test_students_tail(freedom):
    for t in (0, 0.3, -2, 4.5, 40):
        assert student_p(t, freedom) == pytest.approx(2 * stats.t.sf(abs(t), freedom), abs=1e-12)


def test_the_corrected_t_test_shrinks_the_plain_t():
    t = stats.ttest_1samp(GAPS, 0).statistic / np.sqrt(1 + len(GAPS) * 0.5)
    assert corrected_t_test(GAPS, 0.5) == pytest.approx(2 * stats.t.sf(t, 5))
    assert (corrected_t_test(np.zeros(4), 0.5), corrected_t_test(np.ones(4), 0.5)) == (1, 0)


def test_the_test_over_runs_adds_both_margins():
    assert runs_test(GAPS, 0) == pytest.approx(stats.ttest_1samp(GAPS, 0).pvalue)
    assert runs_test(np.full(3, 0.5), 0.04) == pytest.approx(2 * stats.norm.sf(2.5))
    half = runs_test(GAPS, 0.0001) / 2
    margins = stats.t.isf(half, 5) * stats.sem(GAPS), stats.norm.isf(half) * 0.01
    assert np.hypot(*margins) == pytest.approx(GAPS.mean())


@pytest.mark.parametrize("trials", [1, 2, 3, 5, 8, 20, 50, 300])
def test_the_widened_wilson_interval_holds_every_share_nine_times_in_ten(trials):
    shares, hits = np.linspace(0.0001, 0.9999, 10_000)[:, None], np.arange(trials + 1)
    low, high = np.array([widened_wilson_interval(int(each), trials) for each in hits]).T
    held = (stats.binom.pmf(hits, trials, shares) * ((low <= shares) & (shares <= high))).sum(1)
    assert held.min() >= 0.9


def test_wilsons_interval_is_widened_only_at_one_or_two():
    wilson = stats.binomtest(3, 40).proportion_ci(method="wilson")
    assert widened_wilson_interval(3, 40) == pytest.approx(tuple(wilson))
    assert widened_wilson_interval(2, 40).low == pytest.approx(stats.chi2.ppf(0.05, 4) / 2 / 40)


def test_the_widened_auc_interval_solves_its_score_equation():
    generator = np.random.default_rng(0)
    gold = np.arange(60) < 12
    scores = generator.normal(gold * 1.5)
    pairs = scores[gold, None] > scores[~gold]
    variance = stats.sem(pairs.mean(0)) ** 2 + stats.sem(pairs.mean(1)) ** 2

    def lower(auc):
        def excess(t):
            return (auc - t) ** 2 - 3.841459 * (variance * t / auc + t * (auc - t) / 12)

        return brentq(excess, 0, auc)

    found = widened_auc_interval(Sweep.from_scores(gold, scores, True))
    assert found == pytest.approx((lower(pairs.mean()), 1 - lower(1 - pairs.mean())))


def test_the_widened_auc_interval_is_wilsons_when_perfect_and_delongs_with_many_items():
    perfect = Sweep.from_scores([1] * 5 + [0] * 9, range(14, 0, -1))
    wilson = stats.binomtest(5, 5).proportion_ci(method="wilson")
    assert widened_auc_interval(perfect) == pytest.approx(tuple(wilson))
    gold = np.arange(40_000) % 2
    many = Sweep.from_scores(gold, np.random.default_rng(0).normal(gold))
    assert widened_auc_interval(many) == pytest.approx(auc_interval(many), abs=3e-4)


@pytest.mark.parametrize(
    "source", [Counts(tp=3, fp=0, fn=5, tn=40), ConfusionMatrix([[9, 1, 0], [0, 8, 2], [1, 0, 5]])]
)
def test_widening_keeps_all_of_the_plain_interval(source):
    plain, widened = metric_intervals(source), metric_intervals(source, widened=True)
    assert widened["kappa"] != plain["kappa"]
    for key in ("kappa", "mcc", "balanced_accuracy", "accuracy"):
        assert -1 <= widened[key].low <= plain[key].low < plain[key].high <= widened[key].high <= 1
