"""Which sheet is open, and its editor. Students can come here too: a withheld one is only named."""

from pathlib import Path, PurePath

import streamlit as st

from evallab.core.link import Link
from evallab.host.elements import menu, notice, show
from evallab.teach.sheet import LONGEST_NAME
from evallab.widgets.core.payload import Widget
from evallab.worksheets import MAX_BYTES, MAX_SEED, Library
from evallab.worksheets.serving.sheet_library import library

TEMPLATE = Path(__file__).with_name("template.toml").read_text(encoding="utf-8")
FIRST_SHEET = Path(__file__).with_name("first-sheet.toml").read_text(encoding="utf-8")

_EXAMPLE = "handout"
# The menu's entry while a draft is open. No file has this name.
_DRAFT = "/draft"
_LIMITS = {"bytes": MAX_BYTES, "name": LONGEST_NAME, "seed": MAX_SEED}


def _first_sheet(sheets: Library) -> str:
    open_ones = [name for name, sheet in sheets.sheets.items() if not sheet.withhold]
    return _EXAMPLE if _EXAMPLE in open_ones else next(iter(open_ones or sheets.sheets), "")


def _sheet_menu(sheets: Library, chosen: str, draft: str) -> None:
    def changes(name: str) -> dict[str, str | None]:
        return {"draft": draft} if name == _DRAFT else {"sheet": name, "draft": None}

    titles = {_DRAFT: "Your draft"} if draft else {}
    for name, sheet in sheets.sheets.items():
        title = f"{sheet.title} (withheld)" if sheet.withhold else sheet.title
        titles[name] = f"{title} ({name}.toml)" if title in titles.values() else title
    if titles:
        menu("Worksheet", "sheet", titles, _DRAFT if draft else chosen, changes=changes)


def edit_a_sheet(link: Link) -> None:
    sheets = library()
    name = link.choice("sheet", sheets.sheets, _first_sheet(sheets))
    draft = link.parsed("draft", str, "")
    served = sheets.sheets.get(name)

    _sheet_menu(sheets, name, draft)
    with st.container(key="sheet-notices"):
        if served and served.withhold and not draft:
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
        "served": {"name": name, "text": served.text if served and not served.withhold else None},
        "seed": link.integer("seed", 0, 0, MAX_SEED),
        "template": TEMPLATE,
        "firstSheet": FIRST_SHEET,
        "limits": _LIMITS,
    }
    show(Widget("teach/sheet-editor", data))
