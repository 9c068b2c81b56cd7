import csv
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import precision_recall_curve

from evallab.pages.compare import downloads as compare
from evallab.pages.threshold import downloads as threshold
from tests.api.calling import call
from tests.api.uploading import offer
from tests.importing.loading import CLEAN, load

FILES = {
    "threshold/table": "thresholds.csv",
    "threshold/metrics": "metrics.csv",
    "compare/table": "comparison.csv",
}


def rows(content):
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def test_every_download_names_its_data_system_and_direction():
    dataset = load(CLEAN, lower_is_positive=True).dataset
    (system,) = dataset.scored
    for content in (
        threshold.table_csv(dataset, system),
        threshold.metrics_csv(dataset, system, 0.5),
        compare.table_csv(dataset, 1, None),
    ):
        named = {(row["data"], row["system"], row["lower_is_positive"]) for row in rows(content)}
        assert named == {("test.csv", "score", "True")}
        assert "note" not in rows(content)[0]


def test_a_thinned_table_says_so_and_has_the_best_row():
    random = np.random.default_rng(1)
    gold = random.integers(0, 2, 5000)
    scores = gold + random.normal(size=5000)
    text = "y,score\n" + "".join(f"{y},{s}\n" for y, s in zip(gold, scores, strict=True))
    dataset = load(text).dataset
    table = rows(threshold.table_csv(dataset, dataset.scored[0]))
    precision, recall, _ = precision_recall_curve(gold, scores)
    best = np.max(2 * precision * recall / (precision + recall))
    assert max(float(row["f1"]) for row in table) == pytest.approx(best, abs=1e-12)
    assert len(table) < 5000
    assert "of the 5,000 distinct scores" in table[0]["note"]


def downloaded(name, token="", **query):
    reply = call(name, {"query": query}, token=token)
    assert reply.headers["Content-Disposition"].endswith(f"''{FILES[name]}")
    return rows(reply.content)


def test_a_download_follows_the_link():
    (row,) = downloaded("threshold/metrics", t="0.2")
    assert (row["data"], row["tp"], row["fp"]) == ("100 example items", "18", "12")
    (row,) = downloaded("threshold/metrics", gold="1,0,1", scores="0.9,0.6,0.2")
    assert [row[cell] for cell in ("tp", "fp", "fn", "tn")] == ["1", "1", "1", "0"]
    table = downloaded("threshold/table", data="spam", system="Naive Bayes")
    assert {row["system"] for row in table} == {"Naive Bayes"}
    pair = {"a": "Amounts only", "b": "Logistic regression"}
    table = downloaded("compare/table", recall="0.3", **pair)
    assert {row["recall_wanted"] for row in table} == {"0.3"}
    assert {row["system"] for row in table if row["compared_with"]} == set(pair.values())


@pytest.mark.parametrize("name", FILES)
def test_only_its_own_tab_downloads_an_upload(name):
    owner, other = "a1" * 16, "b2" * 16
    offer(owner, replace(load(CLEAN).dataset, key="yours"))
    assert {row["data"] for row in downloaded(name, owner, data="yours")} == {"test.csv"}
    for token in (other, ""):
        refusal = call(name, {"query": {"data": "yours"}}, token=token)
        assert "no longer here" in refusal.json()["error"]


@pytest.mark.parametrize(
    ("name", "query"),
    [
        *((name, {"data": key}) for name in FILES for key in ("nothing", "")),
        ("threshold/metrics", {"gold": "1,0", "scores": "0.5"}),
    ],
)
def test_no_other_data_stands_in_for_what_a_link_names(name, query):
    reply = call(name, {"query": query})
    assert reply.status_code == 404
    assert "not here" in reply.json()["error"]
