from fractions import Fraction

import numpy as np
import pytest
from sklearn.naive_bayes import MultinomialNB

from evallab.worksheets import SheetError, Verdict, freeze, mark
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.variants.practice import practice
from tests.worksheets.samples import HANDOUT_A, small_sheet

WORDS = "words = { win = [3, 1], prize = [2, 0], lunch = [0, 4], today = [1, 4] }"
DATA = f'kind = "words", positives = 2, negatives = 3, {WORDS}'
SCORE = 'ask = "bayes_score", message = "win today"'


def said(answers, seed=0):
    """The feedback on the last of these answers to the bundled sheet."""
    return mark(freeze(sheet_from_argument("naive-bayes"), seed), answers)[list(answers)[-1]]


@pytest.mark.parametrize("seed", range(25))
def test_the_keys_are_those_of_scikit_learn(seed):
    sheet = sheet_from_argument("naive-bayes")
    variant = freeze(sheet, seed)
    sizes, table = variant.paper.exercises[0].tables
    words = [label.strip("“”") for label in table.row_labels]
    counts = np.array([[int(cell.text) for cell in row] for row in table.rows]).T
    # Each class's first message has all of its words, and the others have none.
    messages = [
        (label, row * (number == 0))
        for label, size, row in zip(table.column_labels, sizes.cells, counts, strict=True)
        for number in range(int(size.text))
    ]
    model = MultinomialNB(alpha=1).fit([row for _, row in messages], [c for c, _ in messages])
    specs = [spec for exercise in sheet.spec.exercises for spec in exercise.questions]
    compared = 0
    for spec, question in zip(specs, variant.paper.questions, strict=True):
        if not getattr(spec, "add_one", False):
            continue
        side = list(model.classes_).index(getattr(spec, "label", None) or "spam")
        if spec.skill == "word_probability":
            expected = np.exp(model.feature_log_prob_[side, words.index(spec.word)])
        else:
            bag = [[spec.message.split().count(word) for word in words]]
            products = np.exp(model.predict_joint_log_proba(bag))
            is_score = spec.skill == "bayes_score"
            expected = (model.predict_proba(bag) if is_score else products)[0, side]
        assert float(Fraction(variant.keys[question.id].answer)) == pytest.approx(expected)
        compared += 1
    assert compared == 9


@pytest.mark.parametrize(
    ("question", "typed", "mistake"),
    [
        # The factors are 2/5, 4/10 and 2/10 for spam, and 3/5, 2/13 and 5/13 for genuine.
        ("score", "0.08/(0.08+10/169)", "prior-left-out"),
        ("score", "0.08", "condition-reversed"),
        ("score", "1/(1+3/5+7/13)", "added"),
        ("score", "0.032", "not-normalised"),
        ("score", "(2/5*4/6*2/6)/(2/5*4/6*2/6+3/5*2/9*5/9)", "one-above-only"),
        ("score", "0.526", "complement"),
        ("spam", "0.08", "prior-left-out"),
        ("spam", "0.24", "added"),
        # Two places of 10/169, and also exactly 3/5 · 2/10 · 5/10.
        ("genuine", "0.06", "prior-left-out"),
        ("genuine", "0.06", "one-below-once"),
        ("spam", "2/5*4/7*2/7", "one-below-once"),
        ("score", "(2/5*4/7*2/7)/(2/5*4/7*2/7+3/5*2/10*5/10)", "one-below-once"),
        ("win-spam", "4/6", "one-above-only"),
        ("win-spam", "3/4", "condition-reversed"),
        ("win-spam", "3/6", "one-not-added"),
        ("win-spam", "4/7", "one-below-once"),
    ],
)
def test_a_usual_mistake_is_named(question, typed, mistake):
    assert mistake in [found.key for found in said({f"steps.{question}": typed}).mistakes]


@pytest.mark.parametrize(
    "answers",
    [
        {"steps.win-spam": "4/6", "steps.spam": "2/5*4/6*2/10"},
        {"steps.prior": "2/3", "steps.spam": "2/3*4/10*2/10"},
        {"steps.spam": "0.08", "steps.score": "0.08/(0.08+6/169)"},
        {"steps.win-spam": "4/6", "more.win-prize": "(2/5*4/6*3/10)/(2/5*4/6*3/10+3/5*2/13*1/13)"},
    ],
)
def test_correct_working_from_an_earlier_mistake_counts(answers):
    assert said(answers).verdict is Verdict.FOLLOW_THROUGH


