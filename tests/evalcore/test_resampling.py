import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from evalcore import (
    Bootstrap,
    ConfusionMatrix,
    Counts,
    Pairing,
    Sweep,
    Undefined,
    f_beta_rate,
    metric_intervals,
)

HANDOUT = Counts(tp=7, fp=3, fn=13, tn=77)
TRIAGE = ConfusionMatrix([[8, 5, 3], [10, 60, 30], [1, 50, 200]])


def items(classes, n=400):
    generator = np.random.default_rng(1)
    gold = generator.integers(classes, size=n)
    first = np.where(generator.random(n) < 0.6, gold, generator.integers(classes, size=n))
    second = np.where(generator.random(n) < 0.8, first, generator.integers(classes, size=n))
    return gold, first, second


def f1(gold, said, axis=-1, label=1):
    hits = ((gold == label) & (said == label)).sum(axis)
    return 2 * hits / ((gold == label).sum(axis) + (said == label).sum(axis))


def macro_f1(gold, said, axis=-1):
    return sum(f1(gold, said, axis, label) for label in range(3)) / 3


def by_scipy(columns, statistic):
    result = stats.bootstrap(columns, statistic, paired=True, method="percentile", rng=0)
    return tuple(result.confidence_interval)


@pytest.mark.parametrize(
    ("classes", "positive", "key", "statistic"), [(2, 1, "f1", f1), (3, None, "macro_f1", macro_f1)]
)
def test_drawing_cells_gives_the_interval_that_scipy_gets_by_drawing_items(
    classes, positive, key, statistic
):
    gold, first, second = items(classes)
    pairing = Pairing.from_labels(gold, first, second, positive)
    alone = by_scipy((gold, first), statistic)
    assert Bootstrap(pairing.first).interval(key) == pytest.approx(alone, abs=0.003)

    def gap(gold, first, second, axis=-1):
        return statistic(gold, first, axis) - statistic(gold, second, axis)

    paired = by_scipy((gold, first, second), gap)
    assert Bootstrap(pairing).interval(key) == pytest.approx(paired, abs=0.003)
    assert float(Bootstrap(pairing).observed(key)) == pytest.approx(gap(gold, first, second))


@pytest.mark.parametrize("rows", [TRIAGE.rows, [[1, 1, 0], [0, 2, 1], [1, 0, 0]], [[2, 0], [1, 1]]])
def test_each_resample_has_the_exact_metrics_of_its_matrix(rows):
    cells = np.array(rows)
    filled = cells > 0
    draws = np.random.default_rng(3).multinomial(cells.sum(), cells[filled] / cells.sum(), 60)
    matrices = []
    for draw in draws:
        cells[filled] = draw
        matrices.append(ConfusionMatrix(cells))
    cases = [(ConfusionMatrix(rows), matrices)]
    if len(rows) == 2:
        cases.append((ConfusionMatrix(rows).one_vs_rest(1), [m.one_vs_rest(1) for m in matrices]))
    for source, drawn in cases:
        resampled = Bootstrap(source, resamples=60, seed=3)
        for key in source.metrics:
            expected = [float(getattr(each, key)) for each in drawn]
            np.testing.assert_allclose(resampled.values(key), expected, atol=1e-12, err_msg=key)


def test_the_seed_fixes_the_draws_and_the_order_of_the_items_does_not():
    columns = items(3)
    forwards = Bootstrap(Pairing.from_labels(*columns), 50).values("kappa")
    backwards = Pairing.from_labels(*(column[::-1] for column in columns))
    assert Bootstrap(backwards, 50).values("kappa").tolist() == forwards.tolist()
    assert Bootstrap(backwards, 50, seed=1).values("kappa").tolist() != forwards.tolist()


def test_many_cells_are_drawn_in_batches_without_a_gap():
    matrix = ConfusionMatrix(np.ones((40, 40), int) + 39 * np.eye(40, dtype=int))
    values = Bootstrap(matrix, 1300).values("accuracy")
    assert values.shape == (1300,)
    assert np.abs(values - 40 / 79).max() < 0.05


def test_a_rate_such_as_f_beta_can_be_resampled():
    resampled = Bootstrap(HANDOUT)
    assert resampled.values(f_beta_rate(1)).tolist() == resampled.values("f1").tolist()
    assert resampled.observed(f_beta_rate(2)) == 35 / 90


def test_a_billion_items_do_not_overflow():
    counts = Counts(tp=3 * 10**9, tn=3 * 10**9, fp=10**9, fn=10**9)
    assert Bootstrap(counts).interval("mcc") == pytest.approx((0.5, 0.5), abs=1e-4)


def test_an_interval_without_width_is_not_given():
    perfect = Counts(tp=20, fp=0, fn=0, tn=30)
    assert "still not certain" in Bootstrap(perfect).interval("f1").reason
    twins = Pairing.from_labels([1, 0, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1])
    assert isinstance(Bootstrap(twins).interval("accuracy"), Undefined)


def test_undefined_resamples_are_left_out_until_they_are_over_a_tenth():
    three_flagged = Bootstrap(Counts(tp=2, fp=1, fn=17, tn=80))
    assert np.isnan(three_flagged.values("precision")).mean() == pytest.approx(0.97**100, abs=0.01)
    assert three_flagged.interval("precision") == (0, 1)
    two_flagged = Bootstrap(Counts(tp=1, fp=1, fn=18, tn=80))
    assert "over 10% of the resamples" in two_flagged.interval("precision").reason
    silent = Bootstrap(Counts(tp=0, fp=0, fn=2, tn=8))
    assert silent.interval("precision") == Undefined("nothing was predicted positive")


@pytest.mark.parametrize("empty", [Counts(tp=0, fp=0, fn=0, tn=0), ConfusionMatrix([])])
def test_no_items_give_no_intervals(empty):
    assert {type(each) for each in metric_intervals(empty).values()} == {Undefined}
    assert np.isnan(Bootstrap(empty, 5).values("balanced_accuracy")).all()


def test_shares_get_wilsons_interval_and_the_rest_the_bootstraps():
    found = metric_intervals(HANDOUT)
    assert list(found) == list(HANDOUT.metrics)
    assert found["recall"] == pytest.approx(proportion_confint(7, 20, method="wilson"))
    assert found["f1"] == Bootstrap(HANDOUT).interval("f1")
    whole = metric_intervals(TRIAGE, confidence=0.9)
    expected = pytest.approx(proportion_confint(268, 367, alpha=0.1, method="wilson"))
    assert whole["accuracy"] == whole["micro_f1"] == whole["weighted_recall"] == expected


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Bootstrap(Sweep.from_scores([1], [0.5])), r"not Sweep.*\.at\(threshold\)"),
        (lambda: Bootstrap(HANDOUT, 0), "At least one resample"),
        (lambda: Bootstrap(HANDOUT, seed=-1), "seed is -1"),
        (lambda: Bootstrap(HANDOUT).interval("f1", 95), "between 0 and 1"),
        (lambda: Bootstrap(HANDOUT).values("macro_f1"), "not a metric of the four counts"),
        (lambda: Bootstrap(TRIAGE).interval("f1"), "name it as positive"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_each_system_of_a_pairing_has_its_own_values():
    pairing = Pairing({("a", "a", "b"): 30, ("b", "b", "b"): 70})
    first, second = Bootstrap(pairing).values_of_each("accuracy")
    assert set(first) == {1}
    assert (second.mean(), second.var()) == pytest.approx((0.7, 0.7 * 0.3 / 100), rel=0.05)
