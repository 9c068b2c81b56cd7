import pytest
from sklearn.metrics import accuracy_score, roc_auc_score

from evallab.importing import ReadingError, build_dataset, join, propose, read_table
from tests.importing.layouts import PREDICTED, PROBABILITY, TRUTH, N, frame, saved
from tests.importing.loading import said


def joined(predictions, truth):
    table = join(read_table(predictions, "mine.csv"), read_table(truth, "key.csv"))
    reading = propose(table)
    assert reading.questions == []
    return build_dataset(table, reading)


@pytest.mark.parametrize(
    ("predictions", "truth"),
    [
        ("Id:id, Survived:pred", "Id:id, Survived:truth, Usage:sex"),
        ("id:id, target:prob", "id:id, target:truth"),
        ("PassengerId:id, Survived:pred", "PassengerId:id, Survived:truth, Sex:driver, Age:age"),
        ("id:shuffled, prediction:pred", "PassengerId:shuffled, label:truth, ratio:ratio"),
        ("image:file, label:pred", "image:file, label:truth"),
        ("image:file, label:pred", "image:file, ill:truth"),
        ("id:id, sex:sex, label:pred", "id:id, sex:sex, label:truth"),
        (":id, name:file, prob:prob", ":shuffled, name:file, y:truth"),
        (":shuffled, pred:pred", ":shuffled, y:truth"),
        ("patient_id:children, scan_id:id, pred:pred", "patient_id:children, scan_id:id, y:truth"),
    ],
)
def test_rows_are_matched_by_id_in_any_order(predictions, truth):
    files = frame(predictions), frame(truth).sample(frac=1, random_state=1)
    dataset = joined(*(each.to_csv(index=False) for each in files)).dataset
    (system,) = (*dataset.scored, *dataset.labelling)
    assert dataset.n == N
    if dataset.scored:
        assert float(system.sweep.roc_auc) == pytest.approx(roc_auc_score(TRUTH, PROBABILITY))
    else:
        assert dataset.matrix(system).accuracy == accuracy_score(TRUTH, PREDICTED)


def test_unmatched_and_repeated_ids_are_counted_and_named():
    loaded = joined(
        "id,pred\n001,1\n2.0,1\n3,0\n3,1\n4,0\n8,1\n9,0\n", "id,y\n1,1\n2,0\n3,1\n4,0\n4,1\n5,1\n"
    )
    assert loaded.dataset.gold.tolist() == [1, 0]
    assert loaded.notices[:5] == (
        'The rows were matched with key.csv by "id". 2 items are in both files.',
        '2 ids are only in mine.csv. Left out: "8", "9".',
        '1 id is repeated in mine.csv. Left out: "3".',
        '1 id is only in key.csv. Left out: "5".',
        '1 id is repeated in key.csv. Left out: "4".',
    )


@pytest.mark.parametrize("headers", [("", ""), ("pred\n", "label\n"), ("ill\n", "ill\n")])
def test_only_files_without_ids_are_paired_by_position(headers):
    loaded = joined(headers[0] + "1\n0\n0\n0\n", headers[1] + "1\n1\n0\n0\n")
    assert loaded.dataset.matrix(loaded.dataset.labelling[0]).rows == ((2, 0), (1, 1))
    assert "The files have no ids" in said(loaded)


@pytest.mark.parametrize(
    ("predictions", "truth", "cause"),
    [
        ("id,pred\n1,1\n2,0\n3,0\n", "id,y\n7,1\n8,0\n9,0\n", "no id appears exactly once"),
        ("id,pred\n1,1\n2,0\n3,0\n", "y\n1\n0\n0\n", "key.csv has no ids"),
        (",pred\n0,1\n1,0\n2,0\n", ",y\n2,1\n7,0\n0,0\n", "mine.csv has no ids"),
        (",pred\n0,1\n1,0\n2,0\n", "id,y\n2,1\n1,0\n3,0\n", "mine.csv has no ids"),
        ("pred\n1\n0\n0\n", "y\n1\n0\n0\n1\n", "3 rows and key.csv has 4"),
        ("id,pred\n1,1\n2,0\n3,0\n", "id,age\n1,.5\n2,.6\n3,.7\n", "no true classes"),
    ],
)
def test_refusals(predictions, truth, cause):
    with pytest.raises(ReadingError, match=cause):
        joined(predictions, truth)


def test_a_solution_before_a_submission_of_scores_is_asked_about():
    files = (read_table(saved(f"Id:id, Survived:{cells}"), "a.csv") for cells in ("truth", "prob"))
    table = join(*files)
    reading = propose(table)
    assert reading.asks("truth")
    (system,) = build_dataset(table, reading).dataset.scored
    assert float(system.sweep.roc_auc) == pytest.approx(roc_auc_score(TRUTH, PROBABILITY))


def test_a_truth_with_queries_is_joined_if_every_row_has_its_match():
    truth = "id,query,label\n7,a,1\n3,a,0\n9,b,1\n5,b,0\n"
    dataset = joined("id,score\n3,0.2\n5,0.8\n7,0.9\n9,0.4\n", truth).dataset
    assert (dataset.project.names, dataset.gold.tolist()) == (("a", "b"), [0, 0, 1, 1])
