"""The three ways in (a file, pasted cells, the sample), and how far the reading is."""

from collections.abc import Callable

import streamlit as st

from evallab.importing import MAX_BYTES, MAX_CLASSES, MAX_ROWS, SAMPLE_FILE, SAMPLE_NAME
from evallab.ui import hosting
from evallab.ui.bridge.uploads import RefusedFileError, take_files
from evallab.ui.elements import html, row, tag
from evallab.ui.pages.your_data.own_data import OwnData, Task

_LIMITS = f"{MAX_BYTES >> 20} MB, {MAX_ROWS / 1e6:g} million rows and {MAX_CLASSES} classes"
_SAMPLE_LINES = 4
# The browser sends what is in the box with every request, so a longer text is cleared away.
_LONGEST_TEXT_LEFT = 10_000


def _take_file(own: OwnData, key: str, read: Callable[[bytes, str], None]) -> None:
    try:
        files = take_files(key)
    except RefusedFileError as error:
        own.inputs_emptied += 1
        own.refuse_for_room(error.name, error)
        return
    if not files:
        return
    own.inputs_emptied += 1
    if len(files) > 1:
        own.refuse(
            "Bring one file at a time, with a column for each system. If the true classes are in "
            "a file of their own, start with the predictions."
        )
    else:
        ((name, content),) = files
        read(content, name)


def _take_cells(own: OwnData, key: str) -> None:
    cells = st.session_state[key]
    own.inputs_emptied += len(cells) > _LONGEST_TEXT_LEFT
    if cells.strip():
        own.read(cells, "pasted cells")
    else:
        own.refuse("The box is empty. Copy the cells in your spreadsheet, and paste them there.")


def uploader(own: OwnData, label: str, *, labelled: bool = True) -> None:
    key = f"file-{own.inputs_emptied}"
    # No `type`: iOS greys out every file whose ending it does not know.
    st.container(key="bare-uploader", width="content").file_uploader(
        label,
        # To refuse them. Streamlit would silently take the first.
        accept_multiple_files=True,
        key=key,
        on_change=_take_file,
        args=(own, key, own.read),
        label_visibility="visible" if labelled else "collapsed",
    )


def truth_uploader(own: OwnData) -> None:
    key = f"truth-{own.inputs_emptied}"
    advice = (
        "Add that file, and its rows are matched to these by id. If both are here, choose "
        "their roles in the menus above the columns."
    )
    with st.container(key="truth-file"):
        html(
            tag("h3", "Are the true classes or the predictions in another file?"),
            tag("p", advice, class_="note"),
        )
        st.file_uploader(
            "File of true classes",
            accept_multiple_files=True,
            key=key,
            on_change=_take_file,
            args=(own, key, own.add_truth),
            label_visibility="collapsed",
        )


def drop_zone(own: OwnData) -> None:
    with st.container(key="drop-zone", horizontal_alignment="center", vertical_alignment="center"):
        is_short = hosting.upload_megabytes() < hosting.DEFAULT_UPLOAD_MEGABYTES
        limits = f"{_LIMITS}, if this server has room" if is_short else _LIMITS
        kinds = tag("p", f"CSV, TSV, TXT, xlsx, JSON or ARFF, of up to {limits}.", class_="note")
        html(tag("h2", "Drop a file here"), kinds, style="stack")
        uploader(own, "Choose a file", labelled=False)


def paste_box(own: OwnData) -> None:
    key = f"cells-{own.inputs_emptied}"
    with st.form("paste", border=False, enter_to_submit=False):
        html(tag("h2", "Or paste cells, or a matrix"))
        st.text_area(
            "Cells to read",
            key=key,
            placeholder="label\tscore\nspam\t0.91\nham\t0.12",
            label_visibility="collapsed",
        )
        st.form_submit_button("Read these cells", on_click=_take_cells, args=(own, key))


def sample(own: OwnData) -> None:
    first_lines = "\n".join(SAMPLE_FILE.decode().splitlines()[:_SAMPLE_LINES])
    with st.container():
        html(tag("h2", "Or start with a sample"), tag("pre", first_lines), style="stack")
        with row():
            st.button("Use the sample", on_click=own.read, args=(SAMPLE_FILE, SAMPLE_NAME))
            st.download_button("Download the sample", SAMPLE_FILE, SAMPLE_NAME, on_click="ignore")


def finish_with_progress(own: OwnData, task: Task) -> None:
    with st.container(key="reading", horizontal=True, vertical_alignment="center"):
        words, bar = st.empty(), st.empty()
        st.button("Stop", on_click=own.stop)

    def draw() -> None:
        verb = "Reading" if task.share_read < 1 else "Evaluating"
        doing = "Waiting for other visitors' files, before" if task.is_waiting else verb
        with words:
            html(tag("p", f"{doing} {task.name}…", role="status"))
        # The rest is the evaluating, which cannot tell how far it is.
        bar.progress(0.8 * task.share_read)

    draw()
    own.finish(task, draw)


def show_refusal(own: OwnData) -> None:
    still = own.kept and f" You still have {own.kept.table.name}."
    html(tag("p", own.refusal, still, class_="notice refusal", role="alert"))
