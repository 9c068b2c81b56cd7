"""Serves the documents, our own files and Streamlit's scripts, each compressed once."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePosixPath

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from evallab.host.bridge.document import STREAMLIT_FILES, document, stylesheet
from evallab.host.bridge.preloads import streamlit_scripts
from evallab.host.sitemap import all_pages
from evallab.polls.phone.document import vote_document
from evallab.widgets.files import PACKAGE

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    "": "text/html",
}
_START = "/"


@cache
def _readers() -> dict[str, Callable[[], bytes]]:
    """Every address served here. A request is only ever looked up, never joined to a path."""
    ours = {
        path.relative_to(PACKAGE).as_posix(): path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in (".js", ".svg", ".woff2")
    } | {"lab.css": stylesheet()}
    # The folder's name changes with its content, so browsers may keep the files for good.
    digest = hashlib.sha256(b"".join(ours.values()))
    folder = f"lab/{digest.hexdigest()[:12]}"
    return {
        **{f"/{route}": partial(document, f"./{folder}", route) for route in all_pages()},
        "/vote": lambda: vote_document(f"./{folder}"),
        **{f"/{folder}/{name}": content.__bytes__ for name, content in ours.items()},
        **{
            f"/{path.relative_to(STREAMLIT_FILES).as_posix()}": path.read_bytes
            for path in (STREAMLIT_FILES / "static").rglob("*")
            if path.suffix in (".js", ".css")
        },
    }


@cache
def _compressed(address: str) -> bytes:
    return gzip.compress(_readers()[address](), compresslevel=6, mtime=0)


def compress_ahead() -> None:
    """Compress what every first visit needs, so that a room arriving at once does not wait."""
    early = {f"/{script}" for script in streamlit_scripts(STREAMLIT_FILES)}
    for address in _readers():
        if not address.startswith("/static/") or "/index." in address or address in early:
            _compressed(address)


def _base_path() -> str:
    """The sub-path that the app is served under: empty, or like `/evallab`."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def _address(path: str) -> str | None:
    if not path.startswith(f"{_base_path()}/"):
        return None
    address = path.removeprefix(_base_path())
    if address in _readers():
        return address
    return _START if address.count("/") == 1 and "." not in address else None


def _response(address: str, headers: Headers) -> Response:
    suffix = PurePosixPath(address).suffix
    keep = "public, max-age=31536000, immutable" if suffix else "no-cache"
    extra = {"Cache-Control": keep, "Vary": "Accept-Encoding"}
    kind = _TYPES[suffix]
    if "gzip" not in headers.get("accept-encoding", ""):
        return Response(_readers()[address](), headers=extra, media_type=kind)
    extra["Content-Encoding"] = "gzip"
    return Response(_compressed(address), headers=extra, media_type=kind)


class Assets:
    """Middleware, since routes may not cover Streamlit's `/static` and ignore the base path."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = _address(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        if address is None:
            await self.app(scope, receive, send)
            return
        response = await run_in_threadpool(_response, address, Headers(scope=scope))
        await response(scope, receive, send)
