import numpy as np
import pytest

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.pages.probability.draws import GAMES, draw, item_draw
from evallab.pages.probability.events import EVENTS, GIVENS, conditional
from tests.pages.opening import Opened
from tests.your_data.uploading import Tab


def test_a_seed_keeps_its_draws():
    # The first rolls of numpy's frozen RandomState(1).
    assert (draw(GAMES["die"], 1)[:8] + 1).tolist() == [6, 4, 5, 1, 2, 4, 6, 1]
    assert (draw(GAMES["coin"], 1) != draw(GAMES["coin"], 2)).any()


def test_items_are_drawn_from_the_whole_dataset_from_the_start():
    drawn = draw(item_draw(bundled_datasets()["handout"].scored[0]), seed=1)
    handout_a = [0.07, 0.03, 0.13, 0.77]
    assert np.bincount(drawn[:500]) / 500 == pytest.approx(handout_a, abs=0.05)
    assert np.bincount(drawn) / len(drawn) == pytest.approx(handout_a, abs=0.012)


def test_conditional_probabilities_know_their_metric():
    named = {
        (event, given): metric.key
        for event in EVENTS
        for given in GIVENS
        if (metric := conditional(event, given).metric)
    }
    assert named == {
        ("positive", "all"): "prevalence",
        ("positive", "flagged"): "precision",
        ("negative", "unflagged"): "npv",
        ("flagged", "positive"): "recall",
        ("flagged", "negative"): "fpr",
        ("unflagged", "positive"): "fnr",
        ("unflagged", "negative"): "specificity",
    }


def own_data(gold, scores):
    gold = np.array(gold, dtype=np.int8)
    system = ScoredSystem("*mine*", "<yes>", gold == 1, np.array(scores))
    return Dataset("yours", "Yours", "", "", ("no", "<yes>"), gold, (system,))


def test_a_condition_leaves_some_of_the_outcomes():
    bulk = Opened("probability?source=die").bulk("sampling")
    assert (bulk["outcomes"], bulk["ways"]) == (list("123456"), [1] * 6)
    assert bulk["events"]["six-if-even"] == {
        "name": "six | even",
        "wanted": [5],
        "given": [1, 3, 5],
    }


def test_another_experiment_drops_the_event_and_keeps_the_run():
    page = Opened("probability?source=die&watch=even&seed=7&n=12")
    page.choose("source", "data")
    start = {"verb": "Draw", "n": 12, "watch": "positive", "nextSeed": 8}
    assert (page.data("sampling"), page.notices) == (start, [])
    assert page.bulk("sampling")["ways"] == [7, 3, 13, 77]


def test_an_outcome_that_no_item_has_is_never_drawn():
    page = Tab("probability?source=data&data=yours", own_data([1, 0], [0.1, 0.2]))
    assert set(page.bulk("sampling")["draws"]) == {2, 3}
    assert "Positive means <yes>. An item is “flagged” when “*mine*”" in page.texts(".note")[-1]


def test_swapping_turns_precision_into_recall():
    page = Opened("probability?part=condition&notation=system-rows")
    assert page.texts(".answer > .equation") == [
        "P(positive | flagged) = tp/(tp + fp) = 7/10 = 0.700"
    ]
    assert page.control("Swap the two")["data-swaps"] == "event given"
    page.change(event="flagged", given="positive")
    assert page.metric("probability") == ["0.350"]
    assert page.texts(".known") == ["This probability is also called recall."]
    assert page.data("lit-matrix")["lit"]["denominator"] == {"tp": 1, "fn": 1}
    page.choose("given", "all")
    assert page.metric("probability") == ["0.100"]


@pytest.mark.parametrize(
    ("gold", "query", "result", "words"),
    [
        ([1, 0, 0], "given=flagged", "undefined", "No item is flagged"),
        ([1, 0, 0], "given=all", "0.333", "all 3 items can be drawn. Of these, 1 is positive."),
        ([1, 0, 0], "given=negative", "0.000", "Of these, 0 are positive."),
        ([1, 0, 0], "event=flagged&given=positive", "0.000", "That one is not flagged."),
        ([1], "given=all", "1.000", "only one item to draw. That one is positive."),
    ],
)
def test_the_words_hold_at_the_edges(gold, query, result, words):
    yours = own_data(gold, [0.1] * len(gold))
    page = Tab(f"probability?part=condition&data=yours&{query}", yours)
    assert page.metric("probability") == [result]
    assert words in page.texts(".in-words")[0]


def test_most_fraud_is_flagged_and_most_flagged_is_not_fraud_as_the_prompt_implies():
    counts = Opened("probability?part=condition&data=fraud").data("lit-items")["counts"]
    assert counts["fn"] < counts["tp"] < counts["fp"]
