"""How a table was read, with a control for every choice."""

import re
from functools import partial

import pandas as pd
import streamlit as st

from evallab.importing import Reading
from evallab.importing.packing import FIRST_ROWS
from evallab.ui.bridge.live import note_menu
from evallab.ui.elements import html, menu, row, table, tag
from evallab.ui.pages.your_data.attempt import BY, GOLD, PREDICTION, SCORE, TEXT, UNUSED, Attempt
from evallab.ui.pages.your_data.first_matrix import show_matrix
from evallab.ui.pages.your_data.own_data import OwnData
from evallab.ui.pages.your_data.questions import show_question

_ROLES = {
    GOLD: "True class",
    SCORE: "Score",
    PREDICTION: "Prediction",
    BY: "Split by",
    TEXT: "Text",
    UNUSED: "Not used",
}
# Each has a menu, and a table may have a thousand.
_COLUMNS_AT_ONCE = 30
_LONGEST_CELL = 80
# A label is Markdown, so only a name without any of its signs can stand in one.
_PLAIN_NAME = re.compile(r"[^\W_]+([ _-][^\W_]+)*")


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
    return {
        names[at]: names[at] if _PLAIN_NAME.fullmatch(names[at]) else f"column {at + 1}"
        for at in in_view
    }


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


def _positive_menu(own: OwnData, reading: Reading) -> None:
    options = {name: name for name in reading.classes}
    if reading.positive is None or (not reading.scores and len(options) > 2):
        options = {"": "None: average over all", **options}
    menu(
        "Positive class",
        "positive",
        options,
        reading.positive or "",
        on_choose=lambda name: own.choose(positive=name or None),
    )


def _class_sizes(shown: Attempt, reading: Reading) -> None:
    sizes = shown.dataset.class_sizes if shown.dataset else reading.classes
    largest = max(sizes.values())
    items = (
        tag(
            "li",
            tag("span", name, class_="name"),
            tag("span", f"{sizes[name]:,}", class_="size"),
            tag("span", class_="bar", style=f"width: {sizes[name] / largest:.1%}"),
            aria_current="true" if name == reading.positive else None,
        )
        for name in reading.classes
    )
    html(tag("ul", *items, class_="class-sizes", tabindex=0, aria_label="Items in each class"))


def _directions(own: OwnData, reading: Reading, in_view: dict[str, str]) -> None:
    """`in_view` gives each column's name as it can stand in a label."""
    # One system's scores for each class turn together, so the first stands for all.
    followers = {name for group in reading.class_scores for name in [*group.columns.values()][1:]}
    leaders = {next(iter(group.columns.values())) for group in reading.class_scores}
    columns = [name for name in reading.lower if name not in followers]

    def turn(name: str, key: str) -> None:
        own.turn(name, st.session_state[key])

    for number, name in enumerate(columns):
        if name in in_view and reading.lower[name] is not None:
            key = f"lower-{number}" if number else "lower"
            which = f" in {in_view[name]}" + " and its fellows" * (name in leaders)
            st.session_state[key] = reading.lower[name]
            label = "Lower means positive" + which * (len(columns) > 1)
            st.checkbox(label, key=key, on_change=turn, args=(name, key))
            note_menu(key, "ticked" if reading.lower[name] else "not ticked")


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
                show_matrix(own, findings, shown.reading.gold)
        else:
            show_question(own, shown)
        if shown.notices:
            notes = (tag("li", each) for each in shown.notices)
            html(tag("ul", *notes, class_="notice remarks", aria_label="Notes on the reading"))
        if earlier:
            meanwhile = f"Until this is settled, the other pages keep {earlier.table.name}."
            html(tag("p", meanwhile, class_="note"))

    with st.container(key="how-read"):
        with st.container(key="preview"):
            _first_rows(own, shown, in_view)
        if shown.reading:
            with st.container(key="classes"):
                if not shown.reading.needs_positive:
                    _positive_menu(own, shown.reading)
                _class_sizes(shown, shown.reading)
                _directions(own, shown.reading, _called(shown, in_view))
