import csv
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import norm
from sklearn.metrics import average_precision_score, roc_auc_score, roc_curve

from evalcore import Undefined
from evalcore.intervals import widened_auc_interval
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Dataset, Repeats, ScoredSystem
from evallab.core.display.significance import Method, PairedTest, in_words
from evallab.pages.compare.downloads import table_csv
from evallab.pages.compare.pairs import comparable_with, paired_systems
from tests.pages.opening import Opened

INBOX = bundled_datasets()["inbox"]


def opened(dataset):
    return Opened("compare?data=yours", yours=replace(dataset, key="yours"))


def sent(dataset):
    return opened(dataset).bulk("compare")


def file_rows(*arguments):
    return list(csv.DictReader(table_csv(*arguments).decode("utf-8-sig").splitlines()))


def rightly_ranked(system):
    gaps = system.scores[system.is_positive, None] - system.scores[~system.is_positive]
    return (np.sign(gaps) + 1) / 2


def delong_error(pairs):
    sides = (pairs.mean(axis=1), pairs.mean(axis=0))
    return np.sqrt(sum(side.var(ddof=1) / len(side) for side in sides))


def test_areas_intervals_and_test_match_a_direct_count_of_pairs():
    first, second = map(rightly_ranked, INBOX.scored)
    gap = abs((first - second).mean())
    # Widened, as there are only 11 positives.
    p = 2 * norm.sf(gap / np.sqrt(delong_error(first - second) ** 2 + 0.3 * gap / 11))
    rows = file_rows(INBOX, 50, INBOX.scored)
    page = Opened("compare?data=inbox")
    for i, (system, row) in enumerate(zip(INBOX.scored, rows, strict=True)):
        auc = roc_auc_score(system.is_positive, system.scores)
        low, high = widened_auc_interval(system.sweep)
        assert low < auc - norm.ppf(0.975) * delong_error(rightly_ranked(system))
        assert page.metric("roc_auc")[i] == f"{auc:.3f}"
        assert page.metric("roc_auc_interval")[i] == f"{low:.3f} to {high:.3f}"
        assert float(row["roc_auc_low"]) == pytest.approx(low)
        precision = average_precision_score(system.is_positive, system.scores)
        assert page.metric("average_precision")[i] == f"{precision:.3f}"
        assert float(row["p_value"]) == pytest.approx(p)
    assert float(rows[1]["auc_difference"]) == pytest.approx((second - first).mean())
    assert page.metric("p_value") == [f"= {p:.3f}"]


def test_each_stop_is_the_strictest_threshold_that_reaches_its_recall():
    fraud = bundled_datasets()["fraud"]
    system, shown = fraud.scored[0], sent(fraud)["systems"][0]
    fpr, tpr, _ = roc_curve(system.is_positive, system.scores, drop_intermediate=False)
    for percent in range(1, 101):
        row = np.argmax(np.round(tpr * 100) >= percent)
        found = shown["tp"][percent - 1], shown["fp"][percent - 1]
        assert found == (round(tpr[row] * 100), round(fpr[row] * 19_900))


def test_the_examples_show_what_their_titles_claim():
    _, logistic, amounts = sent(bundled_datasets()["credit-default"])["systems"]
    assert logistic["fp"][29] < amounts["fp"][29]
    assert logistic["fp"][79] > amounts["fp"][79]
    signals = sent(bundled_datasets()["fraud"])["systems"][0]
    assert Opened("compare?data=fraud").metric("roc_auc")[0] == "0.957"
    assert signals["fp"][79] > 10 * signals["tp"][79]


def test_lower_is_positive_turns_the_ranking_but_not_the_threshold_in_the_file():
    plain = INBOX.scored[0]
    turned = replace(plain, name="=1+1", scores=-plain.scores, lower_is_positive=True)
    dataset = replace(INBOX, scored=(plain, turned))
    first, second = file_rows(dataset, 50, None)
    assert second["roc_auc"] == first["roc_auc"]
    assert float(second["threshold"]) == -float(first["threshold"])
    assert second["system"] == "'=1+1"
    assert opened(dataset).texts(".verdict b") == ["There is no gap to explain."]


