"""A student's work on one variant: kept in their browser, and handed in as a JSON file.

It holds raw answers and no score. Whoever wants a score marks the answers afresh.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError

from evallab.worksheets.model.questions import Paper, Question, RawAnswer
from evallab.worksheets.variants.worksheet import MAX_SEED

FORMAT = "evallab-hand-in"
VERSION = 1
MAX_HAND_IN_BYTES = 2_000_000

_AS_TAPPED = re.compile(r"^[01](\.[0-9]{1,2})?$")
Tries = Annotated[StrictInt, Field(ge=0)]


class HandInError(ValueError):
    """The file is no hand-in, or is damaged."""


class SavedAnswer(BaseModel):
    model_config = ConfigDict(frozen=True)

    fingerprint: str
    answer: RawAnswer
    # These two are empty in older files. The number is the one on the student's paper: "1b".
    substance: str = ""
    number: Annotated[str, Field(max_length=10)] = ""
    # Its tapped rates carry their tolerance, so the others were typed. False in older files.
    marks_taps: bool = False
    # The student's own record, to restore the page with. Nothing vouches for it.
    attempts: Tries = 0
    hints: Tries = 0
    solution_seen: bool = False
    checked: bool = False

    @property
    def to_mark(self) -> RawAnswer:
        """Without `marks_taps`, what may be a tap keeps the tolerance that it was given."""
        if self.marks_taps or not isinstance(self.answer, dict) or "x0" not in self.answer:
            return self.answer
        return {name: _AS_TAPPED.sub(r"\g<0>±0.02", rate) for name, rate in self.answer.items()}

    def fits(self, question: Question) -> bool:
        """Whether it answers this question, as it stands or in other words."""
        if self.fingerprint == question.fingerprint:
            return True
        if self.substance:
            return self.substance == question.substance
        return self.fingerprint in question.former_fingerprints


class HandIn(BaseModel):
    """Keys that it does not know, such as a score, are ignored."""

    model_config = ConfigDict(frozen=True)

    format: Literal["evallab-hand-in"] = "evallab-hand-in"
    version: Literal[1] = 1
    name: Annotated[str, Field(max_length=200)] = ""
    sheet: Annotated[str, Field(max_length=255)]
    seed: Annotated[StrictInt, Field(ge=0, le=MAX_SEED)]
    answers: Annotated[dict[str, SavedAnswer], Field(max_length=1000)]


def read_hand_in(content: str | bytes) -> HandIn:
    if len(content) > MAX_HAND_IN_BYTES:
        raise HandInError("This file is larger than 2 MB, so it is not a hand-in.")
    if not content:
        raise HandInError("This file is empty, or could not be read.")
    try:
        record = json.loads(content.removeprefix("\ufeff") if isinstance(content, str) else content)
    except (ValueError, RecursionError):
        raise HandInError("This is another kind of file, or a damaged hand-in.") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise HandInError("This is not a hand-in from evallab.")
    if record.get("version") != VERSION:
        raise HandInError(f"This release reads only hand-ins of version {VERSION}.")
    try:
        return HandIn.model_validate(record)
    except ValidationError as error:
        first = error.errors()[0]
        place = ", ".join(str(part)[:60] for part in first["loc"][:3])
        raise HandInError(f"This hand-in is damaged at {place}: {first['msg']}.") from None


@dataclass(frozen=True)
class Restored:
    # By the ids that the questions have now.
    kept: Mapping[str, SavedAnswer]
    # Those that no longer apply, by the ids that their questions had.
    set_aside: Mapping[str, SavedAnswer]

    @property
    def answers(self) -> dict[str, RawAnswer]:
        return {name: saved.to_mark for name, saved in self.kept.items()}


def restore(hand_in: HandIn, paper: Paper) -> Restored:
    """Keeps each answer whose question is unchanged, even if that has moved to another id."""
    questions = {question.id: question for question in paper.questions}
    kept = {
        name: saved
        for name, saved in hand_in.answers.items()
        if name in questions and saved.fits(questions[name])
    }
    set_aside = {}
    for name, saved in [item for item in hand_in.answers.items() if item[0] not in kept]:
        free = (n for n, question in questions.items() if saved.fits(question) and n not in kept)
        if moved := next(free, None):
            kept[moved] = saved
        else:
            set_aside[name] = saved
    return Restored(kept, set_aside)
