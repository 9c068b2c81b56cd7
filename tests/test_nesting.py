"""Whatever nests without end gets a refusal, by every way in. Polls have their own test."""

import json

import pytest
from click.testing import CliRunner

from evallab.cli import main
from evallab.worksheets import Verdict, freeze, judge_form, mark
from tests.api.calling import CLIENT
from tests.api.jobs import finish
from tests.worksheets.samples import every_kind, sheet_text

TOML = {
    "lists": "[" * 100 + "]" * 100,
    "more lists than the parser takes": "[" * 9000 + "]" * 9000,
    "tables": "{a=" * 100 + "1" + "}" * 100,
    "dotted tables": f"{{{'a.' * 20}a=" * 60 + "1" + "}" * 60,
}


def nested(depth):
    value = "1"
    for _ in range(depth):
        value = [value]
    return value


ANSWERS = {
    "brackets": "(" * 5000 + "1" + ")" * 5000,
    "minus signs": "-" * 5000 + "1",
    "roots": "√" * 99 + "2",
    "powers": "9^999*" * 16 + "9",
    "lists": nested(5000),
}


@pytest.mark.parametrize("name", ANSWERS)
def test_an_answer_to_any_question(name):
    variant = freeze(every_kind())
    for question in variant.paper.questions:
        right, answer = variant.keys[question.id].answer, ANSWERS[name]
        if question.skill != "open":
            answer = dict.fromkeys(right, answer) if isinstance(right, dict) else answer
            assert mark(variant, {question.id: answer})[question.id].verdict is Verdict.UNREADABLE
            note = judge_form(question.input, answer)
            assert isinstance(right, list) or note.verdict is Verdict.UNREADABLE


@pytest.mark.parametrize("name", TOML)
def test_a_sheet_or_a_tour(name, tmp_path):
    sheet = sheet_text(f"ask = {TOML[name]}")
    for text in (sheet, f'format = 1\ntitle = "T"\n[[step]]\nlink = {TOML[name]}'):
        (tmp_path / "deep.toml").write_text(text)
        result = CliRunner().invoke(main, ["check", str(tmp_path / "deep.toml")])
        assert (result.exit_code, "too many lists inside lists" in result.output) == (1, True)
    assert "too many lists inside lists" in finish("teach/form", {"text": sheet})["error"]


@pytest.mark.parametrize("depth", [150, 600])
def test_a_change_in_the_form(depth):
    body = {"text": "", "changes": json.dumps([{"place": ["title"], "value": nested(depth)}])}
    assert "too many lists inside lists" in finish("teach/form", body)["error"]


@pytest.mark.parametrize("depth", [500, 50_000])
def test_a_hand_in(depth, tmp_path):
    record = {"format": "evallab-hand-in", "version": 1, "sheet": "handout", "seed": 0}
    text = json.dumps({**record, "answers": {"a.recall": {"fingerprint": "", "answer": None}}})
    (tmp_path / "deep.json").write_text(text.replace("null", "[" * depth + "]" * depth))
    words = ["mark", "handout", str(tmp_path / "deep.json"), "-o", str(tmp_path / "marks.csv")]
    assert "deep.json: damaged" in CliRunner().invoke(main, words).output


@pytest.mark.parametrize("text", ["[" * 900 + "]" * 900, "[" * 50_000 + "]" * 50_000, "1" * 5000])
@pytest.mark.parametrize("name", ["worksheets/check", "course/check", "matrix/read"])
def test_a_request(name, text):
    assert CLIENT.post(f"/lab/api/{name}", content=text).status_code == 400
