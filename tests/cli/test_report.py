import json

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn import metrics

from evallab.cli import main
from tests.importing.loading import CLEAN

FRAUD = "label,score\nfraud,0.9\nfraud,0.4\nok,0.5\nok,0.2\nok,0.1\n"
PETS = "gold,pred\ncat,cat\ncat,dog\ndog,dog\nfox,cat\n"


@pytest.fixture
def report(tmp_path):
    def run(text, *flags):
        path = tmp_path / "data.csv"
        path.write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["report", str(path), *flags], catch_exceptions=False)

    return run


def test_json_agrees_with_scikit_learn(report):
    random = np.random.default_rng(5)
    gold = random.integers(0, 2, 400)
    a, b = (np.round(random.random(400) * 0.7 + gold * lead, 2) for lead in (0.3, 0.1))
    text = "y,a,b\n" + "".join(f"{y},{p},{q}\n" for y, p, q in zip(gold, a, b, strict=True))
    found = json.loads(report(text, "--json", "--threshold", "0.4").stdout)
    assert " ".join(found) == "gold n positive classes systems comparisons mcnemar notes"
    assert (found["n"], found["positive"], found["classes"]) == (400, "1", ["0", "1"])
    for system, scores in zip(found["systems"], (a, b), strict=True):
        assert [*system] == [
            "name",
            "threshold",
            "counts",
            "metrics",
            "roc_auc_interval",
            "intervals",
        ]
        cells = metrics.confusion_matrix(gold, scores >= 0.4).ravel()
        assert system["counts"] == dict(zip(("tn", "fp", "fn", "tp"), cells, strict=True))
        expected = {
            "roc_auc": metrics.roc_auc_score(gold, scores),
            "average_precision": metrics.average_precision_score(gold, scores),
            "mcc": metrics.matthews_corrcoef(gold, scores >= 0.4),
        }
        assert {key: system["metrics"][key] for key in expected} == pytest.approx(expected)
        assert system["roc_auc_interval"][0] < expected["roc_auc"] < system["roc_auc_interval"][1]
    assert found["comparisons"] == [{"a": "a", "b": "b", "p_value": pytest.approx(0, abs=1e-3)}]


def test_text_shows_the_matrix_and_the_working(report):
    text = report(FRAUD, "--positive", "fraud").stdout
    assert "predicts fraud when the score is ≥ 0.5" in text
    assert "ok TN = 2 FP = 1 3 fraud FN = 1 TP = 1 2" in " ".join(text.split())
    assert "TP/(TP+FP) = 1/(1+1) = 0.500" in text
    assert "= 5/6 = 0.833" in text


def test_the_other_notation_turns_both_kinds_of_matrix(report):
    flags = ("--notation", "system-rows")
    text = " ".join(report(FRAUD, "--positive", "fraud", *flags).stdout.split())
    assert "fraud tp = 1 fp = 1 2 ok fn = 1 tn = 2 3" in text
    assert "cat 1 0 1 2 dog 1 1 0 2 fox 0 0 0 0" in " ".join(report(PETS, *flags).stdout.split())


