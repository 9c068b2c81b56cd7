"""Why a classifier is tested on items that it has not seen, on enough of them, and only once."""

import random
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from evalcore import Counts, Ratio
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.reference import pooled, train_test_runs
from evallab.core.display.notation import Notation, decimal
from evallab.course.drawings import plots
from evallab.course.drawings.boxes import boxes_and_rates
from evallab.course.drawings.numbers import bars, caption
from evallab.course.example import MESSAGES
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, next_button, pick, sequence, slide
from evallab.course.prose import new, number

_RUNS = train_test_runs()["credit-default"]
_FEW, _MANY = _RUNS.test_sizes[0], _RUNS.test_sizes[-1]
_SMALL_TREE = 2
_COINS, _TOSSES, _FRESH_TOSSES = 20, 10, 1000


def _memorised(texts: Sequence[tuple[str, bool]]) -> Counts:
    """The counts of a filter that flags only the spam that it has seen, word for word."""
    seen = {message.text for message in MESSAGES if message.is_spam}
    flagged = [text in seen for text, _ in texts]
    return Counts.from_labels([is_spam for _, is_spam in texts], flagged, True)


def _remembering(notation: Notation) -> Picture:
    inbox = bundled_datasets()["inbox"]
    assert inbox.texts
    old = [(message.text, message.is_spam) for message in MESSAGES]
    every = zip(inbox.texts, inbox.scored[0].is_positive.tolist(), strict=True)
    fresh = [each for each in every if each not in old][: len(old)]
    sets = {"Those it studied": _memorised(old), "New ones": _memorised(fresh)}.items()
    return pick({name: boxes_and_rates(counts, notation, "recall") for name, counts in sets})


def _accuracies(depth: int) -> tuple[Ratio, Ratio]:
    runs = _RUNS.runs[depth, _MANY]
    return pooled([run.train for run in runs]), pooled([run.test for run in runs])


def _raising_the_depth() -> Picture:
    deepest, floor = _RUNS.depths[-1], 0.6
    across = "Depth", {depth / deepest: str(depth) for depth in range(0, deepest + 1, 5)}
    up = "Accuracy (from 0.6)", {part / 4: f"{floor + part / 10:.1f}" for part in range(5)}

    def drawing(depth: int) -> Markup:
        lines = [
            [
                (each / deepest, (float(_accuracies(each)[side]) - floor) / (1 - floor))
                for each in _RUNS.depths
                if each <= depth
            ]
            for side in (0, 1)
        ]
        train, test = map(decimal, _accuracies(depth))
        named = {f"Training data {train}": lines[0], f"Test data {test}": lines[1]}
        return plots.two_lines(across, up, named)

    return slide("Depth", _RUNS.depths, drawing, write=str)


def _test_scores(size: int) -> list[Ratio]:
    return [run.test for run in _RUNS.runs[_SMALL_TREE, size]]


def _spread(scores: Sequence[Ratio], *, best: bool = False) -> Markup:
    """One dot a score. Those that would overlap are stacked."""
    columns = [round(float(score) * 40) for score in scores]
    spots = [
        plots.spot(
            (float(score), 0.06 + columns[:i].count(columns[i]) / len(scores)),
            style="spot" if best and i == scores.index(max(scores)) else "spot small",
        )
        for i, score in enumerate(scores)
    ]
    return plots.plot(("Accuracy", plots.tenths()), ("", {}), (), spots, style="flat")


def _range(scores: Sequence[Ratio]) -> str:
    return f"from {number(min(scores), 2)} to {number(max(scores), 2)}"


def _resizing() -> Picture:
    def drawing(size: int) -> Markup:
        return _spread(_test_scores(size)) + caption(f"They run {_range(_test_scores(size))}.")

    return slide("Test items", _RUNS.test_sizes, drawing, start=_MANY, goal=[_FEW], write=str)


def _coin_scores() -> tuple[list[Ratio], Ratio]:
    """Each coin's accuracy on a few items, and the winner's on many new ones."""
    tosses = random.Random(2)

    def score(items: int) -> Ratio:
        return Ratio(sum(tosses.random() < 0.5 for _ in range(items)), items)

    return [score(_TOSSES) for _ in range(_COINS)], score(_FRESH_TOSSES)


