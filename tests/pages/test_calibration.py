"""The calibration page, against scikit-learn on the tables' own rows."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit, log_expit, logit
from sklearn import metrics

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import ScoredSystem
from evallab.pages.calibration.distortions import DISTORTIONS
from evallab.pages.calibration.frames import distort
from evallab.pages.shared.stored_dataset import UPLOAD
from tests.pages.opening import Opened
from tests.pages.test_prompts import says, table
from tests.your_data.uploading import Tab

BY_HAND = {
    "power": lambda scores, amount: scores**amount,
    "boldness": lambda scores, amount: expit(amount * logit(scores)),
    "odds": lambda scores, amount: expit(logit(scores) + np.log(amount)),
}


def frames(page):
    return {frame["amount"]: frame for frame in page.bulk("calibration")["frames"]}


def results(frame):
    return frame["scores"]["brier"]["result"], frame["scores"]["log_loss"]["result"]


def losses(gold, scores):
    return f"{metrics.brier_score_loss(gold, scores):.3f}", f"{metrics.log_loss(gold, scores):.3f}"


@pytest.mark.parametrize("way", BY_HAND)
def test_every_stop_shows_the_distorted_scores_and_auc_is_theirs_too(way):
    gold, given = table("spam")[["class", "Keyword filter"]].to_numpy().T
    page = Opened(f"calibration?way={way}")
    for amount, frame in frames(page).items():
        scores = BY_HAND[way](given, amount)
        assert results(frame) == losses(gold, scores)
        assert frame["meanScore"] == f"{scores.mean():.3f}"
        assert frame["scores"]["roc_auc"]["result"] == f"{metrics.roc_auc_score(gold, scores):.3f}"
        places = np.floor(scores.round(12) * 10).clip(max=9)
        for place, found in enumerate(frame["bins"]):
            inside = places == place
            assert bool(found) == inside.any()
            if found:
                assert (found["n"], found["positives"]) == (inside.sum(), gold[inside].sum())
                assert found["mean"] == pytest.approx(scores[inside].mean(), abs=1e-4)


@pytest.mark.parametrize("way", BY_HAND)
def test_very_many_scores_give_the_same_counts_and_losses_as_item_by_item(way):
    chance = np.random.default_rng(0)
    gold = chance.random(120_000) < 0.3
    given = expit(chance.normal(2 * gold - 1, 1.5))
    # Ties that lie on bins' edges, and scores at both ends.
    given[:3000] = given[:3000].round(1).clip(0.1, 0.9)
    given[:20] = gold[:20]
    amounts = (*DISTORTIONS[way].stops[::3], 1, 2.05)
    results = distort(ScoredSystem("A", "spam", gold, given), way, *amounts)
    for amount, result in zip(amounts, results, strict=True):
        scores = BY_HAND[way](given, amount)
        _, places = np.unique(np.floor(scores.round(12) * 10).clip(max=9), return_inverse=True)
        n, positives, total = (np.bincount(places, each) for each in (None, gold, scores))
        assert [(each.n, each.positives) for each in result.bins] == [
            *zip(n, positives, strict=True)
        ]
        assert [each.mean_score for each in result.bins] == pytest.approx(total / n, abs=1e-7)
        assert result.brier == pytest.approx(metrics.brier_score_loss(gold, scores), abs=1e-7)
        assert result.log_loss == pytest.approx(metrics.log_loss(gold, scores), abs=1e-7)


def test_a_score_pushed_closer_to_1_than_a_float_can_be_keeps_its_log_loss():
    gold, scores = table("spam")[["class", "Message length"]].to_numpy().T
    expected = -log_expit(4 * logit(scores) * (2 * gold - 1)).mean()
    page = Opened("calibration?system=Message+length&way=boldness")
    assert frames(page)[4]["scores"]["log_loss"]["result"] == f"{expected:.3f}"


def test_the_curriculums_items_in_a_link_with_an_amount_between_two_stops():
    page = Opened("calibration?gold=1,0,1,0&scores=.9,.2,.6,.5&amount=2.05")
    assert results(frames(page)[1]) == ("0.115", "0.383")
    between = losses([1, 0, 1, 0], np.array([0.9, 0.2, 0.6, 0.5]) ** 2.05)
    assert results(page.data("calibration")["between"]) == between


@pytest.mark.parametrize("way", BY_HAND)
def test_scores_of_0_and_1_stay_where_they_are(way):
    for frame in frames(Opened(f"calibration?gold=1,0,0&scores=1,0,1&way={way}")).values():
        assert results(frame) == ("0.333", "undefined")


def test_scores_outside_0_to_1_get_an_explanation_and_their_auc():
    page = Opened("calibration?gold=1,0,1,0&scores=2.5,-1,0.2,0.4")
    assert "go from -1 to 2.5" in page.texts(".notice")[0]
    assert page.metric("roc_auc") == ["0.750"]


def test_own_scores_for_the_negative_class_are_turned_round():
    handout = bundled_datasets()["handout"]
    (system,) = handout.scored
    turned = replace(system, scores=1 - system.scores, lower_is_positive=True)
    page = Tab("calibration?data=yours", replace(handout, key=UPLOAD, scored=(turned,)))
    assert results(frames(page)[1]) == losses(system.is_positive, system.scores)
    assert "1 − score" in page.texts(".notice")[0]


def test_the_answers_under_try_this():
    credit, fraud, lumps = (
        table(name).iloc[:, :2].to_numpy().T
        for name in ("credit-default", "fraud", "breast-cancer")
    )
    shrunk, top = BY_HAND["odds"](fraud[1], 0.005), fraud[0][fraud[1] >= 0.9]
    stops = frames(Opened("calibration?way=boldness"))
    bold = {each: metrics.log_loss(lumps[0], BY_HAND["boldness"](lumps[1], each)) for each in stops}
    best = min(bold, key=bold.get)
    assert 1 < best < max(stops)
    says(
        "calibration",
        [
            f"from {losses(*credit)[0]} to {losses(credit[0], credit[1] ** 2)[0]}",
            f"stays at {metrics.roc_auc_score(*credit):.3f}",
        ],
        [
            f"only {top.sum():.0f} of those {len(top)}",
            "mean score is 0.155, but the share of fraud is 0.005",
            f"mean to {shrunk.mean():.3f}",
            f"from {losses(*fraud)[0]} to {losses(fraud[0], shrunk)[0]}",
        ],
        [f"from {bold[1]:.3f} to {bold[best]:.3f} at a boldness of {best:g}"],
    )
