"""Takes hand-ins in, and keeps their marks in step with the sheet."""

import streamlit as st

from evallab.export.class_marks import SYSTEM_FILE
from evallab.ui.bridge.budget import NoRoomError, budget
from evallab.ui.bridge.job_queue import Refusal
from evallab.ui.bridge.uploads import take_files
from evallab.ui.elements import current_link, html, notice, row, show, tag, waits
from evallab.ui.pages.teach import work
from evallab.ui.pages.teach.hand_ins import (
    LIMITS,
    MOST_BYTES,
    MOST_FILES,
    File,
    HandInsError,
    files_of,
    fits,
    unbundled,
    with_upload,
)
from evallab.ui.pages.teach.jobs import forget, job_for, wait_for
from evallab.ui.pages.teach.marks import show_marks
from evallab.ui.pages.teach.sheet import SheetFile
from evallab.ui.pages.teach.visit import visit
from evallab.ui.pages.teach.wording import counted
from evallab.widgets.core.payload import Widget
from evallab.worksheets import MAX_HAND_IN_BYTES

_TOO_MUCH = f"None of these was added: {LIMITS}"
_NO_SHEET = "Upload your own copy of the sheet above, and these hand-ins are marked with it."
# The files, the copy on its way to a worker, and the marks.
_COPIES = 3


def _uploader_key() -> str:
    return f"uploader-{visit().uploads}"


def _add(uploads: list[File]) -> None:
    """All of them or none."""
    held = visit()
    together = with_upload(held.hand_ins, tuple(unbundled(uploads)))
    files = list(files_of(together))
    if not fits(files):
        raise HandInsError(_TOO_MUCH)
    budget().hold(held, _COPIES * sum(len(content) for _, content in files))
    held.hand_ins, held.files_refused = together, ""
    forget("mark")


def _receive(key: str) -> None:
    """The files move out of the uploader, which would lose them on a visit to another page."""
    held = visit()
    if key != _uploader_key():
        return
    try:
        if not (uploads := take_files(key)):
            return
        _add(uploads)
    except HandInsError as error:
        held.files_refused = str(error)
    except NoRoomError as error:
        held.files_refused = (
            f"This upload was not added. {error} You can also run “evallab mark” on your own "
            "computer."
        )
    held.uploads += 1


def _clear() -> None:
    held = visit()
    held.hand_ins, held.files_refused = (), ""
    budget().release(held)


def _offer_uploader(sheet: SheetFile | None) -> None:
    whose = "your draft of" if sheet and sheet.is_draft else "the server's"
    about = tag(
        "p",
        f"They are marked with {whose} {sheet.name}.toml. " if sheet else "",
        "The server holds them in memory until you clear them, reload or close this tab.",
        class_="note",
    )
    with st.container(key="hand-ins"):
        html(tag("h3", "Drop hand-ins here, or a folder or zip file of them"), about)
        with row():
            st.container(key="bare-uploader", width="content").file_uploader(
                "Hand-ins",
                label_visibility="collapsed",
                accept_multiple_files=True,
                # In MB, with room for a bundle's list of names.
                max_upload_size=MOST_BYTES // 10**6 + 1,
                key=_uploader_key(),
                on_change=_receive,
                args=[_uploader_key()],
            )
            if files := sum(map(len, visit().hand_ins)):
                st.button(f"Clear {counted(files, 'file')}", key="clear", on_click=_clear)
        limits = {"files": MOST_FILES, "bytes": MOST_BYTES, "bytesEach": MAX_HAND_IN_BYTES}
        data = {**limits, "skip": SYSTEM_FILE.pattern, "tooMuch": _TOO_MUCH}
        show(Widget("ui/pages/teach/intake", data))


def mark_a_class(sheet: SheetFile | None) -> None:
    held = visit()
    _offer_uploader(sheet)
    if not (sheet and held.hand_ins):
        forget("mark")
    with waits("sheet", "draft"), st.container(key="from-sheet-marks"):
        if held.files_refused:
            notice(held.files_refused, style="refusal")
        if not held.hand_ins:
            return
        if sheet is None:
            if not current_link().query.get("draft"):  # which would be on its way
                notice(_NO_SHEET, style="refusal")
            return
        files = tuple(files_of(held.hand_ins))
        match job_for("mark", sheet, work.mark, files).outcome:
            case None:
                wait_for("mark", f"Marking {counted(len(files), 'file')}…")
            case Refusal(message):
                notice(message, style="refusal")
            case marks, csv:
                show_marks(marks, f"{sheet.name}-marks.csv", csv)
