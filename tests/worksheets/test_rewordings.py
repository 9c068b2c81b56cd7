"""A lecturer says which texts are only reworded. Any other change sets the answers aside."""

from importlib.resources import files

import pytest

from evallab.worksheets import Library, SheetError, freeze, load_sheet, open_copies
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.marking.handins import HandIn, SavedAnswer, restore
from evallab.worksheets.model.rewordings import bundled_rewordings
from tests.worksheets.samples import HANDOUT_A, small_sheet

RECORD = '"Is {tp} high?" = "Is {tp} any good?", "Yes" = "Aye", "No" = "Nay"'


def choice(text="Is {tp} high?", options=("Yes", "No"), record=RECORD, data=HANDOUT_A):
    first, second = (f'text = "{option}", why = "So."' for option in options)
    listed = f"option = [{{ {first}, right = true }}, {{ {second} }}]"
    return small_sheet(
        f'ask = "choice", text = "{text}", {listed}, reworded = {{ {record} }}', data=data
    )


def first_choice():
    return choice("Is {tp} any good?", ("Aye", "Nay"), record="")


def kept(before, after, name="x.choice"):
    old = next(question for question in freeze(before).paper.questions if question.id == name)
    saved = SavedAnswer(fingerprint=old.fingerprint, substance=old.substance, answer=["0"])
    return restore(HandIn(sheet="test", seed=0, answers={name: saved}), freeze(after).paper).answers


def test_a_recorded_rewording_keeps_the_answer_and_shows_the_new_words():
    assert kept(first_choice(), choice()) == {"x.choice": ["0"]}
    (question,) = freeze(choice()).paper.questions
    assert (question.prompt, question.input.options) == ("Is 7 high?", ("Yes", "No"))


def test_so_does_that_of_an_open_question_and_its_story():
    before = small_sheet('ask = "open", text = "Why?", answer = "So."', exercise='text = "3 of 4"')
    after = small_sheet(
        'ask = "open", text = "Explain.", answer = "So.", reworded = { "Explain." = "Why?" }',
        exercise='text = "Of 4, 3"\nreworded = { "Of 4, 3" = "3 of 4" }',
    )
    assert kept(before, after, "x.open")


@pytest.mark.parametrize(
    "change",
    [
        {"record": ""},
        {"text": "Is {tp} low?"},
        {"options": ("No", "Yes")},
        {"options": ("Yes", "Perhaps")},
        {"data": HANDOUT_A.replace("fp = 3", "fp = 4")},
    ],
    ids=str,
)
def test_any_other_change_sets_it_aside(change):
    assert kept(first_choice(), choice(**change)) == {}


@pytest.mark.parametrize(
    ("record", "number"),
    [('"Is 0.6 high?" = "Is 0.9 high?"', "0.6"), ('"Is {fp} high?" = "Is {tp} high?"', "{fp}")],
)
def test_a_rewording_cannot_change_a_number(record, number):
    with pytest.raises(SheetError, match=f"Only one of them has {number}"):
        choice(record=record)


def handout_copy(*replacements):
    text = (files("evallab_data") / "worksheets/handout.toml").read_text("utf-8")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return load_sheet(text, "mine.toml")


def test_a_copy_of_a_bundled_sheet_with_a_new_meaning_takes_no_old_answer():
    handout = sheet_from_argument("handout")
    assert kept(handout, handout_copy(), "curve.lower-still")
    assert not kept(handout, handout_copy(("You lower", "You raise")), "curve.lower-still")


def test_a_copy_in_the_first_wording_is_still_known_as_a_copy():
    handout = sheet_from_argument("handout")
    stories = [(exercise.text, "An older story.") for exercise in handout.spec.exercises]
    copy = handout_copy(*stories, *bundled_rewordings()["curve.lower-still"].items())
    assert open_copies(copy, Library({"handout": handout}, ())) == [handout]
