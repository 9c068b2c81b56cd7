"""The threshold page's downloads, and its widgets while the simulator's sliders move."""

from evallab.api.request import SLOW, Caller, File, RefusedError, Request
from evallab.core.data.dataset import Dataset
from evallab.core.link import Link
from evallab.pages.shared.datasets import NO_SUCH_DATA, Download, dataset_in, system_in
from evallab.pages.shared.linked_items import linked_items
from evallab.pages.shared.simulator.pictures import simulator_requests
from evallab.pages.threshold.downloads import metrics_csv, table_csv
from evallab.widgets.threshold.data import ThresholdWidgets, threshold_widgets

DEFAULT_DATA = "handout"


def widgets_for(link: Link, dataset: Dataset) -> ThresholdWidgets:
    system = system_in(link, dataset)
    threshold = link.number("t", system.threshold)
    return threshold_widgets(dataset, system, threshold, magnified=link.flag("magnify"))


def _dataset(link: Link, caller: Caller) -> Dataset:
    if not link.query.keys() & {"gold", "scores"}:
        return dataset_in(link, caller.token, DEFAULT_DATA)
    if linked := linked_items(link):
        return linked
    raise RefusedError(NO_SUCH_DATA, 404)


def table_file(body: Download, caller: Caller) -> File:
    link = Link(body.query, "threshold")
    dataset = _dataset(link, caller)
    return File("thresholds.csv", table_csv(dataset, system_in(link, dataset)))


def metrics_file(body: Download, caller: Caller) -> File:
    link = Link(body.query, "threshold")
    dataset = _dataset(link, caller)
    system = system_in(link, dataset)
    return File("metrics.csv", metrics_csv(dataset, system, link.number("t", system.threshold)))


REQUESTS = {
    "threshold/table": Request(table_file, queue=SLOW),
    "threshold/metrics": Request(metrics_file, queue=SLOW),
    **simulator_requests("threshold", widgets_for),
}
