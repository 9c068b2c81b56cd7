"""Results by group, against scikit-learn and statsmodels on the table's own rows."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Grouping
from evallab.pages.shared.stored_dataset import UPLOAD
from tests.pages.opening import Opened
from tests.pages.test_prompts import says, table
from tests.your_data.uploading import Tab


def counted(by, system="Boosted trees", threshold=0.5):
    """tn, fp, fn and tp, each with a number for every group."""
    parts = (rows for _, rows in table("credit-default").groupby(by))
    return np.transpose(
        [
            metrics.confusion_matrix(rows["class"], rows[system] >= threshold).ravel()
            for rows in parts
        ]
    )


@pytest.mark.parametrize(("by", "threshold"), [("Age", 0.3), ("Sex", 0.5), ("Sex", 0.2345)])
def test_each_groups_counts_and_intervals(by, threshold):
    page = Opened(f"groups?by={by}&t={threshold}")
    frame = page.data("groups")["frame"]
    tn, fp, fn, tp = counted(by, threshold=threshold)
    found = [[each[cell] for each in frame["counts"]] for cell in ("tn", "fp", "fn", "tp")]
    np.testing.assert_array_equal(found, [tn, fp, fn, tp])
    shares = {"fpr": (fp, tn), "recall": (tp, fn), "precision": (tp, fp)}
    for key, (hits, rest) in (shares | {"prevalence": (tp + fn, fp + tn)}).items():
        low, high = proportion_confint(hits, hits + rest, method="wilson")
        ends = [[f"{a:.3f}", f"{b:.3f}"] for a, b in zip(low, high, strict=True)]
        wider = proportion_confint(hits, hits + rest, 0.05 / (len(hits) - 1), method="wilson")
        apart = wider[0].max() > wider[1].min() or (low.max() > high.min() and "luck")
        assert frame["rates"][key] == {"intervals": ends, "apart": apart}
    assert (frame in page.bulk("groups")["frames"]) == (threshold != 0.2345)


def test_with_equal_recall_and_fpr_precision_follows_the_base_rate():
    tn, fp, fn, tp = counted("Age")
    recall, fpr = tp.sum() / (tp + fn).sum(), fp.sum() / (fp + tn).sum()
    hits, alarms = recall * (tp + fn), fpr * (fp + tn)
    page = Opened("groups")
    assert page.metric("recall") == [f"{recall:.3f}"] * 4
    assert page.metric("precision") == [f"{each:.3f}" for each in hits / (hits + alarms)]


def test_where_nothing_is_flagged_precision_has_no_interval_and_recall_has_one():
    rates = Opened("groups?by=Sex&t=1").data("groups")["frame"]["rates"]
    assert rates["precision"] == {"intervals": [None, None], "apart": None}
    assert rates["recall"]["intervals"][0] == ["0.000", "0.001"]


def test_own_data_with_low_scores_for_positives_and_a_group_of_one_class():
    handout = bundled_datasets()["handout"]
    (system,) = handout.scored
    own = replace(
        handout,
        key=UPLOAD,
        scored=(replace(system, scores=-system.scores, lower_is_positive=True, threshold=-0.5),),
        groups=(Grouping("Site", ("<b>north</b>", "south"), handout.gold),),
    )
    page = Tab("groups?data=yours", own)
    assert page.data("groups")["frame"]["counts"] == [
        {"tp": 0, "fp": 3, "fn": 0, "tn": 77},
        {"tp": 7, "fp": 0, "fn": 13, "tn": 0},
    ]
    assert page.data("groups")["frame"] in page.bulk("groups")["frames"]
    assert "<b>north</b>" in page.texts("th")
    assert "Taiwan" not in page.html.get_text()


def test_the_answers_under_try_this():
    def fprs(*how):
        tn, fp, _, _ = counted(*how)
        return fp / (fp + tn)

    ages, lenient, sexes = fprs("Age"), fprs("Age", "Logistic regression", 0.2), fprs("Sex")
    alarms, (_, fp, _, tp) = counted("Age")[1], counted("Sex")
    assert (ages.argmax(), alarms.argmax()) == (0, 1)
    assert Opened("groups?by=Sex").data("groups")["frame"]["rates"]["fpr"]["apart"]
    says(
        "groups",
        [
            f"rate: {ages[0]:.3f}",
            f"it is {ages[2]:.3f}",
            f"{alarms[1]}, while the youngest get {alarms[0]}",
        ],
        [f"{lenient[0]:.3f} for ages 21", f"{lenient[2]:.3f} for ages 35"],
        [
            "{:.3f} for men, and {:.3f} for women".format(*tp / (tp + fp)),
            f"{sexes[0]:.3f} for men",
            f"{sexes[1]:.3f} for women",
        ],
    )
