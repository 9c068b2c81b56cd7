import numpy as np
import pytest
from sklearn.metrics import fbeta_score

from evalcore import Counts, Undefined
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import ScoredSystem
from evallab.pages.costs.cheapest import cheapest_row
from evallab.pages.costs.pandemic import pandemic
from evallab.pages.f_scores import means
from tests.pages.opening import Opened


def test_a_link_chooses_a_real_test_and_a_bad_rate_gives_way():
    page = Opened("base-rates?test=B&prevalence=0.2&recall=2&specificity=0.12345")
    assert len(page.notices) == 2
    assert page.data("prevalence")["choice"] == {"test": "B", "recall": None, "specificity": None}
    assert page.bulk("prevalence")["tests"]["B"]["recall"]["fraction"] == [18, 30]


@pytest.mark.parametrize("lower_is_positive", [False, True])
@pytest.mark.parametrize(("miss", "alarm"), [(1, 1), (1, 10), (7, 3), (1000, 1), (1, 1000)])
def test_no_threshold_is_cheaper(miss, alarm, lower_is_positive):
    random = np.random.RandomState(3)
    gold = random.rand(300) < 0.3
    ranking = (random.randn(300) + gold).round(1)
    scores = -ranking if lower_is_positive else ranking
    system = ScoredSystem("s", "yes", gold, scores, lower_is_positive=lower_is_positive)

    def cost(threshold):
        flagged = ranking >= threshold
        return miss * (gold & ~flagged).sum() + alarm * (~gold & flagged).sum()

    found = cheapest_row(system, miss, alarm)
    assert cost(found["t"]) == min(map(cost, [*ranking, np.inf]))


def test_flagging_nothing_can_be_cheapest():
    amount_only = bundled_datasets()["fraud"].scored[1]
    found = cheapest_row(amount_only, 1, 1)
    assert (found["tp"], found["fp"]) == (0, 0)


def test_public_health_wants_a_lower_threshold_than_the_individual():
    page = Opened("costs?system=Naive+Bayes&t=0.2")
    thresholds = []
    for viewpoint in ("Pandemic: public health", "Pandemic: the individual"):
        thresholds.append(page.choose("Viewpoints", viewpoint).data("costs")["cheapest"]["t"])
    assert thresholds[0] < 0.5 < thresholds[1]
    assert page.query == {"data": "pandemic", "miss": "1", "alarm": "5"}
    assert "2,000 people. 200 of them are infected" in page.texts(".lead")[0]
    assert pandemic().class_sizes == {"healthy": 1800, "infected": 200}


@pytest.mark.parametrize(
    ("query", "marked"),
    [("", "Spam filter"), ("miss=2", None), ("t=0.5", None), ("data=fraud", None)],
)
def test_a_viewpoint_is_marked_only_while_the_page_shows_it(query, marked):
    page = Opened(f"costs?{query}")
    assert page.chosen("Viewpoints") == marked


def test_another_dataset_keeps_the_prices_and_drops_the_line():
    page = Opened("costs?miss=3&t=0.2&magnify=1")
    page.choose("Data", "Pandemic test (simulated)")
    start = page.data("costs")
    assert (start["prices"], start["own"]) == ({"miss": 3, "alarm": 10}, None)
    assert start["magnified"]


def test_the_weights_for_the_browser_give_scikit_learns_f_beta():
    counts = {"tp": 7, "fp": 3, "fn": 13}
    gold, predicted = [1] * 7 + [0] * 3 + [1] * 13, [1] * 10 + [0] * 13
    for stop in means.BETAS:
        rate = means.beta_stop(stop)["rate"]
        top, bottom = (
            sum(weight * counts[cell] for cell, weight in rate[side].items())
            for side in ("numerator", "denominator")
        )
        assert top / bottom == pytest.approx(fbeta_score(gold, predicted, beta=stop))


def test_each_example_is_best_at_some_beta_as_the_prompt_says():
    examples = means.EXAMPLES
    winners = {max(examples, key=lambda name: examples[name].f_beta(b)) for b in means.BETAS}
    assert winners == set(examples)


def test_the_arithmetic_mean_needs_both_rates():
    assert float(means.arithmetic_mean(means.EXAMPLES["Classifier A"])) == 0.525
    assert isinstance(means.arithmetic_mean(Counts(tp=0, fp=0, fn=2, tn=1)), Undefined)
