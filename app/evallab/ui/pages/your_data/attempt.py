"""One try at reading a table with the visitor's choices, and how those choices change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from evallab.data.dataset import Dataset
from evallab.findings import Findings, examine
from evallab.importing import (
    Loaded,
    NoTruthError,
    Reading,
    ReadingError,
    Table,
    WhichTruthError,
    build_dataset,
    propose,
)
from evallab.ui.dataset_picker import UPLOAD

GOLD, SCORE, PREDICTION, UNUSED = "gold", "score", "prediction", "unused"
BY, TEXT = "by", "text"
# The visitor gave the true column another role, and has yet to name a new one.
_VACANT = ""


@dataclass(frozen=True)
class Choices:
    """The arguments of `propose`, where None leaves a choice to it."""

    gold: str | None = None
    scores: tuple[str, ...] | None = None
    predictions: tuple[str, ...] | None = None
    positive: str | None = None
    lower: Mapping[str, bool] = field(default_factory=dict)
    by: str | None = None
    text: str | None = None


@dataclass(frozen=True, eq=False)
class Source:
    """What a visitor's table was made from, as far as they may return to it."""

    # Before any file of true classes was joined to it.
    table: Table
    # Kept only while there are other sheets to turn to.
    workbook: bytes | None = None


@dataclass(frozen=True, eq=False)
class Attempt:
    """It ends with a dataset, a problem, or a question: of `candidates`, or of the reading."""

    table: Table
    source: Source
    choices: Choices
    reading: Reading | None = None
    loaded: Loaded | None = None
    findings: Findings | None = None
    problem: str = ""
    # The columns that could be the truth, while the visitor has not said.
    candidates: tuple[str, ...] = ()
    # Whether a file of true classes could help.
    lacks_truth: bool = False

    @property
    def dataset(self) -> Dataset | None:
        return self.loaded.dataset if self.loaded else None

    @property
    def notices(self) -> tuple[str, ...]:
        so_far = (*self.table.notices, *(self.reading.notices if self.reading else ()))
        return self.loaded.notices if self.loaded else so_far

    @property
    def roles(self) -> dict[str, str]:
        reading, choices = self.reading, self.choices
        gold = reading.gold if reading else choices.gold
        scores = reading.all_scores if reading else choices.scores or ()
        predictions = reading.predictions if reading else choices.predictions or ()
        by, text = (reading.by, reading.text) if reading else (choices.by, choices.text)
        given = {by or "": BY, text or "": TEXT, gold or "": GOLD}
        given |= dict.fromkeys(scores, SCORE) | dict.fromkeys(predictions, PREDICTION)
        return {name: given.get(name, UNUSED) for name in self.table.columns}

    def with_role(self, column: str, role: str) -> Choices:
        choices, roles = self.choices, self.roles | {column: role}
        gold = next((name for name in roles if roles[name] == GOLD), _VACANT)
        for sole in (BY, TEXT):
            if sole in (role, self.roles[column]):
                name = column if role == sole else ""
                choices = replace(choices, by=name) if sole == BY else replace(choices, text=name)
        if role in (BY, TEXT) and self.roles[column] == UNUSED:
            return choices
        if role == GOLD:
            # The classes are new, so whatever the visitor has not set is proposed afresh.
            gold, choices = column, replace(choices, positive=None, lower={})
            if choices.scores is None:
                return replace(choices, gold=gold)
        return replace(
            choices,
            gold=gold,
            scores=tuple(name for name in roles if roles[name] == SCORE),
            predictions=tuple(name for name in roles if roles[name] == PREDICTION),
        )


def attempt(table: Table, source: Source, choices: Choices) -> Attempt:
    """The attempt keeps `table` as it is given, which may be packed."""
    bare, table = Attempt(table, source, choices), table.unpacked()
    if choices.gold == _VACANT:
        return replace(bare, problem="No column is marked as the true class.", lacks_truth=True)
    try:
        reading = propose(table, **vars(choices), may_guess=False)
        bare = replace(bare, reading=reading)
        if reading.needs_positive or reading.needs_direction:
            return bare
        loaded = build_dataset(table, reading, UPLOAD)
    except WhichTruthError as question:
        return replace(bare, candidates=question.candidates, lacks_truth=True)
    except ReadingError as error:
        return replace(bare, problem=str(error), lacks_truth=isinstance(error, NoTruthError))
    story = f"{loaded.dataset.n:,} items from {table.name}. Only you can see them."
    dataset = replace(loaded.dataset, title=f"Yours: {table.name}", story=story)
    findings = examine(dataset, reading.positive, by=reading.by)
    return replace(bare, loaded=replace(loaded, dataset=dataset), findings=findings)
