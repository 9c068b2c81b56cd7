"""One try at reading a table with the visitor's choices, and how a column's role changes them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from evallab.core.data.dataset import Dataset
from evallab.importing import (
    Choices,
    Loaded,
    NoTruthError,
    Question,
    Reading,
    ReadingError,
    build_dataset,
    propose,
)
from evallab.pages.shared.stored_dataset import UPLOAD
from evallab.report import Report, build_report
from evallab.your_data.packed_table import PackedTable

# The roles are the keys of `choices.USES`, and this one.
UNUSED = "unused"
_OF_SEVERAL = ("scores", "predictions", "annotators")
# On the page, the column to split by and the text are proposed too.
NO_CHOICES = Choices(by=None, text=None)
# The visitor gave the true column another role, and has yet to name a new one.
_VACANT = ""
# Pairs times items. Beyond it, DeLong's tests take seconds, and wait to be asked for.
_QUICK_TESTS = 3_000_000


@dataclass(frozen=True, eq=False)
class Attempt:
    """It ends with a dataset, a problem, or a reading that waits to be confirmed."""

    table: PackedTable
    choices: Choices
    notices: tuple[str, ...]
    reading: Reading | None = None
    loaded: Loaded | None = None
    report: Report | None = None
    problem: str = ""
    # Whether a file of true classes could help.
    lacks_truth: bool = False

    @property
    def dataset(self) -> Dataset | None:
        return self.loaded.dataset if self.loaded else None

    @property
    def roles(self) -> dict[str, str]:
        used = dict((self.reading.choices if self.reading else self.choices).uses())
        return {name: used.get(name, UNUSED) for name in self.table.head}

    def _for_new_truth(self, column: str) -> Choices:
        """The choices, less those that depend on the true classes or give `column` a use."""
        old = self.choices
        uses: dict[str, Any] = {
            use: name
            for name, use in old.uses()
            if use not in ("gold", *_OF_SEVERAL) and name != column
        }
        return replace(
            NO_CHOICES,
            **uses,
            threshold=old.threshold,
            only=tuple(cell for cell in old.only if cell[0] != column),
            visible_only=old.visible_only,
            all_rows=old.all_rows,
        )

    def with_role(self, column: str, role: str) -> Choices:
        before, shown = self.roles, self.reading.choices if self.reading else self.choices
        roles, touched = before | {column: role}, {before[column], role}
        people = [name for name in roles if roles[name] == "annotators"]
        if role == "gold":
            return replace(self._for_new_truth(column), gold=column)
        if role == "annotators" and not shown.annotators:
            # Of two people, neither is the truth.
            others = [name for name in roles if roles[name] in ("gold", "predictions")]
            return replace(self._for_new_truth(column), annotators=(*others, column))
        if before[column] == "annotators" and len(people) < 2:
            return self._for_new_truth(column)
        changes: dict[str, Any] = {
            use: column if use == role else "" for use in touched - {UNUSED, *_OF_SEVERAL}
        }
        if touched & {"count", "stacked", "repeats"}:
            changes["all_rows"] = role == UNUSED
        if touched & {"gold", *_OF_SEVERAL}:
            changes |= {use: tuple(n for n in roles if roles[n] == use) for use in _OF_SEVERAL}
            changes["score_classes"] = {} if column in shown.score_classes else shown.score_classes
            changes["lower"] = {k: v for k, v in self.choices.lower.items() if k != column}
        return replace(self.choices, **changes)


def has_slow_tests(report: Report) -> bool:
    return len(report.scored_pairs) * report.dataset.n > _QUICK_TESTS


def attempt(packed: PackedTable, choices: Choices, asked: Sequence[Question] = ()) -> Attempt:
    """Reads the table with these choices. What was `asked` stays open until it is confirmed."""
    table = packed.unpacked()
    bare = Attempt(packed, choices, table.notices)
    if choices.gold == _VACANT and not choices.annotators:
        return replace(bare, problem="No column is marked as the true class.", lacks_truth=True)
    try:
        reading = propose(table, choices)
        bare = replace(bare, reading=reading, notices=(*table.notices, *reading.notices))
        systems = {"", *reading.answers, *reading.choices.lower}
        new = {(each.topic, each.column) for each in reading.questions}
        reading.questions[:0] = (
            q for q in asked if q.column in systems and (q.topic, q.column) not in new
        )
        if reading.questions or asked:
            return replace(bare, lacks_truth=reading.asks("truth") and not table.joined)
        loaded = build_dataset(table, reading, UPLOAD)
    except ReadingError as error:
        return replace(bare, problem=str(error), lacks_truth=isinstance(error, NoTruthError))
    story = f"{loaded.dataset.n:,} rows from {table.name}. Only you can see them."
    story = " ".join([story, *loaded.dataset.caveats])
    dataset = replace(loaded.dataset, title=f"Yours: {table.name}", story=story)
    report = build_report(dataset, reading.choices.positive, by=reading.choices.by or "")
    if not has_slow_tests(report):
        # Now, so that no page's thread has to compute them.
        _ = report.delong
    loaded = replace(loaded, dataset=dataset)
    return replace(bare, loaded=loaded, report=report, notices=loaded.notices)
