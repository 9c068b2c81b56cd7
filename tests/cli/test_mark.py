import csv

import pytest
from click.testing import CliRunner

from evallab.cli import main
from tests.export.sheets import hand_in, small_sheet


def mark(*arguments):
    return CliRunner().invoke(main, ["mark", "handout", *map(str, arguments)])


def scores(path):
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    return {row["Name"]: row["Score"] for row in rows}


@pytest.fixture
def folder(tmp_path):
    for name, answer in (("Al", "0.7"), ("Bo", "0.35")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "work.json").write_bytes(hand_in(name, {"a.precision": answer}))
    return tmp_path


def test_bad_files_are_named_and_the_rest_are_marked(folder):
    (folder / "cut.json").write_text("{")
    (folder / "other.json").write_bytes(hand_in("Cy", {}, small_sheet()))
    files = ["Al/work.json", "cut.json", "gone.json", "other.json", "Bo/work.json", "Al/work.json"]
    result = mark(*(folder / name for name in files), "-o", folder / "marks.csv")
    assert result.exit_code == 0
    assert scores(folder / "marks.csv") == {"Al": "1", "Bo": "0"}
    for said in ("cut.json: damaged", "gone.json: not read", "another sheet", "json: duplicate"):
        assert said in result.stderr
    assert "The mean score is 0.5 of 14." in result.stdout
    assert "1  Precision and recall mixed up (in 1b)" in result.stdout


def test_a_folder_can_be_marked_again_into_itself(folder):
    (folder / ".DS_Store").write_text("")
    for _ in range(2):
        result = mark(folder, "-o", folder / "marks.csv")
        assert (result.exit_code, result.stderr) == (0, "")
    assert scores(folder / "marks.csv") == {"Al": "1", "Bo": "0"}


def test_with_nothing_to_mark_the_old_marks_stay(tmp_path):
    (tmp_path / "marks.csv").write_text("old")
    result = mark(tmp_path / "gone.json", "-o", tmp_path / "marks.csv")
    assert result.exit_code == 1
    assert (tmp_path / "marks.csv").read_text() == "old"


def test_a_hand_in_is_not_overwritten(folder):
    result = mark("-o", folder / "Al/work.json", folder / "Bo/work.json")
    assert result.exit_code == 1
    assert (folder / "Al/work.json").read_bytes() == hand_in("Al", {"a.precision": "0.7"})


def test_a_file_cannot_write_to_the_terminal(folder):
    (folder / "odd.json").write_bytes(hand_in("Al", {}).replace(b'"handout"', b'"\\u001b[2J"'))
    assert "\\x1b[2J" in mark(folder, "-o", folder / "marks.csv").stderr
