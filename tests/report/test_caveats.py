from dataclasses import replace

import numpy as np
import pytest

from evallab.cli.report_json import as_json
from evallab.core.data.dataset import LabellingSystem, Repeats, ScoredSystem
from evallab.core.display.notation import TRUTH_ROWS
from evallab.report import build_report
from evallab.report.system_tables import mistakes_table
from evallab.report.tables import all_tables, with_caveats
from evallab.your_data.metrics_file import metrics_csv
from tests.report.datasets import grouped, labelled, text


def caveats(gold, said):
    return " ".join(build_report(labelled([*gold], {"m": [*said]}), None).caveats)


def test_a_caveat_reaches_every_table():
    systems = {"m": [*"abab"], "n": [*"aabb"]}
    dataset = labelled([*"abba"], systems, groups=grouped([0, 0, 1, 1]), caveats=("Test rows.",))
    report = build_report(dataset, "a", by="fold")
    listed = mistakes_table(report.dataset, report.systems[0], np.arange(4))
    tables = [*all_tables(report, TRUTH_ROWS), *with_caveats([listed], report.caveats)]
    assert ["Test rows." in each.caveats for each in tables] == [True] * 9
    assert metrics_csv(report).count(b"Test rows.") == 2
    assert "Note: Test rows." in text(report)


@pytest.mark.parametrize(
    ("gold", "said", "is_far_below"),
    [
        ("000000111111", "111101000010", True),
        ("0" * 990 + "1" * 10, "1" * 985 + "0" * 14 + "1", True),
        ("abcdefghij" * 10, "bcdefghija" * 10, True),
        ("0011", "1101", False),
        ("01" * 5000, "10" * 2600 + "01" * 2400, False),
        ("0" * 90 + "1" * 10, "1" * 70 + "0" * 20 + "1" * 10, False),
    ],
)
def test_far_below_chance_is_neither_luck_nor_a_small_gap(gold, said, is_far_below):
    assert ("far below chance" in caveats(gold, said)) == is_far_below


def test_scores_that_run_the_other_way():
    dataset = labelled([*"aaaabbbb"], {})
    system = ScoredSystem("s", "b", dataset.gold == 1, np.linspace(0.9, 0.1, 8), 0.3)
    report = build_report(replace(dataset, scored=(system,)), "b")
    assert "“s”: far below chance" in report.caveats[0]
    assert as_json(report)["systems"][0]["threshold"] == 0.3


def test_a_class_that_is_never_predicted():
    assert caveats("aabbc", "aabbb") == "“m” never predicts “c”."
    assert caveats("aabbb", "aabbc") == ""
    many = {f"m{at}": [*"aa"] for at in range(50)}
    assert len(build_report(labelled([*"ab"], many), None).caveats) == 4


def test_repeats_do_not_count_as_more_items():
    repeats = Repeats(4, 3, np.tile(np.arange(4), 3), np.repeat(np.arange(3), 4))
    report = build_report(labelled([*"aabb" * 3], {"m": [*"abbb" * 3]}, repeats=repeats), None)
    assert (as_json(report)["n"], as_json(report)["repeats"]) == (4, 3)
    assert all_tables(report, TRUTH_ROWS)[0].title == "Results on 4 items in 3 repeats"


@pytest.mark.parametrize(
    ("positive", "order"), [(None, ["m", "top", "a", "b", "c"]), ("b", ["m", "b", "top"])]
)
def test_predictions_come_before_the_scores_for_each_class(positive, order):
    dataset = labelled([*"abc"], {"m": [*"abc"]}, groups=grouped([0, 0, 1]))
    scored = [ScoredSystem(c, c, dataset.gold == at, np.eye(3)[at]) for at, c in enumerate("abc")]
    labelling = (LabellingSystem("top", dataset.gold, is_derived=True), *dataset.labelling)
    dataset = replace(dataset, scored=tuple(scored), labelling=labelling)
    found = as_json(build_report(dataset, positive, by="fold"))
    for systems in (found["systems"], found["groups"][0]["systems"]):
        assert [each["name"] for each in systems] == order
