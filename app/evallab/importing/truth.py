"""Which column is the truth. Names can settle it. Cells only show what else it could be."""

from collections.abc import Sequence

from evallab.importing.agreement import (
    ENOUGH_ROWS,
    MORE_THAN_CHANCE,
    agreement,
    changes_along,
    is_cut_from,
    is_never_below_chance,
    is_recoding,
    share_known,
)
from evallab.importing.class_scores import adds_up, group_by_class
from evallab.importing.labels import is_yes_or_no, key_of
from evallab.importing.limits import MAX_CLASSES, ReadingError, quoted, some_listed
from evallab.importing.names import (
    LABEL_ONLY,
    OUTPUT_ROLES,
    PERSON,
    PROGRAM,
    QUERY,
    TRUTH_ROLES,
    Role,
    is_named_after,
    says,
    says_only,
    subject_of,
)
from evallab.importing.profile import Profile

_MOST_COMPARED = 8
# Ratings have no more steps than this.
_MOST_STEPS = 11


class NoTruthError(ReadingError):
    """No column holds true classes. They may be in another file."""


class _Candidates:
    def __init__(self, columns: Sequence[Profile]) -> None:
        """`columns` are all that could be a system's output."""
        self._columns = columns
        self._outputs = [c for c in columns if c.role in OUTPUT_ROLES]
        self._shares = [c for c in columns if c.is_probability]
        self._said = [c for c in self._outputs if c.role is Role.PREDICTION and c.classes]
        self._said = [c for c in self._said if not c.has_fractions and c.has_duplicates]
        # Sentences may name the classes without being them.
        self._said = [c for c in self._said if max(len(key.split()) for key in c.keys) <= 3]

    def _is_paired(self, column: Profile) -> bool:
        """`x` or `true_x` beside `predicted_x`."""
        return column.role is not Role.MODEL and any(
            each.role is Role.PREDICTION
            and is_named_after(each.name, column.name)
            and bool(column.classes or not each.classes)
            for each in self._outputs
        )

    def is_called_true(self, column: Profile) -> bool:
        is_gold = column.role is Role.GOLD and not subject_of(column.name)
        return (is_gold and not column.is_row_number) or self._is_paired(column)

    def is_called_class(self, column: Profile) -> bool:
        """`label`, `fraud` beside `fraud_probability`, or `pet` beside `p_cat` and `p_dog`."""
        if column.role in TRUTH_ROLES:
            # A submission names its scores after the target.
            return not (column.is_row_number or (column.is_probability and not column.classes))
        if column.role or len(column.classes) < 2:
            return False
        is_words = not column.is_numeric and not is_yes_or_no(column.keys)
        return (is_words and bool(group_by_class(self._shares, sorted(column.keys)))) or any(
            is_named_after(score.name, column.name) for score in self._shares
        )

    def _is_predicted_in(self, column: Profile) -> bool:
        return any(share_known(c, column) > 0.5 for c in self._said if c is not column)

    def fits(self, column: Profile) -> bool:
        """Whether the table holds an output that could be about this column's classes."""
        if self._said:
            return self._is_predicted_in(column)
        others = [each for each in self._columns if each is not column]
        near = (c for c in others if c.role or abs(c.position - column.position) <= 2)
        return (
            (len(column.classes) == 2 and any(each.is_numeric for each in others))
            or any(share_known(each, column) > 0.8 for each in near)
            or (len(self._shares) == len(column.classes) > 1 and adds_up(self._shares))
        )

    def could_be_true(self, column: Profile) -> bool:
        """For a column whose name does not say so. Predictions may be its classes in a code."""
        if (
            column.role
            or len(column.classes) < 2
            or column.has_fractions
            or not column.has_duplicates
        ):
            return False
        if says_only(column.name, QUERY):
            return False
        is_coded = any(len(each.classes) == len(column.classes) for each in self._said)
        return is_coded or not self._said or self._is_predicted_in(column)

    def _has_confidence(self, column: Profile) -> bool:
        """Pipelines call their prediction "label", and put their confidence in it beside it."""
        scores = [each for each in self._outputs if each.role is Role.SCORE and not self._said]
        classes = len(column.classes) or 1
        return says(column.name, LABEL_ONLY) and any(
            is_never_below_chance(score, classes) for score in scores
        )

    def _is_cut(self, column: Profile) -> bool:
        return any(is_cut_from(column, score) for score in self._shares[:_MOST_COMPARED])

    def may_have_no_truth(self, column: Profile) -> bool:
        is_evident = len(column.whole) >= ENOUGH_ROWS and len(self._outputs) == 1
        return is_evident and self._has_confidence(column) and self._support(column) < 0.5

    def _support(self, column: Profile) -> float:
        outputs = [c for c in self._said or self._outputs or self._shares if c is not column]
        return max((agreement(each, column) for each in outputs[:_MOST_COMPARED]), default=0)

    def likelihood(self, column: Profile) -> tuple[float, ...]:
        """Only to order a proposal."""
        is_output = self._is_cut(column) or self._has_confidence(column)
        is_output |= says(column.name, PROGRAM)
        is_named = bool(column.role and self._outputs)
        fits = self.fits(column) or (bool(column.role) and not self._said)
        support = round(self._support(column) + MORE_THAN_CHANCE * is_named, 1)
        return fits, says(column.name, PERSON), not is_output, support

    def alternatives(self, named: Profile, others: Sequence[Profile]) -> list[Profile]:
        """A "label" may be a prediction, and a "Class" a feature, such as a passenger's."""
        fitting = list(filter(self.fits, others))
        if not fitting or not self.fits(named) or self._has_confidence(named):
            return fitting
        alike = [column for column in fitting if column.classes & named.classes]
        scores = [c for c in self._outputs[:_MOST_COMPARED] if c.is_numeric and not self._said]
        if named.role and (not self._outputs or any(changes_along(c, named) == 1 for c in scores)):
            return alike
        if says(named.name, LABEL_ONLY) or not named.role:
            # Any feature may hold 0 and 1, and the systems stand after the truth.
            before = [c for c in alike if c.position < named.position and not c.is_generic]
            return [c for c in alike if c in before or says(c.name, PERSON)]
        return [c for c in fitting if c in alike or self._support(c) > self._support(named)]

    def distinct(self, columns: Sequence[Profile], positive: str) -> list[Profile]:
        """Of a class's name and its number, the one in which the user or the predictions speak."""
        kept: list[Profile] = []
        ranked = sorted(columns, key=lambda c: (positive not in c.keys, not self.fits(c)))
        for column in ranked:
            if not any(is_recoding(column, other) for other in kept[:_MOST_COMPARED]):
                kept.append(column)
        return [column for column in columns if column in kept]

    def is_only_reading(self, column: Profile, others: Sequence[Profile]) -> bool:
        """Among features it must agree with the output too, or the file may have no truth."""
        if (list(filter(self.fits, others)) or others) != [column]:
            return False
        rest = [c for c in self._columns if c is not column and c not in self._outputs]
        has_features = (
            any(each.is_numeric or each.has_duplicates for each in rest) and self._outputs
        )
        return not has_features or self._support(column) >= MORE_THAN_CHANCE


