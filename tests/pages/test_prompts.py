"""The answers under Try this, against scikit-learn, the tables' own rows and sums done by hand."""

from functools import cache
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binom
from sklearn import metrics
from streamlit.testing.v1 import AppTest

from evallab.host.sitemap import PAGES, TOPICS
from evallab.pages.costs.pandemic import pandemic
from tests.pages.opening import Opened

VIEWS = [*(page.route for page in PAGES if page.group in TOPICS), "probability?part=condition"]


@cache
def opened(link):
    return Opened(link)


def says(link, *phrases_of_each):
    answers = opened(link).texts(".try-this details p")
    for answer, phrases in zip(answers, phrases_of_each, strict=True):
        for phrase in phrases:
            assert phrase in answer


def table(name):
    return pd.read_csv(files("evallab_data") / f"tables/{name}.csv")


def errors(gold, scores):
    """Misses and false alarms at every threshold, from the strictest."""
    fpr, tpr, _ = metrics.roc_curve(gold, scores, drop_intermediate=False)
    positives = sum(gold)
    return np.rint([(1 - tpr) * positives, fpr * (len(gold) - positives)]).astype(int)


def alarms_at_recall(rows, system, recall):
    misses, alarms = errors(rows["class"], rows[system])
    return alarms[np.argmax(misses <= round((1 - recall) * misses[0], 6))]


def cheapest(gold, scores, miss, alarm):
    misses, alarms = errors(gold, scores)
    row = np.argmin(miss * misses + alarm * alarms)
    return misses[row], alarms[row]


@pytest.mark.slow
@pytest.mark.parametrize("view", VIEWS)
def test_every_prompt_has_an_answer_and_a_link_that_opens_cleanly(view):
    prompts = opened(view).html.select(".try-this li")
    assert prompts
    for prompt in prompts:
        assert prompt.select_one("details:not([open]) p").get_text()
        assert Opened(prompt.select_one("a.set-up")["href"].removeprefix("./")).notices == []


def test_strings_are_markdown_and_a_prompts_words_stay_text():
    def script():
        from evallab.host.bridge.live import StreamlitRun
        from evallab.host.elements import Prompt, try_this

        StreamlitRun("matrix")
        try_this("Drag *it*.", "Again.")
        try_this(Prompt("<b>Why?</b>", "matrix", "a < b"))

    app = AppTest.from_function(script, default_timeout=60).run()
    assert app.markdown[0].value == "## Try this\n1. Drag *it*.\n1. Again."
    (body,) = (each.proto.body for each in app.get("html"))
    assert all(part in body for part in ("&lt;b&gt;Why?", "a &lt; b", '"./matrix?try='))


def test_threshold():
    gold, scores = table("handout").to_numpy().T
    assert [metrics.precision_score(gold, scores >= t) for t in (0.7, 0.75)] == [0.8, 0.75]
    says(
        "threshold",
        ["all 20 positives and all 80 negatives"],
        ["falls from 4/5 = 0.800 to 3/4 = 0.750"],
        [f"AUC is {metrics.roc_auc_score(gold, scores):.3f}"],
    )


def test_compare():
    credit, pair = table("credit-default"), ("Logistic regression", "Amounts only")
    low, high = ([alarms_at_recall(credit, each, recall) for each in pair] for recall in (0.3, 0.8))
    assert low[0] < low[1]
    assert high[1] < high[0]
    areas = [f"{metrics.roc_auc_score(credit['class'], credit[each]):.3f}" for each in pair]
    stopped = alarms_at_recall(table("fraud"), "All signals", 0.8)
    says(
        "compare",
        [
            f"“{pair[0]}” has fewer: {low[0]:,} against {low[1]:,}",
            f"“{pair[1]}” has fewer: {high[1]:,} against {high[0]:,}",
            " and ".join(areas),
        ],
        [f"{stopped:,}.", f"only {stopped / 19_900:.3f}", f"= {80 / (80 + stopped):.3f}"],
        [
            "On 11 reviews only TextBlob is correct, and on 10 only VADER",
            "not show that they are equal",
        ],
        ["miss all 4 positives", "highest score is 0.45", "here 0.3."],
    )


def test_baselines():
    poems, fraud = table("poems"), table("fraud")
    both = poems["Logistic regression"], [poems["class"].mode()[0]] * len(poems)
    accuracy = [metrics.accuracy_score(poems["class"], each) for each in both]
    macro = [metrics.f1_score(poems["class"], each, average="macro") for each in both]
    assert accuracy[0] < accuracy[1]
    cancer = table("breast-cancer")
    texture = metrics.f1_score(cancer["class"], cancer["Nucleus texture"] >= 0.5)
    decided = fraud["class"], fraud["All signals"] >= 0.5
    says(
        "baselines",
        [f"{a:.3f} against {b:.3f}" for a, b in (accuracy, macro)],
        [
            "accuracy 0.995",
            f"recall {metrics.recall_score(*decided):.3f}",
            f"{metrics.balanced_accuracy_score(*decided):.3f} against 0.500",
        ],
        [f"F1 of {2 * 212 / (212 + 569):.3f}", f"system's {texture:.3f}", f"only {212 / 569:.3f}"],
        ["Below 20% positives, and above 80%"],
    )


