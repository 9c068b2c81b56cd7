import pytest
from sklearn import metrics as sklearn

from evallab.cli.report_json import as_json
from evallab.core.data.dataset import NO_CLASS
from evallab.core.display.notation import SYSTEM_ROWS, TRUTH_ROWS
from evallab.report import build_report
from evallab.report.tables import all_tables
from evallab.your_data.other_pages import suited_pages
from tests.report.datasets import (
    annotated,
    grouped,
    labelled,
    metrics,
    tagged,
    text,
    with_label_sets,
)
from tests.your_data.uploading import Tab

GOLD, SAID = [*"pppnnnuu"], ["p", "p", None, "n", "n", "p", "u", None]
TWO = labelled(
    [*"pppppnnnnn"],
    {"llm": ["p", "p", None, "p", None, "n", "n", None, "n", "n"], "svm": [*"ppnppnnnnn"]},
)


def test_an_answer_that_names_no_class_is_wrong_and_is_no_class():
    said = [each or "-" for each in SAID]
    expected = {
        f"{way}_{rate}": getattr(sklearn, f"{rate}_score")(GOLD, said, labels=[*"pnu"], average=way)
        for way in ("macro", "weighted")
        for rate in ("precision", "recall", "f1")
    }
    expected |= {"accuracy": 5 / 8, "error_rate": 3 / 8, "balanced_accuracy": 11 / 18}
    expected["kappa"] = sklearn.cohen_kappa_score(GOLD, said)
    found = as_json(build_report(labelled(GOLD, {"llm": SAID}), None))
    assert (found["classes"], found["systems"][0]["unanswered"]) == (["n", "p", "u"], 2)
    assert found["systems"][0]["metrics"] == pytest.approx(expected)


def test_the_matrix_has_it_as_an_answer_alone_and_the_working_agrees():
    report = build_report(labelled(GOLD, {"llm": SAID}), None)
    *_, classes, matrix = all_tables(report, TRUTH_ROWS)
    assert classes.column(0) == matrix.column(0) == ["n", "p", "u"]
    assert (matrix.heads[-1], matrix.column(-1)) == (NO_CLASS, [0, 1, 1])
    assert all_tables(report, SYSTEM_ROWS)[-1].rows[-1] == [NO_CLASS, 0, 1, 1]
    assert "(4/5 + 4/6 + 2/3)/3 = 0.711" in text(report)


def test_the_interval_of_an_average_runs_over_the_true_classes():
    (found,) = build_report(labelled(GOLD * 500, {"llm": SAID * 500}), None).systems
    for key, (low, high) in found.intervals.items():
        assert low < found.values[key] < high < low + 0.05, key
    assert "macro_f1" in found.intervals


def test_an_unanswered_negative_is_no_true_negative():
    llm, svm = as_json(build_report(TWO, "p"))["systems"]
    assert llm["counts"] == {"tp": 3, "fp": 0, "fn": 2, "tn": 4}
    keys = ("accuracy", "balanced_accuracy", "precision", "recall")
    assert [llm["metrics"][key] for key in keys] == [0.7, 0.7, 1, 0.6]
    assert not llm["metrics"].keys() & {"specificity", "fpr", "npv"}
    assert svm["metrics"] == metrics(labelled([*"pppppnnnnn"], {"svm": [*"ppnppnnnnn"]}), "p")
    assert (llm["unanswered"], svm["unanswered"]) == (3, 0)


def test_it_is_still_tested_against_a_system_that_answered_everything():
    (test,) = build_report(TWO, "p").mcnemar
    assert test.only_right == (0, 2)


@pytest.mark.parametrize("route", ["classes", "baselines"])
def test_the_other_pages_leave_that_system_out_and_say_so(route):
    page = Tab(f"{route}?data=yours", TWO)
    shown = page.html.get_text() + str(page.messages)
    assert "unanswered" in shown
    assert "0.900" in shown
    assert "llm" not in shown
    assert NO_CLASS not in shown


@pytest.mark.parametrize(
    ("dataset", "routes"),
    [
        (TWO, ["classes", "baselines"]),
        (labelled(GOLD, {"llm": SAID}), []),
        (tagged([["B-X", "O"]], [["O", "O"]]), ["classes"]),
        (with_label_sets([[0, 1]], [[1, 1]]), []),
        (annotated({"Ann": [*"ab"], "Bo": [*"aa"]}), []),
    ],
)
def test_a_link_opens_only_the_pages_that_the_menu_offers(dataset, routes):
    assert suited_pages(dataset) == routes
    for route in ("classes", "baselines", "compare"):
        page = Tab(f"{route}?data=yours", dataset)
        assert bool(page.texts("[role=alert]")) == (route not in routes)


def test_a_part_in_which_everything_was_answered_beside_one_with_a_gap():
    dataset = labelled([*"abab"], {"llm": [*"aba", None]}, groups=grouped([0, 0, 1, 1]))
    assert (
        as_json(build_report(dataset, "a", by="fold"))["over_groups"][0]["mean"]["accuracy"] == 0.75
    )
