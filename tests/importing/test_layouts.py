"""Tables with features beside the truth and the output, as scripts and tools save them."""

import pytest
from sklearn.metrics import accuracy_score, roc_auc_score

from evallab.importing import NoTruthError, ReadingError
from tests.importing import loading
from tests.importing.layouts import (
    KIND,
    PREDICTED,
    PREDICTED_KIND,
    PROBABILITY,
    TRUTH,
    N,
    frame,
    saved,
)
from tests.importing.loading import confirmed, load, said, topics


def proposed(layout, **choices):
    return loading.proposed(saved(layout), **choices)


# The truth has a * before its name, and each system a +.
SETTLED = """
:shuffled, *Actual:truth, +Predicted:pred
pic:flag, share:ratio, posts:age, *fake:truth, +predicted_fake:pred
Sex:driver, *Survived:truth, +Survived_pred:pred
gold_member:flag, *churn:truth, +predicted_churn:pred
Partner:yes-flag, *Churn:yes, +Predicted Churn:yes-pred, +Churn Probability:prob
new:flag, *fraud:truth, +fraud_probability:prob
age:age, bmi:amount, *diabetic:truth, +prediction:pred
file:file, Label:word, Quality Score:amount, *label_numeric:truth, +prediction:pred, correct:right
*label:kind, label_text:pet, +pred:kind-pred
*True_Label:word, +Predicted_Label:word-pred, Confidence:sure, +Prob_well:1-prob, +Prob_sick:prob
path:file, *true_label:pet, +predicted_label:pet-pred, probability:pet-sure, correct:right
*y_true:truth, +y_pred:pred, prob_true_class:of-truth, loss:ratio
age:age, *Purchase:word, +prediction_label:word-pred, prediction_score:sure
*response:truth, +predict:pred, +p0:1-prob, +p1:prob
+.pred_class:pet-pred, +.pred_cat:cat, +.pred_dog:dog, +.pred_fox:fox, sex:sex, *species:pet
sex:sex, *species:pet, +p_cat:cat, +p_dog:dog, +p_fox:fox
+pred:word-pred, *obs:word, +sick:prob, +well:1-prob, rowIndex:shuffled, mtry:flag
flag:flag, *ill:truth, +P (ill=0):1-prob, +P (ill=1):prob, +Prediction (ill):pred
prediction margin:margin, +predicted class:word-pred, *class:word
age:age, *income:truth, +Scored Labels:pred, +Scored Probabilities:prob
obs:id, *y:truth, +phat:prob
credit_score:age, *default:truth, +probability:prob
operating_system:town, *label:truth, +pred:pred
sex:flag, *label:truth, +score:prob
*label:truth, +score:prob, +mine:prob2
*label:truth, +mine:prob2, +pred:pred
+vader:word-pred, *sentiment:word
*label:truth, +pred:pred, ratio:ratio, age:age
*label:truth, +prob:prob, +vader_score:margin
age:age, flag:flag, *label:truth, +svm:pred, +ours:pred2
*label:truth, +Decision Tree:pred, +Random Forest:pred2
*gold:word, +pred:word-pred, +ours:word
*risk:pet, +predicted_risk:pet-pred
*Output:truth, +Predicted Output:pred
*Tier:pet, +Modell:pet-pred
+Voorspeld:pred, *Werkelijk:truth
*disease:truth, +marker:amount
*correct_label:pet, +label:pet-pred
age:age, *label:truth, +anomaly_score:amount, +pred:pred
*label:truth, +ours:prob, cv_fold:children, group:flag
*label:truth, Quality Score:amount, +anomaly_score:margin, +pred:pred
+pred:yes-pred, *obs:yes, +FALSE:1-prob, +TRUE:prob, mtry:flag
"""


