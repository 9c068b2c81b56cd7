"""Places widgets on a page, and keeps Python and the browser agreed on the link."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import streamlit as st
from streamlit.components.v2.bidi_component import serialization
from streamlit.components.v2.types import ComponentRenderer

from evallab.api.encoding import Payload, encode
from evallab.ui.link import Link
from evallab.widgets.core.payload import Bulk, Widget
from evallab.worksheets import nests_too_deeply

# `None` removes a parameter.
LinkChanges = Mapping[str, str | int | float | None]

# Inline code has no address of its own to import from, so the document names the entry module.
# No `await` at the top: WebKit fails when two components load such a module at once.
_LOADER = """
const entry = import(document.getElementById("evallab-entry").href);
export default async (component) => (await entry).default(component);
"""
_RUN, _MOVE = "evallab-run", "evallab-move"


@dataclass
class _Run:
    link: Link
    move: Payload | None
    widgets: set[str] = field(default_factory=set)
    bulks: list[str] = field(default_factory=list)
    # What each menu shows, by its key.
    menus: dict[str, str] = field(default_factory=dict)
    controls: dict[str, str | None] = field(default_factory=dict)
    blocks: int = 0

    @property
    def answering(self) -> Payload:
        return {"route": self.link.route, "query": self.link.query, "move": self.move}


def _read_request(text: str | None) -> Any:
    """Like Streamlit's own, which fails the run on JSON that nests deeply or has a huge number."""
    try:
        request = json.loads(text or "null")
    except (ValueError, RecursionError):
        return None
    return None if nests_too_deeply(request) else request


@cache
def _component() -> ComponentRenderer:
    vars(serialization)["handle_deserialize"] = _read_request
    return st.components.v2.component("evallab", js=_LOADER, isolate_styles=False)


def _run() -> _Run:
    run: _Run = st.session_state[_RUN]
    return run


def current_link() -> Link:
    """The link that the running page answers."""
    return _run().link


def begin(route: str) -> Link:
    """Starts a run, with the link as it will be once the browser has followed `go`."""
    move = st.session_state.get(_MOVE)
    move = move if move and move["route"] == route else None
    query = {**st.query_params.to_dict(), **(move["changes"] if move else {})}
    link = Link({name: text for name, text in query.items() if text is not None}, route)
    st.session_state[_RUN] = _Run(link, move)
    return link


def finish(tour: Payload | None) -> None:
    """Sends the receipt, which frees the line for the browser's next request."""
    run = _run()
    receipt = {
        # Streamlit passes a message on only if it differs from the last, even after a restart.
        "run": secrets.token_hex(4),
        "widgets": sorted(run.widgets),
        "menus": run.menus,
        "controls": run.controls,
        "tour": tour,
    }
    message = encode({"link": run.answering, "receipt": receipt})
    _component()(key="carrier-receipt", data=message, on_nudge_change=lambda: None)
    st.session_state.pop(_MOVE, None)


def _move(changes: LinkChanges, afresh: bool) -> None:
    texts = {name: None if value is None else str(value) for name, value in changes.items()}
    earlier = st.session_state.get(_MOVE, {})
    st.session_state[_MOVE] = {
        "id": secrets.token_hex(4),
        "route": current_link().route,
        "changes": {**earlier.get("changes", {}), **texts},
        "afresh": afresh or earlier.get("afresh", False),
    }


def go(changes: LinkChanges) -> None:
    """For a callback: moves to another view, whose widgets are built afresh. Back undoes it."""
    _move(changes, afresh=True)


def remember(changes: LinkChanges) -> None:
    """For a callback: rewrites the link in place, and the widgets stay."""
    _move(changes, afresh=False)


def note_menu(key: str, shown: str) -> None:
    """The browser greys the page out while this menu shows anything else."""
    _run().menus[key] = shown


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
    listening: dict[str, Any] = {"on_asked_change": lambda: None} if widget.asks else {}
    _component()(key=key, data=encode(message), **listening)
    if widget.bulk:
        _carry(widget.bulk)


def asked(name: str) -> Any:
    """What the widget of this name just sent with `host.ask`, or None. Unchecked."""
    return st.session_state.get(f"widget-{name}", {}).get("asked")
