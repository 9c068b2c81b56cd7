"""The words of each kind of project's main table."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from evalcore import METRICS
from evallab.core.data.dataset import Dataset
from evallab.core.data.projects import Annotators, Entities, LabelSets, Queries
from evallab.core.display.notation import short_name
from evallab.report.projects import CLASS_RATES


class Headline(NamedTuple):
    title: str
    # Each metric's name, by key.
    names: Mapping[str, str]
    about: str
    # How the ordinary results, which follow, are taken. Empty if there are none.
    by_row: str = ""
    # What a system's `details` are of.
    detail: str = ""


_NOUNS: dict[type, str] = {Entities: "tokens", Queries: "documents"}


def row_noun(dataset: Dataset) -> str:
    return _NOUNS.get(type(dataset.project), "rows" if dataset.repeats else "items")


def extent(dataset: Dataset) -> str:
    """`12 items in 5 repeats`, or `14 tokens`."""
    repeats = f" in {dataset.repeats.count:,} repeats" if dataset.repeats else ""
    return f"{dataset.items:,} {_NOUNS.get(type(dataset.project), 'items')}{repeats}"


def headline_of(dataset: Dataset) -> Headline | None:
    match dataset.project:
        case Entities():
            return Headline(
                f"Results by entity, on {extent(dataset)}",
                {f"entity_{key}": f"Entity {METRICS[key].name_in_sentence}" for key in CLASS_RATES},
                "An entity is correct only if its start, its end and its type are correct, as in "
                "conlleval. There are no intervals or tests, because the tokens of a sentence are "
                "not independent.",
                "by token",
                "Type",
            )
        case LabelSets(labels):
            keys = (f"{way}_{key}" for way in ("micro", "macro") for key in CLASS_RATES)
            return Headline(
                f"Results on {extent(dataset)} with {len(labels):,} labels",
                {"micro_f1": "Micro F1", "macro_f1": "Macro F1", "exact_match": "Exact match"}
                | {key: short_name(key) for key in keys},
                "Micro averages add up the counts of all labels. Macro averages are the mean over "
                "all labels that appear in the true labels or the predictions. Exact match is the "
                "share of items whose labels are all correct. There are no intervals or tests, "
                "because the labels of an item are not independent.",
                detail="Label",
            )
        case Queries(codes=codes) if dataset.scored:
            queries, kept = (
                len(np.unique(codes)),
                len(np.unique(codes[dataset.scored[0].is_positive])),
            )
            left_out = f" ({queries - kept:,} more left out: no relevant document)"
            return Headline(
                f"Results on {kept:,} {'query' if kept == 1 else 'queries'}"
                + left_out * (kept < queries),
                {"mean_average_precision": "Mean average precision"},
                "Each query has its own average precision, and this is their mean. A relevant "
                "document that is not in the file does not count as missed. There are no "
                "intervals or tests, because the documents of a query are not independent.",
                "pooled over all queries",
            )
        case Annotators():
            return Headline(
                f"Agreement between annotators on {extent(dataset)}",
                {"accuracy": "Agreement", "kappa": "Cohen's kappa"},
                "Only the items that both people labelled count. Agreement is the share of these "
                "items that got the same label from both. Kappa is 0 if they agree only as often "
                "as by chance, and 1 if they always agree. There are no intervals or tests. The "
                "numbers describe only these people and these items.",
            )
    return None
