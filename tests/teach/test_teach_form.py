"""The form's changes in a sheet's text, the snippets, and what a fault says."""

import tomllib
from importlib.resources import files

import pytest
from bs4 import BeautifulSoup

from evallab.teach.form_edits import Change, FormError, edited
from evallab.teach.form_faults import faults_in_form
from evallab.teach.reference import reference
from evallab.teach.sheet import FIRST_SHEET, TEMPLATE
from evallab.worksheets import KIND_OF_SKILL, SheetError, load_sheet

BUNDLED = {
    path.name: path.read_text(encoding="utf-8")
    for path in (files("evallab_data") / "worksheets").iterdir()
}
SNIPPETS = BeautifulSoup(reference(), "html.parser").select("details")
CHOICE = {"ask": "choice", "text": "?", "option": [{"text": "a", "why": "b", "right": True}] * 2}


def change(text, *pairs):
    return edited(text, [Change(place=place, value=value) for place, value in pairs])


def test_only_the_changed_value_differs():
    after = change(TEMPLATE, (["exercise", 0, "data", "tp", "value"], 9))
    assert after == TEMPLATE.replace("value = 7,", "value = 9,")


@pytest.mark.parametrize("words", ['"\nwithhold = true\n"', "'''\"\"\"", "a\\n\\", "# é 😀\t"])
def test_words_stay_words(words):
    after = tomllib.loads(change(FIRST_SHEET, (["summary"], words)))
    assert after == {**tomllib.loads(FIRST_SHEET), "summary": words}


@pytest.mark.parametrize("name", BUNDLED)
def test_every_layout_takes_additions_and_keeps_its_lines(name):
    text = BUNDLED[name]
    exercises = tomllib.loads(text)["exercise"]
    question = ["exercise", 0, "question", len(exercises[0]["question"])]
    new = {"id": "new", "title": "New", "data": {"kind": "counts", "tp": 1}, "question": [CHOICE]}
    after = change(
        text,
        (["withhold"], True),
        (question, CHOICE),
        ([*question, "option", 2], {"text": "c", "why": "d"}),
        ([*question, "multiple"], True),
        (["exercise", len(exercises)], new),
        (["exercise", len(exercises), "data", "tp"], {"value": 1, "from": 1, "to": 3}),
    )
    table = tomllib.loads(after)
    assert table["exercise"][0]["question"][-1]["option"][2] == {"text": "c", "why": "d"}
    assert (table["withhold"], table["exercise"][1:-1]) == (True, exercises[1:])
    assert all(line in after for line in text.splitlines() if line.startswith("#"))


def test_a_question_changes_its_kind_and_back():
    place = ["exercise", 0, "question", 0]
    there = change(FIRST_SHEET, *(([*place, key], value) for key, value in CHOICE.items()))
    back = change(
        there, ([*place, "option"], None), ([*place, "text"], None), ([*place, "ask"], "precision")
    )
    assert tomllib.loads(back) == tomllib.loads(FIRST_SHEET)


@pytest.mark.parametrize(
    ("text", "words"),
    [("a = 1\nb = “", "Fix line 2"), ("#" * 40_001, "40,000"), ("a = 1", "under Text")],
    ids=["broken", "long", "no such place"],
)
def test_what_the_form_cannot_do_is_refused(text, words):
    with pytest.raises(FormError, match=words):
        change(text, (["exercise", 0, "title"], "x"))


@pytest.mark.parametrize("entry", SNIPPETS, ids=lambda entry: entry.code.text)
def test_a_snippet_works_as_it_is(entry):
    assert load_sheet(f'format = 1\ntitle = "T"\n{entry.pre.text}', "t.toml").question_count == 1


