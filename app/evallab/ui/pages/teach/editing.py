"""Which sheet is open, and its editor. Students can come here too: a withheld one is only named."""

from dataclasses import replace
from pathlib import Path, PurePath

import streamlit as st

from evallab.api.encoding import Payload
from evallab.ui.bridge.job_queue import Refusal
from evallab.ui.bridge.live import asked
from evallab.ui.elements import go, menu, notice, show
from evallab.ui.link import Link
from evallab.ui.pages.teach import work
from evallab.ui.pages.teach.form_faults import faults_in_form
from evallab.ui.pages.teach.jobs import forget, job_for, wait_for
from evallab.ui.pages.teach.sheet import LONGEST_NAME, SheetFile
from evallab.ui.pages.teach.visit import Draft, visit
from evallab.ui.sheet_library import library
from evallab.widgets.core.payload import Widget
from evallab.worksheets import MAX_BYTES, MAX_SEED, Fault, Library

TEMPLATE = Path(__file__).with_name("template.toml").read_text(encoding="utf-8")
FIRST_SHEET = Path(__file__).with_name("first-sheet.toml").read_text(encoding="utf-8")

_EXAMPLE = "handout"
# The menu's entry while a draft is open. No file has this name.
_DRAFT = "/draft"
_LIMITS = {"bytes": MAX_BYTES, "name": LONGEST_NAME, "seed": MAX_SEED}
# Most previews take less, and then come with this very run.
_SECONDS_OF_PATIENCE = 0.25


def _first_sheet(sheets: Library) -> str:
    open_ones = [name for name, sheet in sheets.sheets.items() if not sheet.withhold]
    return _EXAMPLE if _EXAMPLE in open_ones else next(iter(open_ones or sheets.sheets), "")


def _draft(wanted: str) -> Draft | None:
    """The editor sends its draft after every change, and again until a run names its revision."""
    held = visit()
    match asked("workshop"):
        case {"id": str(key), "revision": str(revision), "name": str(name), "text": str(text)}:
            file = SheetFile(name[: LONGEST_NAME + 1], text[: MAX_BYTES + 1], is_draft=True)
            held.draft = Draft(key, revision, file)
        case _ if not wanted:
            held.draft = None
    return held.draft if held.draft and held.draft.id == wanted else None


def _fault(fault: Fault) -> Payload:
    with_place = str(replace(fault, file="", line=None))
    return {"line": fault.line, "message": fault.message, "text": with_place}


def _preview(sheet: SheetFile, seed: int, link: Link) -> Payload | None:
    """None until it is ready."""
    # To stop an earlier one would stop the warm worker too.
    earlier = visit().jobs.get("preview")
    if earlier and not earlier.done.is_set():
        return None
    job = job_for("preview", sheet, work.preview, seed, link.notation)
    job.done.wait(_SECONDS_OF_PATIENCE)
    match job.outcome:
        case None:
            return None
        case work.FaultySheet(faults=faults):
            in_form = faults_in_form(sheet.text, faults)
            return {"id": job.id, "faults": list(map(_fault, faults)), "inForm": in_form}
        case Refusal(message):
            return {"id": job.id, "faults": [{"line": None, "text": message}]}
    return {"id": job.id, "faults": [], "variant": job.outcome}


def _sheet_menu(sheets: Library, chosen: str) -> None:
    titles = {_DRAFT: "Your draft"} if chosen == _DRAFT else {}
    for name, sheet in sheets.sheets.items():
        title = f"{sheet.title} (withheld)" if sheet.withhold else sheet.title
        # Streamlit tells options apart by their titles.
        titles[name] = f"{title} ({name}.toml)" if title in titles.values() else title

    # A new draft's text arrives along with what the menu showed before, which Streamlit takes for
    # a choice. So a draft gets a menu of its own, and each ignores the entry that it was showing.
    def choose(name: str) -> None:
        if name != chosen:
            go({"sheet": name, "draft": None})

    if titles:
        menu(
            "Worksheet", "draft" if chosen == _DRAFT else "sheet", titles, chosen, on_choose=choose
        )


def edit_a_sheet(link: Link) -> SheetFile | None:
    """Returns the sheet in the editor: none if it is withheld, or a draft that has not arrived."""
    sheets = library()
    name = link.choice("sheet", sheets.sheets, _first_sheet(sheets))
    draft_id = link.parsed("draft", str, "")
    seed = link.integer("seed", 0, 0, MAX_SEED)

    on_server = sheets.sheets.get(name)
    served = SheetFile(name, on_server.text) if on_server and not on_server.withhold else None
    draft = _draft(draft_id)
    sheet = draft.file if draft else None if draft_id else served
    preview = _preview(sheet, seed, link) if sheet else None
    if not sheet:
        forget("preview")

    _sheet_menu(sheets, _DRAFT if draft_id else name)
    with st.container(key="sheet-notices"):
        if on_server and on_server.withhold and not draft_id:
            notice(
                "This sheet withholds its solutions. Students can open this page too, so the "
                "server gives nothing of it here without the lecturer's key. Open it with the "
                "key, or upload your own copy of the file, to edit, export or mark it."
            )
        # A fault tells a path and may quote a key, so only the file's name is passed on.
        files = {PurePath(fault.file) for fault in sheets.faults}
        if broken := sorted(file.name for file in files if file.suffix.lower() == ".toml"):
            notice(
                f"Left out for faults: {', '.join(broken)}. Upload a file to see where they are."
            )
    data = {
        "served": {"name": name, "text": served and served.text},
        "revision": draft.revision if draft else None if draft_id else "",
        "seed": seed,
        "preview": preview,
        "template": TEMPLATE,
        "firstSheet": FIRST_SHEET,
        "limits": _LIMITS,
    }
    with st.container(key="workshop"):
        show(Widget("ui/pages/teach/workshop", data, asks=True))
        if sheet and not preview:
            wait_for("preview", "Checking…")
    return sheet
