"""The counts behind the main results of a tagger, of several labels an item, and of a search."""

import re
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from evalcore import CELLS, Counts, Undefined, Value
from evalcore.metrics import NO_ITEMS
from evalcore.values import divide
from evallab.core.data.dataset import Codes, ScoredSystem
from evallab.core.data.projects import Entities, Queries

CLASS_RATES = ("precision", "recall", "f1")
_TAG = re.compile(r"([BIESLU])(?:[-_](.*))?", re.IGNORECASE)


def added_up(counts: Iterable[Counts]) -> Counts:
    each = list(counts)
    return Counts(**{cell: sum(getattr(own, cell) for own in each) for cell in CELLS})


def entity_counts(
    project: Entities, tags: Sequence[str], gold: Codes, predicted: Codes
) -> dict[str, Counts]:
    """By type, as conlleval counts: an entity is right if its start, end and type are."""
    parsed = [_TAG.fullmatch(tag) for tag in tags]
    places = [each[1].upper() if each else "O" for each in parsed]
    names, types = np.unique(
        [(each[2] or "(no type)") if each else "" for each in parsed], return_inverse=True
    )
    is_inside, opens, closes = (np.isin(places, [*of]) for of in ("BIESLU", "BSU", "ESLU"))

    def entities(codes: Codes) -> NDArray[np.int64]:
        """Each as one number, whose remainder is its type."""
        inside, kinds = is_inside[codes], types[codes]
        breaks = project.starts_sentence | opens[codes]
        breaks[1:] |= closes[codes[:-1]] | (kinds[1:] != kinds[:-1])
        breaks[0] = True
        starts = np.flatnonzero(inside & breaks)
        ends = np.flatnonzero(inside & np.append(breaks[1:], True))
        return np.asarray((starts * len(codes) + ends) * len(names) + kinds[starts], np.int64)

    true, said = entities(gold), entities(predicted)
    both = np.intersect1d(true, said, assume_unique=True)
    sizes = (np.bincount(of % len(names), minlength=len(names)) for of in (both, true, said))
    return {
        str(name): Counts(tp=tp, fp=flagged - tp, fn=positives - tp, tn=0)
        for name, tp, positives, flagged in zip(names, *sizes, strict=True)
        if positives or flagged
    }


def label_counts(
    labels: Sequence[str], has: NDArray[np.bool_], given: NDArray[np.bool_]
) -> dict[str, Counts]:
    """The arrays have a row for each item. A label that neither holds is left out."""
    cells = (has & given, ~has & given, has & ~given, ~has & ~given)
    return {
        label: Counts(tp=tp, fp=fp, fn=fn, tn=tn)
        for label, tp, fp, fn, tn in zip(labels, *(c.sum(axis=0) for c in cells), strict=True)
        if tp or fp or fn
    }


def _macro(key: str, counts: Mapping[str, Counts]) -> Value:
    values = {label: own.rate(key) for label, own in counts.items()}
    for label, value in values.items():
        if isinstance(value, Undefined):
            return Undefined(f"for the label {label}, {value.reason}")
    mean: Value = sum(values.values()) / len(values) if values else Undefined("no item has a label")
    return mean


def label_averages(counts: Mapping[str, Counts], is_right: NDArray[np.bool_]) -> dict[str, Value]:
    """`is_right` has a row for each item."""
    pooled = added_up(counts.values())
    return {
        **{f"micro_{key}": pooled.rate(key) for key in CLASS_RATES},
        **{f"macro_{key}": _macro(key, counts) for key in CLASS_RATES},
        "exact_match": divide(int(is_right.all(axis=1).sum()), len(is_right), NO_ITEMS),
    }


def mean_average_precision(project: Queries, system: ScoredSystem) -> Value:
    """Over the queries that have a relevant document. Tied documents are found together."""
    if not system.is_positive.any():
        return Undefined("no query has a relevant document")
    order = np.lexsort((-system.ranking, project.codes))
    query, score, relevant = project.codes[order], system.scores[order], system.is_positive[order]
    # A relevant document counts with the precision at the end of its tie.
    ends = np.flatnonzero(np.append((query[1:] != query[:-1]) | (score[1:] != score[:-1]), True))
    rows, found = np.flatnonzero(relevant), np.append(0, np.cumsum(relevant))
    first, stop = np.searchsorted(query, query[rows]), ends[np.searchsorted(ends, rows)] + 1
    sums = np.bincount(query[rows], (found[stop] - found[first]) / (stop - first))
    sizes = np.bincount(query[rows])
    return float(np.mean(sums[sizes > 0] / sizes[sizes > 0]))
