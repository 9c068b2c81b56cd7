"""What a lesson is made of. Each step has one idea: the student guesses, acts, and is told why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from evallab.core.display.notation import Notation
from evallab.course.pictures import LiveStrip, Picture


@dataclass(frozen=True)
class Guess:
    question: str
    options: Sequence[str]
    answer: str


@dataclass(frozen=True, kw_only=True)
class Step:
    # A student's progress is kept under it, so it never changes.
    key: str
    title: str
    # Paragraphs of HTML, as are those of `why`. They hold no text of a user's.
    say: Sequence[str]
    # Left out where every move in the picture is a guess in itself.
    guess: Guess | None = None
    task: str
    picture: Picture | LiveStrip
    why: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Lesson:
    # Progress is kept under it, and the closing questions are in lessons/<key>.toml.
    key: str
    title: str
    question: str
    minutes: int
    steps: Callable[[Notation], Iterable[Step]]
    worksheet: str
    # The full page: its link, and what to do there.
    page: tuple[str, str]
