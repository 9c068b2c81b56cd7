"""A name once withheld stays withheld or unavailable, whatever happens to its file."""

import errno
import hashlib
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import pytest
from click.testing import CliRunner

from evallab.cli import folders, main
from evallab.core import hosting
from evallab.polls import PollError
from evallab.polls.build_question import build_question
from evallab.polls.questions import SheetQuestion
from evallab.worksheets.page.replies import Check, reply
from evallab.worksheets.serving import hidden_bundled_sheets, sheet_library
from evallab.worksheets.serving.sheet_library import library
from evallab.worksheets.variants.practice import practice
from tests.pages.opening import Opened

OPEN = (files("evallab_data") / "worksheets/handout.toml").read_text(encoding="utf-8")
WITHHELD = "withhold = true\n" + OPEN
REQUEST = Check(sheet="handout", seed=0, questions={})


@pytest.fixture
def copy(tmp_path, monkeypatch):
    path = tmp_path / "sheets/handout.toml"
    path.parent.mkdir()
    path.write_text(WITHHELD, encoding="utf-8")
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, str(path.parent))
    monkeypatch.setenv(hosting.STATE_VARIABLE, str(tmp_path / "state"))
    monkeypatch.setattr(sheet_library, "_latest", type(sheet_library._latest)())
    monkeypatch.setattr(sheet_library, "FRESH_SECONDS", 0)
    return path


def is_marked():
    return reply(REQUEST, library().sheets)["responses"] is not None


def restart(folder=""):
    os.environ[hosting.WORKSHEETS_VARIABLE] = str(folder)
    sheet_library._latest = sheet_library._Latest()


def break_then_delete(path):
    path.write_text("withhold = tr")
    library()
    path.unlink()


LOSSES = {
    "folder gone": lambda path: shutil.rmtree(path.parent),
    "file gone": Path.unlink,
    "file renamed": lambda path: path.rename(path.with_suffix(".toml~")),
    "half saved": lambda path: path.write_text(""),
    "broken, then gone": break_then_delete,
    "restart without the folder": lambda path: restart(),
    "restart with another folder": lambda path: restart(path.parents[1]),
    "restart without the file": lambda path: (path.unlink(), restart(path.parent)),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_the_bundled_sheet_does_not_replace_a_withheld_one(copy, lose):
    assert library().sheets["handout"].withhold
    lose(copy)
    for _ in range(2):
        assert "handout" not in library().sheets
    assert "roc-curves" in library().sheets
    assert not is_marked()
    teach = Opened("teach?sheet=handout&draft=mine")
    assert teach.data("sheet-editor")["served"]["name"] != "handout"
    assert Opened("worksheets?sheet=handout").data("worksheets")["paper"] is None

    os.environ[hosting.WORKSHEETS_VARIABLE] = str(copy.parent)
    copy.parent.mkdir(exist_ok=True)
    copy.write_text(WITHHELD, encoding="utf-8")
    assert (library().sheets["handout"].withhold, library().faults) == (True, ())


def test_a_folder_that_lists_its_files_but_denies_them(copy, monkeypatch):
    def deny(path):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    # File modes do not bind root, who may be running the tests.
    monkeypatch.setattr(Path, "is_file", deny)
    assert "handout" not in library().sheets
    assert "Permission denied" in library().faults[0].message


def test_the_lecturer_can_release_the_solutions(copy):
    assert not is_marked()
    copy.write_text("withhold = false\n" + OPEN, encoding="utf-8")
    assert is_marked()
    copy.unlink()
    assert "handout" not in library().sheets


def test_practice_and_polls_do_without_it(copy):
    def practised():
        return {practice(library().sheets.values(), seed, {}).paper.sheet for seed in range(150)}

    asked = SheetQuestion(kind="sheet", sheet="handout", seed=0, question="a.precision")
    restart()
    assert "handout" in practised()
    assert build_question(asked, library().sheets).key
    restart(copy.parent)
    library()
    restart()
    assert "handout" not in practised()
    with pytest.raises(PollError, match="no longer has this sheet"):
        build_question(asked, library().sheets)


def test_an_idle_replica_gives_nobody_the_sheets_of_an_hour_ago(copy):
    restart()
    assert "handout" in library().sheets
    sheet_library._latest._read_at -= 3600
    hidden_bundled_sheets.hide(hosting.state_path(), copy.parent, "handout")
    together = threading.Barrier(8)

    def is_offered(_):
        together.wait()
        return "handout" in library().sheets

    with ThreadPoolExecutor(8) as pool:
        assert not any(list(pool.map(is_offered, range(8))))


def test_an_open_sheet_hides_nothing(copy):
    copy.write_text(OPEN, encoding="utf-8")
    library()
    restart()
    assert is_marked()


def stored_by_the_first_release(folder, state):
    """A mark that `handout` is hidden, and one that `luck` was brought back."""
    (folder / ".bundled").mkdir(parents=True)
    (folder / ".bundled/handout").write_bytes(b"")
    (folder / ".bundled/luck").write_bytes(b"5f0c1b7e9a3d2c48")
    (state / "withholding").mkdir(parents=True, exist_ok=True)
    (state / "withholding" / hashlib.sha256(bytes(folder)).hexdigest()[:16]).write_bytes(
        bytes(folder)
    )


@pytest.mark.parametrize("known_by", ["the flag", "the state folder"])
def test_a_sheet_hidden_by_the_first_release_stays_so_until_it_is_brought_back(
    copy, tmp_path, known_by
):
    old, state = tmp_path / "old", hosting.state_path()
    stored_by_the_first_release(old, tmp_path / "other" if known_by == "the flag" else state)
    restart(old if known_by == "the flag" else "")
    assert library().hidden == {"handout"}
    assert ("handout" in library().sheets, "luck" in library().sheets) == (False, True)
    away = old.rename(tmp_path / "away")
    restart()
    assert "handout" not in library().sheets
    away.rename(old)
    hidden_bundled_sheets.unhide(state, "handout")
    restart(old)
    assert is_marked()


def test_a_withheld_sheet_is_offered_only_once_that_is_recorded(copy, capsys):
    # File modes do not bind root, who may be running the tests.
    hosting.state_path().write_text("in the folder's way")
    folders.read_worksheets()
    assert f"Cannot record in {hosting.state_path()}" in capsys.readouterr().err
    assert ("handout" in library().sheets, "luck" in library().sheets) == (False, True)
    copy.unlink()
    assert "handout" not in library().sheets
    hosting.state_path().unlink()
    library()
    restart()
    assert "handout" not in library().sheets
    assert hosting.state_path().stat().st_mode & 0o077 == 0


def test_a_damaged_record_hides_its_sheet(copy):
    library()
    (hosting.state_path() / "bundled-1/handout").write_bytes(b"\xff\x00")
    restart()
    assert "handout" not in library().sheets


def test_records_that_cannot_be_listed_hide_every_bundled_sheet(copy):
    restart()
    records = hosting.state_folder() / "bundled-1"
    records.symlink_to(records)
    assert (library().sheets, library().faults[0].file) == ({}, str(records))
    records.unlink()
    assert is_marked()


def test_the_server_does_not_start_without_the_folder(tmp_path):
    result = CliRunner().invoke(main, ["--worksheets", str(tmp_path / "gone")])
    assert result.exit_code == 2
    assert "does not exist" in result.stderr


def test_a_start_says_what_is_kept_out(copy, capsys):
    folders.read_worksheets()
    assert capsys.readouterr().err == ""
    restart()
    folders.read_worksheets()
    assert "“handout” is hidden" in capsys.readouterr().err
