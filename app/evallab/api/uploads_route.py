"""`POST lab/uploads/NAME` puts its body into the store, and a tab's websocket keeps it there."""

import asyncio
import io
import re
from collections.abc import AsyncIterator, Mapping

from anyio import CapacityLimiter
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from evallab.api.request import RefusedError, refusal_for, reply_with
from evallab.api.route import TOKEN, response_of, token_in
from evallab.api.uploads import UPLOADS, NoRoomError

MOST_BYTES = 100 * 2**20

# An empty upload takes memory too.
_ENTRY_BYTES = 1_000
# One upload goes on in each round of the event loop, so that a hall's files do not hold up pages.
_TURNS = CapacityLimiter(1)
_NAME = re.compile("[a-z-]{1,32}")
# A browser can set no other header of a websocket. See uploads.js.
_SOCKET_TOKEN = re.compile(rf"\bevallab\.({TOKEN.pattern})\b")


def uploaded(token: str, name: str) -> bytes:
    """Takes out of the store what the browser's `upload(name, …)` has sent."""
    content: bytes | None = UPLOADS.pop(token, ("upload", name))
    if content is None:
        raise RefusedError("The file is no longer on the server. Choose it again.", 410)
    return content


def socket_token(headers: Mapping[str, str]) -> str:
    """The token of the tab that opened a websocket with these headers, or ""."""
    found = _SOCKET_TOKEN.search(headers.get("sec-websocket-protocol", ""))
    return found[1] if found else ""


async def _next_part(stream: AsyncIterator[bytes]) -> bytes:
    """Empty at the end."""
    async with _TURNS:
        await asyncio.sleep(0)
    try:
        # A phone that has lost its network says nothing.
        async with asyncio.timeout(UPLOADS.expiry):
            return await anext(stream)
    except (TimeoutError, ClientDisconnect):
        raise RefusedError("The file stopped arriving.", 408) from None


async def _parts(incoming: Request) -> AsyncIterator[bytes]:
    stream, size = incoming.stream(), 0
    while part := await _next_part(stream):
        if (size := size + len(part)) > MOST_BYTES:
            raise RefusedError(f"It is larger than the limit of {MOST_BYTES >> 20} MB.", 413)
        yield part


async def _store(parts: AsyncIterator[bytes], token: str, name: str) -> None:
    arriving = object()
    with io.BytesIO() as content:
        try:
            async for part in parts:
                UPLOADS.put(token, arriving, content, content.tell() + len(part))
                content.write(part)
        finally:
            UPLOADS.pop(token, arriving)
        UPLOADS.put(token, ("upload", name), content.getvalue(), content.tell() + _ENTRY_BYTES)


async def _receive(incoming: Request) -> Response:
    token, name, parts = token_in(incoming.headers), incoming.path_params["name"], _parts(incoming)
    try:
        if not _NAME.fullmatch(name):
            raise RefusedError("The server takes no such upload. Reload the page.", 404)
        try:
            await _store(parts, token, name)
        except NoRoomError:
            # A browser reads no reply before it has sent everything.
            async for _ in parts:
                pass
            raise
    except RefusedError as error:
        return response_of(refusal_for(error))
    return response_of(reply_with({}))


# Routes know nothing of the base path, so this one takes any.
UPLOAD_ROUTE = Route("/{base:path}lab/uploads/{name}", _receive, methods=["POST"])


class KeepUploadsWhileConnected:
    """Middleware. A browser keeps a websocket open even while the tab's scripts are frozen."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with UPLOADS.connected(socket_token(Headers(raw=scope.get("headers", [])))):
            await self.app(scope, receive, send)
