"""The bundled sheets teach the whole syllabus, with the lectures' own numbers at seed 0."""

import pytest

from evallab.worksheets import Verdict, freeze, mark, open_library
from tests.worksheets.bundled.student import NAMES, written

WORKED_VALUES = {
    "accuracy": {
        "three.accuracy": "2/3",
        "reviews.accuracy": "1/4",
        "characters.error_rate": "2/5",
    },
    "handout": {
        "a.precision": "7/10",
        "a.recall": "7/20",
        "a.fpr": "3/80",
        "a.accuracy": "84/100",
        "b.precision": "18/30",
        "b.recall": "18/20",
        "b.fpr": "12/80",
        "b.accuracy": "86/100",
        "curve.roc_area": "0.884375",
    },
    "calibration": {"losses.brier": "0.115", "losses.log_loss": "0.3831"},
    "precision-recall": {
        "search.narrow-precision": "3/5",
        "search.narrow-recall": "3/6",
        "search.broad-precision": "5/16",
        "search.broad-recall": "5/6",
        "search.accuracy": "unknown",
        "search.fpr": "unknown",
    },
    "f-scores": {
        "f.f1": "7/15",
        "f.f2": "7/18",
        "f.f-half": "7/12",
        "programs.accuracy": "7/8",
        "programs.compare": ["2"],
        "first.precision": "1",
        "first.recall": "1/2",
        "first.f1": "2/3",
        "second.precision": "2/3",
        "second.recall": "1",
        "second.f1": "4/5",
    },
    "luck": {"taggers.mcnemar": "22/1024", "lists.mcnemar": "14/64"},
    "cross-validation": {"folds.mean-accuracy": "78/100", "folds.mean-recall": "30/40"},
    "probability": {"coin.heads": "1/2", "die.six": "1/6"},
    "naive-bayes": {
        "steps.prior": "2/5",
        "steps.score": "338/713",
        "more.win-prize": "0.871",
        "more.prize-lunch": "0.403",
        "more.without-one": "undefined",
    },
    "many-classes": {
        "triage.precision-urgent": "0.42",
        "triage.precision-normal": "0.52",
        "triage.precision-spam": "0.86",
        "triage.macro_precision": "0.60",
        "triage.micro_precision": "0.73",
        "two-classes.macro_f1": "0.686",
        "order.macro_f1": "2/5",
    },
    "roc-curves": {
        "fawcett.threshold": "0.54",
        "fawcett.point": {"x0": "0.1", "y0": "0.5"},
        "fawcett.roc_auc": "0.68",
    },
    "edge-cases": {
        "silent.precision": "undefined",
        "silent.recall": "0",
        "silent.f1": "0",
        "on-the-line.predicted_positives": "4",
        "ties.roc_auc": "7/9",
        "ties.average_precision": "11/15",
        "all-tied.average_precision": "1/10",
        "one-class.roc_auc": "undefined",
        "backwards.roc_auc": "1/12",
        "large.mcc": "1/2",
    },
}


@pytest.fixture(scope="module")
def sheets():
    library = open_library()
    assert library.faults == ()
    return library.sheets


def questions():
    return [
        question for name in NAMES for e in written(name)["exercise"] for question in e["question"]
    ]


def test_all_topics_are_covered(sheets):
    exercises = [exercise for sheet in sheets.values() for exercise in sheet.spec.exercises]
    assert {topic for exercise in exercises for topic in exercise.topics} == set(range(1, 21))


def test_the_sheets_make_a_course(sheets):
    assert len(sheets) >= 8
    assert sum(sheet.question_count for sheet in sheets.values()) >= 60
    assert len({sheet.spec.order for sheet in sheets.values()}) == len(sheets)
    assert all(
        sheet.spec.minutes and sheet.spec.summary and sheet.varies for sheet in sheets.values()
    )


def test_every_kind_of_question_is_asked():
    kinds = "f_beta matrix totals recover table roc_point roc_curve roc_area threshold edit compare"
    assert {*kinds.split(), "probability", "choice", "open"} <= {
        question["ask"] for question in questions()
    }
    assert {question.get("baseline") for question in questions()} == {
        None,
        "majority",
        "uniform",
        "proportional",
    }
    assert any(question.get("multiple") for question in questions())


def test_the_six_baselines_are_discussed(sheets):
    exercises = freeze(sheets["baselines"]).paper.exercises
    discussed = {e.id for e in exercises if {"choice", "open"} & {q.skill for q in e.questions}}
    assert discussed >= {"nouns", "sentences", "fake-news", "plays", "determiner", "texts"}


@pytest.mark.parametrize("name", WORKED_VALUES)
def test_seed_0_has_the_worked_values(sheets, name):
    feedback = mark(freeze(sheets[name], 0), WORKED_VALUES[name])
    verdicts = {question: said.verdict for question, said in feedback.items()}
    assert verdicts == dict.fromkeys(WORKED_VALUES[name], Verdict.RIGHT)


@pytest.mark.parametrize(
    ("name", "question", "answer", "mistake"),
    [
        ("accuracy", "three.accuracy", "1/3", "complement"),
        ("f-scores", "f.f1", "0.525", "arithmetic-mean"),
        ("f-scores", "f.f1", "7/30", "no-factor-2"),
        ("f-scores", "f.f2", "0.42", "beta-not-squared"),
        ("f-scores", "f.f2", "7/12", "beta-inverted"),
        ("many-classes", "two-classes.macro_f1", "0.712", "f1-of-averages"),
        ("many-classes", "two-classes.macro_f1", "0.84", "other-average"),
        ("handout", "curve.roc_area", "0.656", "one-point"),
        ("edge-cases", "on-the-line.predicted_positives", "3", "strict-threshold"),
        ("edge-cases", "all-tied.average_precision", "0.55", "trapezoid"),
        ("edge-cases", "backwards.roc_auc", "11/12", "complement"),
    ],
)
def test_seed_0_names_the_known_wrong_values(sheets, name, question, answer, mistake):
    said = mark(freeze(sheets[name], 0), {question: answer})[question]
    assert [found.key for found in said.mistakes] == [mistake]


@pytest.mark.parametrize(
    ("name", "question", "belief"),
    [
        ("roc-curves", "beliefs.moves", "It rises"),
        ("roc-curves", "beliefs.perfect", "It makes no errors at a threshold of 0.5"),
        ("thresholds", "not-always.raising", "Precision rises"),
        ("probability", "screening.clinic", "It stays the same"),
    ],
)
def test_false_beliefs_are_offered_and_refused(sheets, name, question, belief):
    variant = freeze(sheets[name], 0)
    (options,) = (q.input.options for q in variant.paper.questions if q.id == question)
    chosen = [str(position) for position, text in enumerate(options) if text.startswith(belief)]
    assert mark(variant, {question: chosen})[question].verdict is Verdict.WRONG


def test_neither_place_nor_length_gives_a_choice_away():
    singles = [a["option"] for a in questions() if a["ask"] == "choice" and not a.get("multiple")]
    guesses = [
        *(lambda options, place=place: options[place] for place in (0, 1, 2, -1)),
        lambda options: max(options, key=lambda option: len(option["text"])),
        lambda options: min(options, key=lambda option: len(option["text"])),
    ]
    for guess in guesses:
        assert sum(guess(options).get("right", False) for options in singles) < len(singles) / 2