def test_only_systems_of_one_positive_class_are_paired():
    gold = np.array([0, 0, 1, 1, 1, 2], dtype=np.int8)
    scores = np.linspace(0, 1, 6)
    systems = [ScoredSystem(name, name, gold == i, scores) for i, name in enumerate("abcd")]
    dataset = Dataset("yours", "", "", "", tuple("abcd"), gold, tuple(systems))
    assert paired_systems(dataset) == []
    copy = replace(systems[0], name="copy", scores=-scores)
    paired = replace(dataset, scored=(*systems, copy))
    assert paired_systems(paired) == [copy, systems[0]]
    assert comparable_with(paired, copy) == [systems[0]]

    content = sent(dataset)
    assert "For “d”, there is no AUC, because no item is truly positive." in opened(dataset).texts(
        "p"
    )
    lines = [content["prFigure"]["traces"][each["chanceLine"]] for each in content["systems"]]
    assert [line["y"][0] for line in lines] == pytest.approx([2 / 6, 3 / 6, 1 / 6, 0], abs=1e-3)
    assert file_rows(dataset, 50, None)[3]["roc_auc"] == ""


@pytest.mark.parametrize(
    ("test", "headline", "phrases"),
    [
        ((-0.0069, 0.058), "It could be luck.", ["5.8% of", "limit of 5%"]),
        ((0.1, 0.32), "It could be luck.", ["“a” is ahead", "about 32.0% "]),
        ((-0.1, 0.04996), "It is unlikely to be luck.", ["“b” is ahead", "4.996%"]),
        ((2e-5, 0), "It is unlikely to be luck.", ["by 0.00002", "fewer than"]),
        ((0.1, Undefined("there are too few")), "No test is possible.", ["there are too few"]),
    ],
)
def test_the_paired_test_in_words(test, headline, phrases):
    said = in_words(PairedTest("a", "b", *test, Method.DELONG), "AUC")
    assert said.headline == headline
    assert all(phrase in said.words for phrase in phrases)


def test_repeated_cross_validation_is_told_why_it_has_no_interval():
    rows, half = np.arange(INBOX.n), INBOX.n // 2
    page = opened(replace(INBOX, repeats=Repeats(half, 2, rows % half, rows % 4)))
    assert page.metric("roc_auc_interval") == ["no interval"] * 2
    (why,) = (text for text in page.texts(".notice") if "interval" in text)
    assert "repeated cross-validation" in why
    assert "too narrow" in why


def test_choosing_the_second_as_the_first_swaps_the_two():
    page = Opened("compare?a=Boosted trees&b=Amounts only").choose("Test", "Amounts only")
    assert page.query == {"a": "Amounts only", "b": "Boosted trees"}


def test_the_bars_say_their_scale_and_keep_to_it():
    page = Opened("compare")
    assert "from 0.7 to 0.8" in page.texts(".of-whiskers")[0]
    system = bundled_datasets()["credit-default"].scored[0]
    auc = roc_auc_score(system.is_positive, system.scores)
    assert page.html.select_one(".whisker b")["style"] == f"left: {(auc - 0.7) / 0.1:.1%}"


def test_a_systems_name_stays_text():
    named = [replace(INBOX.scored[0], name="<b>x</b>"), replace(INBOX.scored[1], name="*y*")]
    page = opened(replace(INBOX, scored=tuple(named)))
    assert page.texts(".areas tbody th") == ["<b>x</b>", "*y*"]
    assert "“<b>x</b>”" in page.texts(".verdict .words")[0]


def test_one_system_has_no_test_and_a_bad_link_gets_notices():
    page = Opened("compare?data=simulated&show=7&pos=2")
    assert len(page.notices) == 2
    assert "needs two systems" in page.texts(".verdict")[0]
