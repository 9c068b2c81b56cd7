"""Checks on what callers pass in, with errors that name the cause."""

import reprlib
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence, Set, Sized
from numbers import Real
from typing import Any, SupportsInt, cast

import numpy as np
from numpy.typing import DTypeLike, NDArray

Labels = Iterable[Hashable]
Scores = Iterable[float]
Floats = NDArray[np.floating[Any]]

_CLASSES_LISTED = 10
_MOST_CLASSES = 2_000
_MOST_CODES = 100
_FLATTEN = (
    "From a column for each class, take [:, 1] for scores or .argmax(axis=1) for labels. "
    "Join batches or sentences with numpy.concatenate."
)


def as_count(name: str, value: Any) -> int:
    if type(value) is int and value >= 0:
        return value  # the usual case, and far cheaper than asking whether it is Real
    if isinstance(value, bool) or not isinstance(value, Real) or value % 1 != 0:
        raise ValueError(f"{name} must be a whole number, not {value!r}.")
    if value < 0:
        raise ValueError(f"{name} is {value}, but a count cannot be negative.")
    return int(cast(SupportsInt, value))


def as_counts(name: str, values: Iterable[Any]) -> tuple[int, ...]:
    row = values if isinstance(values, list | tuple) else as_column(name, values).tolist()
    if set(map(type, row)) == {int} and min(row) >= 0:
        return tuple(row)
    each = enumerate(as_column(name, row).tolist())
    return tuple(as_count(f"{name}[{position}]", count) for position, count in each)


def check_confidence(confidence: float) -> None:
    if not 0 < confidence < 1:
        raise ValueError(f"confidence must lie between 0 and 1, not {confidence}.")


def as_column(name: str, values: Iterable[Any], dtype: DTypeLike | None = object) -> NDArray[Any]:
    """`dtype` is for plain lists; `object` keeps numpy from turning [1, "a"] into two strings."""
    if isinstance(values, str | Set | Mapping) or not isinstance(values, Iterable):
        found = reprlib.repr(values)
        raise ValueError(f"{name} must be a list, an array or a Series, not {found}.")
    items = values if hasattr(values, "__array__") else [*values]
    try:
        column = np.asarray(items, dtype if isinstance(items, list) else None)
    except ValueError:
        _refuse_nested(name, items)
        raise
    # Keras gives one column, of the shape (n, 1).
    if column.shape[1:] == (1,):
        column = column[:, 0]
    if column.ndim != 1:
        raise ValueError(
            f"{name} must hold one value an item, but has the shape {column.shape}. {_FLATTEN}"
        )
    return column


def _refuse_nested(name: str, items: Iterable[Any]) -> None:
    for position, item in enumerate(items):
        if isinstance(item, Collection) and not isinstance(item, str | bytes):
            raise ValueError(
                f"{name} must hold one value an item, but is nested at position {position}. "
                f"{_FLATTEN}"
            )


def _is_missing(value: Any) -> bool:
    same = value == value  # False for NaN, and no truth value at all for pandas' NA
    return value is None or not (isinstance(same, bool | np.bool_) and same)


def as_labels(name: str, values: Labels) -> NDArray[Any]:
    labels = as_column(name, values)
    if labels.dtype.kind in "fO":
        items = labels.tolist()
        try:
            found = set(items)
        except TypeError:
            _refuse_nested(name, items)
            raise
        if any(map(_is_missing, found)):
            position = next(i for i, label in enumerate(items) if _is_missing(label))
            raise ValueError(f"{name} has no label at position {position}.")
    return labels


def as_scores(values: Scores) -> Floats:
    column = as_column("scores", values, dtype=None)
    # Short floats stay as they are: widened, float32's 0.7 would fall below the threshold 0.7.
    is_short = column.dtype in (np.float16, np.float32)
    try:
        scores = column if is_short else column.astype(np.float64, copy=False)
    except (TypeError, ValueError) as error:
        _refuse_nested("scores", column)
        raise ValueError(f"Every score must be a number: {error}.") from None
    finite = np.isfinite(scores)
    if not finite.all():
        position = int(np.argmin(finite))
        found = "NaN" if np.isnan(scores[position]) else "infinite"
        raise ValueError(f"The score at position {position} is {found}; scores must be finite.")
    return scores


def check_same_length(gold: Sized, name: str, other: Sized) -> None:
    if len(gold) != len(other):
        raise ValueError(f"The lengths differ: gold has {len(gold)} items, {name} {len(other)}.")


