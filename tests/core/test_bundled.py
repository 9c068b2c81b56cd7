from collections import Counter

import numpy as np
import pytest
from sklearn import metrics
from sklearn.datasets import load_digits

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets

DATASETS = bundled_datasets()
SCORED = ["handout", "inbox", "spam", "breast-cancer", "credit-default", "fraud"]
LABELLED = ["reviews", "poems", "digits"]


def system(key, name):
    return next(scored for scored in DATASETS[key].scored if scored.name == name)


def test_menu_order():
    assert list(DATASETS) == SCORED + LABELLED


@pytest.mark.parametrize(
    ("key", "n", "name", "size"),
    [
        ("handout", 100, "positive", 20),
        ("spam", 5574 - 403, "spam", 653),
        ("breast-cancer", 569, "malignant", 212),
        ("credit-default", 30_000, "default", 6636),
        ("fraud", 20_000, "fraud", 100),
    ],
)
def test_class_sizes_are_the_sources(key, n, name, size):
    dataset = DATASETS[key]
    assert (dataset.n, dataset.class_sizes[name]) == (n, size)
    assert all(scored.positive == name for scored in dataset.scored)


def test_digits_have_the_class_sizes_of_scikit_learns_copy():
    assert DATASETS["digits"].class_sizes == Counter(map(str, load_digits().target))


@pytest.mark.parametrize("key", [key for key in DATASETS if key != "inbox"])
def test_the_story_gives_the_true_size(key):
    assert f" {DATASETS[key].n:,} " in DATASETS[key].story


def test_the_handout_gives_both_matrices():
    (scored,) = DATASETS["handout"].scored
    assert scored.at(0.5) == Counts(tn=77, fp=3, fn=13, tp=7)
    assert scored.at(0.2) == Counts(tn=68, fp=12, fn=2, tp=18)


def test_the_handout_stacks_into_low_piles_of_two_decimal_scores():
    scores = DATASETS["handout"].scored[0].scores
    assert (scores == scores.round(2)).all()
    piles = np.bincount(np.rint(scores * 100).astype(int))
    assert (piles[1:] + piles[:-1]).max() <= 8


@pytest.mark.parametrize("key", SCORED)
def test_scores_agree_with_scikit_learn(key):
    dataset = DATASETS[key]
    for scored in dataset.scored:
        gold, scores = dataset.gold, scored.scores
        assert scores.min() >= 0 and scores.max() <= 1
        auc = metrics.roc_auc_score(gold, scores)
        assert auc > 0.7
        assert float(scored.sweep.roc_auc) == pytest.approx(auc)
        assert float(scored.sweep.average_precision) == pytest.approx(
            metrics.average_precision_score(gold, scores)
        )


@pytest.mark.parametrize("key", LABELLED)
def test_labels_agree_with_scikit_learn(key):
    dataset = DATASETS[key]
    assert len(dataset.labelling) in (2, 3)
    for labelling in dataset.labelling:
        expected = metrics.f1_score(dataset.gold, labelling.predicted, average="macro")
        assert expected > 0.4
        assert float(dataset.matrix(labelling).macro_f1) == pytest.approx(expected)


def test_only_texts_written_for_the_project_are_shipped():
    with_texts = {key: dataset for key, dataset in DATASETS.items() if dataset.texts}
    assert {key: len(set(d.texts)) for key, d in with_texts.items()} == {
        "inbox": 30,
        "reviews": 100,
    }
    assert all("model-written and model-labelled" in d.credit for d in with_texts.values())


def test_the_default_spam_filter_fills_the_axis():
    tenths, _ = np.histogram(DATASETS["spam"].scored[0].scores, bins=10, range=(0, 1))
    assert tenths.min() > 100


def test_naive_bayes_keeps_its_order_at_the_ends():
    scores = np.sort(system("spam", "Naive Bayes").scores)
    assert scores[0] > 0 and scores[-1] < 1
    assert len(set(scores[:100])) > 90 and len(set(scores[-100:])) > 90


def test_two_credit_curves_cross_with_nearly_the_same_area():
    linear = system("credit-default", "Logistic regression").sweep
    amounts = system("credit-default", "Amounts only").sweep
    assert float(linear.roc_auc) == pytest.approx(0.72, abs=0.005)
    assert float(amounts.roc_auc) == pytest.approx(0.72, abs=0.01)
    strict, lenient = np.subtract(
        *(np.interp([0.05, 0.7], s.roc_curve.x, s.roc_curve.y) for s in (linear, amounts))
    )
    assert strict > 0.1 and lenient < -0.05


def test_fraud_has_a_fine_roc_curve_and_poor_precision():
    fraud = DATASETS["fraud"]
    assert "simulated" in fraud.title
    assert float(fraud.scored[0].sweep.roc_auc) > 0.95
    assert float(fraud.scored[0].at(0.5).precision) < 0.05


def test_models_trained_on_the_poems_barely_match_the_majority():
    poems = DATASETS["poems"]
    majority = poems.class_sizes["neutral"] / poems.n
    assert majority == pytest.approx(0.66, abs=0.005)
    for labelling in poems.labelling[:2]:
        assert float(poems.matrix(labelling).accuracy) == pytest.approx(majority, abs=0.04)


def test_the_card_holders_groups_have_the_sources_sizes_and_defaults():
    credit = bundled_datasets()["credit-default"]
    found = {
        name: (np.sum(each.codes == code), credit.gold[each.codes == code].sum())
        for each in credit.groups
        for code, name in enumerate(each.names)
    }
    assert found == {
        "21 to 24": (2685, 730),
        "25 to 34": (13011, 2641),
        "35 to 49": (11624, 2587),
        "50 and over": (2680, 678),
        "Men": (11888, 2873),
        "Women": (18112, 3763),
    }
