"""What a visitor sees once the memory for uploads is used up, and what an upload holds."""

import threading

import pytest
from sklearn.metrics import roc_auc_score

from benchmarks.large_files import SHAPES, large_file
from evallab.data.weight import weight
from evallab.ui import hosting
from evallab.ui.bridge.budget import budget
from evallab.ui.pages.your_data import room
from evallab.ui.pages.your_data.own_data import OwnData
from tests.pages.test_teach import Teach
from tests.pages.test_your_data import CLEAN, MIXED, Visit, rows_of

MB = 2**20
LARGE = b"label,score\n" + b"1,0.9\n0,0.6\n1,0.4\n0,0.1\n" * 20_000


@pytest.fixture
def others(monkeypatch):
    """Stands for the other visitors of a server with 64 MB."""
    monkeypatch.setenv(hosting.UPLOAD_MEMORY_VARIABLE, "64")
    budget.cache_clear()
    yield OwnData()
    budget.cache_clear()


def brought(content):
    own = OwnData()
    own.read(content, "a.csv")
    own.carry_out(own.task, lambda: None)
    return own


@pytest.mark.parametrize("pasted", [False, True])
def test_a_full_server_refuses_a_large_table_keeps_the_last_and_takes_a_small_one(others, pasted):
    page = Visit(CLEAN)
    budget().hold(others, 55 * MB)
    page.paste(LARGE.decode()) if pasted else page.upload(LARGE)
    for words in ("no room for it now", "64 MB", "try again", "You still have a.csv"):
        assert words in page.refusal
    assert page.metric("roc_auc") == ["0.750"]
    assert (page.upload(MIXED).refusal, page.metric("roc_auc")) == ("", ["0.750", "1.000"])
    budget().release(others)
    assert page.upload(LARGE).dataset.n == 80_000


def test_a_file_that_can_never_fit_names_the_option(others):
    refusal = Visit(LARGE + LARGE[12:] * 19).refusal
    assert "the 56 MB that this server allows one upload" in refusal
    assert "--upload-memory" in refusal


def test_room_is_freed_by_replacing_and_by_removing(others):
    page = Visit(LARGE)
    assert budget().used > len(LARGE)
    page.upload(CLEAN)
    assert 0 < budget().used < MB / 4
    page.press("Remove this data")
    assert budget().used == 0


def test_a_change_that_has_no_room_leaves_the_reading_as_it_was(others):
    own = brought(LARGE)
    budget().hold(others, 56 * MB - budget().used)
    own.choose(positive="0")
    own.carry_out(own.task, lambda: None)
    assert own.refusal.startswith("The change was not made. The server has no room")
    assert own.kept.reading.choices.positive == "1"


def test_a_large_file_waits_for_another_and_can_be_stopped_while_a_small_one_passes(others):
    own, waited = OwnData(), threading.Event()
    own.read(LARGE, "a.csv")
    with room.room_to_read(others, 10 * MB, lambda: None):
        reader = threading.Thread(target=own.carry_out, args=(own.task, waited.set))
        reader.start()
        assert waited.wait(10)
        assert own.task.is_waiting
        assert brought(CLEAN).kept.dataset.n == 4
        own.stop()
        reader.join()
    assert (own.kept, own.refusal) == (None, "")


@pytest.mark.slow
def test_hand_ins_without_room_are_refused_and_the_earlier_ones_stay(others):
    page = Teach().bring({"ada.json": b"{}"})
    budget().hold(others, 55 * MB)
    assert "no room for it now" in page.bring({"ben.json": b" " * MB}).said
    page.press("Clear 1 file")
    assert budget().used == 55 * MB


@pytest.mark.slow
@pytest.mark.parametrize("shape", sorted(set(SHAPES) - {"wide"}))
def test_a_table_is_kept_in_three_times_its_size(shape):
    content = large_file(shape, 3 * MB)
    kept = brought(content).kept
    assert kept.dataset.n == content.count(b"\n") - 1
    assert weight(kept) < 3 * len(content)


def test_whole_scores_at_the_ends_of_their_compact_form_can_be_turned():
    page = Visit(b"label,score\n1,-32768\n0,32767\n1,5\n0,3\n")
    page.app.checkbox[0].check()
    assert page.run().metric("roc_auc") == ["0.750"]
    assert page.move_to("threshold?data=yours").bulk("threshold")["sweep"]["positives"] == 2


@pytest.mark.slow
def test_compare_shows_many_systems_fifty_at_a_time_and_tests_any_two():
    lines = large_file("wide", 300_000).splitlines()
    content = b"\n".join(b",".join(line.split(b",")[:121]) for line in lines)
    rows = rows_of(content)
    gold = [int(row.pop("label")) for row in rows]
    areas = {name: roc_auc_score(gold, [float(row[name]) for row in rows]) for name in rows[0]}
    page = Visit(content).move_to("compare?data=yours")
    assert "Of the 120 systems, 50 are shown at a time" in page.html.get_text()
    assert len(page.bulk("compare")["systems"]) == 50
    page.choose("Systems", "101 to 120")
    last = list(areas)[100:]
    assert [each["name"] for each in page.bulk("compare")["systems"]] == last
    assert list(map(float, page.metric("roc_auc"))) == pytest.approx(
        [areas[name] for name in last], abs=0.00051
    )
    assert set(page.app.selectbox(key="menu-a").options) == set(areas)
