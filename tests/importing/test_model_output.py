"""What models and their libraries write, as they write it."""

import json

import numpy as np
import pytest
from scipy.special import softmax
from sklearn.metrics import roc_auc_score

from evallab.importing import (
    build_dataset,
    join,
    propose,
    read_table,
)
from tests.importing.loading import confirmed, load, proposed, said, topics

GOLD = [0, 1] * 12
# The first four are wrong.
SAID = [1, 0, 1, 0, *GOLD[4:]]
CONFIDENCE = [0.55 + 0.04 * (row * 7 % 11) for row in range(24)]


def csv(**columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)


def written(codes, *names):
    return [names[code] for code in codes]


def right(dataset):
    return int((dataset.labelling[0].predicted == dataset.gold).sum())


def test_a_pipelines_numbered_labels_are_the_predictions_and_its_confidence_is_no_score():
    records = [
        {"label": gold, "prediction": {"label": f"LABEL_{code}", "score": score}}
        for gold, code, score in zip(GOLD, SAID, CONFIDENCE, strict=True)
    ]
    loaded = load("\n".join(map(json.dumps, records)))
    assert (right(loaded.dataset), loaded.dataset.scored) == (20, ())
    assert 'read "LABEL_1" as "1", "LABEL_0" as "0"' in said(loaded)


def test_numbered_labels_of_three_classes():
    text = csv(
        label=[0, 1, 2, 2], prediction=written([0, 1, 2, 1], "LABEL_0", "LABEL_1", "LABEL_2")
    )
    assert right(load(text, positive="1").dataset) == 3


def test_numbered_labels_are_not_matched_to_classes_that_count_from_one():
    text = csv(label=[1, 2, 3], prediction=["LABEL_1", "LABEL_2", "LABEL_2"], score=[0.9, 0.5, 0.7])
    assert topics(proposed(text)) == ["classes"]


def test_a_truth_in_numbered_labels_keeps_its_names():
    names = "LABEL_0", "LABEL_1"
    dataset = load(csv(sex=SAID, label=written(GOLD, *names), pred=written(SAID, *names))).dataset
    assert (dataset.classes, right(dataset)) == (names, 20)


@pytest.mark.parametrize("name", ["prediction", "bert", "label", "answer"])
def test_the_confidence_does_not_stand_in_for_predictions_that_cannot_be_read(name):
    text = csv(gold=GOLD, **{name: written(SAID, "cat", "dog")}, score=CONFIDENCE)
    dataset = confirmed(text, "classes").dataset
    assert (right(dataset), dataset.scored) == (20, ())


def test_predictions_that_cannot_be_read_are_asked_about_beside_a_real_score():
    text = csv(label=[0, 1, 1], prediction=["cat", "dog", "cat"], score=[0.1, 0.9, 0.4])
    dataset = confirmed(text, "classes").dataset
    assert (right(dataset), len(dataset.scored)) == (2, 1)


def test_the_confidence_of_a_model_that_always_says_no_is_no_score():
    assert load(csv(label=GOLD, prediction=[0] * 24, score=CONFIDENCE)).dataset.scored == ()


@pytest.mark.parametrize("form", ["{}.", "**{}**", "Sentiment: {}", "('__label__{}',)"])
def test_a_class_is_read_through_what_a_model_puts_around_it(form):
    answers = written(SAID, "Negative", "Positive")
    answers[::3] = map(form.format, answers[::3])
    loaded = load(csv(gold=written(GOLD, "negative", "positive"), gpt4=answers))
    assert (loaded.dataset.classes, right(loaded.dataset)) == (("negative", "positive"), 20)
    assert "header" not in said(loaded)


def test_single_letters_that_differ_by_a_full_stop_stay_apart():
    dataset = load(csv(gold=["a", "a.", "b"], pred=["a.", "a.", "b"])).dataset
    assert (len(dataset.classes), right(dataset)) == (3, 2)


def test_predictions_are_respelt_after_a_truth_in_another_file():
    own = read_table(csv(id=range(24), label=written(SAID, "LABEL_0", "LABEL_1")), "own.csv")
    table = join(own, read_table(csv(id=range(24), label=GOLD), "truth.csv"))
    assert right(build_dataset(table, propose(table)).dataset) == 20


