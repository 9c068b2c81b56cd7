"""Every round of k-fold cross-validation, at each depth."""

from collections.abc import Sequence
from functools import cache

from evalcore import Ratio
from evallab.api.encoding import Payload
from evallab.core.data.reference import fold_scores, pooled
from evallab.core.display.notation import decimal
from evallab.widgets.core.payload import Bulk


def fold_counts(key: str) -> list[int]:
    return sorted({k for k, _ in fold_scores(key)})


def rounds(scores: Sequence[Ratio]) -> Payload:
    return {
        "folds": [(score.numerator, score.denominator, decimal(score)) for score in scores],
        "mean": decimal(pooled(scores)),
        "range": [decimal(min(scores)), decimal(max(scores))],
    }


@cache
def folds_bulk(key: str) -> Bulk:
    scores = fold_scores(key)
    return Bulk(
        {
            "depths": sorted({depth for _, depth in scores}),
            "foldCounts": fold_counts(key),
            "rounds": {f"{k}:{depth}": rounds(each) for (k, depth), each in scores.items()},
        }
    )
