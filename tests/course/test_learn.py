"""The course: the order of its terms, its numbers, and that every task can be done."""

import json
import re
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from sklearn import metrics

from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import NOTATIONS
from evallab.course.course import LESSONS
from evallab.course.data import closing_questions
from evallab.course.example import MESSAGES
from evallab.course.requests import check
from evallab.worksheets import freeze, mark, open_library
from evallab.worksheets.page.replies import Check
from tests.core.finding_terms import terms_in
from tests.pages.opening import Opened

KEYS = [lesson.key for lesson in LESSONS]
# The first eleven lessons by their numbers, with what students' browsers hold of them.
RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


@cache
def opened(number, notation="truth-rows"):
    return Opened(f"learn?lesson={number}&notation={notation}")


def steps(number, notation="truth-rows"):
    return opened(number, notation).bulk("lesson")["steps"]


def step(number, key):
    return next(each for each in steps(number) if each["key"] == key)


def soup(*html):
    return BeautifulSoup(" ".join(html), "html.parser")


def text(*html):
    return " ".join(soup(*html).get_text().split())


def all_of(step):
    """Its words, and those in every state of its picture."""
    guess, picture = step["guess"] or {}, step["picture"]
    frames = soup(*picture.get("frames", ()))
    unseen = [n[a] for a in ("data-hint", "aria-label") for n in frames.select(f"[{a}]")]
    return " | ".join(
        [
            *(step["title"], text(*step["say"]), step["task"], text(*step["why"])),
            *(guess.get("question", ""), *guess.get("options", ())),
            *(frames.get_text(" "), *unseen, picture.get("slider", "")),
            *picture.get("rates", ()),
        ]
    )


def explained_in(step):
    return {node["data-defined"] for node in soup(*step["say"], *step["why"]).select("dfn > *")}


def questions_of(paper):
    questions = [question for exercise in paper["exercises"] for question in exercise["questions"]]
    options = [option for each in questions for option in each["input"].get("options", ())]
    stories = [exercise["text"] for exercise in paper["exercises"]]
    return " | ".join([*stories, *(each["prompt"] for each in questions), *options])


def test_the_search_for_terms_finds_words_and_symbols():
    words = "The false positive rate is not P*, nor a Threshold. Stop."
    assert terms_in(words, "truth-rows") == {"fpr", "totals", "threshold"}
    assert [terms_in(each, "system-rows") for each in ("P = 1", "P(six)")] == [{"precision"}, set()]


@pytest.mark.parametrize("notation", NOTATIONS)
def test_no_term_or_symbol_comes_before_the_step_that_explains_it(notation):
    known, early = set(), {}
    for number, lesson in zip(KEYS, LESSONS, strict=True):
        early[lesson.key] = terms_in(lesson.question, notation) - known
        for each in steps(number, notation):
            assert not explained_in(each) & known, "explained twice"
            known |= explained_in(each)
            early[lesson.key, each["key"]] = terms_in(all_of(each), notation) - known
        paper = opened(number, notation).bulk("lesson")["paper"]
        early[lesson.key, "questions"] = terms_in(questions_of(paper), notation) - known
    assert {place: terms for place, terms in early.items() if terms} == {}


def test_the_first_three_lessons_and_roc_speak_of_all_that_the_handout_asks():
    taught = set().union(
        *(terms_in(all_of(each), "truth-rows") for n in (1, 2, 3, 6) for each in steps(n))
    )
    handout = Opened("worksheets?sheet=handout").data("worksheets")["paper"]
    asked = terms_in(questions_of(handout), "truth-rows")
    assert {"totals", "precision", "recall", "fpr", "accuracy", "roc_space"} <= asked
    # Its story says "test set" in passing, where it can be tapped.
    assert asked - taught == {"test_data"}


def test_the_letters_of_the_totals_and_the_other_layout_wait_until_lesson_3():
    for lesson in ("outcomes", "accuracy"):
        paper = opened(lesson).bulk("lesson")["paper"]
        everything = " ".join(map(all_of, steps(lesson))) + json.dumps(paper["exercises"])
        assert not re.search(r"\b[NP]\b|(?i:gold standard|system output)", everything)
    assert {"letters", "layout"} < {each["key"] for each in steps("precision_recall")}
    totals = opened("outcomes").bulk("lesson")["paper"]["exercises"][0]["questions"][0]
    progress = {"answer": {}, "checked": False, "hints": 3, "solution_seen": True}
    asked = {totals["id"]: {"fingerprint": totals["fingerprint"], **progress}}
    told = str(check(Check(sheet="outcomes", seed=0, questions=asked)))
    assert "9 + 36 = 45" in told and "N*" not in told


