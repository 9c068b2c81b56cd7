"""The class sizes and the scoreboard, while the simulator's sliders move."""

from evallab.core.data.dataset import Dataset
from evallab.core.link import Link
from evallab.pages.baselines.data import comparison_on, metric_and_row_in, positive_in
from evallab.pages.baselines.scoreboard import class_sizes, scoreboard
from evallab.pages.shared.simulator.pictures import simulator_requests
from evallab.widgets.core.payload import Widget


def widgets_for(link: Link, dataset: Dataset) -> list[Widget]:
    comparison = comparison_on(dataset, positive_in(link, dataset))
    metric, chosen = metric_and_row_in(link, comparison)
    parts = {
        "class-sizes": class_sizes(comparison.sizes),
        "scoreboard": scoreboard(comparison, metric, "scoreboard", chosen),
    }
    return [Widget(f"pages/baselines/{name}", {"html": html}) for name, html in parts.items()]


REQUESTS = simulator_requests("baselines", widgets_for)
