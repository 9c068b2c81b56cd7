"""Files that are easily misread: the right result, or a command that leads to it."""

import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from evallab.cli import main

FILES = Path(__file__).parent / "own_results"


def report(*words):
    return CliRunner().invoke(main, ["report", *map(str, words)], catch_exceptions=False)


def answered(*words):
    """The question, and the result of the command that it prints."""
    asked = report(*words)
    assert (asked.exit_code, asked.stdout) == (1, "")
    (line,) = (each for each in asked.stderr.splitlines() if "evallab report" in each)
    result = report(*shlex.split(line)[2:])
    assert result.exit_code == 0, result.stderr
    return asked.stderr, result.stdout


def values(found, key):
    return [each["metrics"][key] for each in found["systems"] if key in each["metrics"]]


@pytest.mark.parametrize(
    ("name", "n", "key", "expected"),
    [
        ("no-leading-zero.csv", 6, "roc_auc", [8 / 9]),
        ("probability-just-over-1.csv", 10, "recall", [1]),
        ("number-in-a-name.csv", 4, "roc_auc", [1, 0.75]),
        ("repeated-folds.csv", 12, "accuracy", [11 / 12, 9 / 12]),
        ("one-system-abstains.csv", 10, "accuracy", [0.7, 0.9]),
        ("ignore-index.csv", 6, "accuracy", [5 / 6]),
        ("true-class-with-full-stop.csv", 10, "accuracy", [0.7]),
        ("predictions-coded-backwards.csv", 12, "accuracy", [1 / 6]),
        ("many-classes-not-regression.csv", 13, "accuracy", [10 / 13]),
        ("entities.conll", 14, "entity_f1", [4 / 9]),
        ("multi-label-bars.csv", 5, "micro_f1", [5 / 7]),
        ("multi-label-bars.csv", 5, "exact_match", [0.4]),
        ("multi-label-lists.csv", 6, "micro_f1", [8 / 9]),
        ("llm-answers.csv", 8, "macro_f1", [32 / 45]),
        ("ranked-search.csv", 6, "mean_average_precision", [2 / 3]),
        ("two-annotators.csv", 8, "kappa", [0.5]),
    ],
)
def test_files_with_one_reading(name, n, key, expected):
    found = json.loads(report(FILES / name, "--json").stdout)
    assert (found["n"], values(found, key)) == (n, pytest.approx(expected))
    assert ("gold" in found) == ("annotators" not in name)


@pytest.mark.parametrize(
    ("name", "gold", "key", "expected"),
    [
        ("two-label-columns.csv --positive spam", "human_label", "precision", [1 / 2]),
        ("prediction-named-label.tsv", "subject", "macro_precision", [13 / 18]),
        ("weak-llm-full-stops.txt", "column 2", "accuracy", [8 / 15]),
        ("row-number-with-gaps.txt", "column 2", "accuracy", [0.7]),
        ("truth-named-after-score.csv --score prob1", "prob1_outcome", "roc_auc", [5 / 6]),
        ("r-cbind-factor-codes.csv", "column 4", "roc_auc", [0.92]),
        ("class-scores-numbered-truth.csv", "band", "macro_recall", [7 / 9]),
        ("llm-option-letters.txt", "column 2", "accuracy", [0.7]),
        ("models-stacked.csv", "label_value", "accuracy", [1, 1 / 3]),
        ("train-and-test-rows.csv", "y_true", "accuracy", [0.5]),
        ("counted-rows.csv", "actual", "accuracy", [0.98]),
    ],
)
def test_files_with_a_doubt_give_a_command_that_works(name, gold, key, expected):
    name, *flags = name.split()
    found = json.loads(answered(FILES / name, *flags, "--json")[1])
    assert (found["gold"], values(found, key)) == (gold, pytest.approx(expected))


def test_the_command_keeps_the_other_options_and_quotes_what_a_shell_would_obey(tmp_path):
    path = tmp_path / "my results.csv"
    path.write_text("it's $true,-x; rm,split\nill,0.9,test\nwell,0.2,test\nill,0.1,train\n")
    _, table = answered(path, "--threshold", "0.95", "--format", "markdown")
    assert "≥ 0.95" in table and "Results on 2 items" in table


@pytest.mark.parametrize("form", ["text", "markdown", "latex", "csv"])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("ignore-index.csv", "are left out"),
        ("one-system-abstains.csv", "count as wrong: 3"),
        ("predictions-coded-backwards.csv", "far below chance"),
    ],
)
def test_what_qualifies_a_table_is_printed_with_it(name, words, form):
    assert words in " ".join(report(FILES / name, "--format", form).stdout.split())


def test_rows_taken_as_they_stand_say_so():
    found = json.loads(report(FILES / "train-and-test-rows.csv", "--all-rows", "--json").stdout)
    assert found["n"] == 10
    assert any("not all rows are test items" in note for note in found["notes"])


def test_an_index_that_both_files_have_joins_them():
    files = FILES / "indexed-submission.csv", "--gold-file", FILES / "indexed-solution.csv"
    assert values(json.loads(report(*files, "--json").stdout), "accuracy") == [0.75]


@pytest.mark.parametrize("predicted", ["Survived", "prediction"])
def test_a_solution_given_in_place_of_the_submission_is_asked_about(tmp_path, predicted):
    solution, submission = tmp_path / "solution.csv", tmp_path / "submission.csv"
    solution.write_text("Id,Survived\n1,0\n2,1\n3,1\n4,0\n")
    submission.write_text(f"Id,{predicted}\n4,0\n3,0\n2,1\n1,0\n")
    counts = {"tp": 1, "fp": 0, "fn": 1, "tn": 2}
    usual = report(submission, "--gold-file", solution, "--json").stdout
    question, exchanged = answered(solution, "--gold-file", submission, "--json")
    assert "Which file holds the true classes?" in question
    assert [json.loads(each)["systems"][0]["counts"] for each in (usual, exchanged)] == [counts] * 2
