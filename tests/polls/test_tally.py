"""What the projector says of a room's answers. The handout's A is TP 7, FP 3, FN 13, TN 77."""

import json

import pytest
from pydantic import TypeAdapter

from evallab.api.encoding import encode
from evallab.polls import PollError
from evallab.polls.answers import clean_answer, form_of
from evallab.polls.build_question import build_question
from evallab.polls.question_payload import question_payload
from evallab.polls.questions import QuestionSpec
from evallab.polls.tally import tally
from evallab.worksheets import TextInput, freeze, load_sheet, open_library
from tests.polls.room import HANDOUT_A, PRECISION, counts

SPEC = TypeAdapter(QuestionSpec)
SHEETS = open_library().sheets


def results(request, *answers, sheets=SHEETS):
    built = build_question(SPEC.validate_python(request), sheets)
    return tally(built, [clean_answer(form_of(built), one) for one in answers]).results


def test_answers_are_grouped_by_the_worksheets_known_mistakes():
    found = results(PRECISION, "0.7", "70%", "7/10", "0,35", "7/20", "0.07", "0.123")
    assert counts(found) == {
        "were correct": 3,
        "gave recall": 2,
        "made the mistake “Divided by all items”": 1,
        "gave another answer": 1,
    }
    assert found["key"] == "7/10 = 0.700"


@pytest.mark.parametrize(
    ("changes", "answer", "label"),
    [
        ({"metric": "f1", "value": "0.467"}, "0.525", "The wrong kind of mean"),
        ({"metric": "f_beta", "beta": 2, "value": "0.389"}, "35/90", "were correct"),
        ({"metric": "probability"}, "0.35", "P(A | B) and P(B | A) mixed up"),
        ({"matrix": {"tp": 7, "fp": 3, "fn": 13}}, "0.35", "gave recall"),
        ({"matrix": {**HANDOUT_A, "tp": 0, "fp": 0}, "value": "undefined"}, "0", "undefined value"),
        ({"matrix": {**HANDOUT_A, "positive": "a\x1b\x7f\nb"}}, "0.7", "were correct"),
        ({"matrix": {**HANDOUT_A, "positive": 'a "b" {tp}\\ 🙂'}}, "0.35", "gave recall"),
    ],
)
def test_other_covered_metrics(changes, answer, label):
    (found,) = (name for name, n in counts(results(PRECISION | changes, answer)).items() if n)
    assert label in found


def test_a_matrix_that_does_not_give_the_covered_value_is_not_used():
    found = results(PRECISION | {"value": "0.467"}, "7/15", "0.47", "0.5", "0.7", "0.35", "0.1")
    assert counts(found) == {
        "were correct": 2,
        "were close (within 0.05)": 1,
        "guessed too high": 1,
        "guessed too low": 2,
    }


def test_a_large_value_is_not_taken_for_a_percentage():
    cost = {"kind": "metric", "metric": "cost", "name": "Cost", "value": "1,234"}
    found = results(cost, "1234", "1,200", "70")
    assert counts(found)["guessed too low"] == 1
    assert found["key"] == "1,234"


def test_points_come_as_a_cloud_with_the_right_one():
    given = [{"x0": "3/80", "y0": "0.35"}, {"x0": "0.35", "y0": "0.04"}]
    found = results({"kind": "point", "matrix": HANDOUT_A}, *given)
    assert [point[1:] for point in found["points"]] == [[0.35, True], [0.04, False]]
    assert counts(found)["made the mistake “Axes swapped”"] == 1
    assert found["rightPoints"] == [[pytest.approx(3 / 80, abs=0.001), 0.35]]
    assert found["key"] == "(0.0375, 0.35)"


def test_a_wrong_cell_on_top_has_its_group_and_its_explanation():
    found = results(PRECISION, "3/10", "0.3", "30%")
    mistake = "made the mistake “The wrong cell above the line”"
    assert counts(found) == {"were correct": 0, mistake: 3}
    assert found["groups"][1]["detail"].startswith("3/10 has the false positives on top.")


def test_every_option_has_its_row():
    request = {"kind": "choice", "options": ["Yes", "No", "It depends"], "right": 3}
    groups = results(request, ["0"], ["2"], ["2"])["groups"]
    assert [(one["count"], one["right"]) for one in groups] == [(1, False), (0, False), (2, True)]


@pytest.mark.parametrize(
    "typed", ["Ada Lovelace = 0.699", "undefined, says Ada", "0.3500", "0.3456"]
)
def test_nothing_typed_is_projected_and_no_word_is_kept(typed):
    built = build_question(SPEC.validate_python(PRECISION), SHEETS)
    assert "ada" not in clean_answer(form_of(built), typed).lower()
    projected = json.dumps(results(PRECISION, typed, typed)).lower()
    assert not any(part in projected for part in ("ada", "0.699", "0.3500", "0.3456"))


@pytest.mark.parametrize(
    ("sent", "why"),
    [("<b>hello</b>", "read"), ("70", "percentage"), ("", "Type an answer"), (["0"], "Type")],
)
def test_an_answer_that_cannot_count_is_sent_back(sent, why):
    with pytest.raises(PollError, match=why):
        results(PRECISION, sent)


def test_a_withheld_sheet_tells_no_more_of_a_right_answer_than_of_a_wrong_one():
    sheets = {"exam": load_sheet(f"withhold = true\n{SHEETS['handout'].text}", "exam.toml")}
    request = {"kind": "sheet", "sheet": "exam", "question": "a.precision"}
    right, wrong = (results(request, one, one, "0.1", sheets=sheets) for one in ("0.7", "0.35"))
    assert counts(right) == {"gave 0.700": 2, "gave another answer": 1}
    assert json.dumps(right).replace("0.700", "0.350") == json.dumps(wrong)


@pytest.mark.slow
@pytest.mark.parametrize("name", SHEETS)
def test_every_bundled_question_can_be_asked_lightly_and_its_key_is_right(name):
    variant = freeze(SHEETS[name])
    for question in variant.paper.questions:
        asked = {"kind": "sheet", "sheet": name, "question": question.id}
        request = SPEC.validate_python(asked)
        if isinstance(question.input, TextInput):
            with pytest.raises(PollError, match="cannot show written answers"):
                build_question(request, SHEETS)
            continue
        built = build_question(request, SHEETS)
        assert len(encode(question_payload(built, request))) < 40_000
        answer = clean_answer(form_of(built), variant.keys[question.id].answer)
        assert tally(built, [answer]).groups[0].right, question.id
