"""What a lesson is made of. Each step has one idea: the student guesses, acts, and is told why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from evallab.core.display.notation import TOTAL_CELLS, Notation
from evallab.course.pictures import LiveStrip, Picture


@dataclass(frozen=True)
class Guess:
    question: str
    options: Sequence[str]
    answer: str
    # A saved guess is an option's text. After a rewording, list the saved texts here, in order.
    saved_as: Sequence[str] = ()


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
    # Its name in links and in saved progress. The closing questions are in lessons/<key>.toml.
    key: str
    title: str
    question: str
    minutes: int
    steps: Callable[[Notation], Iterable[Step]]
    worksheet: str
    # The full page: its link, and what to do there.
    page: tuple[str, str]
    # False for a lesson that comes before the letters of the totals, such as P*.
    has_total_letters: bool = True

    def notation(self, chosen: Notation) -> Notation:
        if self.has_total_letters:
            return chosen
        return replace(chosen, symbols={**chosen.symbols, **dict.fromkeys(TOTAL_CELLS, "")})
