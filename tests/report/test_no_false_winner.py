"""Verdicts and intervals where the usual ones do not hold, and one verdict for one pair."""

import csv
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import f1_score, roc_auc_score
from statsmodels.stats.multitest import multipletests

from benchmarks import equal_systems as equal
from evalcore import Counts, auc_interval, compare_aucs
from evallab.cli.report_json import as_json
from evallab.core.data.dataset import NO_CLASS, Dataset, Grouping, LabellingSystem, Repeats
from evallab.pages.compare.downloads import table_csv
from evallab.pages.groups.frames import _compared
from evallab.report import build_report
from evallab.report.pairs import paired_tests
from evallab.report.tables import summary_tables
from tests.your_data.uploading import Tab

NO_REASON = "because the same items come in several rows"


def made_up(**how):
    return equal.made_up(np.random.default_rng(1), **how)


def with_errors(*wrong, n=60):
    """A system for each range of items that it gets wrong."""
    gold = (np.arange(n) % 2).astype(np.int8)
    said = (gold ^ np.isin(np.arange(n), each) for each in wrong)
    systems = tuple(LabellingSystem(chr(97 + at), each) for at, each in enumerate(said))
    return Dataset("yours", "", "", "", ("0", "1"), gold, labelling=systems)


@pytest.mark.parametrize("name", [name for name in equal.REPEATS if "trained" not in name])
def test_repeats_of_equal_systems_seldom_have_a_winner(name):
    wins = equal.of_repeats(equal.REPEATS[name], 150)
    for metric in ("accuracy", "roc_auc"):
        assert wins["shown", metric] <= 0.07 < wins["pooled", metric]


@pytest.mark.slow
def test_repeats_of_equal_trained_models_seldom_have_a_winner():
    wins = equal.of_repeats(equal.REPEATS["5 × 10, trained trees"], 80)
    for metric in ("accuracy", "roc_auc"):
        assert wins["shown", metric] <= 0.07 < wins["pooled", metric]


@pytest.mark.parametrize(
    "name", ["3 / 200, 0.80", "10 / 200, 0.95", "50 / 500, 0.99, unequal variances"]
)
def test_few_positives_or_a_high_auc(name):
    found = equal.of_rankings(equal.RANKINGS[name], 300)
    assert found["wins"] <= 0.07
    assert found["delong_holds"] < 0.9 <= found["holds"]


@pytest.mark.parametrize("folds", [1, 5])
def test_a_real_lead_is_still_found(folds):
    dataset = made_up(folds=folds, noise=0.3, lead=0.7)
    assert [paired_tests(dataset, each)[0].winner for each in ("accuracy", "roc_auc")] == ["a", "a"]


def test_folds_get_the_corrected_t_test():
    dataset = made_up(noise=0.1, luck_of_runs=0.6, lead=1)
    sets = [dataset.repeats.test_set == each for each in range(50)]
    measures = {"mcnemar": lambda y, s: np.mean(y == (s >= 0.5)), "comparisons": roc_auc_score}
    found = as_json(build_report(dataset, "1"))
    for key, measure in measures.items():
        a, b = ([measure(dataset.gold[at], s.scores[at]) for at in sets] for s in dataset.scored)
        t = stats.ttest_rel(a, b).statistic / np.sqrt(1 + 50 / 4)
        p = pytest.approx(2 * stats.t.sf(abs(t), 49))
        assert found[key] == [
            {"a": "a", "b": "b", "p_value": p, "method": "Corrected resampled t-test"}
        ]
    assert found["systems"][0]["intervals"] == {}
    assert "roc_auc_interval" not in found["systems"][0]
    results, accuracy, _ = summary_tables(build_report(dataset, "1"))
    assert NO_REASON in " ".join(results.notes)
    assert accuracy.title == "Accuracy compared: Corrected resampled t-test"


