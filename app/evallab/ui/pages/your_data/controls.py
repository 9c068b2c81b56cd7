"""A control for each choice of a reading. It stands under its question, or beside the table."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

import streamlit as st

from evallab.data.dataset import NO_CLASS, ScoredSystem
from evallab.importing import Choices, Reading
from evallab.importing.limits import quoted
from evallab.ui.bridge.live import note_menu
from evallab.ui.elements import html, menu, tag
from evallab.ui.pages.your_data.own_data import OwnData

# A label is Markdown, so only a name without any of its signs can stand in one.
_PLAIN_NAME = re.compile(r"[^\W_]+([ _-][^\W_]+)*")
_NO_ROW_CHOICES = dict.fromkeys(("count", "stacked", "repeats"), "") | {
    "only": (),
    "without": (),
    "visible_only": False,
}


def in_a_label(name: str, otherwise: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else otherwise


def _rows_in_words(chosen: Choices) -> str:
    parts = [
        *(f"only {name} = {value}" for name, value in chosen.only),
        *(f"without {name} = {value}" for name, value in chosen.without),
        *["only visible rows"] * chosen.visible_only,
        chosen.count and f"each counted by {chosen.count}",
        chosen.stacked and f"a system for each {chosen.stacked}",
        chosen.repeats and f"repeated over {chosen.repeats}",
    ]
    words = ", ".join(filter(None, parts))
    return words[:1].upper() + words[1:]


def rows(own: OwnData, reading: Reading) -> None:
    chosen = reading.choices
    if not ((words := _rows_in_words(chosen)) or chosen.all_rows):
        return
    options: dict[str, tuple[str, dict[str, Any]]] = {
        "chosen": (words or "As evallab proposes", _NO_ROW_CHOICES | {"all_rows": False})
    }
    for name, value in reading.other_parts:
        only = tuple((dict(chosen.only) | {name: value}).items())
        options[f"only {name} {value}"] = f"Only {name} = {value}", {"only": only}
    options["all"] = "All, as they stand", _NO_ROW_CHOICES | {"all_rows": True}
    titles = {key: title for key, (title, _) in options.items()}
    shown = "chosen" if words else "all"
    menu("Rows", "rows", titles, shown, on_choose=lambda key: own.choose(**options[key][1]))


def labels(own: OwnData, reading: Reading) -> None:
    def choose(key: str) -> None:
        own.choose(several_labels=key == "several", positive=None, scores=None, predictions=None)

    if reading.choices.several_labels or (own.shown and own.shown.choices.several_labels is False):
        options = {"several": "Several labels", "one": "One class"}
        chosen = "several" if reading.choices.several_labels else "one"
        menu("A cell holds", "labels", options, chosen, on_choose=choose)


def positive(own: OwnData, reading: Reading) -> None:
    chosen, options = reading.choices, {name: name for name in reading.classes}
    if chosen.several_labels or chosen.annotators:
        return
    if chosen.positive is None or (not reading.scores and len(options) > 2):
        options = {"": "None: average over all", **options}
    menu(
        "Positive class",
        "positive",
        options,
        chosen.positive or "",
        on_choose=lambda name: own.choose(positive=name or None, lower={}),
    )


def directions(own: OwnData, reading: Reading, columns: Collection[str]) -> None:
    # One system's scores for each class turn together, so the first stands for all.
    followers = {name for group in reading.class_scores for name in [*group.columns.values()][1:]}
    leaders = {next(iter(group.columns.values())) for group in reading.class_scores}
    turned = {name: lower for name, lower in reading.choices.lower.items() if name not in followers}

    def turn(name: str, key: str) -> None:
        changed = dict.fromkeys(followers if name in leaders else (), False)
        own.turn({**changed, name: st.session_state[key]})

    for number, (name, lower) in enumerate(turned.items()):
        if name in columns:
            key = f"lower-{number}" if number else "lower"
            which = f" in {in_a_label(name, f'system {number + 1}')}"
            which += " and the other classes' scores" * (name in leaders)
            st.session_state[key] = lower
            label = "Lower means positive" + which * (len(turned) > 1)
            st.checkbox(label, key=key, on_change=turn, args=(name, key))
            note_menu(key, "ticked" if lower else "not ticked")


def _class_menu(
    name: str,
    about: str,
    key: str,
    options: dict[str, str],
    meant: str,
    choose: Callable[[str], None],
) -> None:
    with st.container(key=f"meaning-{key}", horizontal=True, vertical_alignment="center"):
        shown = quoted(name) if name else "Empty"
        html(tag("p", tag("bdi", shown), about and tag("span", about, class_="note")))
        menu(
            f"Class of {in_a_label(name, key.replace('-', ' '))}",
            key,
            options,
            meant,
            on_choose=choose,
        )


def score_classes(own: OwnData, reading: Reading) -> None:
    known = reading.choices.score_classes

    def exchange(column: str, label: str) -> None:
        others = {name: known[column] for name in known if known[name] == label}
        own.revise(score_classes={**known, **others, column: label})

    options = {name: name for name in reading.classes}
    for number, (column, label) in enumerate(known.items()):
        _class_menu(column, "", f"score-{number}", options, label, partial(exchange, column))


def answers(own: OwnData, reading: Reading, column: str) -> None:
    def choose(answer: str, label: str) -> None:
        own.revise(meanings={**reading.choices.meanings, (column, answer): label})

    options = {name: name for name in reading.classes} | {"": "Counts as wrong"}
    position = list(reading.answers).index(column)
    # In a fixed order, so that an answer keeps its place when it gets a class.
    listed = sorted(reading.answers[column], key=lambda each: (-each[2], each[0]))
    for number, (answer, label, size) in enumerate(listed):
        about, meant = f" {size:,} row{'s' * (size != 1)}", "" if label == NO_CLASS else label
        key = f"answer-{position}-{number}"
        _class_menu(
            answer,
            about,
            key,
            options | {meant: options.get(meant, meant)},
            meant,
            partial(choose, answer),
        )


def threshold(own: OwnData, systems: Sequence[ScoredSystem]) -> None:
    first, *others = {system.threshold for system in systems}
    st.session_state["threshold"] = None if others else first
    st.number_input(
        "Threshold for all scores",
        value=None,
        step=0.05,
        format="%g",
        placeholder="As in the table",
        key="threshold",
        on_change=lambda: own.choose(threshold=st.session_state["threshold"]),
        width=220,
    )
