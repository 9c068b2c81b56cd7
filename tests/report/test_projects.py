import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqeval.metrics.sequence_labeling import get_entities
from sklearn import metrics as sklearn

from evallab.cli.report_json import as_json
from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import SYSTEM_ROWS
from evallab.report import build_report
from evallab.report.system_tables import mistakes_table
from evallab.report.table_files import as_markdown
from evallab.report.tables import all_tables, summary_tables
from evallab.your_data.metrics_file import metrics_csv
from tests.report.datasets import annotated, grouped, metrics, ranked, tagged, text, with_label_sets

GOLD = [["O", "B-LOC", "I-LOC", "O", "B-LOC", "O"], ["O", "B-ORG", "I-ORG", "O", "B-ORG", "O"]]
SAID = [["O", "B-LOC", "I-LOC", "O", "B-ORG", "O"], ["O", "B-ORG", "O", "O", "B-ORG", "B-LOC"]]
TAG = st.sampled_from(["O", *(f"{place}-{kind}" for place in "BIES" for kind in ("X", "Y-Z"))])
SEARCH = ([0, 0, 0, 1, 1, 1], [1, 0, 1, 0, 1, 0], [9.1, 8, 7.2, 3.3, 2.9, 1])


@given(st.lists(st.lists(st.tuples(TAG, TAG), min_size=1), min_size=1), st.booleans())
def test_entities_are_seqevals(sentences, is_bilou):
    sides = [[[pair[at] for pair in each] for each in sentences] for at in (0, 1)]
    true, said = (set(get_entities(side)) for side in sides)
    if is_bilou:
        letters = str.maketrans("ES", "LU")
        sides = [[[tag.translate(letters) for tag in each] for each in side] for side in sides]
    (found,) = build_report(tagged(*sides), None).systems
    assert {name: (own.tp, own.fp, own.fn) for name, own in found.details.items()} == {
        name: tuple(
            sum(entity[0] == name for entity in of)
            for of in (true & said, said - true, true - said)
        )
        for name, _, _ in true | said
    }


def test_a_tagger_is_judged_by_entity_first_and_then_by_token():
    report = build_report(tagged(GOLD, SAID), None)
    (found,) = as_json(report)["systems"]
    keys = ("entity_precision", "entity_recall", "entity_f1", "accuracy")
    assert [found["metrics"][key] for key in keys] == [2 / 5, 2 / 4, 4 / 9, 9 / 12]
    assert {name: own["f1"] for name, own in found["details"].items()} == {"LOC": 0.5, "ORG": 0.4}
    written = text(report)
    assert written.index("0.444") < written.index("Results by token") < written.index("Macro F1")


def test_an_entity_does_not_run_on_over_the_rows_of_another_part():
    tags = [["I-X", "O", "I-X"]]
    report = build_report(tagged(tags, tags, groups=grouped([0, 1, 0])), None, by="fold")
    assert report.split.parts[0].systems[0].details["X"].tp == 2


@pytest.mark.parametrize("is_scored", [False, True])
def test_several_labels_an_item_are_scikit_learns(is_scored):
    gold, noise = np.random.default_rng(0).random((2, 60, 4))
    gold, scores = gold < 0.3, (gold < 0.3) * 0.4 + noise * 0.7
    dataset = with_label_sets(gold, scores >= 0.5, groups=grouped([0] * 80 + [1] * 160))
    if is_scored:
        system = ScoredSystem("model", "yes", gold.ravel(), scores.ravel())
        dataset = replace(dataset, scored=(system,), labelling=())

    def expected(gold, said):
        averages = {
            f"{way}_{rate}": getattr(sklearn, f"{rate}_score")(gold, said, average=way)
            for way in ("micro", "macro")
            for rate in ("precision", "recall", "f1")
        }
        return pytest.approx(averages | {"exact_match": sklearn.accuracy_score(gold, said)})

    found = as_json(build_report(dataset, "yes", by="fold"))
    assert (found["n"], found["classes"]) == (60, ["a", "b", "c", "d"])
    assert found["systems"][0]["metrics"] == expected(gold, scores >= 0.5)
    recalls = [own["recall"] for own in found["systems"][0]["details"].values()]
    assert recalls == pytest.approx(sklearn.recall_score(gold, scores >= 0.5, average=None))
    first = found["groups"][0]
    assert first["n"] == 20
    assert first["systems"][0]["metrics"] == expected(gold[:20], scores[:20] >= 0.5)
    assert "ccuracy" not in text(build_report(dataset, "yes", by="fold"))


