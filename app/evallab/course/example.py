"""The ten messages that the course keeps coming back to, with a real filter's scores."""

from collections.abc import Sequence
from typing import NamedTuple

from evalcore import Counts, Sweep
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import decimal

THRESHOLD = 0.5
# Rows of the small inbox, and a clue to each one's class.
_CHOSEN = {
    1: "You cannot win a prize if you did not enter a competition.",
    12: "Someone who knows you wrote this.",
    3: "Spam often has the word “free”, but here a friend is making plans.",
    14: "It is an advert that nobody asked for.",
    20: "Someone at home wrote this.",
    11: "A real bank never asks for your PIN.",
    16: "It looks like an advert, but another student wrote it.",
    2: "Another student wrote this.",
    22: "It is an advert that nobody asked for.",
    24: "It is news from your own team.",
}


class Message(NamedTuple):
    row: int
    text: str
    is_spam: bool
    score: float
    clue: str

    @property
    def true_class(self) -> str:
        return "spam" if self.is_spam else "genuine"

    def cell(self, threshold: float = THRESHOLD) -> str:
        if self.score >= threshold:
            return "tp" if self.is_spam else "fp"
        return "fn" if self.is_spam else "tn"


def _messages() -> tuple[Message, ...]:
    inbox = bundled_datasets()["inbox"]
    system = inbox.scored[0]
    assert inbox.texts
    return tuple(
        Message(
            row,
            inbox.texts[row],
            bool(system.is_positive[row]),
            float(decimal(float(system.scores[row]), 2)),
            clue,
        )
        for row, clue in _CHOSEN.items()
    )


def sweep_of(messages: Sequence[Message]) -> Sweep:
    return Sweep.from_scores([m.is_spam for m in messages], [m.score for m in messages], True)


def counts_of(messages: Sequence[Message], threshold: float = THRESHOLD) -> Counts:
    cells = [message.cell(threshold) for message in messages]
    return Counts(**{cell: cells.count(cell) for cell in ("tp", "fp", "fn", "tn")})


MESSAGES = _messages()
RANKED = tuple(sorted(MESSAGES, key=lambda message: -message.score))
SWEEP = sweep_of(MESSAGES)
COUNTS = counts_of(MESSAGES)
# Rising, with one stop between each two scores.
STOPS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.55, 0.6, 0.65, 0.8, 1.0)
