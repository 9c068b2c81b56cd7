"""Places a widget in anyone's Streamlit script. Its state is the session's, never the link's."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.components.v1 import declare_component

from evallab.api.encoding import Payload, encode
from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.host.bridge.live import LINK
from evallab.widgets.core.payload import Widget
from evallab.widgets.files import PACKAGE
from evallab.widgets.standalone.data import message, stylesheet

_WIDGETS = PACKAGE / "widgets"
_LOADER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


@cache
def _scripts_digest() -> str:
    return _digest(*(path.read_bytes() for path in sorted(_WIDGETS.rglob("*.js"))))


def _scripts_address() -> str:
    """Has Streamlit serve the widgets' scripts. Browsers cache them, so the name has a version."""
    folder = declare_component(f"widgets-{_scripts_digest()}", path=_WIDGETS)
    return f"./component/{folder.name}/"


def _visitors_notation() -> Notation | None:
    """None outside our own app."""
    link = st.session_state.get(LINK)
    return link.notation if link else None


def _edition(record: str, digest: str) -> str:
    """Returns a name that changes whenever the data does, even back to earlier data."""
    last, number = st.session_state.get(record, (digest, 0))
    number += last != digest
    st.session_state[record] = digest, number
    return f"{digest}-{number}"


def _changes(component_state: Payload, edition: str) -> Payload:
    report = component_state.get("report") or {}
    reported = report["changes"] if report.get("edition") == edition else {}
    return {name: value for name, value in reported.items() if value is not None}


def show_standalone(
    widget_for: Callable[[Payload, Notation], Widget], notation: Notation | None, key: str | None
) -> Payload:
    """Returns the changes that the widget has reported since it was given these data."""
    first = widget_for({}, TRUTH_ROWS)
    digest = _digest(encode({"data": first.data, "bulk": first.bulk and first.bulk.id}))
    if key is None:
        key = f"evallab-{digest}-{notation.key if notation else ''}"
    # Streamlit refuses a component's key that has two underscores in a row.
    key = str(key).replace("__", "_-_-")
    record = f"evallab-edition-{key}"
    is_first_run = record not in st.session_state
    edition = _edition(record, digest)
    changes = _changes(st.session_state.get(key, {}), edition)

    visitors = _visitors_notation()
    notation = notation or visitors or TRUTH_ROWS
    data = message(
        widget_for(changes, notation),
        notation,
        edition=edition,
        changes=changes,
        isFirstRun=is_first_run,
        # Our own app serves the scripts already, and its visitors have them.
        scripts=None if visitors else _scripts_address(),
    )
    component = st.components.v2.component("evallab_view", js=_LOADER, css=stylesheet())
    # After a restart of the server, only the component's result has what the browser still holds.
    return _changes(component(key=key, data=data, on_report_change=lambda: None), edition)
