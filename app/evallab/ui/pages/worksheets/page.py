"""The list of worksheets, one sheet, or endless practice."""

import streamlit as st

from evallab.ui.elements import current_link, heading, html, link_to, show, tag
from evallab.ui.link import whole_number
from evallab.ui.pages.worksheets.data import PRACTISED, listing, paper_payload, sheet_payload
from evallab.ui.pages.worksheets.marker import marker
from evallab.ui.sheet_library import library
from evallab.widgets.core.payload import Widget
from evallab.worksheets import FORM_RULE, MAX_SEED, SKILL_NAMES, Tally, practice

MOST_TRIES = 99


def read_tally(text: str) -> dict[str, Tally]:
    entries = [entry.split(".") for entry in text.split(",")] if text else []
    if any(len(entry) != 3 or entry[0] not in SKILL_NAMES for entry in entries):
        raise ValueError("it must list skill.right.wrong, as in precision.2.0,recall.0.1")
    return {
        skill: Tally(*(whole_number(count, 0, MOST_TRIES) for count in counts))
        for skill, *counts in entries
    }


def sheet_heading(title: str, summary: str) -> None:
    back = tag("p", link_to("worksheets", "All worksheets"), class_="back prose")
    # As one element, since each costs every run a little.
    html(back, tag("h1", title), tag("p", summary, class_="lead prose"))


link = current_link()
sheets = library().sheets
wanted = link.parsed("sheet", str, "")
name, missing = (wanted, "") if wanted in sheets else ("", wanted)
if missing:
    link.notice(
        f"The sheet “{missing[:60]}” is not offered here, or not any more. "
        "Any answers that you gave to it are kept in this browser."
    )
seed = link.integer("seed", 0, 0, MAX_SEED)
draw = link.integer("practice", 0, 1, MAX_SEED)
tally = link.parsed("skills", read_tally, dict[str, Tally]())

paper = None
if name:
    paper = sheet_payload(sheets[name], seed, link.notation)
    sheet_heading(paper["title"], paper["summary"])
elif draw:
    try:
        drawn = practice(sheets.values(), draw, tally, link.notation)
    except ValueError as error:
        link.notice(str(error))
    else:
        paper, skill = paper_payload(drawn), SKILL_NAMES[drawn.paper.questions[-1].skill]
        sheet_heading("Endless practice", f"{skill}, from “{drawn.paper.title}”.")
if not paper:
    heading()
    st.caption(
        "Worksheets from easy to hard. "
        "When an answer is wrong, they tell you which mistake you made."
    )

data = {
    "sheets": listing(sheets.values()),
    "paper": paper,
    "missing": missing,
    "practice": 0 if name else draw,
    "skills": PRACTISED,
    "formRule": FORM_RULE,
}
show(Widget("ui/pages/worksheets/worksheets", data))
if paper:
    marker(lambda: library().sheets)
