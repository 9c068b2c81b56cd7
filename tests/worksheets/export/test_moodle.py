import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from evallab.core.display.notation import SYSTEM_ROWS
from evallab.worksheets import (
    ChoiceInput,
    GridInput,
    NumbersRule,
    PointsInput,
    Verdict,
    freeze,
    mark,
    open_library,
)
from evallab.worksheets.export.edition import Edition, ExportError
from evallab.worksheets.export.moodle import moodle_xml
from tests.worksheets import samples
from tests.worksheets.export.moodle_reader import read_quiz, shown
from tests.worksheets.export.sheets import AWKWARD, EVERY_KIND, HANDOUT, small_sheet

SHEETS = {**open_library().sheets, "every-kind": EVERY_KIND}


def quiz(sheet, **options):
    return read_quiz(moodle_xml(sheet, Edition(**options)).content)


def paired(sheet, seed):
    """Each exported question with its gaps by field, matched by their order on the page."""
    variant, export = freeze(sheet, seed), moodle_xml(sheet, Edition(seed=seed))
    gaps = iter([gap for cloze in read_quiz(export.content) for gap in cloze.gaps])
    for question in variant.paper.questions:
        if any(f"({question.id})" in notice for notice in export.notices):
            continue
        shape, fields = question.input, [""]
        if isinstance(shape, GridInput):
            fields = [cell.name for cell in shape.table.cells if cell.is_blank]
        elif isinstance(shape, PointsInput):
            fields = [f"{axis}{i}" for i in range(len(shape.labels)) for axis in "xy"]
        yield variant, question, {field: next(gaps) for field in fields}
    assert next(gaps, None) is None


def test_a_category_for_each_exercise_holds_every_variant():
    questions = quiz(HANDOUT, variants=4)
    titles = ["1. Matrix A", "2. Matrix B: a lower threshold", "3. From two points to a curve"]
    top = questions[0].category[1]
    assert re.fullmatch(rf"{re.escape(HANDOUT.title)} \(version [0-9a-f]{{6}}\)", top)
    assert Counter(q.category for q in questions) == {
        ("$course$", top, title): 4 for title in titles
    }
    assert [q.name for q in questions[:4]] == [f"1. Matrix A (variant {n})" for n in (1, 2, 3, 4)]
    assert len({q.text for q in questions[:4]}) == 4


@pytest.mark.parametrize(
    ("position", "typed", "fraction", "said"),
    [
        (5, "0.7", 1, "Correct"),
        (5, "0.70", 1, "Correct"),
        (5, "0,7", 0, "with a point in English"),
        (5, "0.35", 0, "7/20 is recall"),
        (5, "0.86", 0, "77/90"),
        (5, "0.07", 0, "the whole matrix below the line"),
        (5, "0.2", 0, "share of positives among all items"),
        (5, "0.704", 0, "Close"),
        (5, "70%", 0, "as a decimal"),
        (5, "7/10", 0, "not as a fraction"),
        (7, "0.0375", 1, "Correct"),
        (7, "0.038", 1, "Correct"),
        (7, "0.037", 1, "Correct"),
        (7, "0.04", 0, "not correct"),
        (7, "0.039", 0, "3/77"),
        (9, "0.038", 1, "Correct"),
        (9, "0.05", 0, "not correct"),
        (9, "0.35", 0, "x and y in the wrong order"),
    ],
)
def test_handout_a_is_marked_as_the_curriculum_says(position, typed, fraction, said):
    choice = quiz(HANDOUT)[0].gaps[position].match(typed)
    assert choice.fraction == fraction
    assert said in shown(choice.feedback)


def test_the_notation_turns_the_matrix():
    def totals(**options):
        return [gap.choices[0].answer for gap in quiz(HANDOUT, **options)[0].gaps[:5]]

    assert totals() == ["80:0", "20:0", "90:0", "10:0", "100:0"]
    assert totals(notation=SYSTEM_ROWS) == ["10:0", "90:0", "20:0", "80:0", "100:0"]


def test_students_are_asked_for_the_decimal_sign_of_their_moodle():
    assert "point in English, 2,5 with a comma in German" in shown(quiz(HANDOUT)[0].text)


def test_a_corrected_sheet_gets_other_categories_and_the_same_sheet_the_same():
    first, again, corrected = (
        quiz(small_sheet(text))[0].category for text in ("Tpyo.", "Tpyo.", "Typo.")
    )
    assert first == again != corrected
    assert first[2] == corrected[2]