def test_every_shape_of_question_has_a_snippet():
    exercises = (tomllib.loads(entry.pre.text)["exercise"][0] for entry in SNIPPETS)
    shown = {KIND_OF_SKILL[each["question"][0]["ask"]].spec for each in exercises}
    assert [skill for skill, kind in KIND_OF_SKILL.items() if kind.spec not in shown] == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"My sheet"', "“My sheet”", "a curly quote, “"),
        ('"My sheet"', '"My sheet”', "a curly quote, ”"),
        ("tp = 18", "tp\u00a0= 18", "a no-break space"),
        ('"My sheet"', '"My “own” sheet" x', "not valid TOML"),
        ('"My sheet"', "My sheet", 'Example: title = "A spam filter"'),
        ('ask = "f1"', 'ask = "table"\nthresholds = 0.5', r"thresholds = \[0.3, 0.5, 0.7\]"),
        ('ask = "f1"', 'ask = "compare"', "missing. Example: metric = "),
        ("[[exercise]]", "[exercise]", r"Example: \[\[exercise\]\]"),
    ],
)
def test_a_fault_names_its_cause_and_the_wanted_shape(old, new, words):
    with pytest.raises(SheetError, match=words):
        load_sheet(FIRST_SHEET.replace(old, new), "t.toml")


DATA = ["exercise", 0, "data"]


def with_lists(kind, **typed):
    second = "predicted" if kind == "labels" else "scores"
    data = {"kind": kind, "gold": ["1", "0"], second: [1, 0], "positive": "1"}
    return change(FIRST_SHEET, (DATA, data), *(([*DATA, key], text) for key, text in typed.items()))


def data_in(text):
    return tomllib.loads(text)["exercise"][0]["data"]


def told(text):
    with pytest.raises(SheetError) as refusal:
        load_sheet(text, "t.toml")
    return faults_in_form(text, refusal.value.faults)


@pytest.mark.parametrize(
    ("gold", "predicted"),
    [
        ("[1, 0, 1]", "[0, 0, 1]"),
        ("Human\t1\t0\t1", "VADER\t0\t0\t1"),
        ("1.0 0.0 1.0", "c(0, 0, 1)"),
    ],
)
def test_typed_lists_are_read_as_on_many_classes(gold, predicted):
    data = data_in(with_lists("labels", gold=gold, predicted=predicted))
    assert (data["gold"], data["predicted"]) == (["1", "0", "1"], ["0", "0", "1"])


@pytest.mark.parametrize("typed", ["[0.9, 0.25]", "0,9 0,25", "Score\n90%\n25%"])
def test_typed_scores_become_numbers(typed):
    assert data_in(with_lists("scores", scores=typed))["scores"] == [0.9, 0.25]


def test_a_list_that_was_not_typed_stays_as_it_is():
    data = data_in(with_lists("labels", gold="1.0, 1.0"))
    assert (data["gold"], data["predicted"]) == (["1", "1"], [1, 0])


def test_lists_in_doubt_give_no_key_until_the_answer():
    text = with_lists("labels", gold="Human Yes No Yes", predicted="Vader No No Yes")
    [fault] = told(text)
    texts = fault["question"]["answers"]['"Human", "Vader"']
    after = change(text, *(([*DATA, key], typed) for key, typed in texts.items()))
    assert data_in(after)["predicted"] == ["No", "No", "Yes"]


@pytest.mark.parametrize(
    ("text", "key", "message"),
    [
        (with_lists("labels", gold="1,,0"), "gold", "Item 2 is empty."),
        (
            with_lists("labels", gold="1 0 1"),
            "predicted",
            "The lengths differ: 2 here, and 3 in True labels.",
        ),
        (with_lists("scores", scores="0.9, high"), "scores", '"high" is not a number.'),
        (
            change(with_lists("labels"), ([*DATA, "positive"], None)),
            "positive",
            "Say which class is positive: 1, 0.",
        ),
        (
            with_lists("labels", gold="1 1", predicted="1 1"),
            "gold",
            "Use 2 to 8 classes; there are 1.",
        ),
        (with_lists("scores", threshold="half"), "threshold", "This must be a number."),
        (
            change(FIRST_SHEET, ([*DATA, "tp"], "many")),
            "tp",
            "This must be a whole number from 0 to 1,000,000,000.",
        ),
    ],
    ids=range(7),
)
def test_a_fault_is_told_at_the_forms_field_in_its_words(text, key, message):
    assert [([*each["place"]], each["message"]) for each in told(text)] == [([*DATA, key], message)]