def _picking_the_best() -> Picture:
    scores, afresh = _coin_scores()
    first, second = f"The winner, on those {_TOSSES}", f"The winner, on {_FRESH_TOSSES:,} new items"
    tried = _spread(scores, best=True)
    return sequence(
        _spread([]) + bars({first: None, second: None}) + next_button(f"Try all {_COINS}"),
        tried + bars({first: max(scores), second: None}) + next_button("Test the winner afresh"),
        tried + bars({first: max(scores), second: afresh}, strong=(second,)),
    )


def _steps(notation: Notation) -> Iterator[Step]:
    yield Step(
        key="memory",
        title="A filter with a perfect memory",
        say=[
            "Classifiers learn from examples with known classes, their "
            f"{new('training_data', 'training data')}. This one studies our {len(MESSAGES)} "
            "messages, and then flags any message that is word for word one of the spam ones."
        ],
        guess=Guess(
            "It makes no mistake on those. How much new spam will it catch?",
            ["All of it", "Most of it", "None of it"],
            "None of it",
        ),
        task="Give it new messages.",
        picture=_remembering(notation),
        why=[
            "It has learnt nothing about spam. A result on the training data flatters, like an "
            "exam whose answers you were given.",
            "So keep some items back from the start, and judge it on those alone: the "
            f"{new('test_data', 'test data')}, or test set.",
        ],
    )
    shallow, deep = _accuracies(_RUNS.depths[0]), _accuracies(_RUNS.depths[-1])
    yield Step(
        key="overfitting",
        title="A classifier that may ask more",
        say=[
            "A <i>decision tree</i> is a classifier that asks yes-or-no questions about an item, "
            "one after another. Its <i>depth</i> is how many it may ask.",
            f"This one learns from {_RUNS.runs[_SMALL_TREE, _MANY][0].train.denominator:,} real "
            "card holders to tell who will not pay their next bill.",
        ],
        guess=Guess(
            "With many more questions, what will its accuracy on the test data do?",
            ["Rise", "Stay", "Fall"],
            "Fall",
        ),
        task=f"Slide the depth up to {_RUNS.depths[-1]}.",
        picture=_raising_the_depth(),
        why=[
            f"On its training data it climbs to {number(deep[0])}. On the test data it falls "
            f"from {number(shallow[1])} to {number(deep[1])}. The deep tree has learnt the "
            f"accidents of those particular people. That is {new('overfitting', 'overfitting')}, "
            "and only the test data show it."
        ],
    )
    few, many = _test_scores(_FEW), _test_scores(_MANY)
    yield Step(
        key="luck",
        title="How many test items?",
        say=[
            f"We trained and tested a small tree {len(many)} times, each time on people drawn "
            f"afresh. A dot is one result. With {_MANY} test items they lie close together."
        ],
        guess=Guess(
            f"What will the dots do with only {_FEW} test items?",
            ["Stay as they are", "Spread much wider", "All move lower"],
            "Spread much wider",
        ),
        task=f"Shrink the test set to {_FEW}.",
        picture=_resizing(),
        why=[
            f"The same method now gets anything {_range(few)}, by the luck of the draw. "
            "So ask how many items a number comes from, before you believe a small lead."
        ],
    )
    scores, afresh = _coin_scores()
    yield Step(
        key="validation",
        title="Use the test only once",
        say=[
            f"Here are {_COINS} classifiers that just toss a coin. We try them all on the same "
            f"{_TOSSES} test items, and report the best."
        ],
        guess=Guess("What accuracy will we report?", ["About 0.5", "0.7 or more"], "0.7 or more"),
        task="Pick the winner, then test it again.",
        picture=_picking_the_best(),
        why=[
            f"The winner had {number(max(scores))} by luck alone, and on new items it is back to "
            f"{number(afresh)}. The best of many tries tends to look better than it is.",
            "So choose the classifier, its depth and its threshold on a third part, the "
            f"{new('validation_data', 'validation data')}. Look at the test data once, at the end.",
        ],
    )


LESSON = Lesson(
    key="testing",
    title="Testing fairly",
    question="Will it work on items that it has never seen?",
    minutes=7,
    steps=_steps,
    worksheet="why-evaluate",
    page=("train-test", "Grow trees and watch them overfit"),
)