def only_gap(question, **cells):
    data = ", ".join(f"{cell} = {count}" for cell, count in cells.items())
    sheet = samples.small_sheet(f'ask = "{question}"', data=f'kind = "counts", {data}')
    return quiz(sheet)[0].gaps[0]


@pytest.mark.parametrize(
    ("question", "tp", "fn", "right", "wrong"),
    [
        ("recall", 0, 7, "0 0.0 0.00 0,0 .0 0% 0/7", "0/0 0/00 0,7 0.05 undefined 1"),
        ("recall", 7, 0, "1 1.0 1.000 1,0 100%", "1/7 0,1 1% 1.05 10 1-1 undefined"),
        ("recall", 299, 1, "1.0 0.997 0,997 .997 0.9967 0.99666667", "1/7 0,1 0.996 0.99"),
        ("tp", 0, 7, "0", "0/0"),
        ("tp", 1, 7, "1", "1/7 0,1"),
        ("precision", 0, 7, "undefined Unknown 0/0", "0 0.0 1 0/7"),
    ],
)
def test_a_fraction_is_not_taken_for_its_numerator(question, tp, fn, right, wrong):
    gap = only_gap(question, tp=tp, fp=tp, fn=fn, tn=9)
    earned = {typed: gap.match(typed).fraction for typed in f"{right} {wrong}".split()}
    assert earned == dict.fromkeys(right.split(), 1) | dict.fromkeys(wrong.split(), 0)


def test_a_mistake_is_still_named_where_the_key_is_1():
    assert "7/10" in shown(only_gap("recall", tp=7, fp=3, fn=0, tn=9).match("0.70").feedback)


def test_a_rounding_that_a_known_mistake_shares_needs_another_digit():
    """The handout's area is 0.884, and 0.875 from one point alone."""
    area = quiz(HANDOUT)[2].gaps[0]
    assert [area.match(typed).fraction for typed in ("0.884", "0.88", "0.875")] == [1, 0, 0]
    assert "third digit" in area.match("0.88").feedback
    assert "three significant digits" in quiz(HANDOUT)[2].text


@pytest.mark.parametrize("name", SHEETS)
def test_every_box_is_equally_wide(name):
    gaps = [gap for cloze in quiz(SHEETS[name], variants=2) for gap in cloze.gaps]
    (width,) = {gap.width for gap in gaps if gap.kind in ("NUMERICAL", "SHORTANSWER")}
    assert len("undefined") <= width <= 11


@pytest.mark.parametrize("name", SHEETS)
def test_each_question_of_a_sheet_weighs_the_same(name):
    weights = {sum(g.weight for g in gaps.values()) for *_, gaps in paired(SHEETS[name], seed=2)}
    assert len(weights) == 1


def test_the_marks_are_in_our_proportions_and_the_lecturer_is_told_which_to_set():
    export = moodle_xml(HANDOUT, Edition())
    questions = read_quiz(export.content)
    assert [question.default_mark for question in questions] == [60, 60, 20]
    assert [re.findall(r"\d+", q.about_category) for q in questions] == [["6"], ["6"], ["2"]]
    assert "6 for exercise 1, 6 for exercise 2 and 2 for exercise 3" in export.notices[1]


@pytest.mark.parametrize("name", SHEETS)
def test_the_key_earns_full_marks(name):
    for variant, question, gaps in paired(SHEETS[name], seed=2):
        answer = variant.keys[question.id].answer
        if isinstance(question.input, ChoiceInput):
            assert gaps[""].tick(map(int, answer)) == pytest.approx(1)
            continue
        for field, gap in gaps.items():
            typed = answer[field] if field else answer
            typed = f"{float(Fraction(typed)):.9g}" if "/" in typed else typed
            assert gap.match(typed).fraction == 1, (question.id, field)


