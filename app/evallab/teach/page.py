"""For lecturers: tours, a worksheet's editor, publishing, exports and a class's marks."""

import streamlit as st

from evallab.host.elements import current_link, heading, html, note, section, show, tag
from evallab.teach.editing import edit_a_sheet
from evallab.teach.export_settings import show_export_settings
from evallab.teach.hand_ins import MOST_BYTES, MOST_FILES, TOO_MUCH
from evallab.teach.tours import build_a_tour, list_tours
from evallab.widgets.core.payload import Widget
from evallab.worksheets import MAX_HAND_IN_BYTES
from evallab.worksheets.export.class_marks import SYSTEM_FILE

SHORTCUTS = {"edit": "Edit a worksheet", "export": "Print or export", "mark": "Mark a class"}

link = current_link()
link.choice("at", ("present", "tour", "publish", *SHORTCUTS), "")

with heading():
    buttons = (
        tag("button", SHORTCUTS[at], class_="button quiet", data_leads_to=at) for at in SHORTCUTS
    )
    html(*buttons, style="row")

with section("Present", at="present"):
    list_tours()
    note(
        *("To cover a metric until the room has guessed, click it or press ", tag("kbd", "1")),
        *("–", tag("kbd", "9"), "; ", tag("kbd", "C"), " covers or reveals them all. A clicker's "),
        *(tag("kbd", "Page Down"), " and ", tag("kbd", "Page Up"), " step through a tour."),
    )
    note(
        *(
            tag("b", "Ask the room"),
            ", or ",
            tag("kbd", "B"),
            ", puts a question to the students' ",
        ),
        "phones while you present: a covered metric, a worksheet's question or a threshold. The ",
        "poll's Ask menu has the others, such as the matrix's point in ROC space.",
    )

with section("Build a tour", at="tour"):
    build_a_tour()

with section("Edit a worksheet", at="edit"):
    edit_a_sheet(link)
    note(
        "A change makes a draft. ",
        tag("b", "Students do not see it online"),
        " until you publish it. Or download the sheet into a folder DIR, and start a server with ",
        tag("code", "evallab serve --host 0.0.0.0 --worksheets DIR"),
        ". The exports and marks below use the sheet as it stands here.",
    )

with section("Published", at="publish"):
    show(Widget("teach/publishing", {}))

with section("Print, or export to Moodle", at="export"):
    st.caption(
        "A variant has the same numbers on paper, in the key, in Moodle and on screen. "
        "Variant 0 has the sheet's own."
    )
    show_export_settings(link)
    show(Widget("teach/exports", {}))
    note(
        "In Moodle's question bank, import the file as “Moodle XML format”, then add a random "
        "question from each category to a quiz, and set its maximum mark. Preview the questions "
        "before a class sees them."
    )

with section("Mark a class", at="mark"):
    limits = {"files": MOST_FILES, "bytes": MOST_BYTES, "bytesEach": MAX_HAND_IN_BYTES}
    data = {**limits, "skip": SYSTEM_FILE.pattern, "tooMuch": TOO_MUCH}
    show(Widget("teach/marking", data))
