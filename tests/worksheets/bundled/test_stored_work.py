"""Old work still opens. If a rewording fails here, record it in evallab_data/rewordings.toml."""

import json
from importlib.resources import files

import pytest

from evallab.worksheets import freeze, load_sheet, mark
from evallab.worksheets.marking.handins import read_hand_in, restore
from evallab.worksheets.model.rewordings import bundled_rewordings, with_same_numbers
from tests.worksheets.bundled.stored_work import STORED

FOLDERS = {
    "worksheets": files("evallab_data") / "worksheets",
    "lessons": files("evallab.course") / "lessons",
}
every_paper = pytest.mark.parametrize(("folder", "name", "seed"), STORED)


def variant_now(folder, name, seed):
    return freeze(load_sheet((FOLDERS[folder] / f"{name}.toml").read_bytes(), f"{name}.toml"), seed)


@every_paper
def test_the_browser_and_an_lms_find_each_answer(folder, name, seed):
    """A browser's key holds the id and the fingerprint. SCORM's state holds the substance, and
    tells questions of one substance apart by their order."""
    stored, questions = STORED[folder, name, seed], variant_now(folder, name, seed).paper.questions
    substances = {one.substance for one in stored.values()}
    now = [(q.id, q.fingerprint, q.substance) for q in questions if q.substance in substances]
    assert now == [(key, *one[:2]) for key, one in stored.items()]


@every_paper
@pytest.mark.parametrize("has_substance", [True, False])
def test_a_hand_in_gets_the_same_marks(folder, name, seed, has_substance):
    variant = variant_now(folder, name, seed)
    for question, (fingerprint, substance, tries) in STORED[folder, name, seed].items():
        for answer, verdict, *mistakes in tries:
            saved = {"fingerprint": fingerprint, "answer": answer, "marks_taps": True}
            saved |= {"substance": substance} if has_substance else {}
            file = {"format": "evallab-hand-in", "version": 1, "sheet": name, "seed": seed}
            hand_in = read_hand_in(json.dumps(file | {"answers": {question: saved}}))
            said = mark(variant, restore(hand_in, variant.paper).answers)[question]
            assert said.verdict == verdict, (question, answer)
            # A later release may know a further mistake that gives the same answer.
            assert {one.key for one in said.mistakes} >= set(mistakes), (question, answer)


def test_no_bundled_rewording_changes_a_number():
    for record in bundled_rewordings().values():
        assert with_same_numbers(dict(record)) == record
