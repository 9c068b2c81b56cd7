"""Cross-validation, the bootstrap, and McNemar's test on two real sentiment programs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

import numpy as np
from markupsafe import Markup

from evalcore import Bootstrap, ConfusionMatrix, Interval, Pairing, mcnemar
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.core.display.significance import p_alone
from evallab.core.markup import tag
from evallab.course.drawings import plots
from evallab.course.drawings.boxes import Place, class_grid
from evallab.course.drawings.numbers import bars, caption
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Move, Picture, next_button, select_all, sequence, slide
from evallab.course.prose import new, number

_FOLDS = 5
_RESAMPLES = (1, 2, 10, 100, 1000, 10_000)
_FIRST, _SECOND = "VADER", "TextBlob"
_RARE = 0.05


@cache
def _pairing() -> Pairing:
    reviews = bundled_datasets()["reviews"]
    said = {system.name: system.predicted for system in reviews.labelling}
    return Pairing.from_labels(reviews.gold, said[_FIRST], said[_SECOND])


def _rotating() -> Picture:
    def row(round_: int, shown: bool) -> Markup:
        parts = ("test" if fold == round_ else "train" for fold in range(_FOLDS))
        return tag("p", *(tag("span", part * shown, " ", class_=part * shown) for part in parts))

    def frame(done: int) -> Markup:
        rounds = tag("div", *(row(i, i < done) for i in range(_FOLDS)), class_="rounds")
        more = next_button("Next round") if done < _FOLDS else ""
        return rounds + caption(f"Round {done} of {_FOLDS}") + more

    return sequence(*map(frame, range(1, _FOLDS + 1)))


@cache
def _resampled() -> tuple[np.ndarray, Interval]:
    bootstrap = Bootstrap(_pairing().first, resamples=_RESAMPLES[-1])
    interval = bootstrap.interval("accuracy")
    assert isinstance(interval, Interval)
    return bootstrap.values("accuracy"), interval


def _resampling() -> Picture:
    values, (low, high) = _resampled()
    items = _pairing().first.n

    def drawing(times: int) -> Markup:
        heights = np.bincount(np.rint(values[:times] * items).astype(int))
        columns = [
            plots.path([(right / items, 0), (right / items, count / max(heights.max(), 5))], "pole")
            for right, count in enumerate(heights)
            if count
        ]
        text = f"The last resample gave {number(values[times - 1])}."
        if times == _RESAMPLES[-1]:
            columns.insert(0, plots.area_under([(low, 1), (high, 1)]))
            text = f"The middle 95% go from {number(low, 2)} to {number(high, 2)}."
        plot = plots.plot(("Accuracy", plots.tenths()), ("", {}), columns, style="flat")
        return plot + caption(text)

    return slide("Resamples", _RESAMPLES, drawing, write="{:,}".format)


def _finding_the_differences() -> Picture:
    pairing = _pairing()
    rows = [[pairing.both_right, pairing.only_first], [pairing.only_second, pairing.both_wrong]]
    table = ConfusionMatrix(rows, ("correct", "wrong"))
    axes = replace(TRUTH_ROWS, row_axis=_FIRST, column_axis=_SECOND)

    def draw(found: frozenset[Place], moves: Mapping[Place, Move]) -> Markup:
        return class_grid(table, axes, kinds=dict.fromkeys(found, "tp"), moves=moves)

    hints = {
        (0, 0): "Both programs are correct here. That shows no difference.",
        (0, 1): None,
        (1, 0): None,
        (1, 1): "Both programs are wrong here. That shows no difference.",
    }
    return select_all(hints, draw, caption("Only these reviews show a difference."))


def _splits() -> dict[str, float]:
    """The p-value of each way in which the differing items might have fallen."""
    differing = _pairing().only_first + _pairing().only_second
    leads = range(_pairing().only_second, differing - 1)
    return {f"{lead} to {differing - lead}": mcnemar(lead, differing - lead) for lead in leads}


def _splitting() -> Picture:
    splits = _splits()

    def drawing(split: str) -> Markup:
        p_value = splits[split]
        verdict = "This rarely happens by chance." if p_value < _RARE else "This could be luck."
        return bars({"p-value": p_value}, strong=("p-value",), write=p_alone) + caption(verdict)

    rare = [split for split, p_value in splits.items() if p_value < _RARE]
    return slide("Split", list(splits), drawing, goal=rare, write=str)


def _steps(_: Notation) -> Iterator[Step]:
    pairing = _pairing()
    yield Step(
        key="folds",
        title="When you have only a few items",
        say=[
            f"Cut your items into {_FOLDS} equal parts, called {new('fold', 'folds')}. Keep one "
            "fold for the test, and train on the other folds. Then start again, and keep the next "
            "fold for the test."
        ],
        guess=Guess(
            "After all the rounds, how often has each item been a test item?",
            ["Some items never", "Once", f"{_FOLDS} times"],
            "Once",
            saved_as=["Some never"],
        ),
        task="Go through all the rounds.",
        picture=_rotating(),
        why=[
            "Every item is tested once, by a classifier that has not seen it. You report the "
            f"average of the rounds. This is {new('cross_validation', 'cross-validation')}."
        ],
    )
    low, high = _resampled()[1]
    yield Step(
        key="bootstrap",
        title="What if we had other items?",
        say=[
            f"The program {_FIRST} predicts if a film review is good or bad. On {pairing.first.n} "
            f"reviews, its accuracy is {number(pairing.first.accuracy)}. We have no other reviews, "
            "but we can make new test sets from these.",
            f"Pick one review at random, and put it back. Do this {pairing.first.n} times. You get "
            "some reviews more than once, and others never. The new test set is a <i>resample</i>.",
        ],
        guess=Guess(
            "How much will the accuracy go up or down in the resamples?",
            ["Up to about 0.01", "Up to about 0.1", "Up to about 0.3"],
            f"Up to about {number((high - low) / 2, 1)}",
        ),
        task="Slide to make more resamples.",
        picture=_resampling(),
        why=[
            f"This method is the {new('bootstrap', 'bootstrap')}. The middle 95% of its results "
            f"are a {new('confidence_interval', 'confidence interval')}: {number(low, 2)} to "
            f"{number(high, 2)}. With so few reviews, we cannot know the accuracy more exactly."
        ],
    )
    yield Step(
        key="differ",
        title="Two programs, the same reviews",
        say=[
            f"The program {_SECOND} has an accuracy of {number(pairing.second.accuracy)} on the "
            "same reviews. Is it the better program? This table counts how often each program was "
            "correct or wrong."
        ],
        task="Tap the boxes where the two programs differ.",
        picture=_finding_the_differences(),
        why=[
            f"For {pairing.only_first} reviews, only {_FIRST} is correct. For "
            f"{pairing.only_second} reviews, only {_SECOND} is correct.",
            "Suppose that the two programs are equally good. Then each of these reviews is like "
            "throwing a coin: both programs have the same chance to be the correct one.",
        ],
    )
    test = new("mcnemar", "McNemar's test")
    enough, p_value = next(each for each in _splits().items() if each[1] < _RARE)
    yield Step(
        key="mcnemar",
        title="Could the difference be luck?",
        say=[
            f"Imagine that you throw a coin {pairing.only_first + pairing.only_second} times, once "
            "for each of these reviews. How often is the split as uneven as ours, or more uneven? "
            f"That share is the {new('p_value', 'p-value')}.",
            f"This method is {test}. If p is below {_RARE}, we usually say that the split is rare.",
        ],
        guess=Guess(
            "Which split is just rare enough?",
            ["About 12 to 9", f"About {enough}", "About 19 to 2"],
            f"About {enough}",
        ),
        task=f"Make the split more uneven, until p is below {_RARE}.",
        picture=_splitting(),
        why=[
            f"The split must be {enough}. Then p is {number(p_value)}. The real split has p = "
            f"{number(pairing.p_value)}. So we have no evidence that {_SECOND} is better.",
            "This does not show that the two programs are equally good. It shows that we have too "
            "few reviews to decide.",
        ],
    )


LESSON = Lesson(
    key="luck",
    title="Luck",
    question="Would other items give the same result?",
    minutes=8,
    steps=_steps,
    worksheet="luck",
    page=("compare?data=reviews&at=luck", "Read the reviews where the two programs differ"),
)
