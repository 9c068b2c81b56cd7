"""What /base-rates shows of a population, run in Node.js."""

import json
from fractions import Fraction

import pytest
from scipy.stats import binomtest

from evallab.pages.base_rates import populations
from tests.browser.node import run_in_node
from tests.pages.opening import Opened

TESTS = json.loads(populations.tests_bulk().message)["content"]["tests"]
ROW = """(test, recall, specificity, prevalence) => populationRow({
    recall: recall === null ? test.recall : chosen(recall),
    specificity: specificity === null ? test.specificity : chosen(specificity),
}, prevalence)"""


def rows(letter, shares, recall=None, specificity=None):
    calls = [(TESTS[letter], recall, specificity, float(share)) for share in shares]
    return run_in_node(["pages/base_rates/population"], ROW, calls)


def row(letter, share, recall=None, specificity=None):
    return rows(letter, [share], recall, specificity)[0]


def test_precision_is_exact_where_whole_people_would_mislead():
    rare = row("B", "0.001")
    assert rare["people"] == {"tp": 1, "fp": 12, "fn": 0, "tn": 987}
    # 0.6/(0.6 + 12.4875), where the marks would give 1/13 = 0.077.
    assert rare["precision"]["result"] == "0.046"
    assert "an average of 0.60 hits and 12.49 false alarms" in rare["captions"]["rounding"]


def test_whole_people_are_not_called_rounded():
    even = row("A", "0.1", 0.9, 0.9)
    assert even["people"] == {"tp": 90, "fp": 90, "fn": 10, "tn": 810}
    assert (even["precision"]["result"], even["range"]) == ("0.500", [])
    assert "nothing in the picture is rounded" in even["captions"]["rounding"]
    assert even["captions"]["says"].endswith("for 90 of the 100, and for 90 of the other 900.")


@pytest.mark.parametrize(
    ("query", "caption", "words"),
    [
        ("prevalence=0.001", "says", "1 has antibodies. The test is positive for about 1 of"),
        ("test=F&prevalence=0.011", "says", "10 of the 11, and for 0 of the other 989."),
        ("prevalence=0.001&recall=0.001", "rounding", "average of 0.001 hits"),
        ("prevalence=0.001&recall=1", "rounding", "average of 1 hit and 24.98 false alarms"),
        ("test=B&prevalence=0.2", "reviewed", "only the positive results (130)"),
        ("test=B&prevalence=0.2", "reviewed", "Nobody checks the other 870"),
        ("recall=0&specificity=1", "reviewed", "Nobody has a positive result"),
        ("recall=1&specificity=0", "reviewed", "nobody is missed"),
    ],
)
def test_a_caption_holds_at_the_edges(query, caption, words):
    data = Opened(f"base-rates?{query}").data("prevalence")
    letter, recall, specificity = data["choice"].values()
    assert (
        words
        in row(letter, data["population"]["prevalence"], recall, specificity)["captions"][caption]
    )


def test_the_prompts_about_test_a_hold():
    assert row("A", "0.273")["precision"]["result"] == "0.936"
    as_it_is = row("A", "0.01")["height"]
    better_recall = row("A", "0.01", recall=1)["height"]
    better_specificity = row("A", "0.01", specificity=0.995)["height"]
    assert as_it_is < better_recall < 0.5 < better_specificity < row("A", "0.5")["height"]


@pytest.mark.parametrize("letter", "ABCDEF")
def test_every_stop_follows_bayes_rule_and_has_a_thousand_people(letter):
    counts = populations.tests_by_letter()[letter].counts
    for each, found in zip(populations.STOPS, rows(letter, populations.STOPS), strict=True):
        stop = Fraction(str(each))
        hits, alarms = stop * counts.tp / 30, (1 - stop) * counts.fp / 80
        assert found["height"] == pytest.approx(float(hits / (hits + alarms)))
        assert sum(found["people"].values()) == 1000
        assert abs(found["people"]["fp"] - 1000 * alarms) <= 0.5


def test_a_test_without_false_alarms_in_its_trial_may_still_have_poor_precision():
    recall, specificity = (
        binomtest(right, samples).proportion_ci(method="wilson").low
        for right, samples in ((27, 30), (80, 80))
    )
    worst = 0.01 * recall / (0.01 * recall + 0.99 * (1 - specificity))
    assert row("F", "0.01")["range"] == [f"{worst:.3f}", "1.000"]


def test_a_test_that_flags_nobody_has_no_precision():
    never = (0, 1)
    assert row("A", "0.5", *never)["precision"]["reason"] == "nothing was predicted positive"
    assert row("A", "0.5", *never)["height"] is None
