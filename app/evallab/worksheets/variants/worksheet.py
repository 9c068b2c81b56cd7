"""A checked worksheet, and its variants."""

import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from cachetools import LRUCache, cached

from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.model.answer_keys import Keys, Variant
from evallab.worksheets.model.errors import FieldError, Place, unknown
from evallab.worksheets.model.facts import Facts
from evallab.worksheets.model.questions import Paper
from evallab.worksheets.model.schema.sheet import ExerciseSpec, SheetSpec
from evallab.worksheets.variants.draw_search import (
    ChosenDraw,
    DataBlock,
    PlacedQuestion,
    choose,
    places_that_may_be_empty,
)
from evallab.worksheets.variants.exercises import compose, data_name

MAX_SEED = 999_999_999

_TRIAL_SEEDS = (1, 2, 3)
# Questions tried out for the trial seeds, in a whole sheet. It keeps every variant quick to make.
_MOST_WORK = 12_000
# Of the variants that are kept, in all: some 200 handouts, or 15 of the longest sheet.
_MOST_QUESTIONS_KEPT = 3_000
# Draws of more work than this go one at a time, so that ten of them slow the rest no more than one.
_LONG_WORK = 250
_long_draws = threading.Lock()


@dataclass(frozen=True)
class _CheckedBlock:
    block: DataBlock
    may_be_empty: frozenset[Place]
    own: Facts
    # Seed 1's choice. It stands in for the rare seed whose every draw is passed over.
    first: ChosenDraw
    # The mean over the trial seeds.
    work: int

    def facts(self, seed: int) -> Facts:
        if seed == 0 or not self.first.is_drawn:
            return self.own
        try:
            return choose(self.block, seed, self.may_be_empty).facts
        except FieldError:
            return self.first.facts


@dataclass(frozen=True, eq=False)
class Worksheet:
    """Made by `load_sheet`. It holds the key: only a `Paper` is for students' eyes."""

    name: str
    spec: SheetSpec
    sources: Mapping[str, _CheckedBlock]
    # The file as it was read, which tells the key as well.
    text: str

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def withhold(self) -> bool:
        return self.spec.withhold

    @property
    def question_count(self) -> int:
        return sum(len(exercise.questions) for exercise in self.spec.exercises)

    @property
    def varies(self) -> bool:
        """Whether "New numbers" changes anything."""
        return any(map(self.exercise_varies, self.spec.exercises))

    def exercise_varies(self, exercise: ExerciseSpec) -> bool:
        source = self.sources.get(_block_name(exercise))
        return source is not None and source.first.is_drawn


def _block_name(exercise: ExerciseSpec) -> str:
    return f"data.{exercise.data}" if isinstance(exercise.data, str) else f"exercise.{exercise.id}"


def _blocks(spec: SheetSpec) -> list[DataBlock]:
    blocks = {
        f"data.{n}": DataBlock(f"data.{n}", ("data", n), data) for n, data in spec.data.items()
    }
    ids = [exercise.id for exercise in spec.exercises]
    for position, exercise in enumerate(spec.exercises):
        place, name = ("exercise", position), _block_name(exercise)
        if exercise.id in ids[:position]:
            raise FieldError("An earlier exercise has this id.", *place, "id")
        if exercise.data is None:
            continue
        if not isinstance(exercise.data, str):
            blocks[name] = DataBlock(name, (*place, "data"), exercise.data)
        elif name not in blocks:
            raise FieldError(unknown("shared data", exercise.data, spec.data), *place, "data")
        blocks[name].questions.extend(
            PlacedQuestion((*place, "question", number), exercise.systems, question)
            for number, question in enumerate(exercise.questions)
            if KIND_OF_SKILL[question.skill].is_computed
        )
    return list(blocks.values())


def try_out(name: str, spec: SheetSpec, text: str) -> Worksheet:
    """Tries the sheet with its own numbers and with a few seeds. Raises FieldError."""
    sources, work = {}, 0
    for block in _blocks(spec):
        may_be_empty = places_that_may_be_empty(block)
        own, *trials = (choose(block, seed, may_be_empty) for seed in (0, *_TRIAL_SEEDS))
        usual_work = sum(trial.work for trial in trials) // len(trials)
        sources[block.name] = _CheckedBlock(block, may_be_empty, own.facts, trials[0], usual_work)
        work += sum(choice.work for choice in (own, *trials))
        if work > _MOST_WORK:
            message = "Drawing the numbers takes too long. Widen the ranges, or split the sheet."
            raise FieldError(message, *block.place)
    sheet = Worksheet(name, spec, sources, text)
    for seed in (0, 1):
        freeze(sheet, seed)
    return sheet


def freeze(sheet: Worksheet, seed: int = 0, notation: Notation = TRUTH_ROWS) -> Variant:
    """The sheet's questions and keys for a seed; 0 gives its own numbers. Cached."""
    if not 0 <= seed <= MAX_SEED:
        raise ValueError(f"A seed is a whole number from 0 to {MAX_SEED:,}.")
    return _freeze(sheet, seed, notation, tuple(range(len(sheet.spec.exercises))))


def freeze_around(
    sheet: Worksheet, names: Iterable[str], seed: int, notation: Notation = TRUTH_ROWS
) -> Variant:
    """Enough of a variant to show and mark these questions or exercises, by their ids.

    Of a sheet that takes long to draw, that is the exercises on the same data as theirs.
    """
    exercises = sheet.spec.exercises
    if not _is_long(sheet, exercises):
        return freeze(sheet, seed, notation)

    def data_of(exercise: ExerciseSpec) -> str:
        source = sheet.sources.get(_block_name(exercise))
        return data_name(exercise, source.own if source else None)

    ids = {name.partition(".")[0] for name in names}
    wanted = {data_of(exercise) for exercise in exercises if exercise.id in ids}
    positions = (i for i, exercise in enumerate(exercises) if data_of(exercise) in wanted)
    return _freeze(sheet, seed, notation, tuple(positions))


def _sources_of(sheet: Worksheet, exercises: Iterable[ExerciseSpec]) -> dict[str, _CheckedBlock]:
    names = map(_block_name, exercises)
    return {name: sheet.sources[name] for name in names if name in sheet.sources}


def _is_long(sheet: Worksheet, exercises: Collection[ExerciseSpec]) -> bool:
    searching = sum(source.work for source in _sources_of(sheet, exercises).values())
    return searching + sum(len(exercise.questions) for exercise in exercises) > _LONG_WORK


# Those who want the same variant wait for one draw of it, and nobody else does.
@cached(
    LRUCache(_MOST_QUESTIONS_KEPT, getsizeof=lambda variant: 1 + len(variant.keys)),
    condition=threading.Condition(),
    info=True,
)
def _freeze(sheet: Worksheet, seed: int, notation: Notation, positions: Sequence[int]) -> Variant:
    specs = {position: sheet.spec.exercises[position] for position in positions}
    parts = []
    with _long_draws if _is_long(sheet, specs.values()) else nullcontext():
        sources = _sources_of(sheet, specs.values())
        facts = {name: source.facts(seed) for name, source in sources.items()}
        for position, spec in specs.items():
            data = facts.get(_block_name(spec))
            try:
                parts.append(compose(spec, data, notation, withhold=sheet.withhold))
            except FieldError as error:
                raise error.within("exercise", position) from None
    about = (sheet.title, sheet.spec.summary, sheet.spec.minutes, sheet.withhold)
    return Variant(
        Paper(sheet.name, seed, *about, tuple(exercise for exercise, _ in parts)),
        Keys({name: write for _, writers in parts for name, write in writers.items()}),
    )
