import re
from pathlib import Path

from evallab.worksheets import freeze, kinds, open_library
from evallab.worksheets.kinds import SKILL_NAMES
from tests.worksheets.samples import every_kind, small_sheet

OPTIONS = 'option = [{ text = "a", why = "a", right = true }, { text = "b", why = "b" }]'
CHOICE = f'ask = "choice", text = "Which?", {OPTIONS}'


def test_every_module_of_kinds_is_listed_and_no_skill_is_taken_twice():
    names = [path.stem for path in Path(kinds.__file__).parent.glob("[!_]*.py")]
    skills = [kind.skill for name in names for kind in getattr(kinds, name).KINDS]
    assert sorted(skills) == sorted(SKILL_NAMES)


def test_a_record_names_only_fields_of_its_own_spec():
    """A misspelt field would leave an answer in the fingerprint."""
    for kind in kinds.KIND_OF_SKILL.values():
        assert {*kind.id_fields, *kind.outside_fingerprint} <= {*kind.spec.model_fields}, kind.skill


def test_students_are_told_exactly_once_when_several_options_may_be_right():
    sheets = (every_kind(), *open_library().sheets.values())
    choices = [q for sheet in sheets for q in freeze(sheet).paper.questions if q.skill == "choice"]
    assert {question.input.multiple for question in choices} == {True, False}
    for question in choices:
        told = re.findall("Choose all", question.prompt + question.input.advice)
        assert len(told) == question.input.multiple, question.id


def test_turning_the_advice_off_keeps_saved_answers():
    shown, hidden = (
        freeze(small_sheet(f"{CHOICE}, multiple = true{more}")).paper.questions[0]
        for more in ("", ", advice = false")
    )
    assert (shown.input.advice, hidden.input.advice) == ("Choose all that apply.", "")
    assert shown.fingerprint == hidden.fingerprint
