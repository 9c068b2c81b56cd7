"""Is it luck, for labels: on /compare and /classes."""

import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import binomtest, bootstrap, sem
from sklearn.metrics import f1_score

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import LabellingSystem
from evallab.core.data.system_pair import system_pair
from evallab.core.display.significance import Method, PairedTest, in_words
from evallab.widgets.luck.data import resampling
from tests.pages.opening import Opened

REVIEWS, INBOX = (bundled_datasets()[key] for key in ("reviews", "inbox"))


def mcnemar_in_words(a, b):
    test = PairedTest("a", "b", (a - b) / 500, binomtest(a, a + b).pvalue, Method.MCNEMAR, (a, b))
    return in_words(test, "accuracy")


def groups(page):
    return page.texts(".groups b")


@pytest.mark.parametrize("route", ["compare", "classes"])
def test_vader_and_textblob_differ_on_21_reviews(route):
    page = Opened(f"{route}?data=reviews&at=luck")
    assert page.notices == []
    assert groups(page) == ["55", "10", "11", "24"]
    assert (page.texts(".mcnemar b"), page.metric("mcnemar_p")) == (
        ["It could be luck."],
        ["= 1.000"],
    )
    vader, textblob = (system.predicted == REVIEWS.gold for system in REVIEWS.labelling)
    for side, alone in {"first": vader & ~textblob, "second": textblob & ~vader}.items():
        listed = page.html.select(f'.disagreements[data-leader="{side}"] li')
        assert [item.contents[0].strip() for item in listed] == [*np.array(REVIEWS.texts)[alone]]


def test_the_caveat_stands_by_the_matrices_and_leads_to_the_test():
    caveat = Opened("classes?data=reviews&class=neutral").html.select_one(".caveat")
    assert "It could be luck." in caveat.get_text()
    assert caveat.a["href"] == "./classes?data=reviews&class=neutral&at=luck"
    assert Opened("classes?data=reviews&versus=").texts(".caveat, .system-pair") == []


def test_the_resamples_spread_as_those_of_scipy_do():
    accuracy, macro = Opened("compare?data=reviews").bulk("luck")["spreads"].values()
    outputs = [system.predicted for system in REVIEWS.labelling]
    leads = np.subtract(*((each == REVIEWS.gold).astype(int) for each in outputs))
    expected = bootstrap((leads,), np.mean, method="percentile", rng=0).confidence_interval
    assert np.array(accuracy["interval"]["ends"]) / 1000 == pytest.approx(expected, abs=0.021)
    assert [each[0] for each in accuracy["scores"]] == [650, 660]
    assert [each[0] for each in macro["scores"]] == [
        round(1000 * f1_score(REVIEWS.gold, each, average="macro")) for each in outputs
    ]
    assert accuracy["gaps"] == np.subtract(*accuracy["scores"]).tolist()


@pytest.mark.parametrize("data", ["reviews", "credit-default", "digits"])
def test_each_resample_is_piled_where_the_axis_says(data):
    for spread in Opened(f"compare?data={data}").bulk("luck")["spreads"].values():
        values, places = np.array(spread["ticks"], dtype=float).T
        gaps = np.array(spread["gaps"]) / 10 ** spread["places"]
        bins = np.polyval(np.polyfit(values, places, 1), gaps) * spread["binCount"]
        rounding = (
            abs(np.polyfit(values, places, 1)[0]) * spread["binCount"] / 10 ** spread["places"]
        )
        assert np.abs(bins - 0.5 - spread["bins"]).max() <= 0.501 + rounding / 2
        assert 0 <= min(spread["bins"]) <= max(spread["bins"]) < spread["binCount"]


