"""For lecturers: tours, a worksheet's editor, publishing, exports and a class's marks."""

from pathlib import PurePath
from urllib.parse import urlencode, urljoin

import streamlit as st
from markupsafe import Markup

from evallab.api.request import RefusedError
from evallab.core.display.notation import NOTATIONS
from evallab.core.hosting import EVERY_ADDRESS
from evallab.core.link import Link
from evallab.host.elements import (
    checkbox,
    current_link,
    download_button,
    field,
    heading,
    html,
    link_button,
    menu,
    note,
    notice,
    row,
    section,
    show,
    tag,
)
from evallab.host.shell.requests import reachable_links
from evallab.teach.exports import NO_TWO_ALIKE, NUMBERS, edition_in
from evallab.teach.hand_ins import MOST_BYTES, MOST_FILES, TOO_MUCH
from evallab.teach.sheet import FIRST_SHEET, LONGEST_NAME, TEMPLATE
from evallab.teach.wording import counted
from evallab.tours.library import tours
from evallab.tours.tour_file import Tour, tour_table
from evallab.widgets.core.payload import Widget
from evallab.worksheets import MAX_BYTES, MAX_HAND_IN_BYTES, MAX_SEED, Library
from evallab.worksheets.export.edition import Edition
from evallab.worksheets.export.grading_worksheet import LARGEST_MAXIMUM
from evallab.worksheets.export.printing import PAPER_SIZES
from evallab.worksheets.export.submissions import SYSTEM_FILE
from evallab.worksheets.serving.sheet_library import library

SHORTCUTS = {"edit": "Edit a worksheet", "export": "Print or export", "mark": "Mark a class"}
_EXAMPLE = "handout"
# The menu's entry while a draft is open. No file has this name.
_DRAFT = "/draft"


def _show_tour(name: str, tour: Tour) -> None:
    html(tag("h3", tour.title), tag("p", tour.summary, class_="note prose"), style="tour-card")
    start = tag(
        "a",
        "Start the tour",
        href=f"./?{urlencode({'tour': name, 'present': 1})}",
        class_="button primary",
        aria_label=f"Start the tour: {tour.title}",
    )
    model = download_button("Download as an example", "teach/tour-model", name=name)
    html(start, tag("span", counted(len(tour.steps), "step"), class_="note"), model, style="row")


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


def _show_editor(link: Link) -> None:
    """Students can open this page too, so a withheld sheet is only named."""
    sheets = library()
    name = link.choice("sheet", sheets.sheets, _first_sheet(sheets))
    draft = link.parsed("draft", str, "")
    served = sheets.sheets.get(name)

    _sheet_menu(sheets, name, draft)
    with st.container(key="sheet-notices"):
        if served and served.withhold and not draft:
            notice(
                "This sheet withholds its solutions: students cannot see them. Students can open "
                "this page too, so the sheet is not shown here. To edit, export or mark it, open "
                "it with the lecturer's key. Or upload your own copy of the file."
            )
        # A fault tells a path and may quote a key, so only the file's name is passed on.
        files = {PurePath(fault.file) for fault in sheets.faults}
        if broken := sorted(file.name for file in files if file.suffix.lower() == ".toml"):
            notice(
                f"These sheets have errors and are not offered: {', '.join(broken)}. Upload a "
                "sheet to see its errors."
            )
    data = {
        "served": {"name": name, "text": served.text if served and not served.withhold else None},
        "seed": link.integer("seed", 0, 0, MAX_SEED),
        "template": TEMPLATE,
        "firstSheet": FIRST_SHEET,
        "limits": {"bytes": MAX_BYTES, "name": LONGEST_NAME, "seed": MAX_SEED},
    }
    show(Widget("teach/sheet-editor", data))


def _our_address() -> str:
    ours = urljoin(st.context.url or "", "./")
    reachable = reachable_links(ours, st.get_option("server.address") or EVERY_ADDRESS[0])
    return reachable[0] if reachable else ours


