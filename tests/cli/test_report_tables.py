import csv
import io
import json
from itertools import combinations

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.stats import binomtest
from sklearn.metrics import accuracy_score, f1_score, roc_auc_score
from statsmodels.stats.multitest import multipletests

from evalcore import Interval
from evallab.cli import main
from evallab.core.display.result_table import written_ends
from tests.cli.thesis import MODELS, ODD_NAME, results, scores


@pytest.fixture
def report(tmp_path):
    def run(frame, *flags):
        path = tmp_path / "data.csv"
        text = frame if isinstance(frame, str) else frame.to_csv(index=False)
        path.write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["report", str(path), *flags], catch_exceptions=False)

    return run


def expected_tests(right):
    pairs = [(right[a] > right[b], right[a] != right[b]) for a, b in combinations(MODELS, 2)]
    return [binomtest(int(won.sum()), int(differ.sum())).pvalue for won, differ in pairs]


def test_labels_get_intervals_and_adjusted_tests(report):
    frame = results()
    found = json.loads(report(frame, "--json").stdout)
    right = {name: frame[name] == frame.label for name in MODELS}
    assert [system["name"] for system in found["systems"]] == MODELS
    for system in found["systems"]:
        wilson = binomtest(int(right[system["name"]].sum()), 300).proportion_ci(method="wilson")
        assert system["intervals"]["accuracy"] == pytest.approx(list(wilson))
        low, high = system["intervals"]["macro_f1"]
        assert low < f1_score(frame.label, frame[system["name"]], average="macro") < high
    p_values = expected_tests(right)
    assert [test["p_value"] for test in found["mcnemar"]] == pytest.approx(p_values)
    adjusted = multipletests(p_values, method="holm")[1]
    assert [test["p_holm"] for test in found["mcnemar"]] == pytest.approx(adjusted)
    assert "groups" not in found
    assert 'add --by "fold"' in found["notes"][-1]


@pytest.mark.parametrize("lower", [False, True])
def test_scores_are_tested_at_the_stated_threshold(report, lower):
    frame = scores()
    flags = ["--json", "--threshold", "0.4", *["--lower-is-positive"] * lower]
    said = {name: frame[name] <= 0.4 if lower else frame[name] >= 0.4 for name in MODELS}
    p_values = expected_tests({name: said[name] == frame.label for name in MODELS})
    tests = json.loads(report(frame, *flags).stdout)["mcnemar"]
    assert [test["p_value"] for test in tests] == pytest.approx(p_values)


def test_each_fold_and_their_spread_agree_with_scikit_learn(report):
    frame = scores()
    frame.loc[7, "svm"] = np.nan
    named = [f"--score={name}" for name in MODELS]
    found = json.loads(report(frame, "--json", "--by", "FOLD", *named).stdout)
    folds = [part for _, part in frame.dropna().groupby("fold")]
    assert [group["n"] for group in found["groups"]] == [60, 60, 59, 60, 60]
    areas = [roc_auc_score(part.label, part.bert) for part in folds]
    assert [g["systems"][2]["metrics"]["roc_auc"] for g in found["groups"]] == pytest.approx(areas)
    over = found["over_groups"][2]
    expected = [np.mean(areas), np.std(areas, ddof=1)]
    assert [over["mean"]["roc_auc"], over["sd"]["roc_auc"]] == pytest.approx(expected)


def test_a_column_to_split_by_is_no_system_and_removes_no_row(report):
    text = "label,mine,site\n1,0.9,10\n0,0.2,10.0\n1,0.4,2\n0,0.6,\n"
    found = json.loads(report(text, "--json", "--by", "site").stdout)
    assert [system["name"] for system in found["systems"]] == ["mine"]
    assert [(g["name"], g["n"]) for g in found["groups"]] == [("2", 1), ("10", 2), ("(empty)", 1)]
    assert found["over_groups"][0]["mean"]["roc_auc"] is None


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--by", "text"], "limit for splitting is 100"),
        (["--gold", "label", "--by", "label"], "cannot be both the true class"),
        (["--by", "nothing"], "There is no column"),
        (["--json", "--format", "latex"], "either --json or --format"),
    ],
)
def test_what_cannot_be_done_is_refused(report, flags, cause):
    refusal = report(results(), *flags)
    assert refusal.exit_code
    assert cause in refusal.stderr


def test_a_perfect_system_is_not_shown_as_certain(report):
    text = "label,score\n" + "1,0.9\n0,0.1\n" * 10
    printed = report(text).stdout
    assert "1.000 (no interval)" in printed
    assert "1.000 to 1.000" not in printed
    intervals = json.loads(report(text, "--json").stdout)["systems"][0]["intervals"]
    assert "accuracy" in intervals
    assert all(low < high for low, high in intervals.values())
    assert written_ends(Interval(0.99982, 1)) == ["0.9998", "1.0000"]


def test_too_many_systems_get_their_metrics_and_a_note(report):
    rows = [f"{i % 2}," + ",".join([f"0.{i + 1}"] * 101) for i in range(4)]
    head = "label," + ",".join(f"score{i}" for i in range(101))
    found = json.loads(report("\n".join([head, *rows]), "--json").stdout)
    assert "mcnemar" not in found
    assert found["systems"][100]["intervals"] == {}
    assert "There are no intervals. The limit is 100" in " ".join(found["notes"])


def test_names_stay_text_in_every_format(report):
    frame = results().rename(columns={"svm": ODD_NAME})
    flags = ["--predicted", ODD_NAME, "--predicted", "bert", "--format"]
    in_markdown = r"| a_b \& 50% \#1 \{x\} \~\^\\ \<\>\| größer | 0."
    assert in_markdown in report(frame, *flags, "markdown").stdout
    in_latex = (
        r"a\_b \& 50\% \#1 \{x\} \textasciitilde{}\textasciicircum{}\textbackslash{} "
        r"\textless{}\textgreater{}\textbar{} größer"
    )
    # A long name takes several lines.
    assert set(in_latex.split()) <= set(report(frame, *flags, "latex").stdout.split())
    _, heads, first, *_ = csv.reader(io.StringIO(report(frame, *flags, "csv").stdout))
    assert heads[:4] == ["System", "Accuracy", "Accuracy 95% low", "Accuracy 95% high"]
    assert first[:2] == [ODD_NAME, str(accuracy_score(frame.label, frame[ODD_NAME]))]


def test_the_only_column_beside_a_named_system_is_the_truth(report):
    text = "sentiment,vader\ngood,good\ngood,bad\ngood,good\nbad,bad\n"
    found = json.loads(report(text, "--json", "--positive", "good").stdout)
    assert found["systems"][0]["counts"] == {"tp": 2, "fp": 0, "fn": 1, "tn": 1}
    assert found["gold"] == "sentiment"


def test_the_misclassified_items_carry_the_caveats(report):
    rows = "label,pred,text\na,a,one\na,b,two\nb,b,three\nb,a,four\n,a,five\n"
    output = report(rows, "--text", "text", "--format", "markdown").stdout
    last = output.split("###")[-1]
    assert "gets 2 of 4 items wrong" in last
    assert "are left out: 1." in last
