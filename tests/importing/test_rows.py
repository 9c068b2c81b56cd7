"""Tables whose rows are not one test set."""

import io
from random import Random

import numpy as np
import openpyxl
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score

from evallab.importing import Choices, ReadingError, build_dataset, propose, read_table
from tests.importing.layouts import CELLS, PREDICTED, TRUTH, N, frame, saved
from tests.importing.loading import accuracies, confirmed, load, proposed, said

EACH = [accuracy_score(TRUTH, PREDICTED), accuracy_score(TRUTH, CELLS["pred2"])]


def stacked(layout, column, values=("svm", "tree")):
    blocks = [frame(layout.format(cells)) for cells in ("pred", "pred2")]
    return pd.concat(each.assign(**{column: v}) for each, v in zip(blocks, values, strict=True))


def written(table):
    return table.to_csv(index=False)


@pytest.mark.parametrize("column", ["model", "Classifier", "variant", "epoch"])
@pytest.mark.parametrize("order", ["blocks", "by item", "shuffled with ids", "texts"])
def test_stacked_systems_are_told_apart_and_paired(column, order):
    ids = {"shuffled with ids": "id:shuffled, ", "texts": "file:file, "}.get(order, "")
    table = stacked(ids + "y:truth, pred:{}", column)
    table = table.sample(frac=1, random_state=1) if ids else table
    table = table.sort_index(kind="stable") if order == "by item" else table
    dataset = confirmed(written(table), "rows").dataset
    assert (dataset.n, accuracies(dataset)) == (N, dict(zip(("svm", "tree"), EACH, strict=True)))
    first, second = (each.predicted for each in dataset.labelling)
    assert (first == second).sum() == (CELLS["pred2"] == PREDICTED).sum()


def test_items_that_one_stacked_system_lacks_are_left_out_and_counted():
    dataset = confirmed(written(stacked("id:id, y:truth, pred:{}", "model")[3:]), "rows").dataset
    assert dataset.n == N - 3
    assert dataset.caveats == (
        "Some items are missing for at least one system. Their rows are left out: 3.",
    )


def test_systems_that_cannot_be_paired_are_taken_one_at_a_time():
    text = written(stacked("y:truth, pred:{}", "model").sample(frac=1, random_state=3))
    assert accuracies(confirmed(text, "rows").dataset)["pred"] in EACH
    with pytest.raises(ReadingError, match="cannot be matched item by item"):
        load(text, stacked="model")


@pytest.mark.parametrize(
    "layout",
    [
        "id:id, sex:sex, town:town, y:truth, pred:pred",
        "id:id, model:town, y:truth, pred:pred",
        "text:file, count:children, y:truth, pred:pred",
        "weight:age, y:truth, prob:prob, id:id",
        "age:age, y:truth, pred:pred",
        "y:truth, pred:pred, fold:kind",
    ],
)
def test_features_and_folds_raise_no_question(layout):
    assert load(saved(layout)).dataset.n == N


