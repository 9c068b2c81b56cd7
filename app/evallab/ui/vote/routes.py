"""The polls' requests. Replies are JSON, and a refusal is `{"error": a sentence}`."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from evallab.api.encoding import Payload
from evallab.classroom.polls import PollError
from evallab.classroom.polls.database import FILE_ERRORS, FILE_NAME, cause_and_cure
from evallab.classroom.polls.requests import REQUEST
from evallab.ui.shell.lecturer import carries_key
from evallab.ui.vote import rooms
from evallab.ui.vote.results_csv import results_csv
from evallab.ui.vote.rooms import store

_MOST_BYTES = 64_000
_NOT_STORED = "The server cannot take answers now. Please tell your lecturer."

Whole = Annotated[int, Field(ge=0, le=2**53)]


class _Call(NamedTuple):
    code: str
    # A presenter's secret, or the random number by which a phone's answer is its own.
    token: str
    seen: str
    body: bytes
    has_key: bool


class _Opening(BaseModel):
    # The room that the new one replaces. The token is its secret.
    ends: Annotated[str, Field(pattern="^[A-Z]{0,20}$")] = ""


class _Move(BaseModel):
    poll: Whole
    to: Literal["close", "reveal", "again"]


class _Answer(BaseModel):
    poll: Whole
    turn: Whole = 0
    answer: object


def _check_presenter(call: _Call) -> None:
    store().check_presenter(call.code, call.token)
    if call.has_key:
        store().note_lecturer(call.code)


def _open_room(call: _Call) -> Payload:
    opening = _Opening.model_validate_json(call.body or "{}")
    code, secret = store().open_room(has_key=call.has_key)
    rooms.end(opening.ends, call.token)
    return {"code": code, "secret": secret}


def _ask(call: _Call) -> Payload:
    _check_presenter(call)
    rooms.ask(call.code, REQUEST.validate_json(call.body))
    return rooms.for_presenter(call.code)


def _move(call: _Call) -> Payload:
    _check_presenter(call)
    move = _Move.model_validate_json(call.body)
    rooms.move(call.code, move.poll, move.to)
    return rooms.for_presenter(call.code)


def _projector(call: _Call) -> Payload:
    _check_presenter(call)
    return rooms.for_presenter(call.code, call.seen)


def _results(call: _Call) -> Response:
    _check_presenter(call)
    return Response(results_csv(store(), call.code), media_type="text/csv")


def _phone(call: _Call) -> Payload | Response:
    return rooms.for_phone(call.code, call.token, call.seen) or Response(status_code=204)


def _answer(call: _Call) -> Payload:
    if not call.token:
        raise PollError("This browser did not say which it is. Reload the page.")
    sent = _Answer.model_validate_json(call.body)
    return {"answer": store().answer(call.code, sent.poll, call.token, sent.turn, sent.answer)}


async def _read(request: Request) -> _Call:
    body = b""
    async for part in request.stream():
        body += part
        if len(body) > _MOST_BYTES:
            raise PollError(f"A poll's request may have {_MOST_BYTES // 1000} kB.")
    # In a header, because a proxy's log keeps addresses.
    token = request.headers.get("x-poll-token", "")
    code = request.path_params.get("code", "").upper()
    return _Call(code, token, request.query_params.get("seen", ""), body, carries_key(request))


def _refusal(message: str, status: int) -> Response:
    return JSONResponse({"error": message}, status_code=status)


async def _reply(request: Request, handle: Callable[[_Call], Payload | Response]) -> Response:
    try:
        reply = await run_in_threadpool(handle, await _read(request))
    except PollError as error:
        return _refusal(str(error), error.status)
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(map(str, fault["loc"]))[:80] or "request"
        return _refusal(f"This cannot be used: {place}: {fault['msg'][:200]}.", 400)
    except ClientDisconnect:
        return _refusal("The request broke off.", 400)
    except FILE_ERRORS as error:
        with_path = rooms.report(error)
        if handle in (_phone, _answer):
            return _refusal(_NOT_STORED, 503)
        # Anyone can present, and only the lecturer is told where the server's folders are.
        without = cause_and_cure(error, f"{FILE_NAME} in the server's state folder")
        return _refusal(with_path if carries_key(request) else without, 503)
    return reply if isinstance(reply, Response) else JSONResponse(reply)


def _route(method: str, path: str, handle: Callable[[_Call], Payload | Response]) -> Route:
    async def endpoint(request: Request) -> Response:
        response = await _reply(request, handle)
        response.headers["Cache-Control"] = "no-store"
        return response

    # Routes know nothing of the base path, so these take any.
    return Route(f"/{{base:path}}lab/rooms{path}", endpoint, methods=[method])


POLL_ROUTES = [
    _route("GET", "/{code}", _phone),
    _route("POST", "/{code}/answer", _answer),
    _route("POST", "", _open_room),
    _route("POST", "/{code}/ask", _ask),
    _route("POST", "/{code}/move", _move),
    _route("GET", "/{code}/projector", _projector),
    _route("GET", "/{code}/results.csv", _results),
]
