"""Step three: a table and its reading become a dataset."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from evallab.data.dataset import Codes, Dataset, LabellingSystem, ScoredSystem
from evallab.importing import companions
from evallab.importing.class_scores import ClassScores
from evallab.importing.labels import Classes, LabelColumn, is_yes
from evallab.importing.limits import (
    MAX_CLASSES,
    ReadingError,
    lines_named,
    listed,
    quoted,
    some_listed,
)
from evallab.importing.names import says_probability
from evallab.importing.numbers import ScoreColumn, as_number
from evallab.importing.proposal import Reading, sizes_listed
from evallab.importing.table import Table

Scores = NDArray[np.float64]
Compact = NDArray[np.float64 | np.int16]


@dataclass(frozen=True)
class Loaded:
    """A dataset, and everything that was left out, ambiguous or assumed on the way to it."""

    dataset: Dataset
    notices: tuple[str, ...]
    # For each of the table's rows, whether it became an item.
    kept: NDArray[np.bool_]


def _opening_threshold(name: str, scores: Scores) -> tuple[float, str | None]:
    """Where to cut, and why when that is not 0.5. The true classes play no part in it."""
    low, high = scores.min(), scores.max()
    if low >= 0 and high <= 1:
        return 0.5, None
    if low < 0 < high:
        return 0.0, "where logits and margins change sign"
    if low >= 0 and high <= 100 and ("%" in name or says_probability(name)):
        return 50.0, "as for percentages"
    return float(np.quantile(scores, 0.5, method="higher")), "their median"


def _compact(scores: Scores) -> Compact:
    """A rating is two bytes in the file, and would be eight as a float."""
    whole = scores.clip(-(2**15), 2**15 - 1).astype(np.int16)
    return whole if np.array_equal(whole, scores) else scores


class _Assembly:
    """The items that have a value in every column in use, so that all systems share them."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self._reading = reading
        names = (reading.gold, *reading.predictions)
        labels = [LabelColumn(name, table.columns[name]) for name in names]
        translated = [self._translate(column) for column in labels[1:]]
        classes = Classes(labels[0], labels[1:])
        self.notices = [*filter(None, translated), *classes.notices]
        codes = {column.name: classes.codes(column) for column in labels}
        gaps = {name: column < 0 for name, column in codes.items()}
        scores = {}
        for name in reading.all_scores:
            column = ScoreColumn(name, table.columns[name], table.lines)
            scores[name], gaps[name] = column.values, np.isnan(column.values)
            self.notices += column.notices
        self.kept = kept = self._complete_rows(table, gaps)
        scored = (label for group in reading.class_scores for label in group.columns)
        self.classes = tuple(dict.fromkeys((*classes.names, *scored)))
        if len(self.classes) > MAX_CLASSES:
            raise ReadingError(f"The columns name more classes than the limit of {MAX_CLASSES}.")
        self._lines = table.lines[kept]
        # One column at a time, so that there are never two copies of them all.
        self._scores = {name: scores.pop(name)[kept] for name in list(scores)}
        for group in reading.class_scores:
            if group.are_logits and not any(map(reading.lower.get, group.columns.values())):
                self._to_probabilities(list(group.columns.values()))
        self._codes = {name: column[kept] for name, column in codes.items()}
        self.gold = self._codes[reading.gold]
        self._is_of_class: dict[str, NDArray[np.bool_]] = {}
        if len(np.flatnonzero(np.bincount(self.gold))) < 2:
            left = "only one class is" if len(self.gold) else "no rows are"
            raise ReadingError(" ".join([f"Without missing values, {left} left.", *self.notices]))

    def _to_probabilities(self, names: list[str]) -> None:
        logits = np.array([self._scores[name] for name in names])
        odds = np.exp(logits - logits.max(axis=0))
        self._scores |= zip(names, odds / odds.sum(axis=0), strict=True)
        self.notices.append(
            f"{some_listed(names)} were read as logits. The scores and thresholds are the "
            "probabilities that softmax makes of them."
        )

    def _translate(self, column: LabelColumn) -> str | None:
        """Writes predictions that have a direction in the true classes. Returns a note."""
        reading, lower = self._reading, bool(self._reading.lower.get(column.name))
        if reading.positive is None or column.name not in reading.lower:
            return None
        negative = next(name for name in reading.classes if name != reading.positive)
        meanings = {
            key: reading.positive if is_yes(key) != lower else negative
            for key in sorted(column.distinct, key=is_yes)
        }
        column.rename(meanings)
        read = " and ".join(f"{key} as {quoted(name)}" for key, name in meanings.items())
        return f"In {quoted(column.name)}, evallab read {read}."

    def _complete_rows(
        self, table: Table, gaps: Mapping[str, NDArray[np.bool_]]
    ) -> NDArray[np.bool_]:
        for name, missing in gaps.items():
            if missing.any():
                lines = lines_named(table.lines[missing].tolist())
                self.notices.append(f"{lines}: left out, as {quoted(name)} is missing there.")
        return np.asarray(~np.logical_or.reduce(list(gaps.values())))

    def _system(self, column: str, name: str, positive: str, scores: Compact) -> ScoredSystem:
        lower = bool(self._reading.lower[column])
        threshold, reason = _opening_threshold(column, self._scores[column])
        notice = (
            f"The scores in {quoted(column)} are not all between 0 and 1, so the default "
            f"threshold is {threshold:.15g}, {reason}."
        )
        if reason and notice not in self.notices:
            self.notices.append(notice)
        if positive not in self._is_of_class:
            self._is_of_class[positive] = self.gold == self.classes.index(positive)
        return ScoredSystem(name, positive, self._is_of_class[positive], scores, threshold, lower)

    def scored(self) -> Iterator[ScoredSystem]:
        reading = self._reading
        positives = list(reading.classes) if reading.positive is None else [reading.positive]
        for column in reading.scores:
            scores = _compact(self._scores[column])
            for positive in positives:
                name = column if reading.positive else f"{column} ({positive} is positive)"
                yield self._system(column, name, positive, scores)
        for group in reading.class_scores:
            for label in sorted(reading.classes, key=lambda label: label != reading.positive):
                column = group.columns[label]
                yield self._system(column, column, label, _compact(self._scores[column]))

    def _predictions(self, name: str) -> Codes:
        codes = self._codes[name]
        said = [self.classes[code] for code in np.flatnonzero(np.bincount(codes))]
        if strangers := [label for label in said if label not in self._reading.classes]:
            line = self._lines[np.argmax(np.isin(codes, [*map(self.classes.index, strangers)]))]
            found = f"Line {line}, column {quoted(name)}: no item's true class is"
            are_numbers = [
                None not in map(as_number, each) for each in (said, self._reading.classes)
            ]
            if strangers == said and are_numbers == [True, False]:
                raise ReadingError(
                    f"The predictions in {quoted(name)} are numbers ({listed(said)}), but the "
                    f"true classes are words ({listed(self._reading.classes)}). Write both alike, "
                    "as a LabelEncoder's inverse_transform does."
                )
            if strangers == said:
                raise ReadingError(
                    f"{found} {listed(strangers)}. Write the predictions as the true classes are "
                    f"written: {listed(self._reading.classes)}."
                )
            self.notices.append(f"{found} {listed(strangers)}, so these predictions are wrong.")
        return codes

    def _best_class(self, group: ClassScores, name: str) -> Codes:
        scores = np.array([self._scores[column] for column in group.columns.values()])
        scores *= -1 if any(map(self._reading.lower.get, group.columns.values())) else 1
        if (tied := (scores == scores.max(axis=0)).sum(axis=0) > 1).any():
            self.notices.append(
                f"{lines_named(self._lines[tied].tolist())}: classes tie for {quoted(name)}, "
                f"which takes the first of them in the order {listed(group.columns)}."
            )
        codes = np.array([self.classes.index(label) for label in group.columns], dtype=np.int8)
        return np.asarray(codes[scores.argmax(axis=0)])

    def labelling(self) -> Iterator[LabellingSystem]:
        for name in self._reading.predictions:
            yield LabellingSystem(name, self._predictions(name))
        taken = [*self._reading.predictions, *self._reading.all_scores]
        for group in self._reading.class_scores:
            taken.append(name := group.name_among(taken))
            yield LabellingSystem(name, self._best_class(group, name))


def build_dataset(table: Table, reading: Reading, key: str = "upload") -> Loaded:
    """Where no class is positive, a score column gives one system for each class as positive."""
    if not reading.all_scores and not reading.predictions:
        raise ReadingError(
            f"No column of scores or predictions was found beside the true class in "
            f"{quoted(reading.gold)}. The columns are {some_listed(list(table.columns))}."
        )
    assembly = _Assembly(table, reading)
    columns, kept = table.columns, assembly.kept
    dataset = Dataset(
        key=key,
        title=PurePath(table.name).name,
        story="",
        credit="",
        classes=assembly.classes,
        gold=assembly.gold,
        scored=tuple(assembly.scored()),
        labelling=tuple(assembly.labelling()),
        texts=companions.Texts(columns[reading.text], kept) if reading.text else None,
        groups=tuple(companions.grouping(name, columns[name], kept) for name in reading.groups),
    )
    if reading.scores and reading.positive and len(reading.classes) > 2:
        rest = {name: size for name, size in reading.classes.items() if name != reading.positive}
        assembly.notices.append(f"These classes all count as negative: {sizes_listed(rest)}.")
    return Loaded(dataset, (*table.notices, *reading.notices, *assembly.notices), kept)
