"""The one HTTP route that calls the request functions: `POST lab/api/NAME`."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from inspect import iscoroutinefunction
from urllib.parse import quote

from anyio import CapacityLimiter, to_thread
from starlette import requests as http
from starlette.responses import Response
from starlette.routing import Route

from evallab.api.request import (
    Caller,
    Queue,
    RefusedError,
    Reply,
    Request,
    refusal_for,
    reply_with,
)

# Secrets go in headers. A proxy's log keeps addresses, and a cookie goes to the host's other ports.
KEY_HEADER, TOKEN_HEADER = "X-Evallab-Key", "X-Evallab-Token"
TOKEN = re.compile("[0-9a-f]{32}")

_BUSY = "The server is too busy now. Try again in a minute."

# Returns why this is not the lecturer's key, or "" if it is.
KeyCheck = Callable[[str], str]

# The requests in each queue, running or waiting.
_lengths: Counter[Queue] = Counter()


@cache
def _limiter(queue: Queue) -> CapacityLimiter:
    return CapacityLimiter(queue.threads)


def token_in(headers: Mapping[str, str]) -> str:
    """Empty unless it is long enough to be secret."""
    token = headers.get(TOKEN_HEADER, "")
    return token if TOKEN.fullmatch(token) else ""


async def _body(incoming: http.Request, most_bytes: int) -> bytes:
    body = bytearray()
    try:
        async for part in incoming.stream():
            body += part
            if len(body) > most_bytes:
                message = f"This is over {most_bytes // 1000:,} kB, which is the limit here."
                raise RefusedError(message, 413)
    except http.ClientDisconnect:
        raise RefusedError("The request was interrupted.", 400) from None
    return bytes(body)


async def _answer(request: Request, incoming: http.Request, check_key: KeyCheck) -> Reply:
    key = incoming.headers.get(KEY_HEADER, "")
    key_problem = check_key(key) if key or request.needs_key else "No key was given."
    if request.needs_key and key_problem:
        raise RefusedError(key_problem, 403)
    caller = Caller(token_in(incoming.headers), is_lecturer=not key_problem)
    body = await _body(incoming, request.most_bytes)
    # Such a function waits for a job, and takes no thread meanwhile.
    if iscoroutinefunction(request.function):
        return reply_with(await request.function(*request.arguments(body, caller)))
    queue = request.queue
    if _lengths[queue] >= queue.threads + queue.most_waiting:
        raise RefusedError(_BUSY, 429)
    _lengths[queue] += 1
    try:
        return await to_thread.run_sync(request.answer, body, caller, limiter=_limiter(queue))
    finally:
        _lengths[queue] -= 1


def response_of(reply: Reply) -> Response:
    headers = {"Cache-Control": "no-store"}
    if reply.file_name:
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(reply.file_name)}"
    kind = "application/octet-stream" if reply.file_name else "application/json"
    return Response(reply.body, reply.status, headers, kind)


def request_route(requests: Mapping[str, Request], check_key: KeyCheck) -> Route:
    async def endpoint(incoming: http.Request) -> Response:
        try:
            if (request := requests.get(incoming.path_params["name"])) is None:
                raise RefusedError("The server has no such request. Reload the page.", 404)
            return response_of(await _answer(request, incoming, check_key))
        except Exception as error:
            return response_of(refusal_for(error))

    # Routes know nothing of the base path, so this one takes any.
    return Route("/{base:path}lab/api/{name:path}", endpoint, methods=["POST"])