def choose_truth(
    eligible: Sequence[Profile], outputs: Sequence[Profile], positive: str | None
) -> tuple[Profile, str]:
    """The proposed column, and a question unless it is the only one that could be meant."""
    found, wanted = _Candidates(outputs), key_of(positive or "")
    certain = [c for c in eligible if c.role is Role.FLAGGED_GOLD] or list(
        filter(found.is_called_true, eligible)
    )
    named = found.distinct(certain or list(filter(found.is_called_class, eligible)), wanted)
    others = [c for c in eligible if c not in named and found.could_be_true(c)]
    if named:
        named = list(filter(found.fits, named)) or named
        candidates = named + ([] if certain else found.alternatives(named[0], others))
        if len(candidates) == 1 and (certain or not found.may_have_no_truth(named[0])):
            return named[0], ""
    elif not others:
        raise NoTruthError(
            "There are no true classes to compare the predictions with. None of these columns "
            "looks like true classes: "
            f"{some_listed([column.name for column in eligible or outputs])}."
        )
    else:
        candidates = list(filter(found.fits, others)) or others
        if found.is_only_reading(candidates[0], others):
            return candidates[0], ""
    in_order = sorted(candidates, key=lambda column: column.position)
    best, *rest = sorted(in_order, key=found.likelihood, reverse=True)
    other = (
        f"or {some_listed([c.name for c in rest])}"
        if rest
        else ("or the file may have no true classes")
    )
    return best, f"Which column holds the true classes? It could be {quoted(best.name)}, {other}."


def check_not_regression(truth: Profile, others: Sequence[Profile]) -> None:
    steps = len(set(truth.values))
    is_continuous = truth.has_fractions and steps > min(len(truth.values) / 2, MAX_CLASSES)
    is_estimated = steps > _MOST_STEPS and any(
        c.role is Role.PREDICTION and c.has_fractions and not c.is_probability for c in others
    )
    if steps > 2 and "0.5" not in truth.classes and (is_continuous or is_estimated):
        raise ReadingError(
            f"The column {quoted(truth.name)} holds measurements, such as "
            f"{quoted(max(truth.cells[:5], key=len))}, and not classes. evallab evaluates "
            "classifiers, not regression."
        )