@pytest.mark.parametrize("marked", SETTLED.strip().split("\n"))
def test_evidence_settles_the_truth_and_the_systems(marked):
    names = [column.strip().rsplit(":", 1)[0] for column in marked.split(",")]
    layout = ",".join(column.strip().lstrip("*+") for column in marked.split(","))
    reading = proposed(layout)
    assert set(topics(reading)) <= {"positive"}
    assert [f"*{reading.choices.gold}"] == [name for name in names if name[:1] == "*"]
    systems = {*reading.choices.scores, *reading.choices.predictions}
    assert systems == {name[1:] for name in names if name[:1] == "+"}


@pytest.mark.parametrize(
    ("layout", "likeliest"),
    [
        ("Sex:flag, Survived:truth, Predicted:pred", "Survived"),
        ("Sex:driver, Survived:truth, Predicted:pred", "Sex"),
        ("Survived:truth, Sex:driver, Predicted:pred", "Sex"),
        ("complained:flag, sex:sex, age:age, prediction:prob2", None),
        ("age:age, promoted:flag, prediction:pred", "promoted"),
        ("label:pet, vader_label:pet-pred", "label"),
        ("gpt_label:word-pred, human_label:word", "human_label"),
        ("Category:town, bought:truth, prediction:pred", "bought"),
        ("class:town, children:children, survived:truth, pred:pred", "survived"),
        ("verdict:word, label:word-pred, pred:word-pred", None),
        ("label:pred2, expert:truth, pred:pred", "expert"),
        ("scan:word-pred, expert:word", None),
        ("age:age, member:flag, ill:truth", None),
        ("flagged:pred, ill:truth, prob:prob", None),
        ("text:file, label:pred, score:sure", "label"),
        ("Category:town, bought:truth, prob:prob", "bought"),
        ("true_a:pet, true_b:town, pred_a:pet-pred, pred_b:town", None),
        ("Class:flag, satisfied:truth, pred:pred", "satisfied"),
    ],
)
def test_a_doubt_is_a_question(layout, likeliest):
    reading = proposed(layout)
    assert "truth" in topics(reading)
    assert likeliest in (None, reading.choices.gold)


@pytest.mark.parametrize(
    "layout",
    [
        "ill:truth, smoker:flag, pred:pred",
        "ill:word, ultrasound:word-pred",
        "file:file, ill:pet, mine:pet-pred",
        "ill:truth, sex:sex, children:children, prob:prob",
        "ill:truth, flagged:pred, prob:prob",
        "ill:truth, Label:pred, Score:sure",
    ],
)
def test_a_first_column_that_agrees_best_is_proposed_but_not_taken(layout):
    reading = proposed(layout)
    assert (reading.choices.gold, topics(reading)[0]) == ("ill", "truth")


@pytest.mark.parametrize(
    "layout",
    [
        ":id, customer_id:file, prediction:pred, probability:prob",
        "file:file, town:town, prediction:pet-pred, prediction_prob:pet-sure",
        "PassengerId:id, Survived:pred",
        "id:id, target:prob",
        "id:id, label:pet-pred",
        "predict:pred, p0:1-prob, p1:prob",
        "prediction:pred",
    ],
)
def test_a_file_without_true_classes_is_told_so(layout):
    with pytest.raises(NoTruthError, match="no true classes"):
        proposed(layout)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ("Actual:amount, Predicted:estimate", "not regression"),
        ("price:amount, predicted_price:estimate, garden:flag", "not regression"),
    ],
)
def test_predictions_of_another_kind_than_the_truth(layout, cause):
    with pytest.raises(ReadingError, match=cause):
        load(saved(layout))


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ("y_true:kind+1, y_pred:kind-pred", 'but the true classes are "1"'),
        ("y_true:pet, y_pred:kind-pred", 'but the true classes are "cat"'),
        ("animal:pet, pred:kind-pred", 'but the true classes are "cat"'),
    ],
)
def test_predictions_in_another_code_are_asked_about(layout, cause):
    assert cause in proposed(layout).questions[-1].text
    dataset = confirmed(saved(layout), "classes").dataset
    assert accuracy(dataset) == accuracy_score(KIND, PREDICTED_KIND)


def accuracy(dataset):
    return float(dataset.matrix(dataset.labelling[0]).accuracy)


