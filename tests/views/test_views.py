"""What the views take, refuse and write."""

import doctest
import json
import math
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from sklearn import metrics

import evallab
from evalcore import ConfusionMatrix, Counts, Undefined
from evallab import CompareView, MatrixView, ThresholdView, views

EXAMPLES = Path(__file__).parents[2] / "examples"
GOLD, SCORES = ["spam", "ham", "spam", "ham", "ham"], [0.9, 0.7, 0.7, 0.4, 0.1]
HANDOUT = Counts(tp=7, fp=3, fn=13, tn=77)
PETS = ConfusionMatrix([[5, 1, 0], [2, 6, 1], [0, 3, 4]], ["cat", "dog", "fish"])


def document(view):
    return BeautifulSoup(view._repr_html_(), "html.parser").iframe["srcdoc"]


def sent(view):
    return json.loads(BeautifulSoup(document(view), "html.parser").find(id="message").string)


def test_the_views_load_on_first_use_and_without_streamlit(tmp_path):
    script = f"""if True:
        import sys, evallab
        assert not {{"numpy", "plotly"}} & set(sys.modules)
        evallab.ThresholdView([1, 0], [0.9, 0.1]).save({str(tmp_path / "view.html")!r})
        assert "streamlit" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], check=True)
    assert evallab.__all__ == views.__all__
    assert set(evallab.__all__) <= set(dir(evallab))
    assert not hasattr(evallab, "RocView")


@pytest.mark.parametrize("module", [views.threshold, views.matrix, views.compare])
def test_the_docstrings_examples_run(module):
    assert doctest.testmod(module) == (0, 1)


@pytest.mark.parametrize(
    "column",
    [
        tuple,
        iter,
        np.array,
        pd.Series,
        lambda values: pd.Series(values, [4, 3, 2, 1, 0], "category"),
    ],
)
def test_any_column_gives_the_same_view(column):
    view = ThresholdView(column(GOLD), column(SCORES), "spam")
    assert sent(view) == sent(ThresholdView(GOLD, SCORES, "spam"))


def test_a_view_keeps_its_own_copy():
    scores = np.array(SCORES)
    view = ThresholdView(GOLD, scores, "spam")
    scores[:] = 0
    assert sent(view) == sent(ThresholdView(GOLD, SCORES, "spam"))


@pytest.mark.parametrize(
    ("scores", "threshold", "flagged"),
    [
        (SCORES, 0.7, (2, 1)),
        (np.float32(SCORES), 0.7, (2, 1)),
        (np.float32(SCORES), np.float32(0.4), (2, 2)),
        (SCORES, math.inf, (0, 0)),
        (SCORES, -math.inf, (2, 3)),
        ([9, 7, 7, -4, -100], -4, (2, 2)),
    ],
)
def test_a_score_at_the_threshold_is_flagged(scores, threshold, flagged):
    row = sent(ThresholdView(GOLD, scores, "spam", threshold=threshold))["data"]["row"]
    assert (row["tp"], row["fp"]) == flagged


@pytest.mark.parametrize(
    ("gold", "positive", "names"),
    [
        ([True, False, False], 1, ("True", "False")),
        (np.array([1, 0, 0]), 0, ("0", "1")),
        (["a", "b", "c"], "b", ("b", "not b")),
        (["a", "a", "a"], "b", ("b", "a")),
        (["a", "a", "a"], "a", ("a", "not a")),
    ],
)
def test_the_classes_keep_their_names(gold, positive, names):
    bulk = sent(ThresholdView(gold, [0.1, 0.2, 0.3], positive))["bulk"]["content"]
    assert (bulk["classes"]["positive"], bulk["classes"]["negative"]) == names
    assert bulk["sweep"]["positives"] == list(gold).count(positive)


def test_a_matrix_is_one_class_against_the_rest():
    data = sent(MatrixView(PETS, "dog"))["data"]
    assert data["counts"] == {"tp": 6, "fp": 4, "fn": 3, "tn": 9}
    assert data["classes"] == {"positive": "dog", "negative": "not dog"}
    binary = ConfusionMatrix([[77, 3], [13, 7]])
    assert sent(MatrixView(binary))["data"]["counts"] == vars(HANDOUT)
    assert sent(MatrixView(binary, 0))["data"]["counts"] == {"tp": 77, "fp": 13, "fn": 3, "tn": 7}


def test_a_comparison_has_each_systems_areas():
    systems = pd.DataFrame({"first": SCORES, 2: SCORES[::-1]})
    message, gold = sent(CompareView(GOLD, systems, "spam")), np.array(GOLD) == "spam"
    assert [system["name"] for system in message["bulk"]["content"]["systems"]] == ["first", "2"]
    for areas, (_, scores) in zip(message["data"]["areas"], systems.items(), strict=True):
        assert areas["roc_auc"]["result"] == f"{metrics.roc_auc_score(gold, scores):.3f}"
        precision = metrics.average_precision_score(gold, scores)
        assert areas["average_precision"]["result"] == f"{precision:.3f}"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ThresholdView(GOLD, SCORES), "positive class 1 is not in gold.*'ham', 'spam'"),
        (lambda: ThresholdView(GOLD, SCORES[1:], "spam"), "gold has 5 items, scores 4"),
        (lambda: ThresholdView([1, 0], [0.1, math.nan]), "position 1 is NaN"),
        (lambda: ThresholdView([1, None], [0.1, 0.2]), "no label at position 1"),
        (lambda: ThresholdView([1, 0], np.eye(2)), r"shape \(2, 2\)"),
        (lambda: ThresholdView([1, 0], ["high", "low"]), "must be a number"),
        (lambda: ThresholdView([], []), "no items"),
        (lambda: ThresholdView([1], [1], threshold="0.5"), "threshold must be a number"),
        (lambda: ThresholdView([1], [1], threshold=math.nan), "threshold must be a number"),
        (lambda: ThresholdView([1], [1], threshold=Undefined("no")), "threshold must be a number"),
        (lambda: ThresholdView([1], [1], notation="rows"), "'truth-rows', 'system-rows'"),
        (lambda: MatrixView(PETS), "'cat', 'dog', 'fish' is positive, with positive="),
        (lambda: MatrixView(PETS, "cow"), "'cow' is not among the classes"),
        (lambda: MatrixView([[1, 2], [3, 4]]), r"use ConfusionMatrix\(rows\)"),
        (lambda: MatrixView(Counts(tp=10**10, fp=0, fn=0, tn=0)), "up to 1,000,000,000"),
        (lambda: CompareView([1, 0], {}), "scores by name"),
        (lambda: CompareView([1, 0], [0.1, 0.2]), "scores by name"),
        (lambda: CompareView([1, 0], pd.Series([0.1, 0.2])), "scores by name"),
        (lambda: CompareView([1, 0], {1: [1, 0], "1": [0, 1]}), "named twice"),
        (lambda: CompareView([1, 0], {"a": [1, 0], "b": [0]}), "In 'b': The lengths differ"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_users_text_stays_text():
    odd = '</script><b>"<!--<script>é\ud800'
    for view in (
        ThresholdView([odd, "ham"], [0.9, 0.1], odd),
        MatrixView(HANDOUT, odd),
        CompareView([1, 0], {odd[:-1]: [0.9, 0.1]}),
    ):
        assert json.dumps(odd[:-1])[1:-1] in json.dumps(sent(view))
        assert "<b>" not in document(view)
        view._repr_html_().encode()


def test_a_file_is_the_notebooks_document_and_small_whatever_the_items(tmp_path):
    random = np.random.default_rng(0)
    view = ThresholdView(random.random(200_000) < 0.5, random.random(200_000))
    view.save(str(tmp_path / "view.html"))
    assert (tmp_path / "view.html").read_text(encoding="utf-8") == document(view)
    assert (tmp_path / "view.html").stat().st_size < 2_500_000


def test_no_rule_of_a_view_goes_by_the_windows_width():
    styles = BeautifulSoup(document(MatrixView(HANDOUT)), "html.parser").style.string
    rules = {line for line in styles.splitlines() if line.startswith("@media") and "width" in line}
    assert rules == set()
    assert "@container standalone (max-width:" in styles


def test_the_examples_stay_short_and_hold_no_outputs():
    assert len((EXAMPLES / "streamlit_script.py").read_bytes().splitlines()) <= 15
    cells = json.loads((EXAMPLES / "notebook.ipynb").read_bytes())["cells"]
    assert not any(cell.get("outputs") for cell in cells)


def test_a_view_is_not_saved_under_a_pictures_name(tmp_path):
    with pytest.raises(ValueError, match="choose Save"):
        ThresholdView([1, 0], [0.9, 0.1]).save(tmp_path / "roc.PNG")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("column", [lambda values: np.array(values)[:, None], pd.DataFrame])
def test_a_table_of_one_column_is_that_column(column):
    gold, scores = column(GOLD), column(SCORES)
    assert sent(ThresholdView(gold, scores, "spam")) == sent(ThresholdView(GOLD, SCORES, "spam"))
    given, plain = (
        CompareView(gold, {"a": scores}, "spam"),
        CompareView(GOLD, {"a": SCORES}, "spam"),
    )
    assert sent(given) == sent(plain)
