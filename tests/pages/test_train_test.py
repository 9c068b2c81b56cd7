from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.datasets import load_digits
from sklearn.model_selection import KFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier

from evalcore import Ratio
from evallab.core.data.reference import Run, train_test_runs, validated_runs
from evallab.pages.train_test.data import setting
from tests.pages.opening import Opened


def test_a_setting_has_its_average_gaps_range_and_intervals():
    found = setting([Run(Ratio(90, 100), Ratio(0, 20)), Run(Ratio(70, 100), Ratio(15, 20))])
    assert found["average"] == {"train": (160, 200, 0.8), "test": (15, 40, 0.375), "gap": "0.425"}
    assert [split["gap"] for split in found["splits"]] == ["0.900", "-0.050"]
    assert found["range"] == ["0.000", "0.750"]
    # Newcombe (1998), for 0/20.
    assert found["splits"][0]["interval"] == ["0.000", "0.161"]


def test_deep_trees_get_clearly_worse_on_one_dataset_only_as_the_prompt_says():
    def drop(table):
        averages = (setting(table.runs[depth, 750])["average"]["test"] for depth in table.depths)
        scores = [right / items for right, items, _ in averages]
        return max(scores) - scores[-1]

    assert drop(train_test_runs()["credit-default"]) > 0.05
    assert drop(train_test_runs()["digits"]) < 0.005


def test_an_exact_half_is_rounded_up():
    assert setting([Run(Ratio(3, 80), Ratio(1, 16))])["average"]["test"][2] == 0.063


def test_another_dataset_keeps_the_settings_and_a_bad_depth_gives_way():
    page = Opened("train-test?depth=9&size=20&split=3")
    assert "depth=9" in page.notices[0]
    page.choose("Data", "Handwritten digits")
    assert page.data("train-test") == {"depth": 8, "size": 20, "split": 3}
    assert "handwritten digits" in page.texts(".lead")[0]


def test_the_stories_hold_and_no_score_falls_off_an_axis():
    for key, table in train_test_runs().items():
        runs = [run for splits in table.runs.values() for run in splits]
        assert {run.train.denominator for run in runs} == {1000}
        bulk = Opened(f"train-test?data={key}").bulk("train-test")
        floors = [each["y"]["range"][0] for each in bulk["depthFigures"].values()]
        floors.append(bulk["spreadFigure"]["x"]["range"][0])
        assert max(floors) < min(float(score) for run in runs for score in (run.train, run.test))
    assert {run.train.numerator for run in train_test_runs()["digits"].runs[20, 200]} == {1000}


@pytest.mark.parametrize("key", ["credit-default", "digits"])
def test_only_choosing_on_the_test_items_flatters_the_reported_score(key):
    averages = Opened(f"train-test?data={key}").bulk("choosing")["averages"]
    gaps = {size: {p: float(o["gap"]) for p, o in each.items()} for size, each in averages.items()}
    assert gaps["20"]["test"] > gaps["200"]["test"] > 0
    for size, each in gaps.items():
        assert each["test"] > each["validation"]
        # Twice the standard error of the mean of 20 test scores.
        assert abs(each["validation"]) < 2 * (0.8 * 0.2 / int(size) / 20) ** 0.5


def test_each_part_chooses_the_shallowest_of_its_best_trees():
    bulk = Opened("train-test").bulk("choosing")
    for split in bulk["splits"]["20"]:
        for choice in split.values():
            best = np.argmax(choice["heights"])
            assert choice["best"][0] == bulk["depths"][best]
            assert choice["test"] == f"{split['test']['heights'][best]:.3f}"


def test_the_digits_folds_are_those_of_scikit_learn():
    items, gold = load_digits(return_X_y=True)
    own = np.random.RandomState([0, 0]).permutation(len(gold))[:1000]
    # So shallow a tree is the same in every version of scikit-learn.
    tree = DecisionTreeClassifier(max_depth=2, random_state=0)
    scores = cross_val_score(tree, items[own], gold[own], cv=KFold(5))
    found = Opened("train-test?data=digits").bulk("folds")["rounds"]["5:2"]
    assert [written for *_, written in found["folds"]] == [f"{score:.3f}" for score in scores]
    assert found["mean"] == f"{scores.mean():.3f}"


def test_every_item_is_in_one_fold_and_a_fold_past_k_gives_way():
    page = Opened("train-test?k=2&fold=3")
    assert "fold=3" in page.notices[0]
    assert page.data("folds") == {"k": 2, "fold": 1, "fold_depth": 8}
    for name, found in page.bulk("folds")["rounds"].items():
        k = int(name.split(":")[0])
        assert [size for _, size, _ in found["folds"]] == [1000 // k] * k


def test_the_majority_baseline_is_stated():
    # The source has 6,636 defaults among 30,000 card holders.
    assert "“paid”. Its accuracy is 0.779" in Opened("train-test").html.get_text()


def test_choosing_on_the_test_items_gains_no_more_than_luck_as_the_prompt_says():
    splits = [trees for (size, _), trees in validated_runs("credit-default").items() if size == 20]

    def on_new_items(part):
        best = (max(trees.values(), key=lambda run: float(getattr(run, part))) for trees in splits)
        return [float(run.unused) for run in best]

    assert stats.ttest_rel(on_new_items("test"), on_new_items("validation")).pvalue > 0.5


def test_the_spam_filters_averages_and_prompts_come_from_its_table():
    rows = pd.read_csv(files("evallab_data") / "tables/training-size.csv")
    assert set(rows.test_size) == {1000}
    assert set(rows.groupby("train_size").size()) == {20}
    means = rows.eval("train = train_right / train_size").eval("test = test_right / test_size")
    means = means.groupby("train_size").mean()
    page = Opened("train-test?data=spam&messages=30")
    assert "messages=30" in page.notices[0]
    assert page.data("spam") == {"messages": 50}
    bulk = page.bulk("spam")
    for size, row in means.iterrows():
        shown = bulk["averages"][str(size)]
        assert (shown["train"][2], shown["test"][2], float(shown["gap"])) == pytest.approx(
            (row.train, row.test, row.train - row.test), abs=0.00051
        )
    assert bulk["figure"]["y"]["range"][0] < rows.test_right.min() / 1000
    assert means.test.is_monotonic_increasing
    assert means.train[20] == 1 > means.train[4000]
    first, second = page.texts(".try-this details p")
    assert f"only {means.test[20]:.3f}" in first
    assert f"falls to {means.train[4000]:.3f}" in second
    assert f"rises to {means.test[4000]:.3f}" in second
    # 4,518 of the 5,171 different messages are genuine.
    assert "“genuine”. Its accuracy is 0.874" in page.html.get_text()
