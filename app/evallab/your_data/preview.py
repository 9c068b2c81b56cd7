"""How a table was read, with a control for every choice."""

import streamlit as st

from evallab.host.elements import html, row, tag
from evallab.host.elements.controls import checkbox
from evallab.host.elements.tables import table_markup
from evallab.importing import Reading
from evallab.importing.limits import clipped
from evallab.your_data import controls, intake
from evallab.your_data.attempt import UNUSED, Attempt
from evallab.your_data.first_matrix import show_matrix
from evallab.your_data.own_data import OwnData
from evallab.your_data.packed_table import FIRST_ROWS
from evallab.your_data.questions import show_question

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


def _columns_in_view(own: OwnData, count: int) -> slice:
    starts = range(0, count, _COLUMNS_AT_ONCE)
    parts = [slice(at, min(at + _COLUMNS_AT_ONCE, count)) for at in starts]
    if len(parts) == 1:
        return parts[0]
    titles = {f"{part.start + 1} to {part.stop}": part for part in parts}
    chosen = own.view["columns"] if own.view.get("columns") in titles else next(iter(titles))
    controls.menu("Columns", "columns", list(titles), chosen)
    return titles[chosen]


def _first_rows(shown: Attempt, names: list[str]) -> None:
    roles, head = shown.roles, shown.table.head
    with st.container(key="roles", horizontal=True):
        for name in names:
            controls.menu(f"Role of {name}", controls.named("role", name), _ROLES, roles[name])
    cells = [
        [
            tag("span", clipped(cell, _LONGEST_CELL), data_role=roles[name])
            for cell in (name, *head[name])
        ]
        for name in names
    ]
    heads, *rows = zip(["Line", *shown.table.lines[:FIRST_ROWS]], *cells, strict=True)
    html(table_markup("The first rows", heads, rows), style="first-rows")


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


def _other_choices(shown: Attempt, reading: Reading, names: list[str]) -> None:
    """The controls that do not stand under a question."""
    if not reading.asks("rows"):
        controls.rows(reading)
    if not reading.asks("labels"):
        controls.labels(shown, reading)
    if not reading.asks("positive"):
        controls.positive(reading)
    if reading.classes:
        _class_sizes(shown, reading)
    controls.directions(reading, [name for name in names if not reading.asks("direction", name)])
    if not reading.asks("classes", ""):
        controls.score_classes(reading)


def _answers(own: OwnData, reading: Reading) -> None:
    columns = [name for name in reading.answers if not reading.asks("classes", name)]
    is_open = bool(own.view.get("answers"))
    if columns:
        checkbox("See and change how the answers were read", "answers", is_open, to_link=False)
    if is_open:
        for column in columns[:_COLUMNS_AT_ONCE]:
            html(tag("h3", "Answers in ", tag("bdi", column)))
            with st.container(key=f"answers-{columns.index(column)}"):
                controls.answers(reading, column)


def show_preview(own: OwnData, shown: Attempt) -> None:
    read, earlier = shown.table, None if shown.loaded else own.kept
    with row():
        rows = len(read.lines)
        size = tag("span", f"{rows:,} row{'s' * (rows != 1)}", class_="lead")
        html(tag("h2", read.name), size, style="row read")
        if len(read.sheets) > 1:
            controls.menu("Sheet", "sheet", sorted(read.sheets), read.sheets[0])
        names = list(read.head)[_columns_in_view(own, len(read.head))]
        if earlier:
            html(controls.button("Go back to the earlier data", "back"))
        else:
            html(controls.button("Remove this data", "remove"))

    # One element whatever it holds, so that the menus below keep their place and the focus.
    with st.container(key="first-look"):
        if shown.reading and (report := shown.report):
            with st.container(key="first-matrix"):
                show_matrix(own, report, shown.reading.choices.gold or "")
        else:
            show_question(shown)
        if shown.notices:
            notes = (tag("li", each) for each in shown.notices)
            html(
                tag(
                    "ul",
                    *notes,
                    class_="notice remarks",
                    aria_label="Notes on how the file was read",
                )
            )
        if earlier:
            what = "your earlier choices" if earlier.table is read else earlier.table.name
            meanwhile = f"This table is not ready yet, so the other pages still use {what}."
            html(tag("p", meanwhile, class_="note"))

    with st.container(key="how-read"):
        with st.container(key="preview"):
            _first_rows(shown, names)
        if shown.reading:
            with st.container(key="classes"):
                _other_choices(shown, shown.reading, names)
    if shown.reading:
        _answers(own, shown.reading)
    if shown.lacks_truth and not shown.problem:
        intake.truth_box()
