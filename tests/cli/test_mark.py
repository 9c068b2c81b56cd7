import csv
from pathlib import Path

import pytest
from click.testing import CliRunner

from evallab.cli import main
from tests.worksheets.export.sheets import hand_in, moodle_class, small_sheet, write_files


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
    assert "Problems to look at: 3." in result.stdout
    assert "The mean score is 0.5 of 14." in result.stdout
    assert "1  Precision and recall mixed up (in 1b)" in result.stdout


@pytest.mark.parametrize("separator", "/_")
def test_each_of_moodles_participants_has_a_row(tmp_path, separator):
    files = moodle_class(separator)
    write_files(tmp_path / "class", files)
    mark(tmp_path / "class", "-o", tmp_path / "marks.csv")
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert sorted(row["File"] for row in rows) == sorted(f"{tmp_path}/class/{one}" for one in files)
    assert [row["Name"] for row in rows if row["Check"]] == sorted(
        ["Anna Lee", "Tom Lee", "Wei Lee"] * 2
    )


def test_no_part_of_a_folder_is_passed_over_in_silence(folder, tmp_path_factory, monkeypatch):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    write_files(elsewhere, {"work.json": hand_in("Cy", {})})
    write_files(
        folder, {".di.json": hand_in("Di", {}), "Ed/work.zip": b"PK", "Bo/._work.json": b""}
    )
    (folder / "Cy").symlink_to(elsewhere)
    (folder / "Bo/loop").symlink_to(folder)
    listing = Path.iterdir

    def deny_al(path):
        # File modes do not bind root, who may be running the tests.
        if path.name == "Al":
            raise PermissionError
        return listing(path)

    monkeypatch.setattr(Path, "iterdir", deny_al)
    result = mark(folder, "-o", folder / "marks.csv")
    assert list(scores(folder / "marks.csv")) == ["Bo", "Cy", "Di"]
    unread, packed = result.stderr.splitlines()
    assert unread.startswith(f"{folder}/Al: not read.")
    assert packed.startswith(f"{folder}/Ed/work.zip: damaged. This zip file could not be unpacked")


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
