"""A request is a plain function from JSON to JSON. Nothing here knows of HTTP or of Streamlit."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, get_type_hints

from pydantic import TypeAdapter, ValidationError

from evallab.api.encoding import Payload, encode
from evallab.core.dev_mode import shown_traceback

_FAILED = "evallab failed on this request. The server's log says why."


class RefusedError(Exception):
    """The browser gets `{"error": message, **details}`, and shows the message."""

    status = 422

    def __init__(self, message: str, status: int | None = None, **details: object) -> None:
        super().__init__(message)
        self.status, self.details = status or self.status, details


class Caller(NamedTuple):
    # The secret by which the server tells one browser tab from another. It may be empty.
    token: str = ""
    is_lecturer: bool = False


class File(NamedTuple):
    """A function returns this in place of JSON, and the browser saves it."""

    name: str
    content: bytes


class Reply(NamedTuple):
    status: int
    body: bytes
    file_name: str = ""


@dataclass(frozen=True, eq=False)
class Queue:
    """Requests wait only for others in the same queue."""

    threads: int
    most_waiting: int


# For what takes milliseconds, such as checking an answer.
QUICK = Queue(threads=4, most_waiting=2000)
# For what computes on a whole dataset. More threads would only slow the pages down.
SLOW = Queue(threads=1, most_waiting=200)


@dataclass(frozen=True)
class Request:
    """`function(body)` or `function(body, caller)` returns a mapping or a `File`.

    Pydantic makes `body` from the JSON, as the type that the function's annotation names.
    """

    function: Callable[..., Any]
    most_bytes: int = 64_000
    needs_key: bool = False
    queue: Queue = QUICK

    @cached_property
    def _parameters(self) -> tuple[TypeAdapter[object], bool]:
        hints = get_type_hints(self.function)
        return TypeAdapter(hints["body"]), "caller" in hints

    def arguments(self, body: bytes, caller: Caller) -> tuple[object, ...]:
        body_type, takes_caller = self._parameters
        try:
            parsed = body_type.validate_json(body)
        except ValidationError as error:
            fault = error.errors()[0]
            place = " ".join(map(str, fault["loc"]))[:80] or "request"
            message = f"This cannot be used: {place}: {fault['msg'][:200]}."
            raise RefusedError(message, 400) from None
        return (parsed, caller) if takes_caller else (parsed,)

    def answer(self, body: bytes, caller: Caller) -> Reply:
        try:
            return reply_with(self.function(*self.arguments(body, caller)))
        except Exception as error:
            return refusal_for(error)


def reply_with(result: Payload | File) -> Reply:
    if isinstance(result, File):
        return Reply(200, result.content, result.name)
    return Reply(200, encode(result))


def refusal_for(error: Exception) -> Reply:
    if isinstance(error, RefusedError):
        return Reply(error.status, encode({"error": str(error), **error.details}))
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    return Reply(500, encode({"error": _FAILED + shown_traceback(error)}))
