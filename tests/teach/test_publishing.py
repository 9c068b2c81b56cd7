"""Teach's requests, through their route."""

import json
import os
import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from evallab.api.lecturer_key import lecturer_key
from evallab.cli import folders
from evallab.cli.serve import _key_to_print
from evallab.core import hosting
from evallab.teach.publishing import PUBLISHING_REQUESTS
from evallab.tours.library import tours
from evallab.worksheets.serving import published_files, sheet_library
from evallab.worksheets.serving.sheet_library import library
from tests.api.calling import call
from tests.api.jobs import finish
from tests.worksheets.samples import sheet_text
from tests.worksheets.test_serving import OPEN, WITHHELD

SHEET = sheet_text('ask = "precision"', head="order = 9000")
TOUR = 'format = 2\ntitle = "T"\n[[step]]\ncaption = "Hello"\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(hosting.STATE_VARIABLE, str(tmp_path / "state"))
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, "")
    monkeypatch.setattr(sheet_library, "_latest", sheet_library._Latest())
    return hosting.state_folder() / "worksheets"


def restart():
    sheet_library._latest = sheet_library._Latest()


def ask(action, key=None, **body):
    key = lecturer_key(hosting.state_folder()) if key is None else key
    return call(f"teach/{action}", body, key=key)


def agree(action, **body):
    """Returns what the lecturer was told."""
    question = ask(action, **body)
    assert question.status_code == 409
    assert ask(action, **body, agreed=question.json()["error"]).status_code == 200
    return question.json()["error"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_replicas_that_start_together_get_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(lecturer_key, [tmp_path] * 8))
    assert len(key) == 32
    assert (tmp_path / "lecturer-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("action", [name.removeprefix("teach/") for name in PUBLISHING_REQUESTS])
@pytest.mark.parametrize("key", ["", "wrong", "é".encode()])
def test_without_the_key_nothing_is_written_or_read(folder, action, key):
    agree("publish", name="handout", text=WITHHELD)
    before = contents(folder)
    reply = ask(action, key, name="handout", text=OPEN)
    assert (reply.status_code, list(reply.json())) == (403, ["error"])
    assert contents(folder) == before


DAMAGES = {
    "is empty": lambda path: path.write_text(" \n"),
    "is damaged, binary": lambda path: path.write_bytes(b"\xff\xfe" * 16),
    "is damaged, zeroed": lambda path: path.write_bytes(bytes(32)),
    "is damaged, cut short": lambda path: path.write_text("a"),
    "cannot be read, a folder": Path.mkdir,
    "cannot be read, a dead link": lambda path: path.symlink_to("gone"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_bad_key_file_lets_nobody_in_and_is_named_with_what_to_do(damage, capsys):
    path, reason = hosting.state_folder() / "lecturer-key", damage.partition(",")[0]
    DAMAGES[damage](path)
    assert [ask("list", key).status_code for key in ("", "a")] == [403, 403]
    assert _key_to_print() == ""
    on_teach, printed = ask("list", "a").json()["error"], capsys.readouterr().err
    assert f"lecturer-key in the server's state folder {reason}" in on_teach
    assert on_teach in printed
    assert str(path.parent) in printed
    assert all("Delete it and restart" in said for said in (on_teach, printed))
    assert str(path.parent) not in on_teach
    path.rename(path.with_name("deleted"))
    assert ask("list", _key_to_print()).status_code == 200


def test_publish_replace_and_withdraw_show_at_once_and_keep_each_version(folder):
    assert "mine" not in library().sheets
    assert ask("publish", name="mine", text=SHEET).status_code == 200
    assert next(iter(library().sheets)) == "mine"
    second = SHEET.replace("Test", "Second")
    assert "replaces" in agree("publish", name="mine", text=second)
    assert library().sheets["mine"].title == "Second"
    agree("withdraw", name="mine")
    assert "mine" not in library().sheets
    (entry,) = ask("list").json()["sheet"]
    kept = [ask("read", name="mine", version=each).json()["text"] for each in entry["versions"]]
    assert kept == [second, SHEET]


def test_a_tour_needs_no_restart():
    assert "week" not in tours().by_name
    ask("publish", kind="tour", name="week", text=TOUR)
    assert tours().by_name["week"].steps[0].caption == "Hello"
    agree("withdraw", kind="tour", name="week")
    assert "week" not in tours().by_name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "..",
        "../x",
        "a/b",
        "a\\b",
        "c:x",
        ".x",
        "x.",
        "x ",
        "x\n",
        "NUL",
        "com1",
        "x" * 61,
        "Handout",
        "MINE",
    ],
)
def test_a_name_that_is_unsafe_anywhere_is_refused(tmp_path, name):
    ask("publish", name="mine", text=SHEET)
    before = contents(tmp_path)
    for action in ("publish", "withdraw", "read", "restore-bundled"):
        assert ask(action, name=name, text=SHEET).status_code == 422
    assert contents(tmp_path) == before


@pytest.mark.parametrize("linked", ["tours", ".replaced", ".bundled", ".lock", "handout.toml"])
def test_no_link_leads_a_write_out_of_the_folder(tmp_path, folder, linked):
    outside = tmp_path / "outside"
    outside.mkdir()
    folder.mkdir()
    (outside / "handout.toml").write_text("theirs")
    (folder / linked).symlink_to(outside / linked if linked.endswith("toml") else outside)
    if not linked.endswith("toml"):
        (folder / "handout.toml").write_text(OPEN, encoding="utf-8")
    body = {"kind": "tour", "text": TOUR} if linked == "tours" else {"text": WITHHELD}
    reply = ask("publish", name="handout", **body)
    if reply.status_code == 409:
        reply = ask("publish", name="handout", **body, agreed=reply.json()["error"])
    assert "links to a place outside the folder" in reply.json()["error"]
    assert contents(outside) == {outside / "handout.toml": b"theirs"}


def test_a_faulty_sheet_or_a_full_disk_leaves_the_old_one(folder, monkeypatch):
    ask("publish", name="mine", text=SHEET)
    assert "Did you mean" in ask("publish", name="mine", text=SHEET.replace("sion", "son")).text

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    body = {"name": "mine", "text": f"{SHEET}#"}
    assert "No space" in ask("publish", **body, agreed=ask("publish", **body).json()["error"]).text
    assert contents(folder) == {folder / "mine.toml": SHEET.encode(), folder / ".lock": b""}


def test_withdrawing_and_restarting_do_not_bring_back_the_bundled_solutions():
    agree("publish", name="handout", text=WITHHELD)
    assert "stays hidden" in agree("withdraw", name="handout")
    assert "handout" not in library().sheets
    restart()
    assert "handout" not in library().sheets
    other_replica = sheet_library._latest
    restart()
    assert "with its solutions" in agree("restore-bundled", name="handout")
    other_replica.read_now()
    assert "handout" in other_replica.get().sheets


def test_a_sheet_withheld_in_a_folder_that_is_gone_can_be_brought_back(tmp_path, monkeypatch):
    (tmp_path / "handout.toml").write_text(WITHHELD, encoding="utf-8")
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, str(tmp_path))
    folders.read_worksheets()
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, "")
    restart()
    (entry,) = ask("list").json()["sheet"]
    assert (entry["name"], entry["published"], entry["holdsBundled"]) == ("handout", False, True)
    assert "will see the solutions" in agree("publish", name="handout", text=OPEN)
    assert "stays hidden" in agree("withdraw", name="handout")
    agree("restore-bundled", name="handout")
    restart()
    assert not library().sheets["handout"].withhold
    agree("publish", name="handout", text=WITHHELD)
    agree("withdraw", name="handout")
    assert "handout" not in library().sheets


