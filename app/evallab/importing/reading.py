"""How a table is to be read: the choices, the doubts about them, and what was seen on the way."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from evallab.importing.choices import Cell, Choices, Question, Topic
from evallab.importing.class_scores import ClassScores
from evallab.importing.conll import are_entity_tags
from evallab.importing.names import Role
from evallab.importing.profile import Profile, profiles
from evallab.importing.rows import select
from evallab.importing.table import Table


@dataclass
class Reading:
    """No number may be shown while there are `questions`. To confirm, propose `choices` again."""

    choices: Choices
    questions: list[Question] = field(default_factory=list)
    # The true classes or labels, and their sizes.
    classes: Mapping[str, int] = field(default_factory=dict)
    class_scores: Sequence[ClassScores] = ()
    # Some of each column's answers, the doubtful ones first: answer, class and size.
    answers: dict[str, list[tuple[str, str, int]]] = field(default_factory=dict)
    # The columns that could split the items.
    groups: Sequence[str] = ()
    # What `only` could name in place of the part that it does.
    other_parts: Sequence[Cell] = ()
    notices: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)

    def asks(self, topic: str, column: str | None = None) -> bool:
        return any(q.topic == topic and column in (None, q.column) for q in self.questions)

    @property
    def has_tags(self) -> bool:
        return are_entity_tags(self.classes) and bool(self.choices.predictions)

    @property
    def scores(self) -> list[str]:
        """The score columns that are not one of a system's scores for each class."""
        grouped = {name for group in self.class_scores for name in group.columns.values()}
        return [name for name in self.choices.scores or () if name not in grouped]


def names_of(columns: Iterable[Profile]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)


class Draft:
    """A reading while it is being proposed. Each step relies on those before it."""

    def __init__(self, table: Table, given: Choices) -> None:
        self.whole, self.given, self.reading = table, given, Reading(given)
        self.select_rows()

    def select_rows(self) -> None:
        self.table, _ = select(self.whole, self.chosen)
        roles = dict.fromkeys(self.given.scores or (), Role.SCORE)
        roles |= dict.fromkeys(self.given.predictions or (), Role.PREDICTION)
        self.columns = profiles(self.table, roles, self.given.gold)

    @property
    def chosen(self) -> Choices:
        return self.reading.choices

    def choose(self, **changes: Any) -> None:
        self.reading.choices = replace(self.chosen, **changes)

    def ask(self, topic: Topic, text: str, column: str = "") -> None:
        self.reading.questions.append(Question(topic, text, column))

    @property
    def truth(self) -> Profile:
        return self.columns[self.chosen.gold or ""]

    def named(self, names: Sequence[str] | None) -> list[Profile]:
        return [self.columns[name] for name in names or ()]

    def besides(self, *uses: str) -> list[Profile]:
        """The columns without one of these uses, or without any."""
        taken = {name for name, use in self.chosen.uses() if use in uses or not uses}
        return [column for column in self.columns.values() if column.name not in taken]

    @property
    def free(self) -> list[Profile]:
        """Those that could still become systems. A file of true classes holds none."""
        joined = self.table.joined.values()
        theirs = joined if self.chosen.gold in joined else ()
        return [c for c in self.besides() if not (c.is_bookkeeping or c.name in theirs)]