def test_so_does_working_from_rounded_products():
    answers = {"steps.spam": "0.032", "steps.genuine": "0.036", "steps.score": "0.471"}
    assert said(answers).verdict is Verdict.RIGHT


def test_working_from_products_with_too_few_digits_is_called_close():
    # The products are 0.004 and 0.013 only to three places.
    feedback = said({"more.prize-lunch": "0.004/(0.004+0.013)"}, seed=1)
    assert (feedback.verdict, "round only at the end" in feedback.message) == (Verdict.WRONG, True)


def test_a_repeated_word_counts_again():
    variant = freeze(
        small_sheet('ask = "bayes_product", id = "q", message = "today today"', data=DATA)
    )
    assert variant.keys["x.q"].answer == "2/125"
    assert [one.key for one in mark(variant, {"x.q": "0.08"})["x.q"].mistakes] == ["repeat-ignored"]


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        # Spam has 2 of the 7 messages, and 6 of the 15 words.
        ('ask = "probability", event = "spam"', "6/15"),
        ('ask = "bayes_product", message = "win today"', "6/15*4/10*2/10"),
        (SCORE, "(6/15*4/10*2/10)/(6/15*4/10*2/10+9/15*2/13*5/13)"),
    ],
)
def test_counting_words_for_the_prior_is_named(question, typed):
    data = DATA.replace("negatives = 3", "negatives = 5")
    variant = freeze(small_sheet(f'{question}, id = "q"', data=data))
    assert "prior-from-words" in [m.key for m in mark(variant, {"x.q": typed})["x.q"].mistakes]


@pytest.mark.parametrize("seed", [64, 65, 66, 145, 148, 154, 173])
def test_in_new_numbers_the_share_of_the_words_is_not_the_prior(seed):
    sizes, words = freeze(sheet_from_argument("naive-bayes"), seed).paper.exercises[0].tables
    spam, genuine = (sum(int(row[side].text) for row in words.rows) for side in (0, 1))
    assert Fraction(spam, genuine) != Fraction(*(int(cell.text) for cell in sizes.cells))


def test_classes_of_one_size_can_have_new_numbers():
    data = DATA.replace("negatives = 3", "negatives = 2").replace("[3,", "[{ from = 2, to = 9 },")
    assert small_sheet(SCORE, data=data).varies


def test_endless_practice_asks_each_kind_with_its_counts():
    sheets = [sheet_from_argument("naive-bayes")]
    drawn = [practice(sheets, seed, {}).paper.exercises[0] for seed in range(12)]
    skills = {exercise.questions[-1].skill for exercise in drawn}
    assert skills == {"word_probability", "bayes_product", "bayes_score"}
    assert {len(exercise.tables) for exercise in drawn} == {2}


def test_only_the_pages_own_counts_are_linked():
    own, drawn = (freeze(sheet_from_argument("naive-bayes"), seed).keys for seed in (0, 1))
    assert own["more.without-one"].link == "bayes?model=four-words&text=prize%20lunch&add=0"
    assert drawn["more.without-one"].link == ""


@pytest.mark.parametrize(
    ("question", "data", "words"),
    [
        (SCORE, HANDOUT_A, 'kind = "words"'),
        ('ask = "precision"', DATA, "no system"),
        (SCORE.replace("today", "todya"), DATA, 'Did you mean "today"'),
        (SCORE.replace("win", "win " * 6), DATA, "at most 6 words"),
        ('ask = "word_probability", word = "win today"', DATA, "one word"),
        ('ask = "word_probability", word = "win", class = "ham"', DATA, 'no class "ham"'),
        (SCORE, DATA.replace("positives = 2", "positives = 0"), "at least one message"),
        (SCORE, DATA.replace("[3, 1]", "[3]"), "at least 2"),
        (SCORE, DATA.replace("prize", '"a prize"'), "one word"),
        (SCORE, DATA.replace(WORDS, "words = { win = [0, 1], today = [0, 2] }"), "above 0"),
    ],
)
def test_a_fault_is_explained(question, data, words):
    with pytest.raises(SheetError, match=words):
        small_sheet(question, data=data)


@pytest.mark.parametrize("typed", ["0.032/(0.032+0.036)", "0.032/0.068", "0.471"])
def test_working_from_the_accepted_products_is_right_although_a_mistake_lies_near(typed):
    answers = {"steps.spam": "0.032", "steps.genuine": "0.036", "steps.score": typed}
    assert said(answers).verdict is Verdict.RIGHT
