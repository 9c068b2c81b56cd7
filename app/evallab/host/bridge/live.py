"""Places widgets on a page, and tells the browser which link a run has answered."""

import secrets
from dataclasses import dataclass, field
from functools import cache

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from evallab.api.encoding import Payload, encode
from evallab.core.link import Link
from evallab.widgets.core.payload import Bulk, Widget

# Inline code has no address of its own to import from, so the document names the entry module.
# No `await` at the top: WebKit fails when two components load such a module at once.
_LOADER = """
const entry = import(document.getElementById("evallab-entry").href);
export default async (component) => (await entry).default(component);
"""
_RUN = "evallab-run"


@dataclass
class _Run:
    link: Link
    widgets: set[str] = field(default_factory=set)
    bulks: list[str] = field(default_factory=list)
    controls: dict[str, str | None] = field(default_factory=dict)
    blocks: int = 0

    @property
    def answering(self) -> Payload:
        return {"route": self.link.route, "query": self.link.query}


@cache
def _component() -> ComponentRenderer:
    return st.components.v2.component("evallab", js=_LOADER, isolate_styles=False)


def _run() -> _Run:
    run: _Run = st.session_state[_RUN]
    return run


def current_link() -> Link:
    """The link that the running page answers."""
    return _run().link


def begin(route: str) -> Link:
    """Starts a run, and returns its link."""
    link = Link(st.query_params.to_dict(), route)
    st.session_state[_RUN] = _Run(link)
    return link


def finish(tour: Payload | None) -> None:
    """Sends the receipt, on which the browser may send its next request."""
    run = _run()
    receipt = {
        # Streamlit passes a message on only if it differs from the last, even after a restart.
        "run": secrets.token_hex(4),
        "widgets": sorted(run.widgets),
        "controls": run.controls,
        "tour": tour,
    }
    message = encode({"link": run.answering, "receipt": receipt})
    _component()(key="carrier-receipt", data=message)


def control_shows(name: str, value: str | None) -> None:
    """Tells the browser, with the receipt, what a control shows for this link."""
    _run().controls[name] = value


def block_key(kind: str) -> str:
    """A container's key, from which Streamlit makes the class that our styles look for."""
    _run().blocks += 1
    return f"{kind}-{_run().blocks}"


def _carry(bulk: Bulk) -> None:
    bulks = _run().bulks
    if bulk.id not in bulks:
        bulks.append(bulk.id)
        _component()(key=f"carrier-bulk-{len(bulks)}", data=bulk.message)


def show(widget: Widget) -> None:
    """Places a widget here. A page shows each kind once."""
    run, key = _run(), f"widget-{widget.name}"
    run.widgets.add(widget.module)
    bulk = widget.bulk.id if widget.bulk else None
    message = {"module": widget.module, "data": widget.data, "bulk": bulk, "link": run.answering}
    _component()(key=key, data=encode(message))
    if widget.bulk:
        _carry(widget.bulk)