def test_a_bundled_sheet_stays_hidden_with_a_new_state_folder(folder, tmp_path, monkeypatch):
    agree("publish", name="handout", text=WITHHELD)
    agree("withdraw", name="handout")
    monkeypatch.setenv(hosting.STATE_VARIABLE, str(tmp_path / "new"))
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, str(folder))
    restart()
    assert "handout" not in library().sheets


def test_versions_of_one_instant_are_all_kept(monkeypatch):
    monkeypatch.setattr(
        published_files, "datetime", SimpleNamespace(now=lambda _: datetime(2026, 1, 1))
    )
    ask("publish", name="mine", text=SHEET)
    for text in (f"{SHEET}#1", f"{SHEET}#2"):
        agree("publish", name="mine", text=text)
    (entry,) = ask("list").json()["sheet"]
    kept = [ask("read", name="mine", version=each).json()["text"] for each in entry["versions"]]
    assert kept == [f"{SHEET}#1", SHEET]


def test_the_lecturer_is_told_before_solutions_show():
    assert "still shows the solutions" in agree("publish", name="copy", text=WITHHELD)
    assert "will see the solutions" in agree("publish", name="copy", text=OPEN)


def test_share_gives_the_whole_command_and_its_paths_only_to_the_lecturer(monkeypatch):
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, "/my sheets")

    def command(key):
        return call("share", {"link": "x"}, key=key).json()["command"]

    start = "evallab serve --host 0.0.0.0 --worksheets"
    assert command(lecturer_key(hosting.state_folder())).startswith(f"{start} '/my sheets'")
    assert command("") == f"{start} WORKSHEETS_DIR --state STATE_DIR"


@pytest.mark.parametrize("step", [{"link": "matrix"}, {}, {"link": "matrix", "press": ["Play"]}])
def test_any_tour_is_written_and_published_in_format_1(step):
    tour = {"title": 'A "tour"', "step": [{"caption": "a\\b\nc", **step}]}
    text = finish("teach/tour-file", {"tour": json.dumps(tour)})["text"]
    assert ask("publish", kind="tour", name="week", text=text).status_code == 200
    written = tomllib.loads(text)
    assert (written["format"], written["step"][0]["caption"]) == (1, "a\\b\nc")
    assert written["step"][0].get("press") == step.get("press")


def test_a_key_in_the_environment_replaces_the_file_unless_it_is_too_short(monkeypatch):
    in_file = lecturer_key(hosting.state_folder())
    monkeypatch.setenv("EVALLAB_LECTURER_KEY", "0123456789abcdef\n")
    assert [ask("list", key).status_code for key in ("0123456789abcdef", in_file)] == [200, 403]
    monkeypatch.setenv("EVALLAB_LECTURER_KEY", "secret")
    assert "must have 16 to 200 letters" in ask("list", "secret").json()["error"]
    assert ask("list", in_file).status_code == 403
