"""Step three: a table and its reading become a dataset."""

from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from evallab.core.data.dataset import Dataset, LabellingSystem, Repeats, ScoredSystem
from evallab.core.data.projects import Annotators, Entities, LabelSets, Project, Queries
from evallab.importing import metadata
from evallab.importing.conll import sentence_numbers
from evallab.importing.grid import Positions
from evallab.importing.items import Items, Numbers, counts_of
from evallab.importing.limits import ReadingError, lines_named, quoted
from evallab.importing.names import says_probability
from evallab.importing.outputs import Outputs, Scores
from evallab.importing.profile import profiles
from evallab.importing.reading import Reading
from evallab.importing.rows import select
from evallab.importing.table import Table

# Probabilities are rounded, and sums of them can end a little over 1.
_ROUNDING = 0.001


@dataclass(frozen=True)
class Loaded:
    """A dataset, and everything that was left out, ambiguous or assumed on the way to it."""

    dataset: Dataset
    notices: tuple[str, ...]
    # Each item's line in the file.
    lines: Positions


def _opening_threshold(name: str, scores: Scores) -> tuple[float, str | None]:
    """Where to cut, and why when that is not 0.5. The true classes play no part in it."""
    low, high = scores.min(), scores.max()
    if low >= -_ROUNDING and high <= 1 + _ROUNDING:
        return 0.5, None
    if low < 0 < high:
        return 0.0, "This is usual for logits and margins"
    if low >= 0 and high <= 100 * (1 + _ROUNDING) and ("%" in name or says_probability(name)):
        return (
            (50.0, "This is usual for percentages")
            if high > 2
            else (0.5, "This is usual for probabilities")
        )
    return float(np.quantile(scores, 0.5, method="higher")), "This is the median of the scores"


def _compact(scores: Scores) -> NDArray[np.float64 | np.int16]:
    """A rating is two bytes in the file, and would be eight as a float."""
    whole = scores.clip(-(2**15), 2**15 - 1).astype(np.int16)
    return whole if np.array_equal(whole, scores) else scores


