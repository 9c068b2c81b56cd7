"""The three inputs: a file, pasted cells and the sample. intake.js handles their events."""

from markupsafe import Markup

from evallab.api.uploads import UPLOADS
from evallab.core.memory import ENOUGH_MEGABYTES
from evallab.host.elements import download_button, html, show, tag
from evallab.importing import MAX_BYTES, MAX_CLASSES, MAX_ROWS, SAMPLE_FILE
from evallab.widgets.core.payload import Widget
from evallab.your_data.controls import button
from evallab.your_data.own_data import OwnData

_LIMITS = f"{MAX_BYTES >> 20} MB, {MAX_ROWS / 1e6:g} million rows and {MAX_CLASSES} classes"
_SAMPLE_LINES = 4
_PRIVACY = (
    "Only you can see your data. The server keeps it in memory and never saves it to disk. It is "
    "deleted two minutes after you close this tab."
)


def _upload_button(label: str, control: str = "file") -> Markup:
    attributes = {"aria_label": f"Upload: {label}", "data_opens": control}
    return tag("button", "Upload", type="button", class_="button primary", **attributes)


def another_file() -> None:
    label = "Another file"
    html(tag("span", label, class_="note"), _upload_button(label), style="row another-file")


def truth_box() -> None:
    advice = (
        "Upload that file. evallab matches the rows of the two files by id. If both are already "
        "in this file, choose their roles in the menus above the columns."
    )
    upload = _upload_button("File of true classes", "truth-file")
    html(
        tag("h3", "Are the true classes or the predictions in another file?"),
        tag("p", advice, class_="note"),
        tag("div", upload, tag("span", "or drop it here", class_="note"), class_="drop-zone row"),
        style="stack truth-file",
    )


def _drop_zone() -> Markup:
    is_short = UPLOADS.total < ENOUGH_MEGABYTES * 2**20
    limits = f"{_LIMITS}, if this server has enough memory" if is_short else _LIMITS
    kinds = tag("p", f"CSV, TSV, TXT, xlsx, JSON or ARFF. Up to {limits}.", class_="note")
    parts = tag("h2", "Drop a file here"), kinds, _upload_button("Choose a file")
    return tag("div", *parts, class_="stack drop-zone")


def _paste_box() -> Markup:
    example = "label\tscore\nspam\t0.91\nham\t0.12"
    box = tag("textarea", aria_label="Cells to read", placeholder=example, spellcheck="false")
    read = tag("div", button("Read these cells", "cells"))
    return tag("div", tag("h2", "Or paste cells, or a matrix"), box, read, class_="stack")


def _sample() -> Markup:
    first_lines = tag("pre", "\n".join(SAMPLE_FILE.decode().splitlines()[:_SAMPLE_LINES]))
    save = download_button("Download the sample", "your-data/sample")
    buttons = tag("div", button("Use the sample", "sample"), save, class_="row")
    return tag("div", tag("h2", "Or start with a sample"), first_lines, buttons, class_="stack")


def show_inputs(*, is_folded: bool) -> None:
    kinds = tag(
        "div", None if is_folded else _drop_zone(), _paste_box(), _sample(), class_="input-kinds"
    )
    privacy = tag("p", _PRIVACY, class_="note")
    summary = tag("summary", "Paste cells, or use the sample") if is_folded else None
    html(tag("details" if is_folded else "div", summary, kinds, privacy, class_="inputs"))


def show_outcome(own: OwnData) -> None:
    data = {
        "change": own.change_number,
        "table": own.table_number,
        "hasTable": bool(own.shown),
        "hasMatrix": bool(own.matrix),
        "refusal": own.refusal,
        "kept": own.kept and own.kept.table.name,
    }
    show(Widget("your_data/intake", data))
