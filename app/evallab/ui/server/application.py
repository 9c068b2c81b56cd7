"""What `st.App` needs besides the main script."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import streamlit as st
from starlette.middleware import Middleware

from evallab.api.route import request_route
from evallab.api.uploads import UPLOADS
from evallab.api.uploads_route import UPLOAD_ROUTE, KeepUploadsWhileConnected
from evallab.ui import hosting
from evallab.ui.bridge.downloads import sweep_downloads_by_the_clock
from evallab.ui.bridge.leaving import ClosedTabs, watch_for_leavers
from evallab.ui.bridge.uploads import UploadsWithinBudget, keep_uploads_in_memory
from evallab.ui.server.all_requests import REQUESTS
from evallab.ui.server.assets import Assets
from evallab.ui.server.origins import SameOriginOnly
from evallab.ui.server.warming import warm_up
from evallab.ui.shell.lecturer import key_problem
from evallab.ui.vote.rooms import forget_rooms_by_the_clock


@asynccontextmanager
async def _lifespan(_: st.App) -> AsyncIterator[None]:
    keep_uploads_in_memory()
    UPLOADS.total = hosting.upload_megabytes() * 2**20
    warm_up()
    jobs = (watch_for_leavers, sweep_downloads_by_the_clock, forget_rooms_by_the_clock)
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
        Middleware(ClosedTabs),
        Middleware(UploadsWithinBudget),
    ],
    "lifespan": _lifespan,
}
