"""A control for each choice of a reading. It stands under its question, or beside the table.

intake.js sends what is chosen to the request `your-data/change`.
"""

from collections.abc import Collection, Sequence
from urllib.parse import quote

import streamlit as st
from markupsafe import Markup

from evallab.core.data.dataset import NO_CLASS, ScoredSystem
from evallab.host.elements import controls, html, tag
from evallab.host.run import current_run
from evallab.importing import Choices, Reading
from evallab.importing.limits import quoted
from evallab.your_data.attempt import Attempt
from evallab.your_data.choosing import Rows, class_score_followers, topics


def named(control: str, *about: str) -> str:
    """The name of a control that is about a column, or about a column and an answer."""
    return ":".join([control, *(quote(each, safe="") for each in about)])


def menu(label: str, name: str, options: controls.Options, chosen: str) -> None:
    controls.menu(label, name, options, chosen, needs=(), to_link=False)


def button(label: str, control: str, value: str = "", *, style: str = "") -> Markup:
    data = {"data_change": control, "value": value}
    return tag("button", label, type="button", class_=f"button {style}".strip(), **data)


def confirm(reading: Reading) -> None:
    asked = " ".join(sorted(topics(reading)))
    html(button("Yes, show the results", "confirm", asked, style="primary"))


def _rows_in_words(chosen: Choices) -> str:
    parts = [
        *(f"only {name} = {value}" for name, value in chosen.only),
        *(f"without {name} = {value}" for name, value in chosen.without),
        *["only visible rows"] * chosen.visible_only,
        chosen.count and f"counts taken from {chosen.count}",
        chosen.stacked and f"a system for each {chosen.stacked}",
        chosen.repeats and f"repeats given by {chosen.repeats}",
    ]
    words = ", ".join(filter(None, parts))
    return words[:1].upper() + words[1:]


def rows(reading: Reading) -> None:
    words = _rows_in_words(reading.choices)
    if not (words or reading.choices.all_rows):
        return
    chosen, every = Rows.model_validate(reading.choices, from_attributes=True), Rows(all_rows=True)
    options = [(chosen, words) if words else (Rows(), "As evallab suggests")]
    for name, value in reading.other_parts:
        only = tuple((dict(chosen.only) | {name: value}).items())
        options.append((chosen.model_copy(update={"only": only}), f"Only {name} = {value}"))
    options.append((every, "All rows, each as one item"))
    titles = {option.model_dump_json(): title for option, title in options}
    menu("Rows", "rows", titles, (chosen if words else every).model_dump_json())


def labels(shown: Attempt, reading: Reading) -> None:
    if reading.choices.several_labels or shown.choices.several_labels is False:
        options = {"several": "Several labels", "one": "One class"}
        chosen = "several" if reading.choices.several_labels else "one"
        menu("A cell holds", "labels", options, chosen)


def positive(reading: Reading) -> None:
    chosen, options = reading.choices, {name: name for name in reading.classes}
    if chosen.several_labels or chosen.annotators:
        return
    if chosen.positive is None or (not reading.scores and len(options) > 2):
        options = {"": "None: average all classes", **options}
    menu("Positive class", "positive", options, chosen.positive or "")


def directions(reading: Reading, columns: Collection[str]) -> None:
    leaders = class_score_followers(reading)
    followers = {name for others in leaders.values() for name in others}
    turned = {name: lower for name, lower in reading.choices.lower.items() if name not in followers}
    for name, lower in turned.items():
        if name in columns:
            which = f" in {name}" + " and the other classes' scores" * (name in leaders)
            label = "Lower means positive" + which * (len(turned) > 1)
            controls.checkbox(label, named("lower", name), lower, to_link=False)


def _class_menu(about: str, size: str, name: str, options: dict[str, str], meant: str) -> None:
    with st.container(
        key=current_run().key_for("meaning"), horizontal=True, vertical_alignment="center"
    ):
        shown = quoted(about) if about else "Empty"
        html(tag("p", tag("bdi", shown), size and tag("span", size, class_="note")))
        menu(f"Class of {about or 'an empty answer'}", name, options, meant)


def score_classes(reading: Reading) -> None:
    options = {name: name for name in reading.classes}
    for column, label in reading.choices.score_classes.items():
        _class_menu(column, "", named("score-class", column), options, label)


def answers(reading: Reading, column: str) -> None:
    options = {name: name for name in reading.classes} | {"": "Counts as wrong"}
    # In a fixed order, so that an answer keeps its place when it gets a class.
    for answer, label, size in sorted(reading.answers[column], key=lambda a: (-a[2], a[0])):
        rows, meant = f" {size:,} row{'s' * (size != 1)}", "" if label == NO_CLASS else label
        offered = options | {meant: options.get(meant, meant)}
        _class_menu(answer, rows, named("answer", column, answer), offered, meant)


def threshold(systems: Sequence[ScoredSystem]) -> None:
    first, *others = {system.threshold for system in systems}
    box = {"type": "number", "step": "any", "placeholder": "As in the table"}
    text = "" if others else str(first).removesuffix(".0")
    controls.field("Threshold for all scores", "threshold", text, resets=(), to_link=False, **box)