@pytest.mark.parametrize("item", [np.arange(60) % 12, None])
@pytest.mark.parametrize("test_set", [np.arange(60) // 4, np.arange(60) // 12])
def test_copies_of_a_repeat_are_no_surer_than_one(item, test_set):
    dataset = with_errors([], np.flatnonzero(np.arange(60) % 12 < 2))
    (test,) = paired_tests(replace(dataset, repeats=Repeats(12, 5, item, test_set)), "accuracy")
    assert test.p_value >= stats.binomtest(2, 2).pvalue


def test_a_test_set_of_one_class_leaves_the_aucs_untested():
    dataset = made_up()
    by_class = replace(dataset, repeats=replace(dataset.repeats, test_set=dataset.gold))
    assert "only one class" in paired_tests(by_class, "roc_auc")[0].p_value.reason
    assert "No test is possible." in Tab("compare?data=yours", by_class).texts("b")


def test_no_page_takes_repeated_rows_for_items():
    plain = made_up(lead=0.15)
    labels = tuple(
        LabellingSystem(s.name * 2, (s.scores > 0.5).astype(np.int8)) for s in plain.scored
    )
    a, b = (replace(each, scores=stats.norm.cdf(each.scores - 0.5)) for each in plain.scored)
    sides = Grouping("side", ("l", "r"), np.arange(2000) % 200 // 100)
    dataset = replace(plain, scored=(a, b), labelling=labels, groups=(sides,))
    opened = partial(Tab, dataset=dataset)

    compare = opened("compare?data=yours")
    assert compare.metric("accuracy_interval") == ["no interval"] * 2
    assert compare.metric("roc_auc_interval") == ["no interval"] * 2
    for page in (compare, opened("classes?data=yours")):
        assert "Corrected resampled t-test" in page.texts(".mcnemar")[0]
        assert not [each for each in page.messages if each.get("module", "").endswith("/luck")]
    assert opened("baselines?data=yours").texts(".outcome")[:4] == ["ahead, but not tested"] * 4
    assert opened("groups?data=yours").data("groups")["frame"]["rates"] == {}
    assert not opened("calibration?data=yours").data("calibration")["hasIntervals"]


def test_the_json_keeps_delongs_interval_beside_the_one_shown():
    gold = np.arange(100) < 6
    dataset = equal.scored(gold, np.random.default_rng(0).normal(2 * gold, size=(2, 100)))
    found = as_json(build_report(dataset, "1"))
    system = found["systems"][0]
    assert system["roc_auc_interval"] == list(auc_interval(dataset.scored[0].sweep))
    assert system["intervals"]["roc_auc"][0] < system["roc_auc_interval"][0]
    assert found["comparisons"][0]["method"] == "DeLong's paired test, widened"


@pytest.mark.parametrize("route", ["compare", "classes"])
def test_one_verdict_on_two_accuracies(route):
    dataset = with_errors([], range(6), range(3))
    raw = [stats.binomtest(n, n).pvalue for n in (6, 3, 3)]
    adjusted = multipletests(raw, method="holm")[1][0]
    assert raw[0] < 0.05 < adjusted
    _, table = summary_tables(build_report(dataset, "1"))
    assert table.rows[0][:3] == ["a", "b", "Could be luck"]
    page = Tab(f"{route}?data=yours", dataset)
    assert page.texts(".mcnemar b") == ["It could be luck."]
    assert page.texts(".mcnemar .unbroken") == [f"p = {raw[0]:.3f}", f"adjusted p = {adjusted:.3f}"]


def test_a_system_that_only_your_data_shows_counts_on_other_pages_too():
    dataset = with_errors([], range(6), range(3))
    *whole, last = dataset.labelling
    partly = replace(last, predicted=np.where(np.arange(60) < 3, 2, last.predicted).astype(np.int8))
    dataset = replace(dataset, classes=("0", "1", NO_CLASS), labelling=(*whole, partly))
    assert build_report(dataset, "1").mcnemar[0].winner is None
    assert Tab("compare?data=yours", dataset).texts(".mcnemar b") == ["It could be luck."]


def test_one_verdict_on_two_aucs():
    gold = np.arange(400) % 2
    noise = np.random.default_rng(0).normal(size=(3, 400))
    tries = (noise + gold * np.array([[0.8 + lead], [0.8], [0.9]]) for lead in np.arange(99) / 100)
    scores = next(each for each in tries if 0.03 < compare_aucs(gold, *each[:2]).p_value < 0.045)
    raw = [compare_aucs(gold, scores[i], scores[j]).p_value for i, j in ((0, 1), (0, 2), (1, 2))]
    adjusted = multipletests(raw, method="holm")[1][0]
    assert raw[0] < 0.05 < adjusted
    dataset = equal.scored(gold, scores)
    *_, table = summary_tables(build_report(dataset, "1"))
    assert table.rows[0][:3] == ["a", "b", "Could be luck"]
    page = Tab("compare?data=yours&a=b&b=a", dataset)
    assert page.texts(".verdict b") == ["It could be luck."]
    assert f"adjusted p = {adjusted:.3f}" in page.texts(".verdict .unbroken")
    file = table_csv(dataset, 50, dataset.scored[1::-1]).decode("utf-8-sig")
    row = next(csv.DictReader(file.splitlines()))
    assert (float(row["p_holm"]), row["verdict"]) == (pytest.approx(adjusted), "Could be luck")
    gap = roc_auc_score(gold, scores[0]) - roc_auc_score(gold, scores[1])
    assert float(row["auc_difference"]) == pytest.approx(gap)


def test_among_too_many_systems_for_a_table_a_pair_is_adjusted_for_all_pairs():
    page = Tab("compare?data=yours", with_errors([], *[range(12)] * 20))
    assert f"adjusted p = {stats.binomtest(12, 12).pvalue * 210:.3f}" in page.texts(".unbroken")


def test_the_interval_of_a_macro_average_leaves_out_the_answers_of_no_class():
    generator = np.random.default_rng(0)
    gold = generator.integers(3, size=300).astype(np.int8)
    said = np.where(generator.random(300) < 0.8, gold, generator.integers(4, size=300))
    system = LabellingSystem("llm", said.astype(np.int8))
    dataset = Dataset("yours", "", "", "", (*"abc", NO_CLASS), gold, labelling=(system,))
    f1 = partial(f1_score, labels=[0, 1, 2], average="macro")
    expected = stats.bootstrap(
        (gold, said), f1, paired=True, vectorized=False, n_resamples=400, method="percentile", rng=0
    )
    found = build_report(dataset, None).systems[0].intervals["macro_f1"]
    assert found == pytest.approx(tuple(expected.confidence_interval), abs=0.015)


def test_equal_groups_are_seldom_said_to_lie_apart():
    hits = np.random.default_rng(0).binomial(100, 0.5, (300, 20)).tolist()
    groups = ([Counts(tp=n, fn=100 - n, fp=0, tn=0) for n in each] for each in hits)
    verdicts = [_compared("recall", each)["apart"] for each in groups]
    assert verdicts.count(True) <= 21 < verdicts.count("luck")
