"""Which columns are systems, and which are features that only stand beside them."""

from collections.abc import Sequence

from evallab.importing.agreement import (
    ENOUGH_ROWS,
    MORE_THAN_CHANCE,
    agreement,
    changes_along,
    is_cut_from,
    is_never_below_chance,
    is_one_to_one,
    share_known,
)
from evallab.importing.answers import is_two_valued_code, names_a_class
from evallab.importing.class_scores import adds_up, group_by_class
from evallab.importing.label_sets import share_of_labels
from evallab.importing.labels import Classes, key_of
from evallab.importing.limits import quoted, some_listed
from evallab.importing.names import (
    TEXT,
    TRUTH_ROLES,
    Role,
    around_class,
    is_list_item,
    is_named_after,
    says,
    says_detector,
    says_part,
    says_probability,
    subject_of,
)
from evallab.importing.profile import Profile
from evallab.importing.reading import Draft

_SAYS_CLASSES = (Role.PREDICTION, Role.MODEL)


class _Columns:
    """The columns beside the truth, sorted by what they hold."""

    def __init__(self, free: Sequence[Profile], truth: Profile, classes: Classes) -> None:
        self._truth, self._classes, self._free = truth, classes, free
        self.predictions = list(filter(self._holds_classes, free))
        numbers = [c for c in free if c.is_numeric and c not in self.predictions]
        self.grouped = self._class_score_columns(numbers)
        self.scores = [c for c in numbers if not self._is_code(c) or c.name in self.grouped]

    def _is_for_a_class(self, column: Profile) -> bool:
        is_output = column.role is Role.META or says_probability(column.name)
        is_plain = key_of(column.name) in self._truth.keys
        return is_plain or (is_output and bool(around_class(column.name, self._classes.names)))

    def _holds_classes(self, column: Profile) -> bool:
        # A tree's probabilities may all be 0 or 1.
        is_score = column.role is Role.SCORE or self._is_for_a_class(column)
        if (is_score and column.is_numeric) or is_list_item(column.name):
            return False
        if column.has_fractions:
            return bool(column.keys) and column.keys <= self._truth.keys
        if column.role not in _SAYS_CLASSES:
            return share_known(column, self._truth) > (0.9 if column.is_numeric else 0.5)
        if is_two_valued_code(column, self._classes):
            return True
        if column.is_numeric:
            is_among_many = len(self._classes.names) > 2 and self._truth.is_numeric
            return is_among_many or share_known(column, self._truth) > 0.5
        return names_a_class(column, self._classes)

    def _is_code(self, column: Profile) -> bool:
        """The number of a class, which is no score."""
        is_few = 0 < len(column.classes) <= len(self._classes.names) and not column.has_fractions
        return is_few and column.role is Role.PREDICTION and not is_list_item(column.name)

    def _class_score_columns(self, numbers: Sequence[Profile]) -> set[str]:
        """One score for each class, and the prediction that Orange names them after."""
        by_name = {column.name: column for column in numbers}
        names: set[str] = set()
        for group in group_by_class(numbers, self._classes.names):
            columns = [by_name[name] for name in group.columns.values()]
            is_output = columns[0].role in (Role.SCORE, Role.PREDICTION, Role.META)
            are_shares = any(column.has_fractions for column in columns) and adds_up(columns)
            if is_output or are_shares or not subject_of(group.stem):
                names |= {group.stem, *group.columns.values()}
        return names

    def is_named(self, column: Profile) -> bool:
        """Whether its name or a flag says that it is a system's output."""
        if column.name in self.grouped or column.role in _SAYS_CLASSES:
            return True
        if column.role is not Role.SCORE:
            is_alone = all(each.role is not Role.PREDICTION for each in self.predictions)
            is_flagged = column.role is Role.META or (column.role is Role.LABEL and is_alone)
            return (is_flagged and column in self.predictions) or self._is_for_a_class(column)
        # "Quality Score" is about something else, unlike "spam score" or "mine_score, mine_pred".
        others = [each.name for each in self._free if each.role is Role.PREDICTION]
        familiar = subject_of(" ".join([self._truth.name, *self._classes.names, *others]))
        is_familiar = says_probability(column.name) or subject_of(column.name) <= familiar
        return is_familiar or says_detector(column.name)

    def looks_like_output(self, column: Profile) -> bool:
        is_margin = column.role is Role.SCORE and min(column.values, default=0) < 0
        return column in self.predictions or column.is_probability or is_margin

    def beside(self, named: Sequence[Profile], others: Sequence[Profile]) -> list[Profile]:
        """Those that spell out the classes and, in a table without features, those like `named`."""
        if any(column.role is Role.META for column in named):
            return []
        spelt_out = [c for c in others if c in self.predictions and not c.is_generic]
        rest = [column for column in others if column not in spelt_out]
        has_predictions = any(c.role is Role.PREDICTION and c in self.predictions for c in named)
        first = min(column.position for column in (self._truth, *named))
        if all(column.role is Role.MODEL for column in named):
            rest = [column for column in rest if column.position > first]
        are_output = all(
            self.looks_like_output(column)
            and (column.position > first or column.role)
            and not (has_predictions and column in self.predictions)
            for column in rest
        )
        return spelt_out + rest * are_output

    def is_confidence(self, score: Profile, predicted: Profile) -> bool:
        """Whether it may be the probability of whichever class was predicted."""
        if not is_never_below_chance(score, max(len(self._classes.names), len(predicted.classes))):
            return False
        # Only a class in its name, or many rows that one threshold parts, show that it is not.
        changes = changes_along(score, predicted)
        is_cut = changes == 1 and len(score.whole) >= ENOUGH_ROWS
        is_cleared = is_cut or self._is_for_a_class(score) or predicted.role is not Role.PREDICTION
        return changes > 1 or not is_cleared