def near(value):
    """Decimals of two to four significant digits, on and around a value."""
    exponent = int(f"{float(value):e}".partition("e")[2])
    for places in (max(digits - 1 - exponent, 0) for digits in (2, 3, 4)):
        centre = round(value * 10**places)
        yield from (f"{(centre + step) / 10**places:.{places}f}" for step in range(-3, 4))


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_moodle_and_evallab_agree_on_decimals(seed):
    tried = Counter()
    for variant, question, gaps in paired(EVERY_KIND, seed):
        rule = variant.keys[question.id].rule
        if not isinstance(rule, NumbersRule) or "" not in gaps or rule.fields[""].value is None:
            continue
        # Moodle knows an answer, and no working that leads to it.
        alone = replace(variant.keys[question.id], ways={})
        variant = replace(variant, keys={**variant.keys, question.id: alone})
        for value in (
            rule.fields[""].value,
            *(mistake.values[""] for mistake in rule.all_mistakes),
        ):
            for typed in near(value):
                ours = mark(variant, {question.id: typed})[question.id]
                theirs = gaps[""].match(typed)
                # Moodle sees a value and not its digits, so to it 0.470 is 0.47.
                short = typed.rstrip("0") if "." in typed else typed
                forms = (typed, short, short + "0", short + "00")
                alike = [mark(variant, {question.id: form})[question.id] for form in forms]
                assert theirs.fraction == any(f.credited for f in alike), (question.id, typed)
                is_named = ours.mistakes and ours.mistakes[0].key != "rounding"
                if not theirs.fraction and is_named and len(typed.lstrip("0.")) > 1:
                    told = (m.sequel or m.explanation for m in ours.mistakes)
                    assert any(words in shown(theirs.feedback) for words in told)
                    tried["mistakes"] += 1
                tried[ours.verdict] += 1
    assert min(tried[Verdict.RIGHT], tried[Verdict.WRONG], tried["mistakes"]) > 50


def test_words_ticks_and_thresholds():
    gaps = {question.id: gaps for _, question, gaps in paired(EVERY_KIND, 0)}
    assert gaps["none.precision"][""].match("Undefined").fraction == 1
    zero = gaps["none.precision"][""].match("0.0")
    assert (zero.fraction, "0/0" in zero.feedback, "Perhaps" in zero.feedback) == (
        0,
        True,
        False,
    )
    assert gaps["search.accuracy"][""].match("unknown").fraction == 1
    assert "true negatives" in gaps["search.accuracy"][""].match("0.38").feedback
    ticks = gaps["words.choice"][""]
    assert [ticks.tick(chosen) for chosen in ([0, 2], [0], [0, 1, 2])] == [1, 0.5, 0]
    # Fawcett's best accuracy.
    assert [c.answer for c in gaps["fawcett.threshold"][""].choices if c.fraction] == ["0.54"]


def test_authors_text_stays_text():
    first = quiz(AWKWARD)[0]
    _, top, exercise = first.category
    assert (top.rpartition(" (version")[0], exercise) == (AWKWARD.title, "1. *Bold* & <i>so</i>/on")
    assert re.findall(r"\{#\d+\}", first.text) == ["{#1}", "{#2}"]
    assert "{1:NUMERICAL:=5} {#1} ]]> @label \\" in shown(first.text)
    assert "<a & b>" in shown(first.text)
    assert 'The positive class is "yes/no}#~"' in shown(first.gaps[0].match("0.86").feedback)
    assert [(c.fraction, shown(c.answer), shown(c.feedback)) for c in first.gaps[1].choices] == [
        (1, "=it's C# ~ {a b}", "<script>alert(1)</script> } ~ #"),
        (0, "%50%a \\", "ends in \\"),
        (0, "R &", "&amp; stays &#126;"),
    ]


def test_a_control_character_does_not_break_the_xml():
    assert "a\ufffdb" in quiz(small_sheet(text="a\\u0001b"))[0].text


def test_the_worked_solution_is_the_general_feedback():
    assert "TP/(TP+FP) = 7/(7+3) = 0.700" in shown(quiz(HANDOUT)[0].general_feedback)


def test_notices_name_what_is_left_out_fixed_or_shared():
    notices = moodle_xml(EVERY_KIND, Edition(variants=2)).notices
    assert re.findall(r"Left out: question (\w+)", " ".join(notices)) == ["2g", "2h", "11c", "14b"]
    assert any(notice.startswith("Exercises 1, 2, 3 share their numbers") for notice in notices)
    assert any("exercises 4, 8, 11, 12, 14 are fixed" in notice for notice in notices)


def test_a_sheet_with_nothing_for_moodle_is_refused():
    sheet = small_sheet(question='{ ask = "open", text = "Why?", answer = "Because." }')
    with pytest.raises(ExportError, match="No question"):
        moodle_xml(sheet, Edition())
