"""Guessers beside real systems, and how uneven classes flatter them."""

from evallab.core.data.reference import noun_rule
from evallab.core.display.notation import short_name
from evallab.host.elements import (
    block,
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
from evallab.pages.baselines.balance import ITEMS, class_balance
from evallab.pages.baselines.counts import show_counts
from evallab.pages.baselines.data import (
    comparison_on,
    metric_and_row_in,
    noun_comparison,
    positive_classes,
    positive_in,
)
from evallab.pages.baselines.prompts import prompts
from evallab.pages.baselines.requests import widgets_for
from evallab.pages.baselines.scoreboard import scoreboard
from evallab.pages.baselines.summary import evidence, how_to_read, summary
from evallab.pages.baselines.tasks import TASKS
from evallab.pages.shared.dataset_picker import (
    DatasetPicker,
    show_following,
    simulation_sliders,
    waits_for_simulation,
)
from evallab.pages.shared.simulator.settings import SIMULATED, SIMULATION_PARAMETERS
from evallab.widgets.core.payload import Widget


def show_part(part: Widget) -> None:
    """Shows its HTML, which needs a widget only to follow the simulator's sliders."""
    if dataset.key == SIMULATED:
        show_following(dataset, part)
    else:
        html(part.data["html"])


link = current_link()
picker = DatasetPicker("poems", suits=lambda dataset: True)
with heading():
    dataset = picker.menu(resets=("positive", "metric", "row", "at"))
    classes, positive = positive_classes(dataset), positive_in(link, dataset)
    menu("Positive class", "positive", classes, positive, resets=("metric", "row", "at"))
lead(dataset.story)
simulation_sliders(dataset)

comparison = comparison_on(dataset, positive)
metric, chosen = metric_and_row_in(link, comparison)
class_sizes, scores = widgets_for(link, dataset)
show_part(class_sizes)
with block("scores"):
    with block():
        metrics = {key: short_name(key) for key in comparison.keys}
        choices("Metric", "metric", metrics, metric, labelled=False, needs=("data", "positive"))
        show_part(scores)
        with waits_for_simulation(dataset):
            html(summary(comparison, metric))
            note(how_to_read(comparison, metric))
    with waits("row", *SIMULATION_PARAMETERS), block("tinted-chosen-row"):
        show_counts(comparison, metric, chosen, link.notation)
        if why := evidence(comparison, metric, chosen):
            html(why)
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
    show(Widget("pages/baselines/nouns", vars(rule.counts)))
    html(scoreboard(noun_comparison(), "f1"))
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
