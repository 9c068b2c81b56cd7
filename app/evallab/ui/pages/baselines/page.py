"""Guessers beside real systems, and how uneven classes flatter them."""

import streamlit as st

from evallab.data.reference import noun_rule
from evallab.display.notation import short_name
from evallab.ui.dataset_picker import (
    SIMULATED,
    SIMULATION_PARAMETERS,
    DatasetPicker,
    simulation_sliders,
    waits_for_simulation,
)
from evallab.ui.elements import (
    choices,
    current_link,
    heading,
    html,
    lead,
    menu,
    note,
    section,
    show,
    tag,
    try_this,
    waits,
)
from evallab.ui.pages.baselines.balance import ITEMS, class_balance
from evallab.ui.pages.baselines.counts import show_counts
from evallab.ui.pages.baselines.data import (
    contest_on,
    noun_contest,
    opening_positive,
    positive_classes,
)
from evallab.ui.pages.baselines.prompts import prompts
from evallab.ui.pages.baselines.scoreboard import show_class_sizes, show_scoreboard
from evallab.ui.pages.baselines.tasks import TASKS
from evallab.ui.pages.baselines.verdict import evidence, how_to_read, verdict
from evallab.widgets.core.payload import Widget

link = current_link()
picker = DatasetPicker("poems", suits=lambda dataset: True)
with heading():
    dataset = picker.menu(resets=("positive", "metric", "row", "at"))
    classes = positive_classes(dataset)
    positive = link.choice("positive", classes, opening_positive(dataset))
    menu("Positive class", "positive", classes, positive, resets=("metric", "row", "at"))
lead(dataset.story)
simulation_sliders(dataset)

contest = contest_on(dataset, positive)
metric = link.choice("metric", contest.keys, "accuracy")
chosen = contest.rows.index(link.integer("row", 1, 1, len(contest.entrants)))
with waits_for_simulation(dataset):
    show_class_sizes(contest.sizes)
with st.container(key="contest"):
    with st.container():
        metrics = {key: short_name(key) for key in contest.keys}
        choices("Metric", "metric", metrics, metric, labelled=False)
        with waits_for_simulation(dataset):
            show_scoreboard(contest, metric, chosen)
        with waits_for_simulation(dataset):
            html(verdict(contest, metric))
            note(how_to_read(contest, metric))
    with waits("row", *SIMULATION_PARAMETERS), st.container(key="behind"):
        show_counts(contest, metric, chosen, link.notation)
        if why := evidence(contest, metric, chosen):
            html(why)
if dataset.key == SIMULATED:
    shown = {
        "classes": [*contest.sizes],
        "metric": metric,
        "threshold": dataset.scored[0].threshold,
    }
    show(Widget("ui/pages/baselines/stand-in", shown))
note(dataset.credit)

try_this(*prompts())

link.choice("at", ["balance", "nouns", "tasks"], "")
with section(
    "Uneven classes flatter accuracy",
    f"Here are {ITEMS:,} items of two classes. No system gets any cleverer as you drag: only the "
    "balance changes.",
    at="balance",
):
    show(class_balance(link.number("share", 0.1, 0.01, 0.99)))

rule = noun_rule()
with section(
    "A baseline that is hard to beat",
    f"{rule.story} It takes no training and misses almost no noun. A model for this task must "
    "beat the rule, not just the guessers.",
    at="nouns",
):
    show(Widget("ui/pages/baselines/nouns", vars(rule.counts)))
    show_scoreboard(noun_contest(), "f1")
    note(rule.credit)

with section(
    "What would your baseline be?",
    "Think of the simplest system that could do each task, and guess how well it would score. "
    "Then open one answer.",
    at="tasks",
):
    tasks = (
        tag("details", tag("summary", task), tag("p", answer)) for task, answer in TASKS.items()
    )
    html(*tasks, style="columns tasks")