def test_a_number_in_a_link_keeps_its_lesson_and_students_see_the_order_of_teaching():
    for number, key in enumerate(RELEASED, 1):
        data = opened(number).data("lesson")
        assert data["lessons"][data["number"] - 1]["key"] == key
    assert [opened(key).data("lesson")["number"] for key in ("naive_bayes", "threshold")] == [5, 6]


@pytest.mark.parametrize("lesson", RELEASED)
def test_saved_steps_guesses_and_answers_still_fit(lesson):
    for key, saved in RELEASED[lesson]["steps"].items():
        guess = step("precision_recall" if key == "layout" else lesson, key)["guess"]
        if saved:
            now = dict(zip(guess["saved_as"], guess["options"], strict=False))
            assert [now.get(each, each) for each in saved["options"]] == guess["options"]
            assert now.get(saved["answer"], saved["answer"]) == guess["answer"]
    (exercise,) = opened(lesson).bulk("lesson")["paper"]["exercises"]
    digests = {
        each["id"]: {name: each[name] for name in ("fingerprint", "substance")}
        for each in exercise["questions"]
    }
    assert digests == RELEASED[lesson]["questions"]


def test_the_drawings_are_as_many_as_the_counts_say():
    for frame, rotten in zip(
        step(2, "baseline")["picture"]["frames"], (1, 5, 10, 20, 30, 40, 50), strict=True
    ):
        crate = soup(frame).select_one(".crate")
        assert (len(crate.select(".rotten-apple")), len(crate.select(".thing"))) == (rotten, 100)
    town = soup(step(7, "town")["picture"]["frames"][0])
    # One drawing is ten people: 9 are nine tenths of one, and 99 are nine more whole ones.
    cut = "clip-path:inset(0 10% 0 0)"
    assert [each.get("style") for each in town.select('[data-kind="tp"] .ill')] == [cut]
    assert [each.get("style") for each in town.select('[data-kind="fp"] .healthy')] == [
        None
    ] * 9 + [cut]


def test_sampling_starts_far_from_the_probability_and_comes_close():
    frames = step("naive_bayes", "sampling")["picture"]["frames"]
    few, ten, *_, many = (float(soup(frame).select_one(".strong b").text) for frame in frames)
    assert abs(few - 0.4) > 0.1 and ten != 0.4 and abs(many - 0.4) < 0.01


def reachable(picture):
    if picture["slider"]:
        assert len(picture["stops"]) == len(picture["frames"])
        return set(range(len(picture["frames"])))
    frames, found, fresh = picture["frames"], set(), {picture["start"]}
    while fresh:
        found |= fresh
        moves = ((i, one["data-to"]) for i in fresh for one in soup(frames[i]).select("[data-to]"))
        fresh = {i + 1 if to == "next" else int(to) for i, to in moves} - found
    return found


@pytest.mark.parametrize("number", KEYS)
def test_every_step_asks_for_something_that_can_be_done(number):
    assert len({each["key"] for each in steps(number)}) == len(steps(number)) >= 4
    for each in steps(number):
        picture, guess = each["picture"], each["guess"]
        if guess:
            assert guess["options"].count(guess["answer"]) == 1
        if "frames" in picture:
            assert reachable(picture) == set(range(len(picture["frames"]))), each["key"]
            assert set(picture["goal"]) - {picture["start"]}, each["key"]
            assert picture["needs_all"] or picture["start"] not in picture["goal"], each["key"]
            assert guess or soup(*picture["frames"]).select("[data-hint]"), each["key"]


def test_the_ten_messages_are_those_of_the_story():
    gold, scores = [m.is_spam for m in MESSAGES], [m.score for m in MESSAGES]
    flagged = [score >= 0.5 for score in scores]
    assert metrics.confusion_matrix(gold, flagged).tolist() == [[4, 2], [1, 3]]
    assert metrics.roc_auc_score(gold, scores) == 0.875
    wrong = {m.text for m in MESSAGES if m.is_spam != (m.score >= 0.5)}
    assert sorted(re.search("tea|free", each.lower())[0] for each in wrong) == [
        "free",
        "free",
        "tea",
    ]


