"""How a saved answer finds its question again: a stable id, and digests of what was asked.

They are stored in browsers and hand-ins, so what goes into them must not change. The fingerprint
takes in every digit of the wording, even that of "F1". The substance leaves out those that are no
data, so it outlasts the rewording of a story or a computed question. An answer is kept if either is
the same. Both are made from the first wording, where one is recorded: see model/rewordings.py.
"""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from hashlib import sha256
from itertools import product
from typing import NamedTuple, Self

from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.kinds.choice import ChoiceSpec
from evallab.worksheets.kinds.shared.building import Built, Setting, worded
from evallab.worksheets.model.conditions import Condition
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import Facts
from evallab.worksheets.model.questions import (
    ChoiceInput,
    EditInput,
    GridInput,
    Input,
    Table,
    ThresholdInput,
)
from evallab.worksheets.model.rewordings import data_in, first_wording, numbers_in
from evallab.worksheets.model.schema.question import QuestionSpec
from evallab.worksheets.model.schema.sheet import ExerciseSpec

_OF_EVERY_QUESTION = tuple(QuestionSpec.model_fields)
_JSON = json.JSONEncoder(sort_keys=True)

_Words = tuple[str, ...]


def question_ids(exercise: ExerciseSpec) -> list[str]:
    """Such as "a.precision-B"; a second question that is no different becomes "a.choice~2"."""
    seen: Counter[str] = Counter()
    ids = []
    for position, question in enumerate(exercise.questions):
        details = (getattr(question, key) for key in KIND_OF_SKILL[question.skill].id_fields)
        words = [str(detail) for detail in details if detail is not None]
        name = question.id or "-".join([question.skill, *words])
        seen[name] += 1
        if question.id and seen[name] > 1:
            raise FieldError(f'The id "{name}" is used twice.', "question", position, "id")
        ids.append(f"{exercise.id}.{name}" + (f"~{seen[name]}" if seen[name] > 1 else ""))
    return ids


def first_story(exercise: ExerciseSpec, setting: Setting) -> str:
    return worded(first_wording(exercise.text, exercise.id, exercise.reworded), setting, "reworded")


def as_first_worded(
    name: str, question: QuestionSpec, built: Built, setting: Setting
) -> tuple[str, Built]:
    """The question's own text, and the question with its options, as `identity` takes them."""

    def first(text: str) -> str:
        return worded(first_wording(text, name, question.reworded), setting, "reworded")

    if isinstance(question, ChoiceSpec):
        options = tuple(first(option.text) for option in question.options)
        built = replace(built, input=ChoiceInput(options, question.multiple))
    return first(question.text), built


def _contents(tables: Iterable[Table]) -> list[str]:
    """What the tables give, the same in both notations."""
    return [
        entry
        for table in tables
        for entry in sorted(f"{cell.name}={cell.text}" for cell in table.cells if cell.text)
    ]


def input_tables(shape: Input) -> tuple[Table, ...]:
    return (shape.table,) if isinstance(shape, GridInput | EditInput) else ()


@dataclass(frozen=True)
class Givens:
    """What an exercise has put before the student so far. Nothing hidden may go into a digest."""

    story: str
    entries: tuple[str, ...]
    # Whether tables give all of the data. If not, the numbers in the wording may be data.
    are_tabled: bool
    # Which of the classes is the positive one, by position, since renaming it changes nothing.
    positive: int | None

    @classmethod
    def of(cls, story: str, tables: tuple[Table, ...], facts: Facts | None) -> Self:
        threshold = [str(facts.threshold)] if facts and facts.threshold is not None else []
        positive = list(facts.sizes).index(facts.positive) if facts and facts.positive else None
        return cls(story, (*_contents(tables), *threshold), bool(tables), positive)

    def after(self, built: Built) -> Self:
        """Where the data is hidden, later questions take their numbers from this one's matrix."""
        entries = _contents([*built.tables, *input_tables(built.input)])
        are_tabled = self.are_tabled or _tables_the_data(built)
        return replace(self, entries=(*self.entries, *entries), are_tabled=are_tabled)


def _tables_the_data(built: Built) -> bool:
    """Whether the question gives the whole of the only matrix, by its cells or its metrics."""
    view = built.matrix
    if not view or view.label or view.facts.gold or len(view.facts.systems) > 1:
        return False
    cells = (cell for table in input_tables(built.input) for cell in table.cells)
    return bool(built.tables) or any(cell.text.isdigit() for cell in cells)


class Identity(NamedTuple):
    fingerprint: str
    substance: str
    # For answers that were saved without a substance: the fingerprints of likely earlier wordings.
    former_fingerprints: tuple[str, ...]


def identity(question: QuestionSpec, own_text: str, built: Built, givens: Givens) -> Identity:
    is_computed = KIND_OF_SKILL[question.skill].is_computed
    told, shown = _told(question), _shown(built.input)
    entries = [*givens.entries, *_contents(built.tables)]

    def digest(story: _Words, wording: _Words, *more: object) -> str:
        parts = [question.skill, told, wording, shown, [*story, *entries], *more]
        return sha256(_JSON.encode(parts).encode()).hexdigest()[:16]

    def untabled_data_in(text: str) -> _Words:
        if is_computed and (givens.are_tabled or _tables_the_data(built)):
            return ()
        return data_in(text)

    # Each list runs from every digit to the data alone.
    stories = [numbers_in(givens.story), untabled_data_in(givens.story)]
    wordings = [tuple(own_text.split())]
    if is_computed:
        wordings = [numbers_in(own_text), numbers_in(built.prompt), untabled_data_in(own_text)]
    fingerprint, *former = (digest(*each) for each in dict.fromkeys(product(stories, wordings)))
    return Identity(fingerprint, digest(stories[-1], wordings[-1], givens.positive), tuple(former))


def _told(question: QuestionSpec) -> dict[str, object]:
    left_out = (*_OF_EVERY_QUESTION, *KIND_OF_SKILL[question.skill].outside_fingerprint)
    given = vars(question).items()
    told = {key: _plain(value) for key, value in given if value is not None and key not in left_out}
    return {key: value for key, value in told.items() if value not in ("False", [])}


def _shown(shape: Input) -> object:
    if isinstance(shape, ChoiceInput):
        return shape.options
    if isinstance(shape, ThresholdInput):
        return [shape.dataset, shape.gold, shape.scores]
    return _contents(input_tables(shape))


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    if isinstance(value, Condition):
        return f"{value.key}{value.sign}{value.bound}"
    return str(Fraction(value) if isinstance(value, Decimal) else value)