def test_zero_and_one_for_words_wait_for_the_positive_class():
    layout = "Label:word, prediction:pred"
    assert topics(proposed(layout)) == ["positive"]
    loaded = load(saved(layout), positive="sick")
    assert accuracy(loaded.dataset) == accuracy_score(TRUTH, PREDICTED)
    assert '"0" as "well", "1" as "sick"' in said(loaded)
    assert topics(proposed(layout, positive="well")) == ["direction"]
    numbered = load(saved("y:truth+1, pred:pred"), positive="2").dataset
    assert accuracy(numbered) == accuracy_score(TRUTH, PREDICTED)


@pytest.mark.parametrize("positive", ["0", "1"])
def test_minus_one_is_never_quietly_zero(positive):
    loaded = load(saved("y:truth, pred:±pred"), positive=positive)
    assert accuracy(loaded.dataset) == accuracy_score(TRUTH, PREDICTED)
    assert "write -1 for an anomaly" in said(loaded)
    assert topics(proposed("y:truth, pred:outlier", positive=positive)) == ["direction"]
    turned = load(
        saved("y:truth, pred:outlier"), positive=positive, lower={"pred": positive == "1"}
    )
    assert accuracy(turned.dataset) == accuracy_score(TRUTH, PREDICTED)


@pytest.mark.parametrize(
    ("column", "asks"),
    [
        ("prob_no_smote:prob", False),
        ("p_no:1-prob", False),
        ("prob_no_disease:1-prob", True),
        ("svm_prob_0:1-prob", True),
        ("distance:1-prob", True),
    ],
)
def test_a_column_is_turned_by_a_clear_name_or_after_a_question_and_can_be_set(column, asks):
    content, auc = saved(f"label:truth, {column}"), roc_auc_score(TRUTH, PROBABILITY)
    (system,) = (confirmed(content, "direction") if asks else load(content)).dataset.scored
    assert float(system.sweep.roc_auc) == pytest.approx(auc)
    (system,) = load(content, lower={system.name: not system.lower_is_positive}).dataset.scored
    assert float(system.sweep.roc_auc) == pytest.approx(1 - auc)


def test_one_systems_missing_scores_cost_the_others_rows_only_after_a_question():
    content = saved("label:truth, first:prob, second:gappy")
    assert load(content, scores=["first"], predictions=[]).dataset.n == N
    dataset = confirmed(content, "systems").dataset
    assert dataset.n == frame("x:gappy")["x"].count() < N
    assert f"left out: {N - dataset.n}." in dataset.caveats[0]


def test_a_column_like_a_score_that_knows_nothing_of_the_truth_is_asked_about():
    reading = proposed("label:truth, ratio:ratio, pred:pred")
    assert (topics(reading), reading.scores) == (["systems"], [])


def test_probabilities_that_name_no_class_are_matched_by_the_predictions():
    dataset = load(saved("y:word, pred:word-pred, prob_0:prob, prob_1:1-prob")).dataset
    assert {system.name: system.positive for system in dataset.scored} == {
        "prob_0": "sick",
        "prob_1": "well",
    }


ORANGE = frame("ill:truth, Ours:pred, Ours (0):1-prob, Ours (1):prob, ratio:ratio, dose:gappy")


@pytest.mark.parametrize(
    "header",
    [
        "Lab 3\n"
        + "\t".join(ORANGE)
        + "\n0 1\t0 1"
        + "\tcontinuous" * 4
        + "\nclass"
        + "\tmeta" * 3
        + "\t\t\n",
        "cD#ill\tmD#Ours\tmC#Ours (0)\tmC#Ours (1)\tC#ratio\tC#dose\n",
    ],
)
def test_oranges_flags_tell_systems_from_features(header):
    dataset = load(header + ORANGE.to_csv(sep="\t", header=False, index=False, na_rep="?")).dataset
    names = [system.name for system in (*dataset.scored, *dataset.labelling)]
    assert (dataset.n, names) == (N, ["Ours (1)", "Ours (0)", "Ours", "highest Ours"])
    assert accuracy(dataset) == accuracy_score(TRUTH, PREDICTED)
