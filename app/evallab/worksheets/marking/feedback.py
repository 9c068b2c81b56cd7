"""What marking says about one answer."""

from dataclasses import dataclass, replace
from enum import StrEnum

from evallab.worksheets.model.answer_keys import NO_LIGHTS, Lights, Mistake


class Verdict(StrEnum):
    RIGHT = "right"
    FOLLOW_THROUGH = "follow-through"
    WRONG = "wrong"
    MORE_DIGITS = "more-digits"
    PERCENTAGE = "percentage"
    UNREADABLE = "unreadable"
    UNMARKED = "unmarked"


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    message: str
    # Every known mistake that gives this answer; each has a stable `key` and a short `name`.
    mistakes: tuple[Mistake, ...] = ()
    lights: Lights = NO_LIGHTS
    # In a grid or among points, the fields that the verdict is about.
    fields: tuple[str, ...] = ()

    def after(self, sentence: str) -> "Feedback":
        return replace(self, message=f"{sentence} {self.message}")

    @property
    def credited(self) -> bool:
        return self.verdict in (Verdict.RIGHT, Verdict.FOLLOW_THROUGH)

    @property
    def costs_attempt(self) -> bool:
        """Whether the answer was judged at all, rightly or wrongly, and so counts as a try."""
        return self.credited or self.verdict is Verdict.WRONG
