"""What a visitor sees once the memory for uploads is used up, and what an upload holds."""

import pytest
from sklearn.metrics import roc_auc_score

from benchmarks.large_files import SHAPES, large_file
from evallab.api.uploads import UPLOADS
from evallab.core.deep_sizeof import deep_sizeof
from tests.your_data.test_your_data import CLEAN, MIXED, rows_of
from tests.your_data.uploading import Visit

MB = 2**20
LARGE = b"label,score\n" + b"1,0.9\n0,0.6\n1,0.4\n0,0.1\n" * 20_000


@pytest.fixture
def others(monkeypatch):
    """The token of the other visitors of a server with 64 MB."""
    for name, value in {"total": 64 * MB, "used": 0, "_tabs": {}}.items():
        monkeypatch.setattr(UPLOADS, name, value)
    return "0" * 32


@pytest.mark.parametrize("pasted", [False, True])
def test_a_full_server_refuses_a_large_table_keeps_the_last_and_takes_a_small_one(others, pasted):
    page = Visit(CLEAN)
    UPLOADS.put(others, "data", None, 55 * MB)
    page.paste(LARGE.decode()) if pasted else page.upload(LARGE)
    for words in ("no room for it now", "64 MB", "try again"):
        assert words in page.refusal
    assert (page.data("intake")["kept"], page.metric("roc_auc")) == ("a.csv", ["0.750"])
    assert (page.upload(MIXED).refusal, page.metric("roc_auc")) == ("", ["0.750", "1.000"])
    UPLOADS.pop(others, "data")
    assert page.upload(LARGE).dataset.n == 80_000


def test_a_file_that_can_never_fit_names_the_option(others):
    refusal = Visit(LARGE + LARGE[12:] * 19).refusal
    assert "the 56 MB that this server allows one upload" in refusal
    assert "--upload-memory" in refusal


def test_room_is_freed_by_replacing_and_by_removing(others):
    page = Visit(LARGE)
    assert UPLOADS.used > len(LARGE)
    page.upload(CLEAN)
    assert 0 < UPLOADS.used < MB / 4
    page.press("Remove this data")
    assert UPLOADS.used < 3_000


def test_a_change_that_has_no_room_leaves_the_reading_as_it_was(others):
    page = Visit(LARGE)
    UPLOADS.put(others, "data", None, 56 * MB - UPLOADS.used)
    page.choose("Positive class", "0")
    assert page.refusal.startswith("The change was not made. The server has no room")
    assert page.chosen("Positive class") == "1"


def test_data_can_be_removed_from_a_server_that_is_quite_full(others):
    page = Visit(CLEAN)
    UPLOADS.total = UPLOADS.used
    assert page.press("Remove this data").dataset is None


@pytest.mark.slow
@pytest.mark.parametrize("shape", sorted(set(SHAPES) - {"wide"}))
def test_a_table_is_kept_in_three_times_its_size(shape):
    content = large_file(shape, 3 * MB)
    kept = Visit(content).own.kept
    assert kept.dataset.n == content.count(b"\n") - 1
    assert deep_sizeof(kept) < 3 * len(content)


def test_whole_scores_at_the_ends_of_their_compact_form_can_be_turned():
    page = Visit(b"label,score\n1,-32768\n0,32767\n1,5\n0,3\n")
    assert page.enter("Lower means positive", "1").metric("roc_auc") == ["0.750"]
    assert page.move_to("threshold?data=yours").bulk("threshold")["sweep"]["positives"] == 2


@pytest.mark.slow
def test_compare_shows_many_systems_fifty_at_a_time_and_tests_any_two():
    lines = large_file("wide", 300_000).splitlines()
    content = b"\n".join(b",".join(line.split(b",")[:121]) for line in lines)
    rows = rows_of(content)
    gold = [int(row.pop("label")) for row in rows]
    areas = {name: roc_auc_score(gold, [float(row[name]) for row in rows]) for name in rows[0]}
    page = Visit(content).move_to("compare?data=yours")
    assert "You see 50 of the 120 systems at a time" in page.html.get_text()
    assert len(page.bulk("compare")["systems"]) == 50
    page.choose("Systems", "101 to 120")
    last = list(areas)[100:]
    assert [each["name"] for each in page.bulk("compare")["systems"]] == last
    assert list(map(float, page.metric("roc_auc"))) == pytest.approx(
        [areas[name] for name in last], abs=0.00051
    )
    assert set(page.options("a")) == set(areas)
