"""The requests of a presenter and of the phones."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Annotated, Any

from pydantic import BaseModel, Field

from evallab.api.encoding import Payload
from evallab.api.request import Caller, File, Queue, RefusedError, Request
from evallab.polls import PollError
from evallab.polls.answers import form_of
from evallab.polls.build_question import build_question
from evallab.polls.database import FILE_ERRORS, FILE_NAME, explain_file_error
from evallab.polls.question_payload import question_payload
from evallab.polls.questions import QuestionSpec
from evallab.polls.results_csv import results_csv
from evallab.polls.rooms import log_file_error, marker_for, store
from evallab.polls.store import Move, Poll
from evallab.worksheets.serving.sheet_library import library

_NOT_STORED = "The server cannot take answers now. Please tell your lecturer."
# The phones have their own queue, since a presenter's question can be slow to draw.
_PHONES = Queue(threads=4, most_waiting=5000)
_PRESENTERS = Queue(threads=4, most_waiting=200)
# Of a round's results. The points and ticks are only for the projector.
_FOR_PHONES = ("groups", "answered", "key", "note", "spread")

Whole = Annotated[int, Field(ge=0, le=2**53)]
Code = Annotated[str, Field(pattern="^[A-Z]{0,20}$")]


class _Presenter(BaseModel):
    room: Code = ""
    secret: str = ""
    # The version of the poll that the browser shows.
    seen: str = ""


class _Asking(_Presenter):
    question: QuestionSpec


class _Move(_Presenter):
    poll: Whole
    to: Move


class _Phone(BaseModel):
    room: Code
    # A random number, by which a phone's answer is its own.
    voter: Annotated[str, Field(min_length=1)]
    seen: str = ""


class _Answer(_Phone):
    poll: Whole
    turn: Whole = 0
    answer: object


def _check_presenter(body: _Presenter, caller: Caller) -> None:
    store().check_presenter(body.room, body.secret)
    if caller.is_lecturer:
        store().mark_as_lecturers(body.room)


def _version(state: tuple[int, str] | None) -> str:
    """Returns a name for a poll's id and state, which changes when there is more to show."""
    return f"{state[0]}-{state[1]}" if state else "waiting"


def _poll_payload(code: str, poll: Poll) -> Payload:
    return {
        "id": poll.id,
        "round": poll.round,
        "state": poll.state,
        "question": poll.shown,
        "rounds": store().rounds(code, poll) if poll.state == "revealed" else [],
    }


def _progress(code: str, poll: int, state: str) -> Payload:
    full = store().why_full(code, poll) if state == "open" else ""
    return {"version": _version((poll, state)), "answered": store().answered(poll), "full": full}


def _for_projector(code: str) -> Payload:
    if poll := store().latest(code):
        return {**_progress(code, poll.id, poll.state), "poll": _poll_payload(code, poll)}
    return {"version": "", "answered": 0, "full": "", "poll": None}


def open_room(body: _Presenter, caller: Caller) -> Payload:
    """Opens a room, and ends the one that the body names."""
    code, secret = store().open_room(has_key=caller.is_lecturer)
    # That one may be gone, or someone else's.
    with suppress(PollError):
        store().check_presenter(body.room, body.secret)
        store().end_room(body.room, marker_for(body.room))
    return {"code": code, "secret": secret}


def ask(body: _Asking, caller: Caller) -> Payload:
    _check_presenter(body, caller)
    spec = body.question
    question = build_question(spec, library().sheets)
    shown = question_payload(question, spec)
    store().ask(body.room, form_of(question), spec.model_dump(), shown, marker_for(body.room))
    return _for_projector(body.room)


def move(body: _Move, caller: Caller) -> Payload:
    _check_presenter(body, caller)
    store().move(body.room, body.poll, body.to, marker_for(body.room))
    return _for_projector(body.room)


def projector(body: _Presenter, caller: Caller) -> Payload:
    """Returns the latest poll, or only its count if the projector shows it already."""
    _check_presenter(body, caller)
    state = store().latest_state(body.room)
    if state and _version(state) == body.seen:
        return _progress(body.room, *state)
    return _for_projector(body.room)


def results(body: _Presenter, caller: Caller) -> File:
    _check_presenter(body, caller)
    return File(f"polls-{body.room}.csv", results_csv(store(), body.room))


def phone(body: _Phone, caller: Caller) -> Payload:
    """Returns the latest poll with this phone's answer, or nothing if it shows that already."""
    store().check_not_ended(body.room)
    if _version(store().latest_state(body.room)) == body.seen:
        return {}
    poll = store().latest(body.room)
    if not poll:
        return {"version": _version(None), "poll": None}
    shown, own = _poll_payload(body.room, poll), store().own_answer(poll.id, body.voter)
    rounds = [{name: one.get(name) for name in _FOR_PHONES} for one in shown["rounds"]]
    verdict = {"label": own.label, "right": own.right} if own and rounds else None
    about = {"rounds": rounds, "answer": own and own.answer, "verdict": verdict}
    return {"version": _version((poll.id, poll.state)), "poll": {**shown, **about}}


def answer(body: _Answer, caller: Caller) -> Payload:
    return {"answer": store().answer(body.room, body.poll, body.voter, body.turn, body.answer)}


def _request(function: Callable[[Any, Caller], Payload | File], queue: Queue) -> Request:
    """Explains a fault of the polls' file. Only the lecturer is told where that file is."""

    @wraps(function)
    def explained(body: object, caller: Caller) -> Payload | File:
        try:
            return function(body, caller)
        except FILE_ERRORS as error:
            with_path = log_file_error(error)
            without = explain_file_error(error, f"{FILE_NAME} in the server's state folder")
            to_presenter = with_path if caller.is_lecturer else without
            raise RefusedError(_NOT_STORED if queue is _PHONES else to_presenter, 503) from None

    return Request(explained, queue=queue)


REQUESTS = {
    "polls/phone": _request(phone, _PHONES),
    "polls/answer": _request(answer, _PHONES),
    "polls/open-room": _request(open_room, _PRESENTERS),
    "polls/ask": _request(ask, _PRESENTERS),
    "polls/move": _request(move, _PRESENTERS),
    "polls/projector": _request(projector, _PRESENTERS),
    "polls/results": _request(results, _PRESENTERS),
}
