"""No output replaces an input."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from evallab.cli import main
from tests.worksheets.export.sheets import hand_in
from tests.worksheets.samples import sheet_text

FILES = {
    "sheet.txt": sheet_text('ask = "precision"').encode(),
    "other.toml": b"kept",
    "class/ann.txt": hand_in("Ann", {"a.precision": "0.7"}),
    "class/bo.json": hand_in("Bo", {"a.precision": "0.35"}),
    "class/damaged.csv": b"Name: Cy",
}


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    for name, content in FILES.items():
        Path(name).write_bytes(content)
    Path("soft").symlink_to("class/ann.txt")
    Path("hard").hardlink_to("class/ann.txt")
    Path("linked").symlink_to("class")
    Path("quiz.xml").symlink_to("other.toml")


def run(command):
    return CliRunner().invoke(main, command.split())


def assert_refused(command, cause):
    result = run(command)
    assert {name: Path(name).read_bytes() for name in FILES} == FILES
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize("hand_ins", ["class", "class/ann.txt class/bo.json", "soft class/bo.json"])
@pytest.mark.parametrize(
    "output", ["class/ann.txt", "soft", "hard", "linked/ann.txt", "none/../class/ann.txt"]
)
def test_a_hand_in_is_kept_under_any_name(hand_ins, output):
    assert_refused(f"mark handout {hand_ins} -o {output}", "would replace the input")


def test_a_hand_in_that_could_not_be_marked_is_kept():
    assert_refused("mark handout class -o class/damaged.csv", "the input class/damaged.csv")


@pytest.mark.parametrize(
    "command", ["export sheet.txt --format moodle", "mark sheet.txt class/bo.json mine.json"]
)
def test_the_sheet_is_kept_whatever_its_ending(command):
    Path("mine.json").write_bytes(hand_in("Di", {}).replace(b'"handout"', b'"sheet"'))
    assert_refused(f"{command} -o sheet.txt", "the input sheet.txt")


def test_a_link_does_not_hide_a_worksheet():
    assert_refused("export handout --format moodle -o quiz.xml", "may be a worksheet")


def test_earlier_marks_that_a_wildcard_names_are_replaced():
    assert run("mark handout class/bo.json -o marks.csv").exit_code == 0
    assert run("mark handout class/ann.txt marks.csv -o marks.csv").exit_code == 0
    assert b"\nAnn," in Path("marks.csv").read_bytes()