def _could_be_output(others: Sequence[Profile], truth: Profile) -> list[Profile]:
    """Not a group, a copy of the truth, or `predicted_mood` while `topic` is the truth."""
    has_own = any(is_named_after(column.name, truth.name) for column in others)
    subjects = [c.name for c in others if has_own and c.role not in _SAYS_CLASSES]
    subjects = list(filter(subject_of, subjects))
    return [
        column
        for column in others
        if not (says_part(column.name) and not (column.has_fractions or says_part(truth.name)))
        and not (column.role in TRUTH_ROLES and is_one_to_one(column, truth))
        and not (column.role and any(is_named_after(column.name, name) for name in subjects))
    ]


def _in_other_words(free: Sequence[Profile], found: _Columns, truth: Profile) -> list[Profile]:
    """Predictions that are not written in the true classes, where no others are."""
    rest = [c for c in free if c not in found.scores + found.predictions and any(c.cells)]
    named = [
        column
        for column in rest
        if column.role in _SAYS_CLASSES or (column.role, truth.role) == (Role.LABEL, Role.GOLD)
    ]
    named = [c for c in named if len(set(c.cells)) > 1 or not found.scores]
    rest = [column for column in rest if not (column.role or says(column.name, TEXT))]
    confidences = {c.position for c in found.scores if is_never_below_chance(c, 2)}
    alike = [c for c in rest if len(c.classes) == len(truth.classes) and c.has_duplicates]
    has_output = any(c.position or c.has_fractions or c.role for c in found.scores)
    return named or [c for c in alike if c.position + 1 in confidences or not has_output][-1:]


def choose_systems(
    draft: Draft, classes: Classes, positive: str | None
) -> tuple[list[Profile], list[Profile]]:
    """Returns the columns of scores and those of predictions. Doubts go to the draft."""
    truth, notices = draft.truth, draft.reading.notices
    free = _could_be_output(draft.free, truth)
    found = _Columns(free, truth, classes)
    coded = [] if found.predictions else _in_other_words(free, found, truth)
    possible = [column for column in free if column in found.scores + found.predictions]
    named = list(filter(found.is_named, possible)) + coded
    named = named or [column for column in found.scores if column.role is Role.SCORE]
    rest = [column for column in possible if column not in named]
    if named:
        beside = found.beside(named, rest)
        doubtful = [c for c in beside if c.is_generic and not c.role]
        doubtful = [c for c in doubtful if agreement(c, truth) < MORE_THAN_CHANCE]
        chosen = named + [column for column in beside if column not in doubtful]
    else:
        chosen = list(filter(found.looks_like_output, rest)) or rest
        doubtful = rest if len(rest) > 1 and not all(map(found.looks_like_output, rest)) else []
    if doubtful:
        names = some_listed([column.name for column in doubtful])
        text = f"Which columns are a system's output, and which are features? Check {names}."
        draft.ask("systems", text)
    predictions = [c for c in free if c in chosen and c not in found.scores]
    scores = [column for column in found.scores if column in chosen]
    lone = [column for column in scores if column.name not in found.grouped]
    for score in lone if len(lone) != len(classes.names) or not adds_up(lone) else ():
        if is_list_item(score.name):
            continue
        if any(found.is_confidence(score, each) for each in predictions):
            reason = "It seems to be the system's confidence in its predicted class"
        elif predictions and len(classes.names) > 2 and positive is None:
            reason = "No class is chosen as positive"
        else:
            continue
        scores.remove(score)
        notices.append(
            f"The column {quoted(score.name)} is not used. {reason}, and the table has no set of "
            f"scores for all {len(classes.names)} true classes."
        )
    if not chosen:
        # A column named as output is read even if it is broken, so that the user hears why.
        scores = [column for column in free if column.role is Role.SCORE]
    notices += [
        f"{quoted(c.name)} is not used as a score, because {quoted(max(c.cells))} is not a number."
        for c in free
        if chosen and says_probability(c.name) and not c.values and any(c.cells)
    ]
    if len(chosen) == 1 and truth.role is not Role.GOLD and is_cut_from(truth, chosen[0]):
        notices.append(
            f"{quoted(truth.name)} is exactly what {quoted(chosen[0].name)} predicts at the "
            "threshold 0.5. If it is the model's prediction, this file has no true classes."
        )
    count = len(scores + predictions)
    gapped = [c.name for c in scores if count > 1 and c.has_gaps_beside(truth)]
    if 0 < len(gapped) < count:
        text = (
            f"Some items have no score in {some_listed(gapped)}. If you use that column as a "
            "system, those items are left out for every system."
        )
        draft.ask("systems", text)
    return scores, predictions


def systems_of_sets(
    free: Sequence[Profile], labels: Sequence[str]
) -> tuple[list[Profile], list[Profile]]:
    """With several labels an item: the columns for single labels, and those that list labels."""
    numbers = [column for column in free if column.is_numeric and column.role]
    groups = group_by_class(numbers, labels, are_sets=True)
    grouped = {name for group in groups for name in group.columns.values()}
    lists = [c for c in free if c.name not in grouped and share_of_labels(c, labels) > 0.5]
    lists = [column for column in lists if column.role or not column.is_numeric]
    return [column for column in numbers if column.name in grouped], lists