def test_base_rates():
    def bayes(prevalence, sensitivity=29 / 30, specificity=78 / 80):
        hits = prevalence * sensitivity
        return f"{hits / (hits + (1 - prevalence) * (1 - specificity)):.3f}"

    says(
        "base-rates",
        [f"from {bayes(0.5)} to {bayes(0.01)}", "only 2.5%", "now 99 of them"],
        [f"only to {bayes(0.01, sensitivity=1)}", f"it to {bayes(0.01, specificity=0.995)}"],
        ["only 0.600"],
    )


def test_costs():
    (test,), spam, fraud = pandemic().scored, table("spam"), table("fraud")
    viewpoints = [cheapest(test.is_positive, test.scores, *each) for each in ((1, 5), (20, 1))]
    least = np.dot(cheapest(spam["class"], spam["Keyword filter"], 1, 10), (1, 10))
    misses, alarms = cheapest(fraud["class"], fraud["All signals"], 50, 1)
    says(
        "costs",
        [f"gives {fp} false alarms and {fn} misses" for fn, fp in viewpoints],
        [f"less than {least}.", f"that to {2 * least},"],
        [f"see {alarms:,} false", f"the {misses} misses", f"cost of {50 * misses + alarms:,}"],
    )


def test_f_scores():
    says(
        "f-scores",
        ["0.333, and Classifier A has 0.467", "precision is only 0.200"],
        ["β = 0.1, “Only one positive” is best", "β = 10, “All positive” is best"],
        ["With 3 misses", "both are 0.700"],
    )


def test_search():
    says(
        "search",
        ["9 more photos", "from 3/6 to 5/6", "from 3/5 = 0.600 to 5/16 = 0.313"],
        ["only 1/6", "only 6/30"],
        ["returns nothing has the higher accuracy: 0.994 against 0.988"],
    )


def test_probability():
    for flips, stray in ((10, 3), (10_000, 100)):
        assert 1 - 2 * binom.cdf(flips // 2 - stray - 1, flips, 0.5) > 19 / 20
    says(
        "probability",
        ["no more than 0.3 with 10 flips, and 0.01 with 10,000"],
        ["1/3"],
        ["10 of the 100", "0.700"],
    )
    fraud = table("fraud")
    _, fp, fn, tp = metrics.confusion_matrix(fraud["class"], fraud["All signals"] >= 0.5).ravel()
    says(
        "probability?part=condition",
        ["Precision, 7/10, becomes recall, 7/20"],
        ["from 0.200", "to 0.700"],
        [f"is {tp / (tp + fn):.3f}", f"only {tp / (tp + fp):.3f}", f"{fp:,} false", f"{tp} hits"],
    )


def test_train_and_test():
    runs = table("train-test").eval("test = test_right / test_size")
    of_200 = runs.query("test_size == 200").groupby(["data", "depth"])
    # A little is added, since a mean may be an exact half in the fourth place.
    tested = of_200.test.mean() + 1e-9
    credit, digits = tested["credit-default"], tested["digits"]
    trained = of_200.train_right.mean()["credit-default", 20] / 1000 + 1e-9
    spread = runs.query("data == 'credit-default' and depth == 8").groupby("test_size").test
    trees = table("validation").merge(runs.rename(columns={"test_size": "size"}))
    trees = trees.query("data == 'credit-default' and size == 20")
    by_test, by_validation = (
        trees.loc[trees.groupby("split")[part].idxmax()].eval("new = unused_right / unused_size")
        for part in ("test_right", "validation_right")
    )
    reported, new = (
        [f"{each[score].mean() + 1e-9:.3f}" for each in (by_test, by_validation)]
        for score in ("test", "new")
    )
    assert by_test.test.mean() > by_validation.test.mean() + 0.04
    assert by_test.new.mean() == pytest.approx(by_validation.new.mean(), abs=0.01)
    folds = table("cross-validation").query("data == 'credit-default' and k == 10 and depth == 8")
    shares = folds.right / 100
    assert digits.max() - digits[20] < 0.005
    says(
        "train-test",
        [
            f"scores {trained:.3f}",
            f"only {credit[20]:.3f}",
            f"depth {credit.idxmax()} scores {credit.max():.3f}",
        ],
        [f"from {spread.min()[size]:.3f} to {spread.max()[size]:.3f}" for size in (20, 750)],
        [f"{digits[10]:.3f} at depth 10", f"{digits[20]:.3f} at depth 20"],
        [" instead of ".join(reported), " and ".join(new)],
        [f"mean, {shares.mean():.3f}", f"from {shares.min():.3f} to {shares.max():.3f}"],
        ["training accuracy is 1.000"],
    )