# Worked by hand. Each is the lesson, the step, the right guess, and what its reasons say.
SAID = [
    (1, "totals", None, ["FN + TP = 4", "FP + TP = 5"]),
    (2, "accuracy", None, ["7/10 = 0.7, or 70%", "3/10 = 0.3"]),
    (2, "lazy", "The lazy filter", ["lazy filter has 0.95", "only 0.93"]),
    (2, "baseline", "0.99", []),
    (3, "precision", None, ["3/5 = 0.6"]),
    (3, "recall", None, ["3/4 = 0.75"]),
    (3, "cheat", "Recall", ["precision drops to 0.4", "recall drops to 0.25"]),
    (3, "true-negatives", "Only accuracy", ["from 0.7 to 0.97"]),
    (4, "average", "The filter that marks everything", ["has 0.55", "only 0.5."]),
    (4, "f1", "Near 0.2", ["down to 0.18", "now gets 0.182"]),
    (4, "counts", "0", ["6/9 ≈ 0.667"]),
    (4, "beta", "Filter B", ["B has 0.776", "only 0.549"]),
    (5, "line", "To a lower number", ["from 0.75 to 1", "ends at 0.4"]),
    (5, "precision", "It can also fall", ["from 3/4 = 0.75 to 2/3 ≈ 0.667"]),
    (6, "fpr", None, ["2/6 ≈ 0.333"]),
    (6, "point", None, ["(0.33, 0.75)"]),
    (6, "area", "0.9", ["21/24 = 0.875"]),
    (7, "clinic", "About 90%", ["500 people have a positive test, and 450"]),
    (7, "town", "Unlikely", ["9/108 ≈ 0.083"]),
    (7, "costs", "Below 0.5", ["At 0.2 the total cost is €220. At 0.5 it is €680"]),
    (8, "against-rest", "No, one can be much lower", ["1/5 = 0.2"]),
    (8, "macro", "Neither", ["recall is 0.65"]),
    (8, "micro", "Macro", ["from 0.65 to 0.917", "from 0.89 to 0.93"]),
    (10, "differ", None, ["10 reviews, only VADER", "11 reviews, only TextBlob"]),
    (10, "mcnemar", "About 16 to 5", ["p = 1", "0.027"]),
    (11, "brier", "Up to about 0.26", ["0.115", "0.255"]),
    ("naive_bayes", "counting", None, ["4/10 = 0.4"]),
    ("naive_bayes", "condition", "No", ["flagged) is 3/5 = 0.6", "spam) is 3/4 = 0.75"]),
    ("naive_bayes", "words", None, ["2/5 = 0.4", "3/6 = 0.5", "1/9 ≈ 0.111"]),
    ("naive_bayes", "add-one", "1/10", ["1/10 = 0.1", "from 6 to 10"]),
    ("naive_bayes", "multiply", "Genuine", ["spam has 0.032 and genuine has 0.0355"]),
    ("naive_bayes", "score", None, ["score is 0.474"]),
    ("naive_bayes", "other-messages", "No", ["prize” gets 0.871", "gets only 0.403", "0/0"]),
    ("ways", "developer", "No", ["7/10 = 0.7"]),
]


@pytest.mark.parametrize(("number", "key", "answer", "reasons"), SAID)
def test_the_numbers_in_the_prose(number, key, answer, reasons):
    said = step(number, key)
    assert (said["guess"] or {}).get("answer") == answer
    assert [reason for reason in reasons if reason not in text(*said["why"])] == []


def shown(number, key, metric):
    frames = step(number, key)["picture"]["frames"]
    return [soup(frame).select_one(f'[data-metric="{metric}"]').text for frame in frames]


def at_goal(number, key):
    picture = step(number, key)["picture"]
    return text(picture["frames"][picture["goal"][0]])


def test_each_false_belief_is_seen_to_fail():
    assert set(shown(6, "still", "roc_auc")) == {"0.875"}
    assert "Misses 4 · False alarms 0 · AUC 1.000" in at_goal(6, "perfect")
    assert "Precision 0.667" in at_goal(5, "precision")
    assert shown(7, "town", "precision")[::6] == ["0.083", "0.900"]


def test_the_curve_is_built_by_a_step_up_for_spam_and_right_for_the_rest():
    frames = [soup(frame) for frame in step(6, "curve")["picture"]["frames"]]
    moves = "".join(frame.select_one("[data-to]").text[0] for frame in frames[:-1])
    assert moves == "↑↑→↑→↑→→→→"
    assert "0.06 + 0.225 + 0.475 = 0.76" in at_goal(6, "strips")


