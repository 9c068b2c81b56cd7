"""Lets go of a visitor's data when they leave.

Streamlit does not: it keeps a session for `server.disconnectedSessionTTL` even after its tab was
closed, and past that until some other session ends.
"""

import asyncio
import gc
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import pyarrow as pa
import streamlit as st
from starlette.datastructures import Headers
from starlette.status import WS_1001_GOING_AWAY
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.state import SafeSessionState

from evallab.ui.bridge.downloads import sweep_downloads
from evallab.ui.bridge.heap import trim_heap

# A browser draws a new one for each websocket, and both the page and the middleware can see it.
_CONNECTION = "sec-websocket-key"
_SECONDS_BETWEEN_LOOKS = 1


@dataclass
class _Visitor:
    connection: str | None
    # By the keys that each drops, since several pages may hold something.
    releases: dict[tuple[str, ...], Callable[[], None]]
    last_seen: float
    closed_the_tab: bool = False


# By session, and only those who may have brought data.
_visitors: dict[str, _Visitor] = {}
_has_garbage = threading.Event()


def _forget_callbacks(state: SafeSessionState) -> None:
    """Streamlit keeps every control's callback, and one written in a page holds its variables."""
    state._state._new_widget_state.widget_metadata.clear()


def drop_now(key: str) -> None:
    """Drops this key, and what earlier pages hold of its value. Call it before any control."""
    if (context := get_script_run_ctx()) and key in st.session_state:
        del st.session_state[key]
        _forget_callbacks(context.session_state)
        free_memory_soon()


def drop_on_leaving(*keys: str, then: Callable[[], None] = lambda: None) -> None:
    """Once this visitor has gone, drop these keys of their session, their uploads and downloads."""
    context = get_script_run_ctx()
    if context is None:
        return
    state = context.session_state

    def release() -> None:
        for key in keys:
            if key in state:
                del state[key]
        _forget_callbacks(state)
        then()

    connection = st.context.headers.get(_CONNECTION)
    earlier = _visitors.get(context.session_id)
    releases = {**(earlier.releases if earlier else {}), keys: release}
    _visitors[context.session_id] = _Visitor(connection, releases, time.monotonic())


def free_memory_soon() -> None:
    """With `runner.postScriptGC` off, an earlier run's variables could hold old data for long."""
    _has_garbage.set()


def _release_the_gone() -> None:
    """A connection that merely broke has some time to come back."""
    server, now = runtime.get_instance(), time.monotonic()
    patience = st.get_option("server.disconnectedSessionTTL")
    for session, visitor in list(_visitors.items()):
        if server.is_active_session(session):
            visitor.last_seen = now
        elif visitor.closed_the_tab or now - visitor.last_seen > patience:
            for release in _visitors.pop(session).releases.values():
                release()
            server.close_session(session)
            # That does nothing for a session that has expired. A download button holds its data.
            server.uploaded_file_mgr.remove_session_files(session)
            server.media_file_mgr.clear_session_refs(session)
            free_memory_soon()


async def watch_for_leavers() -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        if _has_garbage.is_set():
            _has_garbage.clear()
            sweep_downloads()
            gc.collect()
            pa.default_memory_pool().release_unused()
        trim_heap()
        _release_the_gone()


class ClosedTabs:
    """Middleware that tells a closed or reloaded tab from a connection that broke."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def watched() -> Message:
            message = await receive()
            if message.get("code") == WS_1001_GOING_AWAY:
                connection = Headers(scope=scope).get(_CONNECTION, "")
                for visitor in list(_visitors.values()):
                    visitor.closed_the_tab |= visitor.connection == connection
            return message

        await self.app(scope, watched if scope["type"] == "websocket" else receive, send)
