"""What `st.App` needs besides the main script."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import pyarrow as pa
import streamlit as st
from starlette.middleware import Middleware

from evallab.api.lecturer_key import key_problem
from evallab.api.route import request_route
from evallab.api.uploads import UPLOADS
from evallab.api.uploads_route import UPLOAD_ROUTE, KeepUploadsWhileConnected
from evallab.core import dev_mode, memory
from evallab.host.bridge.heap import trim_heap
from evallab.host.server.all_requests import REQUESTS
from evallab.host.server.assets import Assets
from evallab.host.server.origins import SameOriginOnly
from evallab.host.server.warm_up import warm_up
from evallab.polls.rooms import keep_deleting_old_rooms


async def _release_uploads() -> None:
    """With `runner.postScriptGC` off, an earlier run's variables could hold old data for long."""
    while True:
        await asyncio.sleep(1)
        UPLOADS.drop_expired()
        if UPLOADS.has_garbage:
            UPLOADS.has_garbage = False
            gc.collect()
            pa.default_memory_pool().release_unused()
        trim_heap()


@asynccontextmanager
async def _lifespan(_: st.App) -> AsyncIterator[None]:
    UPLOADS.total = memory.upload_megabytes() * 2**20
    if not dev_mode.is_on():
        warm_up()
    jobs = (_release_uploads, keep_deleting_old_rooms)
    tasks = [asyncio.create_task(job()) for job in jobs]
    yield
    for task in tasks:
        task.cancel()


SETUP: dict[str, Any] = {
    "routes": [request_route(REQUESTS, key_problem), UPLOAD_ROUTE],
    "middleware": [
        Middleware(SameOriginOnly),
        Middleware(Assets),
        Middleware(KeepUploadsWhileConnected),
    ],
    "lifespan": _lifespan,
}
