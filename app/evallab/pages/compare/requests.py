"""The comparison's download, and its curves while the simulator's sliders move."""

from evallab.api.request import SLOW, Caller, File, Request
from evallab.core.data.dataset import Dataset
from evallab.core.link import Link, whole_number
from evallab.pages.compare.downloads import table_csv
from evallab.pages.compare.pairs import pair_in
from evallab.pages.shared.datasets import Download, dataset_in
from evallab.pages.shared.simulator.pictures import simulator_requests
from evallab.widgets.compare.data import RECALL_STOPS, comparison
from evallab.widgets.core.payload import Widget

DEFAULT_DATA = "credit-default"


def _recall_stop(link: Link) -> int:
    return round(link.number("recall", 0.5, 1 / RECALL_STOPS, 1) * RECALL_STOPS)


def curves_widget(link: Link, dataset: Dataset, batch: range) -> Widget:
    def read_positions(text: str) -> list[int] | None:
        return sorted({whole_number(each, 1, len(batch)) - 1 for each in text.split(",") if text})

    stop = _recall_stop(link)
    drawn = link.parsed("show", read_positions, None)
    return comparison(dataset, among=batch, drawn=drawn, stop=stop)


def table_file(body: Download, caller: Caller) -> File:
    link = Link(body.query, "compare")
    dataset = dataset_in(link, caller.token, DEFAULT_DATA)
    return File("comparison.csv", table_csv(dataset, _recall_stop(link), pair_in(link, dataset)))


REQUESTS = {
    "compare/table": Request(table_file, queue=SLOW),
    **simulator_requests("compare", lambda link, dataset: [curves_widget(link, dataset, range(1))]),
}
