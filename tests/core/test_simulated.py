import math

import numpy as np
import pytest
from scipy.special import logit
from scipy.stats import norm

from evallab.core.data.simulated import simulate

SETTINGS = {"separation": 1.5, "spread": 1.0, "prevalence": 0.3, "size": 1000, "seed": 1}


def system(**changes):
    return simulate(**SETTINGS | changes).scored[0]


@pytest.mark.parametrize(("separation", "spread"), [(0, 1), (1, 1), (2, 3), (3, 0.3), (-1, 1)])
def test_auc_is_the_binormal_formula(separation, spread):
    scored = system(separation=separation, spread=spread, size=100_000)
    expected = norm.cdf(separation / math.hypot(1, spread))
    assert float(scored.sweep.roc_auc) == pytest.approx(expected, abs=0.006)


@pytest.mark.parametrize(
    ("size", "prevalence", "positives"),
    [(1000, 0.3, 300), (1_000_000, 0.005, 5000), (10, 0.001, 1), (10, 1, 9), (2, 0, 1)],
)
def test_class_sizes_are_exact_and_never_empty(size, prevalence, positives):
    dataset = simulate(**SETTINGS | {"size": size, "prevalence": prevalence})
    assert dataset.class_sizes == {"negative": size - positives, "positive": positives}
    assert (dataset.scored[0].is_positive == (dataset.gold == 1)).all()


@pytest.mark.parametrize(("separation", "spread"), [(0, 0.2), (1.5, 1), (6, 1), (2, 4)])
def test_scores_fill_the_axis_without_ties(separation, spread):
    scores = system(separation=separation, spread=spread).scores
    assert 0 < scores.min() < 0.15 and 0.85 < scores.max() < 1
    assert len(set(scores)) == len(scores)


def test_moving_the_separation_keeps_the_draws():
    near, far = system(separation=1), system(separation=3)
    for members in (near.is_positive, ~near.is_positive):
        correlation = np.corrcoef(logit(near.scores[members]), logit(far.scores[members]))
        assert correlation[0, 1] == pytest.approx(1)


def test_the_seed_changes_the_draws():
    assert not np.isin(system(seed=1).scores, system(seed=2).scores).any()


def test_shared_links_keep_their_numbers():
    assert system(size=4).scores == pytest.approx([0.199242, 0.520481, 0.031643, 0.67868], abs=1e-6)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("separation", math.nan),
        ("spread", 0),
        ("prevalence", 1.5),
        ("size", 1),
        ("size", 1_000_001),
        ("seed", -1),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(ValueError, match=f"The {name} must"):
        system(**{name: value})