def test_what_is_said_of_real_data_holds():
    fraud, spam = (bundled_datasets()[key].scored[0] for key in ("fraud", "spam"))
    accuracy = metrics.accuracy_score(fraud.is_positive, fraud.scores >= 0.5)
    assert f"{accuracy:.3f}. The baseline has 0.995" in text(*step(2, "compare")["why"])
    trade = step(5, "trade")
    strict = spam.scores >= trade["picture"]["solution"]
    assert metrics.precision_score(spam.is_positive, strict) >= 0.95
    assert f"to {metrics.recall_score(spam.is_positive, strict):.3f} or less" in text(*trade["why"])
    precision, recall, _ = metrics.precision_recall_curve(spam.is_positive, spam.scores)
    assert max(map(min, precision, recall)) < 0.87 and step(5, "both")["guess"]["answer"] == "No"
    parts = bundled_datasets()["handout"].scored[0]

    def bill(threshold):
        _, fp, fn, _ = metrics.confusion_matrix(parts.is_positive, parts.scores >= threshold).flat
        return 50 * fp + 10 * fn

    cheapest = min((tenth / 10 for tenth in range(1, 10)), key=bill)
    assert cheapest > 0.5 and f"moved to {cheapest}." in text(*step(7, "other-costs")["why"])


def test_the_lesson_on_testing_shows_what_it_says():
    def numbers(key):
        return [*map(float, re.findall(r"0\.\d+", text(*step(9, key)["why"])))]

    on_training, shallow, deep = numbers("overfitting")
    assert on_training > shallow > deep
    few, *_, many = (
        [*map(float, re.findall(r"0\.\d+", soup(frame).select_one(".caption").text))]
        for frame in step(9, "luck")["picture"]["frames"]
    )
    assert few[1] - few[0] > 3 * (many[1] - many[0])
    winner, afresh = numbers("validation")
    assert winner >= 0.7 and abs(afresh - 0.5) < 0.05


# Worked by hand from the questions as they are shown.
ANSWERS = {
    "outcomes": {"fn": 1},
    "accuracy": {"accuracy": Fraction(42, 50)},
    "precision_recall": {"precision": 0.8, "recall": 0.6},
    "f_scores": {"f1": "2*0.8*0.3/(0.8+0.3)", "f_beta": "5*0.8*0.3/(4*0.8+0.3)"},
    "threshold": {"precision": Fraction(2, 3), "recall": 1},
    "roc": {"fpr": 0.2, "roc_area": "0.2*0.7/2+0.8*1.7/2"},
    "rare_classes": {"precision": Fraction(19, 76)},
    "many_classes": {"precision": 0.75, "recall": 0.4, "macro_recall": 0.7},
    # 1/4 · 5/10 · 2/10 for spam, and 3/4 · 1/8 · 4/8 for genuine.
    "naive_bayes": {"word_probability": 0.5, "bayes_score": Fraction(8, 23)},
    "ways": {},
    "testing": {},
    "luck": {},
    "calibration": {},
}


@pytest.mark.parametrize("number", KEYS)
def test_a_lesson_ends_with_marked_questions_and_ways_on(number):
    lesson = LESSONS[KEYS.index(number)]
    variant = freeze(closing_questions(lesson))
    assert len(variant.paper.questions) in (2, 3)
    for skill, typed in ANSWERS[lesson.key].items():
        name = next(each.id for each in variant.paper.questions if each.skill == skill)
        assert mark(variant, {name: str(typed)})[name].verdict == "right"
    data = opened(number).data("lesson")
    assert data["worksheet"][0] in open_library().sheets
    assert Opened(data["page"][0]).notices == []


def test_a_lesson_that_does_not_exist_gives_the_contents():
    page = Opened("learn?lesson=99")
    assert len(page.notices) == 1
    assert len(page.data("contents")["lessons"]) == len(LESSONS)


def test_a_tiny_p_value_is_not_shown_as_zero():
    # 19 to 2 has p = 2 · (1 + 21 + 210)/2²¹ = 0.0002.
    last = text(step(10, "mcnemar")["picture"]["frames"][-1])
    assert "p-value < 0.001" in last


@pytest.mark.parametrize("number", KEYS)
def test_every_formula_is_true_as_a_screen_reader_says_it(number):
    frames = (frame for each in steps(number) for frame in each["picture"].get("frames", ()))
    equations = {text(str(one)) for one in soup(*frames).select(".equation:has(.fraction)")}
    for equation in equations:
        *_, numbers, result = equation.split(" = ")
        if re.fullmatch(r"[0-9.]+", result) and re.fullmatch(r"[0-9.+·/() ]+", numbers):
            assert eval(numbers.replace("·", "*")) == pytest.approx(float(result), abs=0.002)


def test_a_formula_keeps_its_brackets_as_text():
    frames = (frame for each in steps(3) for frame in each["picture"].get("frames", ()))
    assert "Precision = TP/(TP + FP) = 3/(3 + 2) = 0.600" in text(*frames)
