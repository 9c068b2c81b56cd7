"""How a table was read, with a control for every choice."""

from functools import partial

import pandas as pd
import streamlit as st

from evallab.importing import Reading
from evallab.importing.packing import FIRST_ROWS
from evallab.ui.elements import html, menu, row, table, tag
from evallab.ui.pages.your_data import controls, intake
from evallab.ui.pages.your_data.attempt import UNUSED, Attempt
from evallab.ui.pages.your_data.first_matrix import show_matrix
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.questions import show_question

_ROLES = {
    "gold": "True class",
    "scores": "Score",
    "predictions": "Prediction",
    "by": "Split by",
    "text": "Text",
    UNUSED: "Not used",
    "annotators": "Annotator",
    "query": "Query",
    "stacked": "System",
    "repeats": "Repeat",
    "count": "Count",
}
# Each has a menu, and a table may have a thousand.
_COLUMNS_AT_ONCE = 30
_LONGEST_CELL = 80


def _clipped(cell: str) -> str:
    return cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…"


def _columns_in_view(own: OwnData, count: int) -> range:
    parts = [range(count)[at : at + _COLUMNS_AT_ONCE] for at in range(0, count, _COLUMNS_AT_ONCE)]
    if len(parts) == 1:
        return parts[0]
    titles = {f"{part.start + 1} to {part.stop}": part for part in parts}
    key = f"menu-columns-{own.tables_shown}"
    return titles[st.selectbox("Columns", list(titles), key=key, filter_mode=None)]


def _called(shown: Attempt, in_view: range) -> dict[str, str]:
    names = list(shown.table.columns)
    return {names[at]: controls.in_a_label(names[at], f"column {at + 1}") for at in in_view}


def _first_rows(own: OwnData, shown: Attempt, in_view: range) -> None:
    roles, head = shown.roles, shown.table.head(FIRST_ROWS)
    names = _called(shown, in_view)
    with st.container(key="roles", horizontal=True):
        for position, (name, called) in zip(in_view, names.items(), strict=True):
            give = partial(own.give_role, name)
            menu(f"Role of {called}", f"role-{position}", _ROLES, roles[name], on_choose=give)
    cells = [
        [tag("span", _clipped(cell), data_role=roles[name]) for cell in (name, *head[name])]
        for name in names
    ]
    heads, *rows = zip(*cells, strict=True)
    lines = pd.Index(shown.table.lines[:FIRST_ROWS], name="Line")
    frame = pd.DataFrame(rows, lines, pd.Index(heads, dtype=object), dtype=object)
    table(frame, "The first rows", style="first-rows")


def _class_sizes(shown: Attempt, reading: Reading) -> None:
    sizes = shown.dataset.class_sizes if shown.dataset else {}
    sizes = sizes if sizes.keys() >= reading.classes.keys() else dict(reading.classes)
    largest = max(sizes.values())
    items = (
        tag(
            "li",
            tag("span", name, class_="name"),
            tag("span", f"{sizes[name]:,}", class_="size"),
            tag("span", class_="bar", style=f"width: {sizes[name] / largest:.1%}"),
            aria_current="true" if name == reading.choices.positive else None,
        )
        for name in reading.classes
    )
    html(tag("ul", *items, class_="class-sizes", tabindex=0, aria_label="Items in each class"))


def _other_choices(own: OwnData, shown: Attempt, reading: Reading, in_view: range) -> None:
    """The controls that do not stand under a question."""
    for topic, control in (
        ("rows", controls.rows),
        ("labels", controls.labels),
        ("positive", controls.positive),
    ):
        if not reading.asks(topic):
            control(own, reading)
    if reading.classes:
        _class_sizes(shown, reading)
    names = [name for name in _called(shown, in_view) if not reading.asks("direction", name)]
    controls.directions(own, reading, names)
    if not reading.asks("classes", ""):
        controls.score_classes(own, reading)


def _answers(own: OwnData, reading: Reading) -> None:
    columns = [name for name in reading.answers if not reading.asks("classes", name)]
    if columns and st.toggle("See and change how the answers were read", key="answers"):
        for column in columns[:_COLUMNS_AT_ONCE]:
            html(tag("h3", "Answers in ", tag("bdi", column)), style="found-title")
            with st.container(key=f"answers-{columns.index(column)}"):
                controls.answers(own, reading, column)


def show_preview(own: OwnData, shown: Attempt) -> None:
    read, earlier = shown.table, None if shown.loaded else own.kept
    with row():
        size = tag("span", f"{len(read):,} row{'s' * (len(read) != 1)}", class_="lead")
        html(tag("h2", read.name), size, style="row read")
        if len(read.sheets) > 1:
            menu("Sheet", "sheet", sorted(read.sheets), read.sheets[0], on_choose=own.turn_to)
        in_view = _columns_in_view(own, len(read.columns))
        if earlier:
            st.button("Go back to the earlier data", on_click=own.go_back)
        else:
            st.button("Remove this data", on_click=own.remove)

    # One element whatever it holds, so that the menus below keep their place and the focus.
    with st.container(key="first-look"):
        if shown.reading and (findings := shown.findings):
            with st.container(key="first-matrix"):
                show_matrix(own, findings, shown.reading.choices.gold or "")
        else:
            show_question(own, shown)
        if shown.notices:
            notes = (tag("li", each) for each in shown.notices)
            html(tag("ul", *notes, class_="notice remarks", aria_label="Notes on the reading"))
        if earlier:
            what = "the earlier reading" if earlier.table is read else earlier.table.name
            meanwhile = f"Until this is settled, the other pages keep {what}."
            html(tag("p", meanwhile, class_="note"))

    with st.container(key="how-read"):
        with st.container(key="preview"):
            _first_rows(own, shown, in_view)
        if shown.reading:
            with st.container(key="classes"):
                _other_choices(own, shown, shown.reading, in_view)
    if shown.reading:
        _answers(own, shown.reading)
    if shown.lacks_truth and not shown.problem:
        intake.truth_uploader(own)