def test_scores_are_cut_at_their_thresholds_whichever_way_they_run():
    keyword, bayes = INBOX.scored
    a, b = ((each.scores >= 0.5) == each.is_positive for each in INBOX.scored)
    expected = [str(np.sum(each)) for each in (a & b, a & ~b, b & ~a, ~a & ~b)]
    p = binomtest(np.sum(a & ~b), np.sum(a ^ b)).pvalue
    turned = replace(bayes, scores=-bayes.scores, threshold=-0.5, lower_is_positive=True)
    labels = LabellingSystem("<b>k</b>", (keyword.scores >= 0.5).astype(np.int8))
    for systems in (
        {},
        {"scored": (keyword, turned)},
        {"scored": (turned,), "labelling": (labels,)},
    ):
        link = "compare?data=yours" + "&a=Keyword filter" * ("labelling" not in systems)
        page = Opened(link, yours=replace(INBOX, key="yours", **systems))
        assert (groups(page), page.metric("mcnemar_p")[0]) == (expected, f"= {p:.3f}")
    assert page.texts(".disagreements h3")[0].startswith("Only “<b>k</b>” is correct")


@pytest.mark.parametrize(
    ("lists", "counts", "p"),
    [
        ("gold=" + "x," * 9 + "y&a=" + "x," * 9 + "x&b=" + "y," * 9 + "y", "0 9 1 0", "= 0.021"),
        ("gold=x&a=x&b=x", "1 0 0 0", "= 1.000"),
        ("gold=x,y&a=x,y&b=y,x", "0 2 0 0", "= 0.500"),
        ("gold=x,y,y&a=x,y,z&b=x,y,w&gap=macro_f1", "2 0 0 1", "= 1.000"),
    ],
)
def test_typed_lists(lists, counts, p):
    page = Opened(f"classes?{lists}")
    assert (groups(page), page.metric("mcnemar_p"), page.notices) == (counts.split(), [p], [])
    assert page.data("luck")["gap"] == "accuracy"


def test_lists_that_cannot_be_scored_get_no_test():
    assert Opened("classes?gold=x,y&a=x,y&b=x").texts(".system-pair") == []


@pytest.mark.parametrize(
    ("a", "b", "headline", "phrase"),
    [
        (
            9,
            1,
            "It is unlikely to be luck.",
            "With 10 tosses, a fair coin gives a result at least this uneven in about 2.1%",
        ),
        (
            86,
            150,
            "It is unlikely to be luck.",
            "On 150 items, only “b” is correct. On 86, only “a” is correct.",
        ),
        (10, 11, "It could be luck.", "does not show that the systems are equally good"),
        (4, 4, "There is no gap to explain.", "On other items, it may differ"),
    ],
)
def test_mcnemars_test_in_words(a, b, headline, phrase):
    said = mcnemar_in_words(a, b)
    assert said.headline == headline
    assert phrase in said.words


def test_very_many_classes_are_resampled_for_accuracy_alone():
    gold, noise, other = np.random.default_rng(0).integers(30, size=(3, 20_000), dtype=np.int8)
    outputs = {"A": np.where(np.arange(20_000) < 2000, gold, noise), "B": other}
    (spread,) = json.loads(
        resampling(system_pair([*map(str, range(30))], gold, outputs), "accuracy", 0).bulk.message
    )["content"]["spreads"].values()
    leads = np.subtract(*((each == gold).astype(int) for each in outputs.values()))
    gaps = np.array(spread["gaps"][1:]) / 10 ** spread["places"]
    assert (gaps.mean(), gaps.std()) == pytest.approx((leads.mean(), sem(leads)), rel=0.07)


def test_a_gap_of_one_item_is_called_the_most_even_split():
    said = mcnemar_in_words(10, 11)
    assert "With 21 tosses, no result is more even than 11 to 10. So p is 1." in said.words


def test_resamples_of_one_differing_item_give_no_interval():
    spread = Opened("classes?gold=x,x,x,y&a=x,x,x,y&b=x,x,y,y").bulk("luck")["spreads"]["accuracy"]
    assert spread["interval"] is None
    assert "fewer than two items" in spread["reason"]
