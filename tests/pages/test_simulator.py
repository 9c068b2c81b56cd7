import gc
import weakref

import plotly.graph_objects as go
import pytest

from evallab.data.simulated import simulate
from evallab.ui import dataset_picker
from tests.pages.opening import Opened

SETTINGS = {"separation": 1.5, "spread": 1, "prevalence": 0.3, "size": 30_000, "seed": 1}


@pytest.fixture
def files(monkeypatch):
    """What each download button keeps, by its file's name."""
    kept = {}
    monkeypatch.setattr(
        "streamlit.download_button", lambda label, make, name, **_: kept.update({name: make})
    )
    return kept


@pytest.mark.parametrize(("route", "name"), [("threshold", "metrics"), ("compare", "comparison")])
def test_a_visitor_keeps_no_simulation_alive_and_can_still_download_it(files, route, name):
    page = Opened(f"{route}?data=simulated&size=30000")
    scores = weakref.ref(dataset_picker._simulation(SETTINGS).scored[0].scores)
    for seed in (2, 3):
        dataset_picker._simulation(SETTINGS | {"seed": seed})
    gc.collect()
    assert scores() is None
    auc = float(simulate(**SETTINGS).scored[0].sweep.roc_auc)
    assert f",{auc}," in files[f"{name}.csv"]().decode()
    assert not page.notices


def test_plotly_accepts_the_figures_as_they_are_written():
    bulk = Opened("threshold?data=simulated").bulk("threshold")
    for name, traces in (("rocFigure", 2), ("prFigure", 2), ("ratesFigure", 5)):
        assert len(go.Figure(bulk[name]).data) == traces
