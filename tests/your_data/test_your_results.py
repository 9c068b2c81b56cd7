from click.testing import CliRunner

from evallab.cli import main
from evallab.your_data import attempt
from tests.cli.thesis import MODELS, results, scores
from tests.your_data.uploading import Visit


def visit(frame):
    return Visit(frame.to_csv(index=False).encode())


def test_the_page_shows_the_numbers_of_the_command(tmp_path):
    frame, path = scores(), tmp_path / "a.csv"
    frame.to_csv(path, index=False)
    flags = ["--by", "fold", "--format", "markdown"]
    printed = CliRunner().invoke(main, ["report", str(path), *flags]).stdout
    lines = {line.replace("|", "").replace(" ", "") for line in printed.splitlines()}
    rows = visit(frame).texts(".result-table:is(.results, .tests, .spread, .parts) tbody tr")
    assert len(rows) == 3 + 6 + 3 + 15
    assert {row.replace(" ", "") for row in rows} <= lines


def test_folds_and_texts_are_found_and_the_mistakes_can_be_read():
    frame = results()
    page = visit(frame).choose("System", "bert")
    assert page.roles == ["text", "gold", "by", *["predictions"] * 3]
    assert page.texts(".mistakes tbody th") == list(frame.text[frame.bert != frame.label])[:50]
    assert page.texts(".tests td:nth-child(3)") == ["Could be luck", *["bert is better"] * 2]
    assert page.choose("Split by", "Nothing").texts(".parts, .spread") == []
    assert page.choose("Role of text", "Not used").texts(".mistakes") == []
    assert page.texts(".results tbody th") == MODELS


def test_labels_alone_lead_to_the_comparison():
    page = visit(results())
    assert "compare" in page.routes
    page.move_to("compare?data=yours")
    assert (page.notices, page.chosen("Data")) == ([], "yours")


def test_slow_auc_tests_wait_to_be_asked_for(monkeypatch):
    monkeypatch.setattr(attempt, "_QUICK_TESTS", 0)
    page = visit(scores())
    assert len(page.texts(".tests tbody tr")) == 3
    assert len(page.enter("aucs", "1").texts(".tests tbody tr")) == 6


def test_the_other_pages_get_the_groups_and_texts():
    page = visit(scores())
    assert "groups" in page.routes
    assert page.dataset.texts[1] == "review number 1"
    assert page.move_to("groups?data=yours").options("by") == ["fold"]
