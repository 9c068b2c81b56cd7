"""The simulator's requests return what the page itself sends."""

import gc
import json
import threading
import weakref
from urllib.parse import urlencode

import pytest
from sklearn.metrics import confusion_matrix, roc_auc_score

from evallab.core.data.simulated import simulate
from evallab.core.link import Link
from evallab.pages.shared.simulator import pictures
from evallab.pages.shared.simulator.settings import simulation_in
from tests.api.calling import CLIENT, call
from tests.pages.opening import Opened

SETTINGS = {"separation": 0.7, "spread": 2, "prevalence": 0.15, "size": 500, "seed": 4}
LARGE = SETTINGS | {"size": 30_000}


def picture(name, settings, **query):
    reply = call(name, {"settings": settings, "query": query}).json()
    return reply["widgets"], reply["bulk"] and json.loads(reply["bulk"])["content"]


@pytest.mark.parametrize(("request_name", "settings"), [("", SETTINGS), ("-large", LARGE)])
@pytest.mark.parametrize(
    ("route", "query", "names"),
    [
        ("threshold", {"t": "0.43219", "magnify": "1"}, {"threshold", "every-threshold", "items"}),
        ("compare", {"recall": "0.8", "show": ""}, {"compare"}),
        (
            "baselines",
            {"metric": "f1", "positive": "negative", "row": "2"},
            {"class-sizes", "scoreboard"},
        ),
    ],
)
def test_a_picture_is_what_the_page_sends(route, query, names, request_name, settings):
    widgets, bulk = picture(f"{route}/simulate{request_name}", settings, **query)
    page = Opened(f"{route}?data=simulated&{urlencode(settings | query)}")
    assert widgets == {name: page.data(name) for name in names}
    assert all(data["simulation"] == settings for data in widgets.values())
    assert bulk == (None if route == "baselines" else page.bulk(route))


def test_a_picture_has_scikit_learns_numbers():
    widgets, bulk = picture("threshold/simulate", SETTINGS, t="0.4")
    (system,) = simulate(**SETTINGS).scored
    _, fp, _, tp = confusion_matrix(system.is_positive, system.scores >= 0.4).flat
    assert widgets["threshold"]["row"] == {"t": 0.4, "tp": tp, "fp": fp}
    assert bulk["auc"]["result"] == f"{roc_auc_score(system.is_positive, system.scores):.3f}"


def test_a_small_simulation_never_waits_for_a_large_one(monkeypatch):
    assert call("threshold/simulate", {"settings": LARGE, "query": {}}).status_code == 400
    begun, may_end = threading.Event(), threading.Event()

    def slow_if_large(link):
        if link.query["size"] == "30000":
            begun.set()
            may_end.wait(30)
        return simulation_in(link)

    monkeypatch.setattr(pictures, "simulation_in", slow_if_large)
    large = threading.Thread(target=picture, args=("threshold/simulate-large", LARGE))
    with CLIENT:
        large.start()
        assert begun.wait(30)
        picture("threshold/simulate", SETTINGS)
        assert large.is_alive()
        may_end.set()
        large.join()


@pytest.mark.parametrize(
    ("route", "download"), [("threshold", "threshold/metrics"), ("compare", "compare/table")]
)
def test_a_visitor_keeps_no_simulation_alive_and_can_still_download_it(route, download):
    page = Opened(f"{route}?data=simulated&{urlencode(LARGE)}")
    scores = weakref.ref(simulation_in(Link(page.query)).scored[0].scores)
    for seed in (2, 3):
        picture(f"{route}/simulate-large", LARGE | {"seed": seed})
    gc.collect()
    assert scores() is None
    auc = float(simulate(**LARGE).scored[0].sweep.roc_auc)
    assert f",{auc}," in call(download, {"query": page.query}).text


def test_the_figures_have_a_trace_for_chance_and_for_each_curve():
    bulk = Opened("threshold?data=simulated").bulk("threshold")
    for name, series in (("roc", [None, 0]), ("pr", [None, 0]), ("rates", [0, 1, 2, 3, 4])):
        assert [trace["series"] for trace in bulk[f"{name}Figure"]["traces"]] == series
