"""What a user can say about a table, and what evallab asks when they have not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from evallab.importing.limits import ReadingError, quoted
from evallab.importing.table import Table

# A column, and a value in it.
Cell = tuple[str, str]
Topic = Literal["truth", "systems", "rows", "labels", "positive", "direction", "classes"]
# The choices that name columns, and what such a column is called.
USES = {
    "gold": "the true class",
    "scores": "a score",
    "predictions": "a prediction",
    "annotators": "an annotator",
    "by": "the column to split by",
    "text": "the text",
    "query": "the query",
    "stacked": "the system's name",
    "repeats": "the repeat",
    "count": "a count",
}
_SHARED = ({"by", "repeats"}, {"by", "query"})


@dataclass(frozen=True)
class Choices:
    """What is None or empty is left to `propose`. What is given is taken as given."""

    gold: str | None = None
    scores: tuple[str, ...] | None = None
    predictions: tuple[str, ...] | None = None
    annotators: tuple[str, ...] = ()
    positive: str | None = None
    threshold: float | None = None
    # Whether lower means positive: in single columns, and in all other scores.
    lower: Mapping[str, bool] = field(default_factory=dict)
    lower_is_positive: bool = False
    # The class that an answer stands for, or "" for none.
    meanings: Mapping[Cell, str] = field(default_factory=dict)
    # The class that each of one system's score columns is for.
    score_classes: Mapping[str, str] = field(default_factory=dict)
    several_labels: bool | None = None
    only: tuple[Cell, ...] = ()
    without: tuple[Cell, ...] = ()
    visible_only: bool = False
    # Nothing more is proposed about the rows.
    all_rows: bool = False
    count: str = ""
    stacked: str = ""
    repeats: str = ""
    # In these three, "" means that there is none.
    query: str | None = None
    by: str | None = ""
    text: str | None = ""

    def uses(self) -> Iterator[tuple[str, str]]:
        """Each column that is named, with its key in USES."""
        for use in USES:
            named = getattr(self, use)
            yield from (
                (name, use) for name in ([named] if isinstance(named, str) else named or ()) if name
            )


def resolved(given: Choices, table: Table) -> Choices:
    """With each column under its exact name."""
    find = table.find
    named = {use: value for use in USES if (value := getattr(given, use))}
    exact: dict[str, Any] = {
        use: find(value) if isinstance(value, str) else tuple(dict.fromkeys(map(find, value)))
        for use, value in named.items()
    }
    choices = replace(
        given,
        **exact,
        lower={find(name): lower for name, lower in given.lower.items()},
        meanings={(find(name), answer): meant for (name, answer), meant in given.meanings.items()},
        score_classes={find(name): label for name, label in given.score_classes.items()},
        only=tuple((find(name), value) for name, value in given.only),
        without=tuple((find(name), value) for name, value in given.without),
    )
    first: dict[str, str] = {}
    for name, use in choices.uses():
        # The results can be split by repeat, or by query.
        if first.setdefault(name, use) != use and {first[name], use} not in _SHARED:
            raise ReadingError(
                f"The column {quoted(name)} cannot be both {USES[first[name]]} and {USES[use]}."
            )
    return choices


class Question(NamedTuple):
    """A doubt about one part of a proposal. The text is plain, and holds users' words."""

    topic: Topic
    text: str
    # Where it is about one system's column.
    column: str = ""