class _Assembly:
    """The items that have a true class and every score, so that all systems share them."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self._table, self._choices, self._columns = table, reading.choices, profiles(table)
        self.outputs = outputs = Outputs(self._columns, table.lines, reading)
        self.notices = outputs.notices
        self.caveats = [*table.caveats, *reading.caveats]
        # The rows of each system that a column names, or else of all.
        self.blocks: dict[str, Numbers] = {"": np.arange(len(table))}
        self.repeats: Repeats | None = None
        choices = reading.choices
        systems = {*(choices.scores or ()), *(choices.predictions or ()), *choices.annotators}
        others = [c for c in self._columns.values() if c.name not in {choices.gold, *systems}]
        items = Items(self._columns[choices.gold or choices.annotators[0]], others)
        if choices.stacked:
            self._unstack(items)
        self._leave_out_gaps()
        has_tests = not (choices.query or choices.repeats or reading.has_tags)
        if has_tests and (ids := items.shared_ids(self.rows)):
            self.caveats.append(
                f"Some rows have the same {quoted(ids)}. Intervals and tests treat all rows as "
                "independent items. So the intervals may be too narrow, and the p-values too "
                "small."
            )
        if choices.threshold is not None and outputs.scored:
            self.caveats.append(f"The threshold is {choices.threshold:.15g}.")
        if choices.count:
            self._multiply(counts_of(table, choices.count))
        if len(np.unique(outputs.gold[self.rows])) < 2 - bool(choices.annotators):
            left = "only one class is" if len(self.rows) else "no rows are"
            raise ReadingError(
                " ".join(
                    [f"After the rows with missing values are removed, {left} left.", *self.notices]
                )
            )
        if choices.repeats:
            self.repeats = items.as_repeats(self._columns[choices.repeats], self.rows)
            self.caveats.append(
                f"The results count all repeats in {quoted(choices.repeats)} together."
            )

    @property
    def rows(self) -> Numbers:
        return next(iter(self.blocks.values()))

    def _unstack(self, items: Items) -> None:
        stacked = self._columns[self._choices.stacked]
        self.blocks = items.of_systems(stacked, self._columns.get(self._choices.repeats))
        if lacking := len(self._table) - len(self.blocks) * len(self.rows):
            self.caveats.append(
                "Some items are missing for at least one system. Their rows are left out: "
                f"{lacking:,}."
            )

    def _leave_out_gaps(self) -> None:
        is_whole = np.ones(len(self.rows), dtype=np.bool_)
        for name, missing in self.outputs.gaps.items():
            if missing.any():
                lines = lines_named(self._table.lines[missing].tolist())
                self.notices.append(f"{lines}: left out, because {quoted(name)} is missing there.")
                is_whole &= ~np.any([missing[rows] for rows in self.blocks.values()], axis=0)
        if lacking := len(is_whole) - is_whole.sum():
            self.blocks = {name: rows[is_whole] for name, rows in self.blocks.items()}
            self.caveats.append(f"Items without a true class or a score are left out: {lacking:,}.")

    def _multiply(self, counts: Numbers) -> None:
        """Counted rows do not say which items two systems share."""
        if len(self.blocks) > 1:
            raise ReadingError(
                "The rows hold counts, so evallab cannot compare the systems item by item. Keep "
                "only one system."
            )
        self.blocks = {name: rows.repeat(counts[rows]) for name, rows in self.blocks.items()}
        self.caveats.append(
            f"The column {quoted(self._choices.count)} gives the number of items in each row."
        )

    def _called(self, block: str, name: str) -> str:
        is_alone = len(self.outputs.scored) + len(self.outputs.labelling) == 1
        return block if block and is_alone else f"{block}: {name}" if block else name

    def scored(self) -> list[ScoredSystem]:
        outputs, systems = self.outputs, []
        gold = outputs.gold[self.rows].ravel()
        is_of_class = {label: gold == outputs.classes.index(label) for *_, label in outputs.scored}
        # One column at a time, so that there are never two copies of them all.
        for name, column, positive in outputs.scored:
            whole = outputs.take_scores(column)
            for block, rows in self.blocks.items():
                scores, called = whole[rows].ravel(), self._called(block, name)
                threshold, reason = self._choices.threshold, None
                if threshold is None:
                    threshold, reason = _opening_threshold(column, scores)
                notice = (
                    f"The scores in {quoted(called if block else column)} are not all between 0 "
                    f"and 1, so the default threshold is {threshold:.15g}. {reason}."
                )
                if reason and notice not in self.notices and not self._choices.query:
                    self.notices.append(notice)
                lower = self._choices.lower.get(column, False)
                is_positive, kept = is_of_class[positive], _compact(scores)
                systems.append(ScoredSystem(called, positive, is_positive, kept, threshold, lower))
        return systems

    def labelling(self) -> list[LabellingSystem]:
        systems = [
            LabellingSystem(
                self._called(block, each.name), each.predicted[rows].ravel(), each.is_derived
            )
            for each in self.outputs.labelling
            for block, rows in self.blocks.items()
        ]
        for system in () if self._choices.annotators else systems:
            if unanswered := np.count_nonzero(system.predicted == self.outputs.no_class):
                self.caveats.append(
                    f"Some answers of {quoted(system.name)} are empty or do not match exactly one "
                    f"class. They count as wrong: {unanswered:,}."
                )
        return systems

    def project(self, sentences: Numbers | None) -> Project | None:
        if self._choices.annotators:
            return Annotators()
        if self.outputs.labels:
            return LabelSets(self.outputs.labels)
        if self._choices.query and self.outputs.scored:
            query = self._columns[self._choices.query]
            used, codes = np.unique(query.codes[self.rows], return_inverse=True)
            return Queries(tuple(query.spellings[at] for at in used), codes.astype(np.int32))
        if sentences is not None:
            if sentences[0] == sentences[-1]:
                self.notices.append(
                    "All tokens are read as one sentence. To separate sentences, add empty lines "
                    'or a column "sentence_id".'
                )
            return Entities(np.diff(sentences[self.rows], prepend=-1) != 0)
        return None


def build_dataset(whole: Table, reading: Reading, key: str = "upload") -> Loaded:
    """Where no class is positive, a score column gives one system for each class as positive."""
    choices = reading.choices
    table, is_selected = select(whole, choices)
    assembly = _Assembly(table, reading)
    outputs, rows = assembly.outputs, assembly.rows
    project = assembly.project(sentence_numbers(whole)[is_selected] if reading.has_tags else None)
    each_label = rows.repeat(len(outputs.labels)) if outputs.labels else rows
    has_texts = choices.text and not outputs.labels
    scored, labelling = assembly.scored(), assembly.labelling()
    dataset = Dataset(
        key=key,
        title=PurePath(table.name).name,
        story="",
        credit="",
        classes=outputs.classes,
        gold=outputs.gold[rows].ravel(),
        scored=tuple(scored),
        labelling=tuple(labelling),
        texts=metadata.Texts(table.columns[choices.text or ""], rows) if has_texts else None,
        groups=tuple(
            metadata.grouping(name, metadata.parts_of(table, name, choices.repeats), each_label)
            for name in reading.groups
        ),
        repeats=None if outputs.labels else assembly.repeats,
        project=project,
        caveats=(*assembly.caveats, *outputs.caveats),
    )
    notices = (*table.notices, *reading.notices, *assembly.notices)
    lines = table.lines[rows]
    # Usually every row is an item, and one array serves the table and the dataset.
    return Loaded(dataset, notices, whole.lines if np.array_equal(lines, whole.lines) else lines)
