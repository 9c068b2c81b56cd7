"""Choose a tree's depth on one part of a split, and see whether its test accuracy is still fair."""

from collections.abc import Mapping, Sequence
from functools import cache

from evallab.api.encoding import Payload
from evallab.core.data.reference import ValidatedRun, pooled, validated_runs
from evallab.core.display.notation import decimal
from evallab.pages.train_test.figures import accuracy_frame, depth_axis
from evallab.widgets.core.payload import Bulk

# A link's word for each part, and its field of a ValidatedRun.
PARTS = {"training": "train", "validation": "validation", "test": "test"}


def sizes_of(key: str) -> list[int]:
    return sorted({size for size, _ in validated_runs(key)})


def _splits(key: str, size: int) -> list[Mapping[int, ValidatedRun]]:
    return [trees for (each, _), trees in validated_runs(key).items() if each == size]


def _best_depths(trees: Mapping[int, ValidatedRun], part: str) -> list[int]:
    """Returns the depths that score best on this part. The first, the shallowest, is chosen."""
    scores = {depth: getattr(run, PARTS[part]) for depth, run in trees.items()}
    best = max(scores.values())
    return sorted(depth for depth, score in scores.items() if score == best)


def _outcome(chosen: Sequence[ValidatedRun]) -> dict[str, str]:
    test, unused = pooled([run.test for run in chosen]), pooled([run.unused for run in chosen])
    sign = "+" if test > unused else ""
    return {"test": decimal(test), "unused": decimal(unused), "gap": sign + decimal(test - unused)}


def average_outcome(key: str, size: int, part: str) -> dict[str, str]:
    return _outcome([trees[_best_depths(trees, part)[0]] for trees in _splits(key, size)])


def _heights(trees: Mapping[int, ValidatedRun], part: str) -> list[float]:
    return [float(getattr(run, PARTS[part])) for run in trees.values()]


def _split(trees: Mapping[int, ValidatedRun]) -> Payload:
    best = {part: _best_depths(trees, part) for part in PARTS}
    return {
        part: {"heights": _heights(trees, part), "best": depths, **_outcome([trees[depths[0]]])}
        for part, depths in best.items()
    }


@cache
def choosing_bulk(key: str) -> Bulk:
    every = list(validated_runs(key).values())
    depths, first = list(every[0]), next(iter(every[0].values()))
    lowest = min(min(_heights(trees, part)) for trees in every for part in PARTS)
    return Bulk(
        {
            "depths": depths,
            "trained": first.train.denominator,
            "unused": first.unused.denominator,
            "splits": {size: [*map(_split, _splits(key, size))] for size in sizes_of(key)},
            "averages": {
                size: {part: average_outcome(key, size, part) for part in PARTS}
                for size in sizes_of(key)
            },
            "figure": accuracy_frame(depth_axis(depths), int(lowest * 10) / 10),
        }
    )
