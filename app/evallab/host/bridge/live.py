"""Draws a page's run with Streamlit, and tells the browser which link a run has answered."""

import secrets
from functools import cache
from typing import Literal

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from evallab.api.encoding import Payload, encode
from evallab.api.uploads_route import socket_token
from evallab.core.link import Link
from evallab.host.run import Block, Run, TextKind
from evallab.host.sitemap import all_pages
from evallab.widgets.core.payload import Widget

# Inline code has no address of its own to import from, so the document names the entry module.
# No `await` at the top: WebKit fails when two components load such a module at once.
_LOADER = """
const entry = import(document.getElementById("evallab-entry").href);
export default async (component) => (await entry).default(component);
"""
# The name of the link in the session, where a view finds it in a fragment's run too.
LINK = "evallab-link"


@cache
def _component() -> ComponentRenderer:
    return st.components.v2.component("evallab", js=_LOADER, isolate_styles=False)


class StreamlitRun(Run):
    def __init__(self, route: str) -> None:
        link = st.session_state[LINK] = Link(st.query_params.to_dict(), route)
        super().__init__(link, all_pages(), socket_token(st.context.headers))
        self._answering = {"route": route, "query": link.query}
        self._widgets: set[str] = set()
        self._bulks: set[str] = set()

    def html(self, markup: str) -> None:
        st.html(markup)

    def text(self, kind: TextKind, text: str) -> None:
        (st.title if kind == "title" else st.header)(text, anchor=False)

    def block(self, key: str | None, *, is_row: bool = False) -> Block:
        alignment: Literal["center", "top"] = "center" if is_row else "top"
        return st.container(key=key, horizontal=is_row, vertical_alignment=alignment)

    def show(self, widget: Widget) -> None:
        self._widgets.add(widget.module)
        bulk = widget.bulk
        message = {"module": widget.module, "data": widget.data, "bulk": bulk and bulk.id}
        _component()(key=f"widget-{widget.name}", data=encode({**message, "link": self._answering}))
        if bulk and bulk.id not in self._bulks:
            self._bulks.add(bulk.id)
            _component()(key=f"carrier-bulk-{len(self._bulks)}", data=bulk.message)

    def finish(self, tour: Payload | None) -> None:
        """Sends the receipt, on which the browser may send its next request."""
        receipt = {
            # Streamlit passes a message on only if it differs from the last, even after a restart.
            "run": secrets.token_hex(4),
            "widgets": sorted(self._widgets),
            "controls": self.controls,
            "tour": tour,
        }
        message = encode({"link": self._answering, "receipt": receipt})
        _component()(key="carrier-receipt", data=message)
