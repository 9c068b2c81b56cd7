"""The requests of a presenter and of the phones."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from evallab.api.encoding import Payload
from evallab.api.request import Caller, File, Queue, RefusedError, Request
from evallab.polls import rooms
from evallab.polls.database import FILE_ERRORS, FILE_NAME, cause_and_cure
from evallab.polls.questions import Request as Question
from evallab.polls.results_csv import results_csv
from evallab.polls.rooms import store

_NOT_STORED = "The server cannot take answers now. Please tell your lecturer."
# The phones have their own queue, since a presenter's question can be slow to draw.
_PHONES = Queue(threads=4, most_waiting=5000)
_PRESENTERS = Queue(threads=4, most_waiting=200)

Whole = Annotated[int, Field(ge=0, le=2**53)]
Code = Annotated[str, Field(pattern="^[A-Z]{0,20}$")]


class _Presenter(BaseModel):
    room: Code = ""
    secret: str = ""
    # The version of the poll that the browser shows.
    seen: str = ""


class _Asking(_Presenter):
    question: Annotated[Question, Field(discriminator="kind")]


class _Move(_Presenter):
    poll: Whole
    to: Literal["close", "reveal", "again"]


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
        store().note_lecturer(body.room)


def open_room(body: _Presenter, caller: Caller) -> Payload:
    """The new room replaces the one that the body names."""
    code, secret = store().open_room(has_key=caller.is_lecturer)
    rooms.end(body.room, body.secret)
    return {"code": code, "secret": secret}


def ask(body: _Asking, caller: Caller) -> Payload:
    _check_presenter(body, caller)
    rooms.ask(body.room, body.question)
    return rooms.for_presenter(body.room)


def move(body: _Move, caller: Caller) -> Payload:
    _check_presenter(body, caller)
    rooms.move(body.room, body.poll, body.to)
    return rooms.for_presenter(body.room)


def projector(body: _Presenter, caller: Caller) -> Payload:
    _check_presenter(body, caller)
    return rooms.for_presenter(body.room, body.seen)


def results(body: _Presenter, caller: Caller) -> File:
    _check_presenter(body, caller)
    return File(f"polls-{body.room}.csv", results_csv(store(), body.room))


def phone(body: _Phone, caller: Caller) -> Payload:
    """Empty while there is nothing new."""
    return rooms.for_phone(body.room, body.voter, body.seen) or {}


def answer(body: _Answer, caller: Caller) -> Payload:
    return {"answer": store().answer(body.room, body.poll, body.voter, body.turn, body.answer)}


def _request(function: Callable[[Any, Caller], Payload | File], queue: Queue) -> Request:
    """Explains a fault of the polls' file. Only the lecturer is told where that file is."""

    @wraps(function)
    def explained(body: object, caller: Caller) -> Payload | File:
        try:
            return function(body, caller)
        except FILE_ERRORS as error:
            with_path = rooms.report(error)
            without = cause_and_cure(error, f"{FILE_NAME} in the server's state folder")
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
