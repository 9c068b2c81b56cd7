"""Results as plain dicts, and as a notebook shows them."""

import json
from xml.etree import ElementTree

import numpy as np
import pandas as pd

from evalcore import ConfusionMatrix, Counts, Sweep, Undefined
from tests.evalcore.examples import HANDOUT_A

SILENT = Counts(tp=0, fp=0, fn=2, tn=8)
SWEEP = Sweep.from_scores([1, 0, 1, 0], np.array([0.75, 0.5, 0.5, 0.25], np.float32))


def through_json(value):
    return json.loads(json.dumps(value, allow_nan=False))


def test_counts_are_a_row_of_json_or_of_a_data_frame():
    rows = through_json([HANDOUT_A.to_dict(), SILENT.to_dict()])
    assert [(row["tp"], row["precision"]) for row in rows] == [(7, 0.7), (0, None)]
    frame = pd.DataFrame(rows)
    assert frame["precision"].mean() == 0.7
    assert set(frame.dtypes.astype(str)) == {"int64", "float64"}


def test_a_matrix_with_numpy_labels_gives_json():
    matrix = ConfusionMatrix([[5, 0], [3, 0]], classes=np.array([4, 9]))
    whole = through_json(matrix.to_dict())
    assert (whole["n"], whole["accuracy"], whole["macro_precision"]) == (8, 0.625, None)
    each = [(row["class"], row["fp"], row["recall"]) for row in through_json(matrix.to_records())]
    assert each == [(4, 3, 1.0), (9, 0, 0.0)]


def test_a_sweep_gives_a_record_for_each_threshold():
    assert through_json(SWEEP.to_dict())["roc_auc"] == 0.875
    rows = through_json(SWEEP.to_records())
    assert [(row["threshold"], row["tn"], row["balanced_accuracy"]) for row in rows] == [
        (None, 2, 0.5),
        (0.75, 2, 0.75),
        (0.5, 1, 0.75),
        (0.25, 0, 0.5),
    ]
    assert rows[0]["precision"] is rows[-1]["mcc"] is None


def test_no_threshold_is_best_for_a_metric_that_is_never_defined():
    best = Sweep.from_scores([0, 1], [0.5, 0.5]).best_threshold("mcc")
    assert best == Undefined("the true labels or the predictions have only one class")


def shown_rows(result):
    page = ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")
    return [[cell.text for cell in row] for row in page.iter("tr")]


def test_a_notebook_shows_the_matrix_and_each_value_with_its_working():
    rows = shown_rows(SILENT)
    assert ["Positive", "FN = 2", "TP = 0"] in rows
    assert ["Accuracy", "8/10 = 0.800"] in rows
    assert ["Precision", "undefined (nothing was predicted positive)"] in rows
    assert ["AUC", "7/8 = 0.875"] in shown_rows(SWEEP)


def test_labels_stay_text_in_a_notebook():
    label = "<b>R&D</b> $5 to $10"
    rows = shown_rows(ConfusionMatrix([[5, 0], [3, 0]], ["a", label]))
    assert rows[0][1:] == ["a", label]
    assert [label, "3", "0"] in rows
    assert [
        "Macro precision",
        f"undefined (for class {label}, nothing was predicted positive)",
    ] in rows


def test_a_notebook_is_not_flooded_by_many_classes():
    assert len(ConfusionMatrix(np.eye(100))._repr_html_()) < 5_000
