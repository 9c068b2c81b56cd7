import json
from pathlib import Path

import pytest

from evallab.api.encoding import encode
from evallab.core import hosting
from evallab.core.display.notation import NOTATIONS
from evallab.worksheets import freeze, load_sheet, mark, open_library
from evallab.worksheets.page.data import sheet_payload
from evallab.worksheets.page.replies import Check, Forms, form_notes, reply
from evallab.worksheets.serving import sheet_library
from tests.api.calling import call
from tests.worksheets.samples import small_sheet

SHEET = """
format = 1
title = "{title}"
withhold = {withhold}

[[exercise]]
id = "x"
title = "Handout A"
data = {{ kind = "counts", tp = 7, fp = 3, fn = 13, tn = 77 }}
question = [{{ ask = "precision" }}]
"""
OPEN = load_sheet(SHEET.format(title="Open", withhold="false"), "mine.toml")
CLOSED = load_sheet(SHEET.format(title="Closed", withhold="true"), "mine.toml")
REFUSAL = {"responses": None}


def request(**changes):
    fingerprint = freeze(OPEN).paper.questions[0].fingerprint
    untouched = {"answer": "", "checked": False, "hints": 0, "solution_seen": False}
    progress = {"fingerprint": fingerprint, **untouched, **changes}
    return {"sheet": "mine", "seed": 0, "questions": {"x.precision": progress}}


def response(**changes):
    return reply(Check(**request(**changes)), {"mine": OPEN})["responses"]["x.precision"]


def test_only_what_was_asked_for_is_told():
    assert response(answer="0.7") == {"feedback": None, "hints": [], "solution": None}
    assert response(answer="0.7", checked=True)["feedback"]["verdict"] == "right"
    assert [hint["title"] for hint in response(hints=2)["hints"]] == ["Idea", "Formula"]
    assert len(response(hints=10**30)["hints"]) == 3
    assert response(solution_seen=True)["solution"]["link"] == "matrix?tp=7&fp=3&fn=13&tn=77"


def test_a_withheld_missing_or_changed_sheet_tells_nothing():
    everything = request(answer="0.7", checked=True, hints=3, solution_seen=True)
    assert reply(Check(**everything), {"mine": OPEN}) != REFUSAL
    assert reply(Check(**everything), {"mine": CLOSED}) == REFUSAL
    assert reply(Check(**everything), {}) == REFUSAL
    assert reply(Check(**request(fingerprint="older")), {"mine": OPEN}) == REFUSAL


@pytest.mark.parametrize(
    "asked",
    [
        None,
        "check",
        [request()],
        request() | {"seed": -1},
        request() | {"seed": 10**9},
        request() | {"sheet": ["mine"]},
        request() | {"notation": "mine"},
        request() | {"questions": {"x.precision": None}},
        request(hints=-1),
        request(checked="yes"),
    ],
)
def test_a_malformed_request_is_refused(asked):
    assert call("worksheets/check", asked).status_code == 400


@pytest.mark.parametrize("answer", [None, 0.7, ["0.7"], {"": {}}, "9" * 601, "\ud800"])
def test_an_answer_of_any_shape_is_unreadable_and_costs_no_attempt(answer):
    feedback = json.loads(encode(response(answer=answer, checked=True)))["feedback"]
    assert (feedback["verdict"], feedback["costsAttempt"]) == ("unreadable", False)


def withheld(cells):
    questions = ('ask = "precision"', 'ask = "tp"', 'ask = "matrix"', 'ask = "roc_point"')
    data = f'kind = "counts", {cells}, fn = 13, tn = 77'
    return small_sheet(*questions, data=data, head="withhold = true", exercise="show = false")


def notes(sheet, forms):
    return form_notes(Forms(sheet="test", seed=0, forms=forms), {"test": sheet})["notes"]


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("0.07", "more-digits"), ("70", "percentage"), ("7/", "unreadable"), ("0.0680", None)],
)
def test_a_withheld_sheet_remarks_on_the_form_of_an_answer(typed, verdict):
    note = notes(withheld("tp = 17, fp = 233"), {"x.precision": typed})["x.precision"]
    assert (note and note["verdict"]) == verdict


def test_what_it_says_does_not_depend_on_the_key():
    """The precision is 0.7, 0.068, 0.07, 0, 1 and undefined."""
    pairs = ((7, 3), (17, 233), (7, 93), (0, 3), (7, 0), (0, 0))
    sheets = [withheld(f"tp = {tp}, fp = {fp}") for tp, fp in pairs]
    verdicts = set()
    tried = "0.7 0.70 70 70% 7/10 0.07 0.068 6.8 0 1 7 17 0.35 undefined 0/0 x"
    for typed in tried.split():
        forms = {
            "x.precision": typed,
            "x.tp": typed,
            "x.matrix": {"tp": typed, "fp": "3", "fn": "13", "tn": "77"},
            "x.roc_point": {"x0": "0.0375", "y0": typed},
        }
        assert len({encode(notes(sheet, forms)) for sheet in sheets}) == 1, typed
        verdicts |= {mark(freeze(sheet), forms)["x.precision"].verdict for sheet in sheets}
    assert verdicts >= {"right", "wrong", "more-digits", "percentage", "unreadable"}


def test_a_note_on_form_is_asked_for_in_no_other_way():
    assert call("worksheets/check-forms", request()).status_code == 400
    assert notes(CLOSED, {"x.gone": "70"}) == {}


@pytest.mark.parametrize("notation", NOTATIONS.values(), ids=NOTATIONS)
def test_every_paper_can_be_sent_and_holds_no_hint_or_solution(notation):
    sheets = open_library(Path(__file__).parents[1] / "worksheets").sheets
    assert {"handout", "every-kind"} <= set(sheets)
    for sheet in sheets.values():
        sent = encode(sheet_payload(sheet, 0, notation)).decode()
        for key in freeze(sheet, 0, notation).keys.values():
            secrets = [*(hint.text for hint in key.hints), *key.solution]
            assert [text for text in secrets if json.dumps(text) in sent] == []


def test_the_library_is_read_again_once_it_is_seconds_old(tmp_path, monkeypatch):
    clock = [0.0]
    monkeypatch.setenv(hosting.WORKSHEETS_VARIABLE, str(tmp_path))
    monkeypatch.setattr(sheet_library, "_latest", type(sheet_library._latest)())
    monkeypatch.setattr(sheet_library.time, "monotonic", lambda: clock[0])
    (tmp_path / "mine.toml").write_text(SHEET.format(title="Before", withhold="false"))
    first = sheet_library.library()
    (tmp_path / "mine.toml").write_text(SHEET.format(title="After", withhold="false"))
    assert sheet_library.library() is first
    clock[0] = 3.0
    later = sheet_library.library()
    assert (first.sheets["mine"].title, later.sheets["mine"].title) == ("Before", "After")
    assert later.sheets["handout"] is first.sheets["handout"]


def test_a_link_opens_a_variant_as_plain_json():
    opened = call("worksheets/open", {"sheet": "handout", "seed": "7", "practice": "x"}).json()
    assert (opened["paper"]["sheet"], opened["paper"]["seed"]) == ("handout", 7)
    assert "practice=x" in opened["notices"][0]
