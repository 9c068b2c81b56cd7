from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.widgets.strip.sweep_table import sweep_table
from evallab.widgets.threshold.data import system_bulk


def system_of(scores, **options):
    is_positive = np.arange(len(scores)) % 2 == 0
    return ScoredSystem("s", "yes", is_positive, np.array(scores, dtype=float), **options)


def test_probabilities_get_stops_that_are_exact_decimals():
    table = sweep_table(system_of([0.3, 0.9]))
    assert table["ticks"].tolist() == [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]
    assert table["stops"].tolist() == [float(f"{i}e-3") for i in range(1001)]


def test_lab_values_where_lower_is_positive_get_round_ticks():
    table = sweep_table(system_of([62, 141, 98], lower_is_positive=True))
    assert (table["ticks"] * table["sign"]).tolist() == list(range(150, 59, -10))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=4))
def test_any_finite_scores_can_be_swept_from_all_to_nothing(scores):
    system = system_of(scores)
    stops = sweep_table(system)["stops"]
    assert all(low < high for low, high in pairwise(stops))
    assert stops[0] <= min(scores)
    assert stops[-1] > max(scores) or max(scores) > 1e308
    dataset = Dataset("d", "", "", "", ("no", "yes"), system.is_positive.astype(np.int8), (system,))
    assert b"Infinity" not in system_bulk(dataset, system).message


def test_a_thinned_table_is_exact_at_every_stop():
    system = bundled_datasets()["credit-default"].scored[0]
    table = sweep_table(system)
    rows = table["rows"]
    assert not table["complete"]
    assert set(table["stops"]) <= set(rows["t"])
    flagged = system.scores >= rows["t"][:, None]
    assert rows["tp"].tolist() == (flagged & system.is_positive).sum(axis=1).tolist()
    assert rows["fp"].tolist() == (flagged & ~system.is_positive).sum(axis=1).tolist()
    assert table["histogram"]["positive"].sum() == system.is_positive.sum()
