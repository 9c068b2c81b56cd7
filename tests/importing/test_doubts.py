"""Tables that are easily taken for something else."""

import pytest

from tests.importing.loading import confirmed, load, proposed, said


def read(text, **choices):
    loaded = load(text, **choices)
    return loaded.dataset, said(loaded)


@pytest.mark.parametrize(
    ("column", "other", "spam", "turned"),
    [
        ("p_not_spam", "ham", 0.1, True),
        ("p_not_spam", "not spam", 0.1, True),
        ("p_ham", "ham", 0.95, True),
        ("ham_score", "ham", 0.95, False),
        ("p_not_ham", "ham", 0.95, False),
    ],
)
def test_a_score_named_against_the_positive_class(column, other, spam, turned):
    dataset, notices = read(f"label,{column}\n{other},0.9\nspam,{spam}\n", positive="spam")
    assert dataset.scored[0].lower_is_positive == turned
    assert ('a lower score means "spam"' in notices) == turned


def test_a_score_that_may_be_the_other_classes_and_runs_backwards_is_asked_about():
    loaded = confirmed("label,ham_score\nham,0.9\nspam,0.1\n", "direction", positive="spam")
    assert loaded.dataset.scored[0].lower_is_positive


def test_a_confidence_in_percent_is_no_score():
    dataset, notices = read("actual,predicted,confidence\n1,1,99\n0,0,98\n0,1,70\n1,0,60\n")
    assert dataset.scored == ()
    assert "confidence in its predicted class" in notices


def test_a_pipelines_label_may_be_the_prediction():
    reading = proposed("label,score,mood\nyes,0.99,yes\nno,0.98,no\nyes,0.7,no\nno,0.6,no\n")
    assert 'could be "mood", or "label"' in reading.questions[0].text
    assert (reading.choices.predictions, reading.scores) == (("label",), [])


def test_a_column_of_weights_is_not_passed_over_in_silence():
    _, notices = read("actual,predicted,weight\n1,1,7\n1,1,.5\n0,1,3\n0,0,9\n")
    assert 'The column "weight" is not used as a weight for the rows.' in notices


def test_a_threshold_and_a_mark_are_not_systems():
    dataset, _ = read("label,score,threshold,is_correct\n1,0.9,0.5,True\n0,0.7,0.5,False\n")
    assert [system.name for system in (*dataset.scored, *dataset.labelling)] == ["score"]


def test_two_reversed_columns_are_both_asked_about():
    rows = "".join(
        f"{i % 2},{0.9 - i % 2 * 0.6 + i / 1000},{0.8 - i % 2 * 0.5}\n" for i in range(60)
    )
    content = f"label,Logistische Regression,Random Forest\n{rows}"
    systems = confirmed(content, "direction").dataset.scored
    assert [float(each.sweep.roc_auc) for each in systems] == [1, 1]


@pytest.mark.parametrize("name", ["sentence_id", "Satz", "other"])
def test_a_taggers_sentence_column_is_used_or_missed(name):
    rows = "".join(f"{i},B-PER,B-PER\n" + f"{i},O,O\n" * (1 + i) for i in range(12))
    told = said(load(f"{name},gold,pred\n{rows}", all_rows=True))
    assert ("read as one sentence" in told) == (name == "other")
    assert "Intervals" not in told
    assert "Columns not used" not in said(load(f"sentence_id,gold,pred\n{rows}"))