def _show_export_settings(link: Link) -> None:
    try:
        edition, problem = edition_in(link), ""
    except RefusedError as error:
        edition, problem = Edition(), str(error)
    with st.container(key="export-settings", horizontal=True, vertical_alignment="center"):
        hints = {"variants": 1, "first": Edition(edition.variants).first_seed}
        for parameter, (label, _, _) in NUMBERS.items():
            field(label, parameter, type="number", placeholder=hints[parameter])
        checkbox(NO_TWO_ALIKE, "distinct", link.flag("distinct"))
        papers = {size: size.capitalize() for size in PAPER_SIZES}
        menu("Paper", "paper", papers, link.choice("paper", papers, "a4"), in_place=True)
        notations = {key: notation.title for key, notation in NOTATIONS.items()}
        menu("Notation of the export", "notation", notations, link.notation.key)
    with row():
        field("Address for the QR code", "url", placeholder="none", maxlength=1000)
        html(link_button("Use this server's address", {"url": _our_address()}, style="quiet"))
    if problem:
        notice(problem, style="refusal")


link = current_link()
link.choice("at", ("present", "tour", "publish", "site", *SHORTCUTS), "")

with heading():
    buttons = (
        tag("button", SHORTCUTS[at], class_="button quiet", data_leads_to=at) for at in SHORTCUTS
    )
    html(*buttons, style="row")

with section("Present", at="present"):
    with st.container(key="tours"):
        for name, tour in tours().by_name.items():
            with st.container():
                _show_tour(name, tour)
    note(
        Markup(
            "You can cover a metric, so that students guess it first. Click it, or press "
            "<kbd>1</kbd>–<kbd>9</kbd>. <kbd>C</kbd> covers or reveals all metrics. To move "
            "through a tour, use a clicker, or <kbd>Page Down</kbd> and <kbd>Page Up</kbd>."
        )
    )
    note(
        Markup(
            "While you present, press <b>Ask the room</b> or <kbd>B</kbd> to send a question to "
            "the students' phones. You can ask for a covered metric, a worksheet's question or a "
            "threshold. The menu “Ask” in the poll has more questions, such as a point in ROC "
            "space."
        )
    )

with section("Build a tour", at="tour"):
    models = {name: tour_table(tour) for name, tour in tours().by_name.items()}
    show(Widget("teach/tour-builder", {"tours": models}))

with section("Edit a worksheet", at="edit"):
    _show_editor(link)
    note(
        "Your changes are saved as a draft. Students see a change only after you publish it. "
        "You can also download the sheet into a folder DIR, and start a server with ",
        tag("code", "evallab serve --host 0.0.0.0 --worksheets DIR"),
        ". The exports and marks below use the sheet that you see here.",
    )

with section("Published", at="publish"):
    show(Widget("teach/publishing", {}))

with section("Print, or export to Moodle", at="export"):
    st.caption(
        "A variant has the same numbers on paper, in the key, in Moodle and on screen. Variant 0 "
        "has the numbers that are written in the sheet."
    )
    _show_export_settings(link)
    show(Widget("teach/exports", {}))
    note(
        "In Moodle's question bank, import the file as “Moodle XML format”. Then add a random "
        "question from each category to a quiz, and set its maximum mark. Preview the questions "
        "before a class sees them. A SCORM package is a separate activity in Moodle. It gives "
        "each student a variant, with hints and feedback on mistakes. It sends the score to the "
        "gradebook."
    )

with section("Make a site that needs no server", at="site"):
    st.caption(
        "The site has the course, the worksheets and most topic pages. Put its files on GitHub "
        "Pages, or in a Moodle File resource. It includes your published sheets, but not those "
        "with withheld solutions."
    )
    show(Widget("teach/site-export", {}))

with section("Mark a class", at="mark"):
    limits = {"files": MOST_FILES, "bytes": MOST_BYTES, "bytesEach": MAX_HAND_IN_BYTES}
    data = {**limits, "skip": SYSTEM_FILE.pattern, "tooMuch": TOO_MUCH, "grade": LARGEST_MAXIMUM}
    show(Widget("teach/marking", data))
