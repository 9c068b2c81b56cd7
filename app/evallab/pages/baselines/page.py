"""Guessers beside real systems, and how unequal classes raise their accuracy."""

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
    part,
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
from evallab.pages.baselines.nouns import nouns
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


def show_html(widget: Widget) -> None:
    """Shows its HTML, which needs a widget only to follow the simulator's sliders."""
    if dataset.key == SIMULATED:
        show_following(dataset, widget)
    else:
        html(widget.data["html"])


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
show_html(class_sizes)
with block("scores"):
    with block():
        metrics = {key: short_name(key) for key in comparison.keys}
        with part("metric"):
            choices("Metric", "metric", metrics, metric, labelled=False, needs=("data", "positive"))
        show_html(scores)
    with waits("row", *SIMULATION_PARAMETERS), block("tinted-chosen-row"):
        with part("matrix"):
            show_counts(comparison, metric, chosen, link.notation)
        if why := evidence(comparison, metric, chosen):
            html(why)
    with block(), waits_for_simulation(dataset):
        html(summary(comparison, metric))
        note(how_to_read(comparison, metric))
note(dataset.credit)

try_this(*prompts())

link.choice("at", ["balance", "nouns", "tasks"], "")
with section(
    "Unequal classes make high accuracy easy",
    f"Here are {ITEMS:,} items in two classes. Drag the share of positives. The systems stay "
    "the same. Only the sizes of the classes change.",
    at="balance",
):
    show(class_balance(link.number("share", 0.1, 0.01, 0.99)))

rule = noun_rule()
with section(
    "A strong baseline: capitalised means noun",
    f"{rule.story} The rule needs no training, and it finds almost every noun. A model for this "
    "task must be better than this rule.",
    at="nouns",
):
    show(nouns())
    html(scoreboard(noun_comparison(), "f1", "noun_scoreboard"))
    note(rule.credit)

with section(
    "What would your baseline be?",
    "For each task, think of the simplest possible system. Guess how good it would be. "
    "Then open the task to see one answer.",
    at="tasks",
):
    tasks = (
        tag("details", tag("summary", task), tag("p", answer), name="task")
        for task, answer in TASKS.items()
    )
    html(tag("div", *tasks, class_="columns tasks", data_part="tasks"))
