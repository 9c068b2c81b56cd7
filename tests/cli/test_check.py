import pytest
from click.testing import CliRunner

from evallab.cli import main
from tests.worksheets.samples import EVERY_KIND, sheet_text


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)])


def test_prints_the_key_of_a_bundled_sheet():
    result = check("handout")
    assert result.exit_code == 0
    assert "Precision = TP/(TP+FP) = 7/(7+3) = 0.700" in result.stdout
    assert "1b [a.precision] Compute the precision." in result.stdout
    assert result.stdout.endswith("No problems found: 14 questions, and its numbers vary.\n")


def test_seed_and_notation():
    output = check("handout", "--seed", 7, "--notation", "system-rows").stdout
    assert "(variant 7)" in output
    assert "tp/(tp+fp)" in output
    assert "7/(7+3)" not in output


def test_prints_every_kind_of_question_from_a_path():
    assert check(EVERY_KIND).stdout.count("    Answer: ") == 59


def test_a_fault_goes_to_standard_error(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(sheet_text('ask = "precison"'))
    result = check(path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"{path}:10: exercise x, question 1, ask:" in result.stderr
    assert 'Did you mean "precision"?' in result.stderr


@pytest.mark.parametrize(
    ("argument", "words"), [("handuot", 'mean "handout"'), ("gone.toml", "Cannot read the file")]
)
def test_a_sheet_that_is_not_there(argument, words):
    result = check(argument)
    assert (result.exit_code, words in result.stderr) == (1, True)


def test_a_tour_is_checked_too(tmp_path):
    assert "No problems found: a tour of" in check("language").stdout
    path = tmp_path / "week.toml"
    text = (
        'format = 2\ntitle = "T"\n[[step]]\ncaption = "Hi"\n[[step]]\nlink = "odds"\ncaption = ""'
    )
    path.write_text(text)
    assert (
        check(path).exit_code,
        'step 2 link: There is no page "odds"' in check(path).stderr,
    ) == (1, True)
    (tmp_path / "Odds.py").touch()
    assert check(path, "--pages", tmp_path).stdout.endswith("a tour of 2 steps.\n")
    path.write_text(text.replace("format = 2", "format = 1"))
    assert check(path, "--pages", tmp_path).stdout.endswith("a tour of 2 steps.\n")
    path.write_text(text.replace('"T"', "“T”"), encoding="utf-8")
    assert "line 2: This line has a curly quote" in check(path).stderr
