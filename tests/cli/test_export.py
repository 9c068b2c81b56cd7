import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from evallab.cli import main
from tests.worksheets.export.moodle_reader import read_quiz
from tests.worksheets.export.sheets import HERE, NARROW, page_texts


def export(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)])


def test_the_options_reach_the_pdf(tmp_path):
    options = "--variants 2 --seed 5 --paper letter --notation system-rows --url https://a.example"
    result = export("handout", "--format", "key", *options.split(), "-o", tmp_path / "key.pdf")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "variants 5 to 6" in result.stderr
    content = (tmp_path / "key.pdf").read_bytes()
    assert b"612 792" in content
    assert "seed=6&notation=system-rows" in "".join(page_texts(content)).replace(" ", "")


def test_moodle_with_its_notices(tmp_path):
    output = tmp_path / "quiz.xml"
    result = export(HERE / "awkward.toml", "--format", "moodle", "--variants", 2, "-o", output)
    assert result.exit_code == 0
    assert "Note: Left out: question 4c" in result.stderr
    assert len(read_quiz(output.read_bytes())) == 8


@pytest.mark.parametrize("form", ["pdf", "moodle"])
def test_a_paper_or_a_quiz_says_when_students_can_see_its_solutions(tmp_path, form):
    def notices(sheet, form=form):
        result = export(sheet, "--format", form, "-o", tmp_path / "out")
        assert result.exit_code == 0
        return result.stderr

    assert "Students can see the solutions" in notices("handout")
    assert "solutions" not in notices("handout", "key")
    own = tmp_path / "mine.toml"
    own.write_text(NARROW)
    assert "If you serve or publish this sheet, students can see" in notices(own)
    own.write_text(f"withhold = true\n{NARROW}")
    assert "solutions" not in notices(own)


def test_repeats_are_named_and_can_be_passed_over(tmp_path):
    sheet, output = tmp_path / "my-sheet.toml", tmp_path / "out.pdf"
    sheet.write_text(NARROW)

    def papers(*more):
        said = export(sheet, "--format", "pdf", "--variants", 5, *more, "-o", output).stderr
        pages = [re.split(r"Variant (\d+)", text) for text in page_texts(output.read_bytes())]
        return said, {int(parts[1]): parts[2] for parts in pages if len(parts) > 1}

    said, usual = papers()
    assert (list(usual), len(set(usual.values()))) == ([1, 2, 3, 4, 5], 4)
    (twins,) = ((a, b) for a in usual for b in usual if a < b and usual[a] == usual[b])
    assert (
        "only 4 different papers. These are the same: {} and {}. Add --distinct".format(*twins)
        in said
    )
    said, distinct = papers("--distinct")
    assert len(set(distinct.values())) == 5
    assert all(distinct[seed] == usual[seed] for seed in usual if seed != twins[1])
    assert "The same are" not in said
    assert f"Wrote 5 different variants, numbered between 1 and {max(distinct)} " in said


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["handuot"], 'Did you mean "handout"'),
        (["handout", "--url", "example.org"], "http://"),
        (["handout", "--variants", "501"], "500"),
        (["handout", "--variants", "2", "--seed", "999999999"], "999,999,999"),
    ],
)
def test_a_refusal_leaves_the_old_file(tmp_path, arguments, said):
    output = tmp_path / "old.pdf"
    output.write_text("old")
    result = export(*arguments, "--format", "pdf", "-o", output)
    assert result.exit_code != 0
    assert said in result.stderr
    assert output.read_text() == "old"


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def write_half(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    output = tmp_path / "old.xml"
    output.write_text("old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    result = export("handout", "--format", "moodle", "-o", output)
    assert "No space left" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_missing_folder_is_named(tmp_path):
    result = export("handout", "--format", "moodle", "-o", tmp_path / "none" / "quiz.xml")
    assert result.exit_code == 1
    assert "Cannot write" in result.stderr


def test_the_sheet_itself_is_not_overwritten(tmp_path):
    sheet = tmp_path / "mine.toml"
    sheet.write_bytes(original := (HERE / "awkward.toml").read_bytes())
    assert export(sheet, "--format", "moodle", "-o", sheet).exit_code == 1
    assert sheet.read_bytes() == original


def test_several_threads_keep_the_variants_in_order(tmp_path, monkeypatch):
    def pages(cores):
        monkeypatch.setattr("os.cpu_count", lambda: cores)
        export("handout", "--format", "key", "--variants", 6, "-o", tmp_path / "key.pdf")
        return page_texts((tmp_path / "key.pdf").read_bytes())

    together = pages(4)
    assert re.findall(r"Variant (\d) · page 1 of", "".join(together)) == list("123456")
    assert together == pages(1)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_gets_the_progress(tmp_path, capsys, monkeypatch, is_terminal):
    monkeypatch.setattr("sys.stderr.isatty", lambda: is_terminal)
    options = ["--format", "pdf", "--variants", "3", "-o", str(tmp_path / "sheet.pdf")]
    main(["export", "handout", *options], standalone_mode=False)
    shown = re.findall(r"(\d)/3", capsys.readouterr().err)
    assert shown == (list("0123") if is_terminal else [])
