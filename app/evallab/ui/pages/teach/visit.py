"""What the server holds of one visitor: in memory, and until they leave."""

import secrets
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st

from evallab.ui.bridge.job_queue import Job
from evallab.ui.bridge.leaving import drop_on_leaving
from evallab.ui.pages.teach.hand_ins import Upload
from evallab.ui.pages.teach.sheet import SheetFile

_KEY = "teach"


@dataclass(frozen=True)
class Draft:
    id: str
    # The editor's name for this very text.
    revision: str
    file: SheetFile


@dataclass(eq=False)
class Visit:
    draft: Draft | None = None
    # What was typed out of range, by the parameter and its value in the link at the time.
    refused_numbers: dict[tuple[str, int | None], int] = field(default_factory=dict)
    hand_ins: tuple[Upload, ...] = ()
    # Why the last files were not added.
    files_refused: str = ""
    # An uploader is emptied by giving it another key.
    uploads: int = 0
    # At most one of each kind: "preview", "export" and "mark".
    jobs: dict[str, Job[Any]] = field(default_factory=dict)
    # A browser that has the lecturer's key shows it at the desk, together with this.
    ticket: str = field(default_factory=lambda: secrets.token_hex(16))
    is_lecturer: bool = False


_by_ticket: WeakValueDictionary[str, Visit] = WeakValueDictionary()


def recognise_lecturer(ticket: str) -> None:
    if held := _by_ticket.get(ticket):
        held.is_lecturer = True


def visit() -> Visit:
    if _KEY not in st.session_state:
        new = st.session_state[_KEY] = Visit()
        _by_ticket[new.ticket] = new
    drop_on_leaving(_KEY)
    held: Visit = st.session_state[_KEY]
    return held
