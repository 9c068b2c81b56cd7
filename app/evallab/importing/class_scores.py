"""Score columns that belong together, one for each class."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from evallab.importing.agreement import gini
from evallab.importing.labels import Classes, aliases, key_of
from evallab.importing.limits import MAX_CLASSES
from evallab.importing.names import (
    LOGIT,
    MARGIN,
    Role,
    around_class,
    is_list_item,
    role_of,
    says,
    says_probability,
)
from evallab.importing.profile import Profile


@dataclass(frozen=True)
class ClassScores:
    """One system's score column for each class, keyed by class."""

    # What the columns' names have in common.
    stem: str
    columns: Mapping[str, str]
    are_probabilities: bool
    # A logit means something only beside the others of its row.
    are_logits: bool = False

    def name_among(self, taken: Collection[str]) -> str:
        """For the system that predicts the class with the highest score."""
        is_a_name = self.stem and self.stem not in taken and not self.are_probabilities
        name = self.stem if is_a_name else f"highest {self.stem or 'score'}"
        return f"{name} ({', '.join(self.columns.values())})" if name in taken else name


def adds_up(columns: Sequence[Profile]) -> bool:
    """Whether each row's scores make 1, or 100, as far as rounding allows."""
    rows = zip(*(column.numbers for column in columns), strict=True)
    sums = [sum(n for n in row if n is not None) for row in rows if None not in row]
    slack = 0.01 + 0.005 * min(len(columns), MAX_CLASSES)
    return any(all(math.isclose(s, whole, rel_tol=slack) for s in sums) for whole in (1, 100))


def _are_logits(columns: Sequence[Profile], stem: str) -> bool:
    """Named so, or a network's output with both signs. A margin is a score by itself."""
    has_negatives = any(min(column.values, default=0) < 0 for column in columns)
    is_output = len(columns) == 2 or role_of(stem) is Role.PREDICTION
    return says(stem, LOGIT) or (has_negatives and is_output and not says(stem, MARGIN))


def _with_absent_classes(
    group: dict[str, Profile], before: str, after: str, scores: Sequence[Profile], are_sets: bool
) -> dict[str, Profile]:
    """A model may know a class that no item in this file has."""
    wider = group | {
        column.name.removeprefix(before).removesuffix(after): column
        for column in scores
        if column.name.startswith(before)
        and column.name.endswith(after)
        and column not in group.values()
    }
    columns = list(wider.values())
    belong = len(wider) <= MAX_CLASSES and (is_list_item(columns[0].name) or adds_up(columns))
    return wider if belong or (are_sets and before + after) else group


def group_by_class(
    scores: Sequence[Profile], classes: Sequence[str], *, are_sets: bool = False
) -> list[ClassScores]:
    """Columns whose names differ only in the class that they name."""
    groups: dict[tuple[str, str], dict[str, Profile]] = {}
    for label, spellings in aliases(classes).items():
        for column in scores:
            if around := around_class(column.name, spellings):
                groups.setdefault(around, {})[label] = column
    found = []
    for (before, after), group in groups.items():
        if len(group) < len(classes):
            continue
        whole, rest = _with_absent_classes(group, before, after, scores, are_sets), before + after
        columns = {label: column.name for label, column in whole.items()}
        # model_0 and model_1 are two systems, even when the classes are 0 and 1.
        numbered = all(name.removeprefix(before)[0].isdigit() for name in columns.values())
        is_list = all(map(is_list_item, columns.values()))
        stem = rest.replace("()", "").replace("[]", "").replace("=)", ")").strip(" _.:=-")
        are_logits = _are_logits(list(whole.values()), stem)
        is_network = says(stem, LOGIT) or (are_logits and role_of(stem) is Role.PREDICTION)
        if not numbered or are_sets or is_list or is_network or adds_up(list(whole.values())):
            found.append(ClassScores(stem, columns, says_probability(rest), are_logits))
    return found


def _are_one_system(scores: Sequence[Profile], classes: Sequence[str]) -> bool:
    """One column for each class, though none is named after its class."""
    names = [column.name for column in scores]
    are_alike = all(map(is_list_item, names)) or all(says(name, LOGIT) for name in names)
    return len(scores) == len(classes) and (are_alike or adds_up(scores))


def _matched_by(
    predicted: Profile, scores: Sequence[Profile], classes: Sequence[str]
) -> dict[str, str]:
    """`prob_0` is for "cat" if it is the highest in just the rows where "cat" is predicted."""
    by_key = {key_of(label): label for label in classes}
    rows = zip(predicted.cells, *(column.numbers for column in scores), strict=True)
    pairs = {
        (scores[numbers.index(max(numbers))].name, by_key.get(key_of(said), ""))
        for said, *numbers in rows
        if said and None not in numbers and numbers.count(max(numbers)) == 1
    }
    is_one_to_one = len(pairs) == len(dict(pairs)) and sorted(dict(pairs).values()) == sorted(
        classes
    )
    return dict(pairs) if is_one_to_one else {}


def class_groups(
    scores: Sequence[Profile],
    predictions: Sequence[Profile],
    classes: Sequence[str],
    given: Mapping[str, str],
) -> list[ClassScores]:
    """`given` has the class of some columns. Others go by their names, or by the predictions."""
    named = group_by_class([column for column in scores if column.name not in given], classes)
    if not (given or named) and predictions and _are_one_system(scores, classes):
        given = _matched_by(predictions[0], scores, classes)
    if not (columns := [column for column in scores if column.name in given]):
        return named
    is_logit = says(columns[0].name, LOGIT) or min(min(c.values, default=0) for c in columns) < 0
    by_class = {label: name for label in classes for name in given if given[name] == label}
    return [*named, ClassScores("logit" if is_logit else "score", by_class, True, is_logit)]


def proposed_classes(scores: Sequence[Profile], truth: Profile, classes: Classes) -> dict[str, str]:
    """The classes in their order, as scikit-learn has them, unless two then run backwards."""
    if not _are_one_system(scores, classes.names):
        return {}
    is_backwards = len(scores) == 2 and gini(scores[1], truth, classes.names[1]) < 0
    order = classes.names[:: -1 if is_backwards else 1]
    return {column.name: label for column, label in zip(scores, order, strict=True)}
