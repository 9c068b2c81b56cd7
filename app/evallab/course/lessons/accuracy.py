"""Accuracy, and the filter that beats a real one by doing nothing."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from evalcore import Counts, Value, baselines
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import Notation
from evallab.course.drawings.boxes import boxes, boxes_and_rates
from evallab.course.drawings.messages import card
from evallab.course.drawings.numbers import bars, worked_rates
from evallab.course.example import COUNTS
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
_SPAM_SHARES = (50, 40, 30, 20, 10, 5, 1)
# Bundled datasets, with what their items and their positives are called.
_CASES = {
    "spam": ("text messages", "spam"),
    "credit-default": ("card bills", "not paid"),
    "fraud": ("simulated payments", "fraud"),
}


def _lazy(spam: int) -> Counts:
    return Counts(tp=0, fp=0, fn=spam, tn=100 - spam)


def _shown(counts: Counts, notation: Notation) -> Markup:
    return boxes_and_rates(counts, notation, "accuracy")


def _finding_the_right(notation: Notation) -> Picture:
    def draw(found: frozenset[str], moves: Mapping[str, Move]) -> Markup:
        return boxes(COUNTS, notation, roles=dict.fromkeys(found, "top"), moves=moves)

    hints = {
        "tp": None,
        "fp": "Those are genuine messages that it flagged: it was wrong.",
        "fn": "That is spam that it let in: it was wrong.",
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
        hint = f"Flagging nothing is right on all but those {percent(counts.prevalence)}."
        right = "It beats that" if float(counts.accuracy) > float(baseline) else "It does not"
        hints = {"It beats that": hint, "It does not": hint, right: None}
        go_on = Markup() if place == len(_CASES) - 1 else next_button("Next")
        for shown, below in ((None, buttons(hints)), (baseline, go_on)):
            values = {"Its accuracy": counts.accuracy, "Majority baseline": shown}
            frames.append(story + bars(values, strong=("Its accuracy",)) + below)
    return sequence(*frames)


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    yield Step(
        key="accuracy",
        title="How often is it right?",
        say=[
            "Four counts are awkward to compare. A single number that sums them up is a "
            f"{new('metric', 'metric')}. The plainest is the share of all items that the "
            f"classifier gets right: its {new('accuracy', 'accuracy')}."
        ],
        task="Tap the boxes in which our filter was right.",
        picture=_finding_the_right(notation),
        why=[
            f"It was right about {tp} and {tn}, so its accuracy is {quotient(COUNTS.accuracy)}, "
            f"or {percent(COUNTS.accuracy)}.",
            f"The rest, {fp} and {fn}, is its {new('error_rate', 'error rate')}: "
            f"{quotient(COUNTS.error_rate)}. The two always add up to 1.",
        ],
    )
    lazy = _lazy(_WORKING.positives)
    yield Step(
        key="lazy",
        title="A filter that does nothing",
        say=[
            f"Take {lazy.n} messages, of which {lazy.positives} are spam. A working filter catches "
            f"{_WORKING.tp} of them, with a few false alarms. A lazy filter never flags anything."
        ],
        guess=Guess(
            "Which has the higher accuracy?",
            ["The working filter", "The lazy filter"],
            "The lazy filter",
        ),
        task="Switch to the lazy filter.",
        picture=pick({"Working": _shown(_WORKING, notation), "Lazy": _shown(lazy, notation)}),
        why=[
            f"The lazy one wins, {number(lazy.accuracy)} to {number(_WORKING.accuracy)}, and it is "
            f"useless. It gets all {lazy.negatives} genuine messages right for free, and they "
            f"drown out the {lazy.positives} that we care about."
        ],
    )
    rarest = _lazy(_SPAM_SHARES[-1])
    yield Step(
        key="baseline",
        title="The rarer, the easier",
        say=["Keep the lazy filter, and change only how much spam there is."],
        guess=Guess(
            f"What is its accuracy if {rarest.positives} message in {rarest.n} is spam?",
            [number(rarest.error_rate), "0.5", number(rarest.accuracy)],
            number(rarest.accuracy),
        ),
        task=f"Slide until only {rarest.positives} is spam.",
        picture=slide(
            "Spam",
            _SPAM_SHARES[::-1],
            lambda spam: _shown(_lazy(spam), notation),
            start=_SPAM_SHARES[0],
            goal=[rarest.positives],
            write="{} in 100".format,
        ),
        why=[
            "Its accuracy is simply the share of the larger class. Always answering with that "
            f"class is called the {new('majority_baseline', 'majority baseline')}.",
            f"A {new('baseline', 'baseline')} is a simple rule to compare with. An accuracy "
            "means little until you know the baseline's.",
        ],
    )
    fraud, fraud_baseline = _case("fraud")
    yield Step(
        key="compare",
        title="Good compared with what?",
        say=["Here are three real classifiers. Each has an accuracy that sounds good."],
        task="Work out the majority baseline. Does the classifier beat it?",
        picture=_judging(),
        why=[
            f"The fraud detector's {number(fraud.accuracy)} is below the "
            f"{number(fraud_baseline)} for doing nothing. Yet it finds {fraud.tp} of the "
            f"{fraud.positives} frauds, and doing nothing finds none.",
            "When one class is rare, accuracy hides what we want to know. The next lesson looks "
            "at the rare class directly.",
        ],
    )


LESSON = Lesson(
    key="accuracy",
    title="Accuracy and baselines",
    question="Is right nine times in ten any good?",
    minutes=6,
    steps=_steps,
    worksheet="accuracy",
    page=("baselines", "Race real classifiers against baselines"),
)
