import dataclasses
import json
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context
from pathlib import Path

import pytest

from evallab.core.display.notation import SYSTEM_ROWS
from evallab.worksheets import freeze, load_sheet
from evallab.worksheets.export.edition import Edition
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.model.answer_keys import NumbersRule
from evallab.worksheets.variants.seeded_random import SeededRandom
from tests.worksheets.samples import HANDOUT_A, every_kind, sheet_text, small_sheet

# Students' saved work and printed sheets hang on these. If this test fails, mend the code.
GOLDEN = Path(__file__).with_name("golden-variants.json")
GOLDEN_SEEDS = (0, 1, 7, 999_999_999)


def pinned(sheet):
    return {
        f"{sheet.name} {seed} {question.id}": [question.fingerprint, key.answer]
        for seed in GOLDEN_SEEDS
        for question in freeze(sheet, seed).paper.questions
        for key in [freeze(sheet, seed).keys[question.id]]
    }


def test_golden_variants():
    golden = json.loads(GOLDEN.read_text(encoding="utf-8"))
    assert pinned(every_kind()) | pinned(sheet_from_argument("handout")) == golden


def test_the_mistakes_that_steer_a_draw_are_those_of_format_1():
    """Any further one may move seeds that no test pins. See docs/architecture.md."""
    variant = freeze(every_kind())
    rules = {name: key.rule for name, key in variant.keys.items()}
    steering = {
        name: " ".join(sorted(mistake.key for mistake in rule.mistakes))
        for name, rule in rules.items()
        if isinstance(rule, NumbersRule)
    }
    assert steering == json.loads(GOLDEN.with_name("golden-mistakes.json").read_text("utf-8"))


def test_seeded_randomness_is_sha256():
    # printf 'a/1/1' | sha256sum
    assert SeededRandom("a", 1).below(2**32) == 0x72D7D88B


def two_digits(value):
    ways = (Context(2, rounding) for rounding in (ROUND_HALF_UP, ROUND_HALF_DOWN))
    return {way.divide(value.numerator, value.denominator) for way in ways}


def test_no_drawn_answer_rounds_like_a_mistake():
    compared = 0
    for variant in Edition(25).of(sheet_from_argument("handout")):
        for rule in (key.rule for key in variant.keys.values()):
            if isinstance(rule, NumbersRule) and "" in rule.fields:
                for mistake in rule.mistakes:
                    assert not two_digits(rule.fields[""].value) & two_digits(mistake.values[""])
                    compared += 1
    assert compared > 800


def test_the_handout_has_its_own_numbers_and_its_variants_keep_its_story():
    sheet = sheet_from_argument("handout")
    assert freeze(sheet).keys["curve.roc_area"].answer == "283/320"  # 0.884375
    seen = set()
    for variant in Edition(25).of(sheet):
        tables = variant.paper.exercises[2].tables
        a, b = ({cell.name: int(cell.text) for cell in table.cells} for table in tables)
        assert (a["tp"] + a["fn"], a["fp"] + a["tn"]) == (b["tp"] + b["fn"], b["fp"] + b["tn"])
        assert a["tp"] < b["tp"] and a["fp"] < b["fp"]
        seen.add((*a.values(), *b.values()))
    assert len(seen) > 20


def test_a_notation_changes_the_layout_and_nothing_else():
    usual, turned = freeze(every_kind(), 1), freeze(every_kind(), 1, SYSTEM_ROWS)
    for one, other in zip(usual.paper.questions, turned.paper.questions, strict=True):
        assert (one.id, one.fingerprint) == (other.id, other.fingerprint)
        assert usual.keys[one.id].answer == turned.keys[one.id].answer
    exercises = {one.id: one for one in freeze(every_kind(), 0, SYSTEM_ROWS).paper.exercises}
    assert [cell.text for cell in exercises["triage"].tables[0].rows[0]] == ["8", "10", "1"]
    assert [cell.text for cell in exercises["macro"].tables[0].cells] == ["7", "3", "13", "77"]


def test_a_story_quotes_the_data():
    paper = freeze(every_kind()).paper
    story = "Of 100 items 20 are positive. 7 of them and 3 others are flagged."
    assert (paper.exercises[0].text, paper.exercises[0].tables) == (story, ())
    assert paper.questions[-1].prompt == "Why a {baseline}?"


def test_ranges_without_own_numbers_are_drawn_for_seed_0():
    data = 'kind = "scores", vary = { positives = 3, negatives = { from = 4, to = 6 } }'
    (table,) = freeze(small_sheet('ask = "roc_auc"', data=data)).paper.exercises[0].tables
    assert [cell.text for cell in table.rows[0]].count("1") == 3


def test_the_paper_is_the_same_whatever_the_key():
    def paper(tn, right, why):
        options = [
            f'{{ text = "{t}", why = "{why}", right = {str(t == right).lower()} }}' for t in "ab"
        ]
        text = sheet_text(
            'ask = "matrix"',
            f'ask = "accuracy", hint = "{why}"',
            f'ask = "choice", text = "?", option = [{", ".join(options)}]',
            f'ask = "open", text = "?", answer = "{why}"',
            data=HANDOUT_A.replace("77", tn),
            exercise="show = false",
        )
        return dataclasses.asdict(freeze(load_sheet(text, "a.toml")).paper)

    assert paper("77", "a", "one") == paper("55", "b", "other")


@pytest.mark.parametrize(
    ("question", "link"),
    [
        ("story.precision", "matrix?tp=7&fp=3&fn=13&tn=77"),
        ("ties.roc_auc", "threshold?gold=1,1,0,1,0,0&scores=0.8,0.4,0.4,0.4,0.4,0.1&t=0.5"),
        ("bundled.precision", "threshold?data=handout&system=Handout%20system&t=0.2"),
        (
            "triage.precision-urgent",
            "classes?names=urgent,normal,spam&cells=8,5,3,10,60,30,1,50,200&class=urgent",
        ),
        ("lists.accuracy-Program 1", "classes?gold=1,0,-1,1,1,0,-1,1&a=1,0,-1,1,1,0,1,1"),
        ("search.precision", ""),
    ],
)
def test_links_open_the_same_numbers(question, link):
    assert freeze(every_kind()).keys[question].link == link


def test_every_computed_question_has_three_hints_and_a_solution():
    for name, key in freeze(every_kind()).keys.items():
        if not name.startswith("words."):
            assert [hint.title for hint in key.hints] == ["Idea", "Formula", "Cells"]
        assert key.solution


def test_limits_on_variants_and_seeds():
    with pytest.raises(ValueError, match="1 to 500"):
        Edition(501).of(every_kind())
    with pytest.raises(ValueError, match="seed"):
        freeze(every_kind(), -1)
