"""The truth and each system's output as arrays, with a row for each row of the table."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from evallab.core.data.dataset import NO_CLASS, Codes, LabellingSystem
from evallab.importing.answers import Answers, meanings_of
from evallab.importing.class_scores import ClassScores
from evallab.importing.grid import Positions
from evallab.importing.label_sets import read_sets
from evallab.importing.labels import Classes, key_of, natural_order
from evallab.importing.limits import (
    MAX_CLASSES,
    ReadingError,
    lines_named,
    listed,
    quoted,
    some_listed,
)
from evallab.importing.numbers import ScoreColumn
from evallab.importing.profile import Profile
from evallab.importing.reading import Reading

Scores = NDArray[np.float64]

_MOST_MEANINGS = 5


class Outputs:
    """With several `labels` an item, each array has a column for each of them."""

    def __init__(self, columns: Mapping[str, Profile], lines: Positions, reading: Reading) -> None:
        self._columns, self._lines, self._reading = columns, lines, reading
        self.notices: list[str] = []
        self.caveats: list[str] = []
        self.labels: tuple[str, ...] = ()
        # The rows that lack a value, by column.
        self.gaps: dict[str, NDArray[np.bool_]] = {}
        # Each scored system's name, column and positive class.
        self.scored: list[tuple[str, str, str]] = []
        self.labelling: list[LabellingSystem] = []
        self._scores: dict[str, Scores] = {}
        for name in reading.choices.scores or ():
            column = ScoreColumn(name, columns[name].whole, lines)
            self._scores[name], self.gaps[name] = column.values, np.isnan(column.values)
            self.notices += column.notices
        if reading.choices.annotators:
            self.classes, self.gold = self._of_annotators()
        elif reading.choices.several_labels:
            self.classes, self.gold = self._of_label_sets()
        else:
            self.classes, self.gold = self._of_classes()
        self.no_class = self.classes.index(NO_CLASS) if NO_CLASS in self.classes else -1

    def take_scores(self, column: str) -> Scores:
        """The last system that needs a column takes it away."""
        is_shared = self._reading.choices.positive is None and column in self._reading.scores
        return self._scores[column] if is_shared else self._scores.pop(column)

    def _of_annotators(self) -> tuple[tuple[str, ...], Codes]:
        names = self._reading.choices.annotators
        classes = Classes(names[0], pa.concat_arrays([self._columns[n].whole for n in names]))
        self.notices += classes.notices
        codes = np.where(classes.codes < 0, len(classes.names), classes.codes).astype(np.int8)
        self.labelling = list(map(LabellingSystem, names, codes.reshape(len(names), -1)))
        passed_over = [NO_CLASS] * bool((classes.codes < 0).any())
        return (*classes.names, *passed_over), self.labelling[0].predicted

    def _of_label_sets(self) -> tuple[tuple[str, ...], Codes]:
        choices, groups = self._reading.choices, self._reading.class_scores
        names = (choices.gold or "", *(choices.predictions or ()))
        scored = [label for group in groups for label in group.columns]
        labels, (gold, *said) = read_sets([self._columns[name] for name in names], scored)
        self.labels = tuple(labels)
        self.labelling = [
            LabellingSystem(name, marks.astype(np.int8))
            for name, marks in zip(names[1:], said, strict=True)
        ]
        for group in groups:
            by_key = {key_of(label): self._scores[name] for label, name in group.columns.items()}
            if lacking := [label for label in labels if key_of(label) not in by_key]:
                raise ReadingError(f"{quoted(group.stem)} has no column for {listed(lacking)}.")
            scores, name = np.array([by_key[key_of(label)] for label in labels]).T, group.stem
            if np.isin(scores[~np.isnan(scores)], (0, 1)).all():
                self.labelling.append(LabellingSystem(name, (scores == 1).astype(np.int8)))
            else:
                self._scores[name] = scores
                self.scored.append((name, name, "yes"))
        return ("no", "yes"), gold.astype(np.int8)

    def _of_classes(self) -> tuple[tuple[str, ...], Codes]:
        reading, choices = self._reading, self._reading.choices
        truth = Classes(choices.gold or "", self._columns[choices.gold or ""].whole)
        self.notices += truth.notices
        self.gaps = {choices.gold or "": truth.codes < 0, **self.gaps}
        said = [self._columns[name] for name in choices.predictions or ()]
        answers = [Answers(column, truth, meanings_of(column, truth, choices)) for column in said]
        known = {*truth.names, *(name for each in answers for name in each.classes)}
        known |= {label for group in reading.class_scores for label in group.columns}
        names = tuple(sorted(known, key=lambda n: (n == NO_CLASS, natural_order(key_of(n)))))
        if len(known - {NO_CLASS}) > MAX_CLASSES:
            raise ReadingError(f"The columns name more classes than the limit of {MAX_CLASSES}.")
        for each in answers:
            self.labelling.append(LabellingSystem(each.name, each.codes(names)))
            self.notices += each.notices()
        given = [f"{quoted(a)} as {quoted(c)}" for (_, a), c in choices.meanings.items() if c]
        if given:
            more = ", and so on" * (len(given) > _MOST_MEANINGS)
            self.caveats.append(
                "These predictions were read as you chose: "
                f"{', '.join(given[:_MOST_MEANINGS])}{more}."
            )
        for column in reading.scores:
            self.scored += [
                (column if choices.positive else f"{column} ({label} is positive)", column, label)
                for label in ([choices.positive] if choices.positive else truth.names)
            ]
        for group in reading.class_scores:
            self._add_class_scores(group, names)
        gold = np.array(list(map(names.index, truth.names)), dtype=np.int8)[truth.codes]
        if not (reading.scores and choices.positive and len(truth.names) > 2):
            return names, gold
        if choices.query and not self.labelling and all(map(str.isdigit, truth.keys)):
            self.caveats.append(f"Grades of {choices.positive} or more count as relevant.")
            is_relevant = gold >= names.index(choices.positive)
            return (f"below {choices.positive}", choices.positive), is_relevant.astype(np.int8)
        rest = [name for name in truth.names if name != choices.positive]
        self.caveats.append(f"For scores, these classes count as negative: {some_listed(rest)}.")
        return names, gold

    def _add_class_scores(self, group: ClassScores, names: tuple[str, ...]) -> None:
        choices, columns = self._reading.choices, list(group.columns.values())
        scores = np.array([self._scores[column] for column in columns])
        if choices.lower.get(columns[0]):
            scores = -scores
        elif group.are_logits:
            odds = np.exp(scores - scores.max(axis=0))
            self._scores |= zip(columns, odds / odds.sum(axis=0), strict=True)
            self.notices.append(
                f"{some_listed(columns)} were read as logits. Softmax turned them into "
                "probabilities. All scores and thresholds here are those probabilities."
            )
        for label in sorted(self._reading.classes, key=lambda label: label != choices.positive):
            self.scored.append((group.columns[label], group.columns[label], label))
        name = group.name_among([*self._scores, *(each.name for each in self.labelling)])
        if (tied := (scores == scores.max(axis=0)).sum(axis=0) > 1).any():
            self.notices.append(
                f"{lines_named(self._lines[tied].tolist())}: several classes have the same "
                f"highest score. {quoted(name)} then predicts the first of them in the order "
                f"{listed(group.columns)}."
            )
        codes = np.array(list(map(names.index, group.columns)), dtype=np.int8)
        self.labelling.append(LabellingSystem(name, codes[scores.argmax(axis=0)], is_derived=True))
