"""What a presenter and a phone can do in a room, and what each is told."""

import asyncio
import json
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Literal

from evallab.api.encoding import Payload, encode
from evallab.core.hosting import state_path
from evallab.polls import PollError
from evallab.polls.answers import form_of
from evallab.polls.build_question import Posed, pose
from evallab.polls.database import FILE_ERRORS, FILE_NAME, cause_and_cure
from evallab.polls.question_payload import shown
from evallab.polls.questions import REQUEST, Request
from evallab.polls.store import Json, Poll, Store
from evallab.polls.tally import Tally, tally, untallied
from evallab.worksheets import RawAnswer
from evallab.worksheets.serving.sheet_library import library

_SWEEP_SECONDS = 600


@cache
def store() -> Store:
    return Store(state_path())


@lru_cache(maxsize=8)
def _log_once(message: str, _minute: float) -> None:
    logging.getLogger(__name__).error(message)


def report(error: Exception) -> str:
    """Logs what is wrong with the file, at most once a minute, and returns those words."""
    message = cause_and_cure(error, state_path() / FILE_NAME)
    _log_once(message, time.monotonic() // 60)
    return message


async def forget_rooms_by_the_clock() -> None:
    while True:
        try:
            await asyncio.to_thread(lambda: store().forget_old_rooms())
        except FILE_ERRORS as error:
            report(error)
        await asyncio.sleep(_SWEEP_SECONDS)


def _as_stored(posed: Posed, request: Request) -> Payload:
    return dict(json.loads(encode(shown(posed, request))))


def marker(poll: Poll, answers: Sequence[RawAnswer]) -> Tally:
    """Takes the key from the sheet as it is now, which may have begun to withhold it."""
    request = REQUEST.validate_python(poll.request)
    with suppress(PollError):
        posed = pose(request, library().sheets)
        if _as_stored(posed, request) == poll.shown:
            return tally(posed, answers)
    return untallied(answers, "The sheet changed during the vote, so the answers are not marked.")


def _draw_ahead(code: str) -> None:
    """A poll is marked while the store is locked, and no phone should wait for its draw."""
    for poll in store().latest(code):
        with suppress(PollError):
            pose(REQUEST.validate_python(poll.request), library().sheets)


def ask(code: str, request: Request) -> None:
    posed = pose(request, library().sheets)
    _draw_ahead(code)
    store().ask(code, form_of(posed), request.model_dump(), _as_stored(posed, request), marker)


def move(code: str, poll: int, to: Literal["close", "reveal", "again"]) -> None:
    _draw_ahead(code)
    store().move(code, poll, to, marker)


def end(code: str, secret: str) -> None:
    """Does nothing to a room that is gone, or is someone else's."""
    with suppress(PollError):
        store().check_presenter(code, secret)
        _draw_ahead(code)
        store().end_room(code, marker)


def version(poll: int, state: str) -> str:
    """Changes whenever a phone has something new to show."""
    return f"{poll}-{state}"


def _public(poll: Poll) -> Payload:
    return {"id": poll.id, "round": poll.round, "state": poll.state, "question": poll.shown}


def _rounds(code: str, poll: Poll) -> list[Json]:
    return store().rounds(code, poll) if poll.state == "revealed" else []


def _progress(code: str, poll: int, state: str) -> Payload:
    full = store().why_full(code, poll) if state == "open" else ""
    return {"version": version(poll, state), "answered": store().answered(poll), "full": full}


def for_presenter(code: str, seen: str = "") -> Payload:
    """While the presenter has `seen` this version, only the count."""
    standing = store().standing(code)
    if standing and version(*standing) == seen:
        return _progress(code, *standing)
    for poll in store().latest(code):
        shown_poll = {**_public(poll), "rounds": _rounds(code, poll)}
        return {**_progress(code, poll.id, poll.state), "poll": shown_poll}
    return {"version": "", "answered": 0, "full": "", "poll": None}


def for_phone(code: str, browser: str, seen: str) -> Payload | None:
    """None while there is nothing new."""
    store().check_not_ended(code)
    standing = store().standing(code)
    if (version(*standing) if standing else "waiting") == seen:
        return None
    polls = store().latest(code)
    if not polls:
        return {"version": "waiting", "poll": None}
    poll, rounds = polls[0], _rounds(code, polls[0])
    own = store().own_answer(poll.id, browser)
    verdict = {"label": own.label, "right": own.right} if own and rounds else None
    # The cloud of points is for the projector.
    light = [
        {name: one.get(name) for name in ("groups", "answered", "key", "note", "spread")}
        for one in rounds
    ]
    about = {"rounds": light, "answer": own and own.answer, "verdict": verdict}
    return {"version": version(poll.id, poll.state), "poll": {**_public(poll), **about}}
