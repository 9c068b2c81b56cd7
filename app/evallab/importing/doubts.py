"""Signs that a table is not what it was taken for."""

from collections.abc import Iterator, Sequence

from evallab.importing.agreement import TELLING_ROWS, is_cut_from
from evallab.importing.class_scores import adds_up
from evallab.importing.conll import are_entity_tags
from evallab.importing.limits import MAX_CLASSES, ReadingError, listed, quoted, some_listed
from evallab.importing.names import Role, is_list_item, says_count, says_probability, says_subset
from evallab.importing.numbers import as_number
from evallab.importing.profile import Profile

# Ratings have no more steps than this.
_MOST_STEPS = 11


def check_not_regression(truth: Profile, others: Sequence[Profile]) -> None:
    steps = len(set(truth.values))
    is_estimated = any(
        c.role is Role.PREDICTION and c.is_numeric and not c.is_probability for c in others
    )
    is_continuous = truth.has_fractions and steps > min(len(truth.values) / 2, MAX_CLASSES)
    is_amount = is_estimated and steps > _MOST_STEPS and steps > 0.8 * len(truth.values)
    if truth.is_numeric and (is_continuous or is_amount) and steps > 2:
        raise ReadingError(
            f"The column {quoted(truth.name)} holds measurements, such as "
            f"{quoted(max(truth.cells[:5], key=len))}, and not classes. evallab evaluates "
            "classifiers, not regression."
        )


def check_same_numbering(truth: Profile, predicted: Profile) -> None:
    """Classes 1 to 3 beside predictions 0 to 2 overlap, and would give a wrong accuracy."""
    if not all(key.isdigit() for key in truth.keys | predicted.keys) or len(truth.keys) < 3:
        return
    gold, said = (sorted(map(int, column.keys)) for column in (truth, predicted))
    if {*gold[:1], *said[:1]} == {0, 1} and [n - gold[0] for n in gold] == [
        n - said[0] for n in said
    ]:
        raise ReadingError(
            f"The true classes in {quoted(truth.name)} run from {gold[0]} to {gold[-1]}, but the "
            f"predictions in {quoted(predicted.name)} from {said[0]} to {said[-1]}. "
            "Number them alike."
        )


def about_systems(
    truth: Profile, classes: Sequence[str], scores: Sequence[Profile], has_predictions: bool
) -> Iterator[str]:
    if are_entity_tags(classes):
        yield (
            "These results are by token, not by entity. conlleval and seqeval count an entity "
            "only if all of it is right, so their precision, recall and F1 differ."
        )
    words = [name for name in classes if as_number(name) is None]
    if len(words) == 1 and len(classes) > 2:
        yield f"{quoted(words[0])} is a class, beside numbers. If it is a mistake, empty its cells."
    if len(scores) > 1 and adds_up(scores):
        yield (
            f"The columns {some_listed([column.name for column in scores])} add up like one "
            "probability for each class, but were read as separate systems. To change that, name "
            f"them after {listed(classes)}."
        )
    may_be_output = truth.role in (None, Role.LABEL) and not has_predictions and len(scores) == 1
    if may_be_output and len(truth.whole) >= TELLING_ROWS and is_cut_from(truth, scores[0]):
        yield (
            f"{quoted(truth.name)} is exactly {quoted(scores[0].name)} cut at 0.5. If it is "
            "the model's prediction, this file has no true classes."
        )
    if len(unnamed := [c.name for c in scores if not (c.role or c.is_probability)]) > 1:
        yield f"{some_listed(unnamed)} were taken for scores, though they may be features."


def about_unused(unused: Sequence[Profile]) -> Iterator[str]:
    if names := [column.name for column in unused if column.role is not Role.ONE_HOT]:
        yield f"Columns not used: {some_listed(names)}."
    if any(is_list_item(column.name) and column.role is Role.SCORE for column in unused):
        yield "A list of scores is used only where the classes are numbered from 0."
    for column in unused:
        if says_probability(column.name) and not column.values and (cell := max(column.cells)):
            yield f"{quoted(column.name)} is no score, as {quoted(cell)} is not a number."
        if says_count(column.name) and column.is_numeric:
            yield f"Each row counts as one item, whatever the column {quoted(column.name)} says."
        if says_subset(column.name) and len(column.classes) > 1 and column.repeats:
            yield (
                f"The column {quoted(column.name)} divides the rows into {len(column.classes)} "
                "parts, and they are all counted together."
            )