def test_stratified_folds_of_sorted_items_are_no_repeats():
    table = pd.DataFrame({"y": [0, 0, 1, 1] * 5, "pred": 1, "fold": np.arange(20) // 4})
    assert load(written(table)).dataset.repeats is None


def cross_validated(names):
    random = np.random.default_rng(0)
    blocks = [
        frame("item:shuffled, y:truth, pred:pred").assign(rep=rep, fold=random.permutation(N) % 5)
        for rep in range(3)
    ]
    return names(pd.concat(blocks).sort_values(["rep", "fold"]))


@pytest.mark.parametrize(
    ("names", "test_sets", "knows_items"),
    [
        (lambda t: t.rename(columns={"item": "id", "rep": "repeat"}), 15, True),
        (lambda t: t.drop(columns="item"), 15, False),
        (lambda t: t.drop(columns="fold").rename(columns={"rep": "seed"}), 3, True),
        (  # caret
            lambda t: t[["y", "pred"]].assign(
                rowIndex=t.item, Resample="Fold" + t.fold.astype(str) + ".Rep" + t.rep.astype(str)
            ),
            15,
            True,
        ),
        (  # tidymodels
            lambda t: t[["y", "pred"]].assign(
                id="Repeat" + t.rep.astype(str), id2="Fold" + t.fold.astype(str), **{".row": t.item}
            ),
            15,
            True,
        ),
    ],
)
def test_repeated_cross_validation(names, test_sets, knows_items):
    repeats = load(written(cross_validated(names))).dataset.repeats
    assert (repeats.items, repeats.count, len(set(repeats.test_set))) == (N, 3, test_sets)
    assert (repeats.item is not None) == knows_items


def test_each_repeats_folds_are_parts_of_their_own():
    (folds,) = load(written(cross_validated(lambda t: t)), by="fold").dataset.groups
    assert np.bincount(folds.codes).tolist() == [N // 5] * 15
    assert folds.names[1] == "rep 0, fold 1"


def test_ids_that_all_repeat_are_asked_about_and_a_few_are_a_caveat():
    table = frame("id:id, y:truth, pred:pred")
    repeats = confirmed(written(pd.concat([table] * 2)), "rows").dataset.repeats
    assert (repeats.items, repeats.count) == (N, 2)
    assert 'the same "id"' in load(written(pd.concat([table, table[:9]]))).dataset.caveats[0]


def test_a_setting_in_fractions_can_name_the_systems():
    table = stacked("id:id, y:truth, pred:{}", "temperature", (0.2, 0.7))
    assert list(accuracies(confirmed(written(table), "rows").dataset).values()) == EACH


def test_of_two_stacked_columns_the_second_is_taken_one_value_at_a_time():
    table = stacked("id:id, y:truth, pred:{}", "model")
    text = written(pd.concat([table.assign(words="all"), table.assign(words="few", pred=0)]))
    assert list(accuracies(confirmed(text, "rows").dataset).values()) == EACH


def test_a_count_table_of_pandas_or_one_that_looks_like_a_matrix():
    rows = "1,1,35\n1,0,5\n0,1,10\n0,0,50\n"
    assert confirmed("actual,predicted,0\n" + rows, "rows").dataset.n == 100
    table = read_table("actual,predicted,count\n" + rows, "a.csv", may_be_matrix=False)
    assert build_dataset(table, propose(table, Choices(count="count"))).dataset.n == 100


def test_shares_in_place_of_counts_are_refused():
    with pytest.raises(ReadingError, match="needs the number of items"):
        proposed("actual,predicted,proportion\na,a,0.6\na,b,0.1\nb,a,0.1\nb,b,0.2\n")


def test_runs_without_ids_are_asked_about():
    assert confirmed(written(stacked("y:truth, pred:{}", "run", (1, 2))), "rows").dataset.items == N


def test_stacked_systems_with_repeats():
    table = stacked("id:id, y:truth, pred:{}", "model")
    dataset = confirmed(written(pd.concat(table.assign(run=n) for n in (1, 2))), "rows").dataset
    assert (dataset.repeats.items, list(accuracies(dataset).values())) == (N, EACH)


@pytest.mark.parametrize(
    ("column", "train", "test"),
    [
        ("split", "train", "test"),
        ("part", "Training", "Val"),
        ("is_train", True, False),
        ("set", "a", "b"),
    ],
)
def test_training_rows(column, train, test):
    table = frame("y:truth, pred:pred").assign(**{column: np.where(CELLS["age"] > 30, train, test)})
    rows = CELLS["age"] <= 30
    loaded = confirmed(written(table), "rows")
    assert accuracies(loaded.dataset) == {"pred": accuracy_score(TRUTH[rows], PREDICTED[rows])}
    assert loaded.lines.tolist() == (np.flatnonzero(rows) + 2).tolist()
    assert load(written(table), only=[(column, str(train))]).dataset.n == N - rows.sum()


@pytest.mark.parametrize("name", ["n", "Freq", "patients"])
def test_counted_rows(name):
    rows = "a,ill,ill,30\na,ill,well,5\na,well,ill,0\na,well,well,20\nb,ill,ill,5\nb,well,well,30\n"
    text = f"ward,actual,predicted,{name}\n{rows}"
    dataset = confirmed(text, "rows").dataset
    assert dataset.matrix(dataset.labelling[0]).rows == ((35, 5), (0, 50))


@pytest.mark.parametrize(
    ("count", "cause"), [("1.5", r"Line 2.*whole number"), ("", "Line 2"), ("1e12", "limit")]
)
def test_counts_that_cannot_be(count, cause):
    with pytest.raises(ReadingError, match=cause):
        load(f"y,score,n\n1,.9,{count}\n0,.1,2\n0,.6,2\n", count="n")


def test_a_true_class_of_minus_one_that_is_never_predicted_is_asked_about():
    text = "label,pred\n-1,0\n0,0\n1,1\n2,1\n2,2\n"
    assert accuracies(confirmed(text, "rows").dataset) == {"pred": 0.75}
    assert load(text + "0,-1\n").dataset.n == 6


def test_a_value_that_no_row_has_is_refused():
    with pytest.raises(ReadingError, match='No row has "tset" in "sex"'):
        proposed(saved("sex:sex, y:truth, pred:pred"), only=[("sex", "tset")])


def test_rows_that_a_workbook_hides():
    book = openpyxl.Workbook()
    for row in [("label", "pred"), (1, 1), (0, 1), (0, 0), (1, 0)]:
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(file := io.BytesIO())
    assert confirmed(file.getvalue(), "rows").dataset.gold.tolist() == [1, 0, 1]
    assert "hides 1 of its 4 rows" in said(load(file.getvalue(), all_rows=True))


@pytest.mark.parametrize("name", ["fold", "test_fold", "outer_fold"])
def test_repeated_folds_are_known_under_a_longer_name_too(name):
    random = Random(0)
    lines = [
        f"{item},{repeat},{place % 5},{item % 2},{int(random.random() < 0.5)}"
        for repeat in range(3)
        for place, item in enumerate(random.sample(range(60), 60))
    ]
    table = read_table("\n".join([f"id,repeat,{name},label,pred", *lines]), "a.csv")
    repeats = build_dataset(table, propose(table, Choices())).dataset.repeats
    assert len(set(repeats.test_set.tolist())) == 15
