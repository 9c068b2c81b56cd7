"""This server's store of polls, its clean-up, and the marking of a stored poll."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from cachetools.func import ttl_cache
from pydantic import TypeAdapter

from evallab.core.hosting import state_path
from evallab.polls import PollError
from evallab.polls.build_question import build_question
from evallab.polls.database import FILE_ERRORS, FILE_NAME, explain_file_error
from evallab.polls.question_payload import question_payload
from evallab.polls.questions import QuestionSpec
from evallab.polls.store import Marker, Poll, Store
from evallab.polls.tally import Tally, tally, untallied
from evallab.worksheets import RawAnswer
from evallab.worksheets.serving.sheet_library import library

_CLEAN_UP_SECONDS = 600
_SPEC: TypeAdapter[QuestionSpec] = TypeAdapter(QuestionSpec)


@cache
def store() -> Store:
    return Store(state_path())


@ttl_cache(maxsize=8, ttl=60)
def _log_once(message: str) -> None:
    logging.getLogger(__name__).error(message)


def log_file_error(error: Exception) -> str:
    """Logs what is wrong with the file, at most once a minute, and returns those words."""
    message = explain_file_error(error, state_path() / FILE_NAME)
    _log_once(message)
    return message


async def keep_deleting_old_rooms() -> None:
    while True:
        try:
            await asyncio.to_thread(lambda: store().delete_old_rooms())
        except FILE_ERRORS as error:
            log_file_error(error)
        await asyncio.sleep(_CLEAN_UP_SECONDS)


def _mark(poll: Poll, answers: Sequence[RawAnswer]) -> Tally:
    """Marks with the key of the sheet as it is now, which may have begun to withhold it."""
    spec = _SPEC.validate_python(poll.spec)
    with suppress(PollError):
        question = build_question(spec, library().sheets)
        if question_payload(question, spec) == poll.shown:
            return tally(question, answers)
    return untallied(answers, "The sheet changed during the vote, so the answers are not marked.")


def marker_for(code: str) -> Marker:
    """Returns the function that marks the room's latest poll.

    That runs while the store is locked, so the poll's variant is drawn into the cache now.
    """
    if poll := store().latest(code):
        with suppress(PollError):
            build_question(_SPEC.validate_python(poll.spec), library().sheets)
    return _mark