@given(
    st.lists(st.tuples(st.integers(0, 4), st.booleans(), st.integers(0, 3)), min_size=1),
    st.booleans(),
)
def test_mean_average_precision_is_the_mean_of_scikit_learns(rows, lower):
    queries, relevant, scores = map(np.array, zip(*rows, strict=True))
    each = [
        sklearn.average_precision_score(relevant[queries == query], scores[queries == query])
        for query in set(queries[relevant])
    ]
    dataset = ranked(queries, relevant, -scores if lower else scores, lower)
    found = metrics(dataset, "1")["mean_average_precision"]
    assert found == (pytest.approx(np.mean(each)) if each else None)


def test_a_search_says_how_many_queries_had_nothing_to_find():
    queries, relevant, scores = SEARCH
    report = build_report(ranked([*queries, 2], [*relevant, 0], [*scores, 0]), "1")
    mean, pooled = summary_tables(report)
    assert mean.title == "Results on 2 queries (1 more left out: no relevant document)"
    assert mean.rows[0][1].value == pytest.approx(2 / 3)
    assert "pooled" in pooled.title


def test_the_parts_of_a_search_have_their_own_mean():
    report = build_report(ranked(*SEARCH, groups=grouped(SEARCH[0])), "1", by="fold")
    *_, spread, parts = summary_tables(report)
    assert spread.heads[1:] == parts.heads[3:] == ["Mean average precision"]
    assert [row[3].value for row in parts.rows] == pytest.approx([5 / 6, 1 / 2])


def test_each_pair_of_annotators_is_compared_on_what_both_labelled():
    people = {"Ann": [*"aaabb", None], "Bo": [*"aabbba"], "Cy": [None, *"babba"]}
    found = as_json(build_report(annotated(people), None))
    assert found["classes"] == ["a", "b"]
    assert {each["name"]: each["metrics"] for each in found["systems"]} == {
        name: pytest.approx(
            {
                "accuracy": sklearn.accuracy_score([*a], [*b]),
                "kappa": sklearn.cohen_kappa_score([*a], [*b]),
            }
        )
        for name, a, b in (
            ("Ann and Bo", "aaabb", "aabbb"),
            ("Ann and Cy", "aabb", "babb"),
            ("Bo and Cy", "abbba", "babba"),
        )
    }


def test_no_annotator_is_called_the_truth():
    people = {"Ann": [*"aab", None], "Bo": [*"abb", None], "Cy": ["a", None, None, "b"]}
    people["Di"] = [None, None, None, "a"]
    dataset = annotated(people, texts=[*"wxyz"], groups=grouped([0, 0, 1, 1]))
    report = build_report(dataset, "a", by="fold")
    listed = [mistakes_table(dataset, each, np.arange(4)) for each in report.systems]
    assert listed[0].rows == [["x", "a", "b", 1]]
    tables = as_markdown([*all_tables(report, SYSTEM_ROWS), *listed])
    assert "| Ann ↓ Bo → | a | b |\n| :-- | --: | --: |\n| a | 1 | 1 |\n| b | 0 | 1 |" in tables
    everything = tables + text(report) + metrics_csv(report).decode()
    assert not re.findall("(?i)truth|true|gold|predict|precision|recall|accuracy", everything)


@pytest.mark.parametrize(
    ("dataset", "positive"),
    [
        (tagged(GOLD, SAID), None),
        (with_label_sets([[0, 1], [1, 1]], [[1, 1], [1, 0]]), "yes"),
        (ranked(*SEARCH), "1"),
    ],
)
def test_rows_that_belong_together_get_no_interval_and_no_test(dataset, positive):
    twice = replace(dataset, scored=dataset.scored * 2, labelling=dataset.labelling * 2)
    report = build_report(twice, positive)
    found = as_json(report)
    assert not found.keys() & {"mcnemar", "comparisons"}
    assert not any(each["intervals"] or "roc_auc_interval" in each for each in found["systems"])
    assert "no intervals or tests" in summary_tables(report)[0].notes[0]
    assert not list(report.limits_met)