def test_it_asks_for_the_positive_class(report):
    result = report(FRAUD, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert '"fraud" (2), "ok" (3).' in result.stderr
    assert "--json --gold label --score score --positive fraud" in result.stderr


def test_notes_leave_the_json_whole(report):
    result = report("label,score\n1,\n1,0.3\n0,0.5\n0,0.1\n", "--json")
    assert json.loads(result.stdout)["n"] == 3
    assert "Line 2" in result.stderr
    assert json.loads(result.stdout)["notes"] == [
        'Line 2: left out, because "score" is missing there.',
        "Items without a true class or a score are left out: 1.",
    ]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Sex,Survived,Predicted\n1,0,0\n0,1,1\n0,1,0\n1,0,0\n", "--gold Survived"),
        ("file,prediction\na.png,cat\nb.png,dog\nc.png,cat\n", "with --gold-file."),
        ("y,pred\n0,1\n0,1\n1,-1\n1,1\n", "--lower pred"),
        ("[[50 10]\n [ 5 35]]\n", "looks like a confusion matrix"),
    ],
)
def test_a_doubt_gives_no_number_and_names_the_way_on(report, text, advice):
    result = report(text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert advice in result.stderr


@pytest.mark.parametrize("flags", [(), ("--gold", "survived"), ("--predicted", "Survived")])
def test_the_truth_can_come_from_another_file(report, tmp_path, flags):
    (key := tmp_path / "key.csv").write_text("Id,Survived\n1,0\n2,1\n3,1\n4,0\n")
    result = report("Id,Survived\n4,0\n3,0\n2,1\n1,0\n", "--json", "--gold-file", key, *flags)
    (system,) = json.loads(result.stdout)["systems"]
    assert system["counts"] == {"tp": 1, "fp": 0, "fn": 1, "tn": 2}


def test_each_column_can_be_given_its_direction(report):
    text, flags = "y,a,b,prob_0\n1,0.9,0.9,0.9\n0,0.2,0.2,0.2\n", ("--lower", "b", "--higher", "4")
    found = json.loads(report(text, "--json", *flags).stdout)
    assert [system["metrics"]["roc_auc"] for system in found["systems"]] == [1, 0, 1]


def test_what_does_not_apply_is_left_out_and_undefined_is_null(report):
    found = json.loads(report(PETS, "--json").stdout)
    (system,) = found["systems"]
    assert (list(found), list(system)) == (
        ["gold", "n", "classes", "systems", "notes"],
        ["name", "metrics", "intervals"],
    )
    assert (system["metrics"]["accuracy"], system["metrics"]["macro_precision"]) == (0.5, None)


def test_a_positive_class_among_three_leaves_accuracy_that_of_the_whole_matrix(report):
    (system,) = json.loads(report(PETS, "--json", "--positive", "dog").stdout)["systems"]
    assert system["counts"] == {"tp": 1, "fp": 1, "fn": 0, "tn": 2}
    assert (system["metrics"]["accuracy"], system["metrics"]["recall"]) == (0.5, 1)


def test_a_threshold_of_zero_is_kept(report):
    (system,) = json.loads(report(CLEAN, "--json", "--threshold", "0").stdout)["systems"]
    assert system["counts"] == {"tp": 2, "fp": 2, "fn": 0, "tn": 0}


def test_named_columns_are_the_only_systems(report):
    text = "y,a,b,pred\n1,0.9,0.1,1\n0,0.2,0.8,0\n"
    found = json.loads(report(text, "--json", "--score", "b", "--lower-is-positive").stdout)
    assert [(s["name"], s["metrics"]["roc_auc"]) for s in found["systems"]] == [("b", 1)]
    assert "worse than chance" in report(text, "--score", "b").stdout


def test_too_many_systems_are_reported_but_not_compared(report):
    result = report(f"y{',s' * 21}\n1{',0.9' * 21}\n0{',0.2' * 21}\n", "--json")
    found = json.loads(result.stdout)
    assert (len(found["systems"]), "comparisons" in found) == (21, False)
    assert "At most 20" in result.stderr


def test_a_label_cannot_steer_the_terminal(report):
    assert "\\x1b[2Jcat" in report(PETS.replace("cat", "\x1b[2Jcat")).stdout


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [("", (), "data.csv: The file is empty"), (CLEAN, ("--threshold", "nan"), "finite")],
)
def test_errors_go_to_standard_error(report, text, flags, cause):
    result = report(text, *flags)
    assert (bool(result.exit_code), result.stdout) == (True, "")
    assert cause in result.stderr


def test_a_class_that_only_another_system_names_is_left_out_of_the_averages(report):
    gold, first, second = "00001122", "01111220", "00031122"
    rows = zip(gold, first, second, strict=True)
    text = "gold,pred_1,pred_2\n" + "".join(",".join(row) + "\n" for row in rows)
    found = json.loads(report(text, "--json").stdout)
    assert found["classes"] == list("0123")
    expected = metrics.f1_score(list(gold), list(first), average="macro")
    assert found["systems"][0]["metrics"]["macro_f1"] == pytest.approx(expected)
