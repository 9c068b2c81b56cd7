import threading
import time

import pytest

from evallab.core.link import Link
from evallab.host.server import rerun_queue
from evallab.host.server.rerun_queue import in_turn
from evallab.pages.shared.simulator.settings import large_simulation_lock

LARGE = {"data": "simulated", "size": "1000000"}


@pytest.mark.parametrize(
    ("query", "waits"),
    [(LARGE, True), ({**LARGE, "size": "300"}, False), ({**LARGE, "data": "spam"}, False)],
)
def test_only_a_large_simulation_waits_for_another(query, waits):
    served = threading.Event()

    def visit():
        with large_simulation_lock(Link(query)):
            served.set()

    with large_simulation_lock(Link(LARGE)):
        threading.Thread(target=visit).start()
        assert served.wait(0.2 if waits else 30) is not waits
    assert served.wait(30)


def test_a_run_waits_for_the_one_before_but_not_for_a_long_one(monkeypatch):
    def next_run():
        served = threading.Event()
        threading.Thread(target=in_turn(0)(served.set)).start()
        return served

    with in_turn(0):
        assert next_run().wait(30)
    monkeypatch.setattr("evallab.host.server.rerun_queue._TURN_SECONDS", 60)
    with in_turn(0):
        served = next_run()
        assert not served.wait(0.2)
    assert served.wait(30)


def test_a_visitor_who_has_waited_longest_since_a_run_goes_first(monkeypatch):
    monkeypatch.setattr("evallab.host.server.rerun_queue._TURN_SECONDS", 60)
    last_served = {"dragger": 99.9, "reader": 40, "another dragger": 99.8, "newcomer": 0}
    served = []
    runs = [
        threading.Thread(target=in_turn(when)(served.append), args=[who])
        for who, when in last_served.items()
    ]
    with in_turn(0):
        for run in runs:
            run.start()
        while rerun_queue._line.qsize() < len(runs):
            time.sleep(0.01)
    for run in runs:
        run.join()
    assert served == ["newcomer", "reader", "another dragger", "dragger"]
