"""A proposal with its questions, which the visitor confirms before any number is shown."""

import streamlit as st

from evallab.host.elements import html, tag
from evallab.importing import Question, Reading
from evallab.importing.limits import some_listed
from evallab.your_data import controls, intake
from evallab.your_data.attempt import Attempt


def _control(shown: Attempt, reading: Reading, question: Question) -> None:
    match question.topic:
        case "truth" if reading.choices.gold:
            controls.menu("True classes", "truth", list(shown.table.head), reading.choices.gold)
        case "direction":
            controls.directions(reading, [question.column])
        case "classes" if question.column:
            controls.answers(reading, question.column)
        case "classes":
            controls.score_classes(reading)
        case "positive":
            controls.positive(reading)
        case "rows":
            controls.rows(reading)
        case "labels":
            controls.labels(shown, reading)


def _in_words(reading: Reading) -> str:
    chosen = reading.choices
    named = {
        "True classes": [chosen.gold] if chosen.gold else [],
        "Scores": chosen.scores,
        "Predictions": chosen.predictions,
        "Annotators": chosen.annotators,
    }
    return " ".join(f"{use}: {some_listed(names)}." for use, names in named.items() if names)


def _show_proposal(shown: Attempt, reading: Reading) -> None:
    html(tag("h3", "Did evallab read your table correctly?"), style="asking")
    # Questions with one control stand together.
    for topic, column in dict.fromkeys((q.topic, q.column) for q in reading.questions):
        asked = [q for q in reading.questions if (q.topic, q.column) == (topic, column)]
        html(tag("p", " ".join(question.text for question in asked)), style="asking")
        _control(shown, reading, asked[0])
    advice = " To change a column's role, use the menu above it in the table below."
    html(tag("p", _in_words(reading), advice, class_="note"), style="proposed")
    controls.confirm(reading)


def show_question(shown: Attempt) -> None:
    if shown.problem:
        html(tag("p", shown.problem, class_="notice refusal", role="alert"))
    elif shown.reading:
        with st.container(key="question"):
            _show_proposal(shown, shown.reading)
    if shown.problem and shown.lacks_truth:
        intake.truth_box()