def distinct(labels: Iterable[Hashable]) -> list[Any]:
    """Sorted where the labels can be compared, otherwise in order of appearance."""
    found: list[Any] = list(dict.fromkeys(labels))
    try:
        return sorted(found)
    except TypeError:
        return found


def check_classes(found: Sequence[Hashable]) -> None:
    """Refuses the two slips that would give a matrix with an empty diagonal."""
    if len(found) > _MOST_CLASSES:
        raise ValueError(
            f"There are {len(found):,} different labels, and a matrix takes {_MOST_CLASSES:,}. "
            "If they are scores, use Sweep.from_scores."
        )
    texts = {label for label in found if isinstance(label, str)}
    for label in found:
        if not isinstance(label, str) and (
            twins := texts & {f"{label}", f"{label}".removesuffix(".0")}
        ):
            raise ValueError(
                f"The labels {label!r} and {min(twins)!r} look alike, but only one is text. "
                "Give gold and predicted the same type."
            )


def tally(*columns: NDArray[Any]) -> Counter[Any]:
    """How often each tuple of labels occurs."""
    if all(map(_are_small_codes, columns)):
        shape = (_MOST_CODES,) * len(columns)
        counted = np.bincount(np.ravel_multi_index(columns, shape))
        filled = np.flatnonzero(counted)
        codes = zip(np.unravel_index(filled, shape), columns, strict=True)
        labels = zip(*(each.astype(column.dtype).tolist() for each, column in codes), strict=True)
        return Counter(dict(zip(labels, counted[filled].tolist(), strict=True)))
    return Counter(zip(*(column.tolist() for column in columns), strict=True))


def _are_small_codes(column: NDArray[Any]) -> bool:
    """Those are counted without making a Python object of each item."""
    if column.dtype.kind not in "bi" or not len(column):
        return False
    return bool(column.min() >= 0 and column.max() < _MOST_CODES)


def label_pairs(gold: Labels, predicted: Labels) -> Counter[tuple[Any, Any]]:
    """How often each (true, predicted) pair occurs."""
    truth, output = as_labels("gold", gold), as_labels("predicted", predicted)
    check_same_length(truth, "predicted", output)
    pairs = tally(truth, output)
    check_classes(distinct(label for pair in pairs for label in pair))
    return pairs


def _first_score(labels: Iterable[Hashable]) -> Hashable | None:
    return next((x for x in labels if isinstance(x, float | np.floating) and x % 1), None)


def slip_in(pairs: Collection[tuple[Any, Any]]) -> str:
    """Why these predictions can hardly be meant as classes of gold; empty if they can."""
    gold, predicted = (distinct(pair[side] for pair in pairs) for side in (0, 1))
    known = set(gold)
    if score := _first_score(label for label in predicted if label not in known):
        return (
            f"predicted holds {score}, which is not a class in gold. "
            "If these are scores, use Sweep.from_scores, or turn them into labels: scores >= 0.5."
        )
    if min(len(gold), len(predicted)) > 1 and known.isdisjoint(predicted):
        return (
            f"gold has the classes {listed(gold)} and predicted has {listed(predicted)}. "
            "Use the same class names in both."
        )
    return ""


def check_two_class_labels(
    pairs: Collection[tuple[Any, Any]], positive: Hashable, is_known: bool = False
) -> None:
    """Refuses what would otherwise pass for a system that flags nothing."""
    if slip := slip_in(pairs):
        raise ValueError(slip)
    found = distinct(label for pair in pairs for label in pair)
    # A single class may simply be all negatives; among several, the name must be wrong.
    if len(found) > 1 and positive not in found and not is_known:
        raise ValueError(
            f"The positive class {positive!r} is not among the classes {listed(found)}."
        )


def listed(classes: Iterable[Hashable]) -> str:
    names = [repr(label) for label in classes]
    return ", ".join(names[:_CLASSES_LISTED]) + (", …" if len(names) > _CLASSES_LISTED else "")


def scored_items(
    gold: Labels, scores: Scores, positive: Hashable
) -> tuple[NDArray[np.bool_], Floats]:
    """Which items are positive, and their scores."""
    labels, numbers = as_labels("gold", gold), as_scores(scores)
    check_same_length(labels, "scores", numbers)
    is_positive = np.asarray(labels == positive, dtype=np.bool_)
    # A single class may simply be all negatives; among several, the name must be wrong.
    if not is_positive.any() and len(classes := distinct(labels.tolist())) > 1:
        advice = (
            "Give gold first, then the scores" if _first_score(classes) else "Name one as positive="
        )
        raise ValueError(
            f"The positive class {positive!r} is not in gold, whose classes are {listed(classes)}."
            f" {advice}."
        )
    return is_positive, numbers