@pytest.mark.parametrize(
    ("classes", "name"), [(2, "logit_"), (3, "logit_"), (2, "output_"), (2, None), (3, None)]
)
def test_logits_rank_by_their_softmax(classes, name):
    random, gold = np.random.default_rng(0), np.arange(30) % classes
    logits = (
        np.eye(classes)[gold] + random.normal(size=(30, classes)) + random.normal(0, 3, (30, 1))
    )
    columns = {f"{name}{at}": logits[:, at] for at in range(classes)}
    text = csv(label=gold, **(columns if name else {"predictions": logits.tolist()}))
    system = load(text, positive="1").dataset.scored[0]
    expected = roc_auc_score(gold == 1, softmax(logits, axis=1)[:, 1])
    assert (float(system.sweep.roc_auc), system.threshold) == (pytest.approx(expected), 0.5)


@pytest.mark.parametrize("form", ["[{},{}]", "[{} {}]", "DenseVector([{}, {}])"])
def test_a_vector_in_a_cell_is_a_score_for_each_class(form):
    vectors = [form.format(1 - score, score) for score in (0.875, 0.125, 0.25, 0.5)]
    text = csv(probability=[*vectors, ""], label=[1, 0, 1, 0, 1], prediction=[1, 0, 0, 0, 1])
    assert confirmed(text, "systems", gold="2").dataset.scored[0].sweep.roc_auc == 0.75


def test_probabilities_that_cannot_be_read_are_given_a_reason():
    loaded = load(csv(label=[0, 1], probability=["[0.2,0.8]", "[0.1,0.2,0.7]"], prediction=[0, 1]))
    assert '"probability" is not used as a score, because "[0.2,0.8]" is not a number.' in said(
        loaded
    )


def test_a_one_hot_truth_is_one_column():
    text = csv(true_cat=[1, 0, 0], true_cow=[0, 1, 1], p_cat=[0.9, 0.2, 0.6], p_cow=[0.1, 0.8, 0.4])
    loaded = load(text)
    assert (loaded.dataset.classes, right(loaded.dataset)) == (("cat", "cow"), 2)
    assert "not used" not in said(loaded)
    assert load(text, gold="true_cat", scores=["p_cat"]).dataset.gold.tolist() == [1, 0, 0]


def test_several_labels_an_item_are_not_taken_for_one_hot():
    text = csv(true_cat=[1, 0, 1, 0], true_cow=[0, 1, 1, 0], score=[0.9, 0.2, 0.6, 0.7])
    assert topics(proposed(text)) == ["truth"]


def test_of_two_columns_of_yes_and_no_the_one_that_agrees_is_proposed():
    predicted, unrelated = written(SAID, "No", "Yes"), [0, 0, 1, 1] * 6
    text = csv(sex=unrelated, Churn=written(GOLD, "No", "Yes"), prediction_label=predicted)
    assert (proposed(text).choices.gold, topics(proposed(text))) == ("Churn", ["truth"])
    text = csv(smokes=written(unrelated, "No", "Yes"), died=GOLD, prediction_label=predicted)
    assert (proposed(text).choices.gold, topics(proposed(text))) == ("died", ["truth"])


@pytest.mark.parametrize("positive", ["B", "M"])
def test_the_predictions_show_which_class_a_probability_is_for(positive):
    gold, predicted = written(GOLD, "B", "M"), written(SAID, "B", "M")
    text = csv(diagnosis=gold, predicted=predicted, probability=written(SAID, 0.2, 0.8))
    system = load(text, positive=positive).dataset.scored[0]
    assert float(system.sweep.roc_auc) == pytest.approx(20 / 24)


def test_numbered_logits_beside_named_classes_need_an_answer_or_the_predictions():
    # Alone, logit_1 has three of the four pairs in order. The difference has all four.
    columns = {"label": ["ham", "spam"] * 2, "logit_0": [5, -3, 0, 1], "logit_1": [3, -1, -2, 4]}
    dataset = confirmed(csv(**columns), "classes", positive="spam").dataset
    assert dataset.scored[0].sweep.roc_auc == 1
    dataset = load(csv(**columns, pred=columns["label"]), positive="spam").dataset
    assert dataset.scored[0].sweep.roc_auc == 1
