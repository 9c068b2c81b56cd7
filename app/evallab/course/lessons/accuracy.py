"""Accuracy, and the filter that beats a real one by doing nothing."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from evalcore import Counts, Value, baselines
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import Notation
from evallab.core.markup import fraction
from evallab.course.drawings.boxes import boxes, boxes_and_rates
from evallab.course.drawings.messages import card
from evallab.course.drawings.numbers import bars, equation, metric, worked_rates
from evallab.course.drawings.things import crate
from evallab.course.example import COUNTS, MESSAGES
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import (
    Move,
    Picture,
    buttons,
    next_button,
    pick,
    select_all,
    sequence,
    slide,
)
from evallab.course.prose import new, number, percent, quotient, symbols

_WORKING = Counts(tp=4, fp=6, fn=1, tn=89)
_ROTTEN = (50, 40, 30, 20, 10, 5, 1)
# Bundled datasets, with what their items and their positives are called.
_CASES = {
    "spam": ("text messages", "spam"),
    "credit-default": ("card bills", "not paid"),
    "fraud": ("simulated payments", "fraud"),
}


def _lazy(positives: int) -> Counts:
    return Counts(tp=0, fp=0, fn=positives, tn=100 - positives)


def _shown(counts: Counts, notation: Notation) -> Markup:
    return boxes_and_rates(counts, notation, "accuracy")


def _apples(rotten: int) -> Markup:
    counts = _lazy(rotten)
    steps = fraction("good apples", "all"), fraction(counts.tn, counts.n)
    accuracy = equation("Accuracy", *steps, result=metric("accuracy", counts.accuracy))
    return crate(rotten, counts.n) + accuracy


def _finding_the_right(notation: Notation) -> Picture:
    def draw(found: frozenset[str], moves: Mapping[str, Move]) -> Markup:
        return boxes(MESSAGES, notation, roles=dict.fromkeys(found, "top"), moves=moves)

    hints = {
        "tp": None,
        "fp": "The filter marked these genuine messages as spam. That was wrong.",
        "fn": "The filter did not find this spam. That was wrong.",
        "tn": None,
    }
    return select_all(hints, draw, worked_rates(COUNTS, notation, "accuracy"))


def _case(key: str) -> tuple[Counts, Value]:
    """A real classifier's counts, and the accuracy of the majority baseline on its items."""
    dataset = bundled_datasets()[key]
    system = dataset.scored[0]
    return system.at(system.threshold), baselines(dataset.class_sizes)["majority"].matrix.accuracy


def _judging() -> Picture:
    frames: list[Markup] = []
    for place, (key, (items, positives)) in enumerate(_CASES.items()):
        counts, baseline = _case(key)
        story = card(
            f"Classifier {place + 1} of {len(_CASES)}",
            f"Of {counts.n:,} {items}, {percent(counts.prevalence)} are {positives}.",
        )
        hint = f"The baseline is wrong only for those {percent(counts.prevalence)}."
        right = "Higher" if float(counts.accuracy) > float(baseline) else "Lower"
        hints = {"Higher": hint, "Lower": hint, right: None}
        go_on = Markup() if place == len(_CASES) - 1 else next_button("Next")
        for shown, below in ((None, buttons(hints)), (baseline, go_on)):
            values = {"The classifier": counts.accuracy, "The majority baseline": shown}
            frames.append(story + bars(values, strong=("The classifier",)) + below)
    return sequence(*frames)


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    yield Step(
        key="accuracy",
        title="How often is it correct?",
        say=[
            f"A {new('metric', 'metric')} is one number that says how good a classifier is. The "
            f"simplest metric is {new('accuracy', 'accuracy')}: the share of all predictions that "
            "are correct."
        ],
        task="Tap the boxes with correct predictions.",
        picture=_finding_the_right(notation),
        why=[
            f"{tp} and {tn} are the correct predictions. So the accuracy is "
            f"{quotient(COUNTS.accuracy)}, or {percent(COUNTS.accuracy)}.",
            f"{fp} and {fn} are the wrong predictions. Their share is the "
            f"{new('error_rate', 'error rate')}: {quotient(COUNTS.error_rate)}. Accuracy and error "
            "rate always add up to 1.",
        ],
    )
    lazy = _lazy(_WORKING.positives)
    yield Step(
        key="lazy",
        title="A filter that does nothing",
        say=[
            f"Here are {lazy.n} messages, and {lazy.positives} of them are spam. A working filter "
            f"finds {_WORKING.tp} of those. It also has a few false alarms. A lazy filter never "
            "marks anything as spam."
        ],
        guess=Guess(
            "Which filter has the higher accuracy?",
            ["The working filter", "The lazy filter"],
            "The lazy filter",
        ),
        task="Switch to the lazy filter.",
        picture=pick({"Working": _shown(_WORKING, notation), "Lazy": _shown(lazy, notation)}),
        why=[
            f"The lazy filter has {number(lazy.accuracy)}, and the working filter has only "
            f"{number(_WORKING.accuracy)}. But the lazy filter is useless.",
            f"It is correct for all {lazy.negatives} genuine messages. The {lazy.positives} spam "
            "messages are too few to change its accuracy much.",
        ],
    )
    rarest = _lazy(_ROTTEN[-1])
    yield Step(
        key="baseline",
        title="When one class is rare",
        say=[
            "A farm wants to find its rotten apples. A lazy rule does not look at the apples. It "
            "says that every apple is good."
        ],
        guess=Guess(
            f"{rarest.positives} apple in {rarest.n} is rotten. What is the rule's accuracy?",
            [number(rarest.error_rate), "0.5", number(rarest.accuracy)],
            number(rarest.accuracy),
        ),
        task=f"Slide until only {rarest.positives} apple is rotten.",
        picture=slide(
            "Rotten apples",
            _ROTTEN[::-1],
            _apples,
            start=_ROTTEN[0],
            goal=[rarest.positives],
            write="{} in 100".format,
        ),
        why=[
            "This rule always predicts the larger class. It is called the "
            f"{new('majority_baseline', 'majority baseline')}. Its accuracy is the share of the "
            "larger class.",
            f"A {new('baseline', 'baseline')} is a simple rule that we compare a classifier with. "
            "Before you call an accuracy good, look at the accuracy of the baseline.",
        ],
    )
    fraud, fraud_baseline = _case("fraud")
    yield Step(
        key="compare",
        title="Compare with the baseline",
        say=[
            "Here are three classifiers. Each has an accuracy that looks good. For each one, "
            "work out the accuracy of the majority baseline."
        ],
        task="Is the classifier's accuracy higher or lower than the baseline's?",
        picture=_judging(),
        why=[
            f"The accuracy of the fraud classifier is {number(fraud.accuracy)}. The baseline has "
            f"{number(fraud_baseline)}, which is higher. But the classifier finds {fraud.tp} of "
            f"the {fraud.positives} frauds, and the baseline finds none.",
            "When one class is rare, accuracy says little about that class. The next lesson has "
            "two metrics that look at the rare class.",
        ],
    )


LESSON = Lesson(
    key="accuracy",
    title="Accuracy and baselines",
    question="Is 90% correct a good result?",
    minutes=6,
    steps=_steps,
    worksheet="accuracy",
    page=("baselines", "Compare real classifiers with baselines"),
)
