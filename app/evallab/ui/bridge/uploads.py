"""Keeps the files of `st.file_uploader` off the disk, in the budget, and no longer than needed."""

import asyncio
import re

import streamlit as st
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from starlette.requests import ClientDisconnect
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.typing import UploadedFile

from evallab.importing.footprint import LEAST_TIMES_SIZE
from evallab.ui.bridge.budget import NoRoomError, budget
from evallab.ui.bridge.leaving import free_memory_soon

# Streamlit's uploader shows no server's reason. So a file that has no room is replaced by one of
# this type, which holds the reason, and the page gets that.
_REFUSED = "application/x-evallab-refused"
_BOUNDARY = "evallab-refusal"
_FILE_NAME = re.compile(rb'filename="([^"\r\n]*)"')
_LONGEST_HEAD = 4_000
# A phone that has lost its network says nothing, and would keep its room for good.
_SECONDS_OF_SILENCE = 120


class RefusedFileError(NoRoomError):
    def __init__(self, name: str, reason: str) -> None:
        super().__init__(reason)
        self.name = name


def keep_uploads_in_memory() -> None:
    """Starlette writes an upload over 1 MB to a temporary file. A limit of 0 means never."""
    MultiPartParser.spool_max_size = 0
    files = runtime.get_instance().uploaded_file_mgr
    budget().unclaimed = lambda: sum(
        stat.byte_length  # type: ignore[attr-defined]
        for stats in files.get_stats().values()
        for stat in stats
    )


def take_files(key: str) -> list[tuple[str, bytes]]:
    """For the callback of an uploader of several files: each one's name and content.

    Streamlit would keep them until the session ends, and now forgets all of this visitor's.
    Draw the uploader under a new key afterwards, which empties it. Raises RefusedFileError.
    """
    files = [each for each in st.session_state[key] or () if isinstance(each, UploadedFile)]
    if files and (context := get_script_run_ctx()):
        context.uploaded_file_mgr.remove_session_files(context.session_id)
    for file in files:
        if file.type == _REFUSED:
            raise RefusedFileError(file.name, file.read(_LONGEST_HEAD).decode(errors="replace"))
    return [(file.name, file.getvalue()) for file in files]


class _Arriving:
    """One request's body."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive

    async def receive(self) -> Message:
        return await asyncio.wait_for(self._receive(), _SECONDS_OF_SILENCE)

    async def discard(self) -> bytes:
        """Returns the file's name. A browser reads no reply before it has sent everything."""
        head, has_more = b"", True
        while has_more:
            message = await self.receive()
            head += message.get("body", b"")[: _LONGEST_HEAD - len(head)]
            has_more = message.get("more_body", False)
        name = _FILE_NAME.search(head)
        return name[1] if name else b"The file"


def _refusal(scope: Scope, name: bytes, reason: str) -> tuple[Scope, Receive]:
    body = (
        f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="'.encode()
        + name
        + f'"\r\nContent-Type: {_REFUSED}\r\n\r\n{reason}\r\n--{_BOUNDARY}--\r\n'.encode()
    )
    headers = Headers(scope=scope).mutablecopy()
    headers["content-type"] = f"multipart/form-data; boundary={_BOUNDARY}"
    headers["content-length"] = str(len(body))

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return {**scope, "headers": headers.raw}, receive


class UploadsWithinBudget:
    """Middleware that finds room for a file before its first byte is kept."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "PUT" or "/_stcore/upload_file/" not in scope["path"]:
            return await self.app(scope, receive, send)
        most = st.get_option("server.maxUploadSize") * 2**20
        size = int(Headers(scope=scope).get("content-length", most))
        if size > most:  # which Streamlit refuses unread
            return await self.app(scope, receive, send)
        arriving = _Arriving(receive)
        try:
            await self.app(*await self._admitted(scope, arriving, size), send)
        except (TimeoutError, ClientDisconnect):
            await PlainTextResponse("The file stopped arriving.", 408)(scope, receive, send)
            free_memory_soon()
        finally:
            budget().release(arriving)

    async def _admitted(
        self, scope: Scope, arriving: _Arriving, size: int
    ) -> tuple[Scope, Receive]:
        try:
            budget().check(LEAST_TIMES_SIZE * size)
            # Streamlit copies it once.
            budget().hold(arriving, 2 * size)
        except NoRoomError as error:
            return _refusal(scope, await arriving.discard(), str(error))
        return scope, arriving.receive
