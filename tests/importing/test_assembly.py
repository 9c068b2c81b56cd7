import pytest

from evallab.importing import SAMPLE_FILE, ReadingError
from tests.importing.loading import confirmed, load, proposed, said, topics


def accuracy(dataset):
    return dataset.matrix(dataset.labelling[0]).accuracy


@pytest.mark.parametrize(
    ("content", "classes", "expected"),
    [
        (b"gold,pred\nNone,None\nNA,None\nmild,mild\nNone,mild\n", ("mild", "NA", "None"), 0.5),
        (b"gold,pred\n1,1.0\n0,0.0\n1,1.0\n", ("0", "1"), 1),
        (b"gold,pred\n1,yes\n0,maybe\n0,no\n1,no\n", ("0", "1", "(no class)"), 0.5),
        (b"gold,pred\nyes,TRUE\nno,TRUE\n", ("no", "yes"), 0.5),
        (
            b"gold,pred\n<b>x</b>,<b>x</b>\n=1+1,**y**\n**y**,**y**\n$5 or $6,=1+1\n",
            ("$5 or $6", "**y**", "<b>x</b>", "=1+1"),
            0.5,
        ),
    ],
)
def test_labels(content, classes, expected):
    dataset = load(content).dataset
    assert (dataset.classes, accuracy(dataset)) == (classes, expected)


def test_a_row_without_a_score_is_left_out_and_named():
    loaded = load(b"label,score\n1,\n1,0.3\n0,0.5\n0,0.1\n")
    assert (loaded.dataset.n, loaded.dataset.scored[0].sweep.roc_auc) == (3, 0.5)
    assert loaded.notices == ('Line 2: left out, because "score" is missing there.',)


def test_na_among_zeros_and_ones_is_a_missing_label():
    loaded = load("y,p\n1,0.9\nNA,0.3\n0,0.5\n,0.1\n0,0.2\n")
    assert loaded.dataset.class_sizes == {"0": 2, "1": 1}
    assert 'Lines 3, 5: left out, because "y" is missing' in said(loaded)


def test_a_predicted_class_that_is_never_true_counts_as_wrong_and_is_said():
    loaded = load("gold,pred\ncat,cat\ndog,dgo\ndog,dog\ncat,dog\n")
    assert accuracy(loaded.dataset) == 0.5
    assert 'do not match exactly one class: "dgo"' in said(loaded)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("label,score\n1,0.9\n0,high\n0,0.2\n", 'Line 3, column "score": "high"'),
        ("label,score\n1,low\n0,high\n", 'Line 2, column "score": "low"'),
        ("label,score\n1,0.9\n0,inf\n", "Line 3.*infinite"),
        ("1,inf\n0,0.2\n1,0.4\n0,0.3\n", "Line 1.*infinite"),
        ("label,score\n1,\n0,\n", "all are missing"),
        ("label,score\n1,\n0,0.2\n0,0.3\n", "only one class is left. Line 2"),
        ("gold,text\ncat,purr\ndog,woof\n", "No column of scores or predictions"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(ReadingError, match=cause):
        load(text)


@pytest.mark.parametrize(
    ("name", "scores", "threshold"),
    [("score", (-2, 3.5, 1), 0), ("score", (140, 90, 200), 140), ("prob", (80, 10, 30), 50)],
)
def test_the_opening_threshold_suits_the_scale_and_is_said(name, scores, threshold):
    loaded = load(f"y,{name}\n" + "".join(f"{i % 2},{s}\n" for i, s in enumerate(scores)))
    assert loaded.dataset.scored[0].threshold == threshold
    assert f"default threshold is {threshold}. This is" in said(loaded)


def test_lower_is_positive():
    (system,) = load("y,ct\n1,18\n0,35\n1,25\n0,30\n", lower_is_positive=True).dataset.scored
    assert system.sweep.roc_auc == 1
    assert (system.at(25).tp, system.at(25).fp) == (2, 0)


def test_the_probability_of_the_negative_class_is_turned_round_after_a_question():
    assert confirmed("y,prob_0\n1,0.1\n0,0.8\n", "direction").dataset.scored[0].sweep.roc_auc == 1


def test_one_column_for_each_class_gives_one_against_the_rest_and_the_highest():
    text = "gold,p_c,p_a,p_b\na,.1,.7,.2\nb,.1,.5,.4\nc,.6,.2,.2\na,.2,.4,.4\n"
    loaded = load(text)
    aucs = {(s.name, s.positive): float(s.sweep.roc_auc) for s in loaded.dataset.scored}
    assert aucs == {("p_a", "a"): 3 / 4, ("p_b", "b"): 5 / 6, ("p_c", "c"): 1}
    assert loaded.dataset.labelling[0].predicted.tolist() == [0, 0, 2, 0]
    assert "Line 5: several classes have the same highest score" in said(loaded)


@pytest.mark.parametrize("names", ["p_no,p_yes", "X0,X1", "probFalse,probTrue", "0,1"])
def test_the_ways_to_name_a_column_after_its_class(names):
    dataset = load(f"y,{names}\n1,0.2,0.8\n0,0.7,0.3\n").dataset
    assert [(s.positive, s.scores[0]) for s in dataset.scored] == [("1", 0.8), ("0", 0.2)]


def test_a_class_that_no_item_has_can_still_score_highest():
    dataset = load("y,p_a,p_b,p_c\na,0.3,0.1,0.6\nb,0.2,0.7,0.1\n").dataset
    assert dataset.classes == ("a", "b", "c")
    assert [system.positive for system in dataset.scored] == ["a", "b"]
    assert dataset.labelling[0].predicted.tolist() == [2, 1]


def test_probabilities_that_name_no_class_are_not_matched_by_position():
    reading = proposed("y,p0,p1\ncat,0.8,0.2\ndog,0.3,0.7\n", positive="dog")
    assert topics(reading) == ["classes"]
    assert reading.choices.score_classes == {"p0": "cat", "p1": "dog"}


def test_the_sample_file_reads_without_a_question_or_a_notice():
    loaded = load(SAMPLE_FILE)
    assert (loaded.dataset.n, len(loaded.dataset.scored), loaded.notices) == (20, 2, ())


def test_hundreds_of_systems_do_not_pass_for_shares_of_one():
    heads = ",".join(f"score_{i}" for i in range(300))
    rows = "".join(f"{i % 2}{f',{0.1 + i / 10:.2f}' * 300}\n" for i in range(8))
    assert load(f"label,{heads}\n{rows}").dataset.labelling == ()
