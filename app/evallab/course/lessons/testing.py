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
    sets = {"Old messages": _memorised(old), "New messages": _memorised(fresh)}.items()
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
        return _spread(_test_scores(size)) + caption(
            f"The results go {_range(_test_scores(size))}."
        )

    return slide("Test items", _RUNS.test_sizes, drawing, start=_MANY, goal=[_FEW], write=str)


def _coin_scores() -> tuple[list[Ratio], Ratio]:
    """Each coin's accuracy on a few items, and the winner's on many new ones."""
    tosses = random.Random(2)

    def score(items: int) -> Ratio:
        return Ratio(sum(tosses.random() < 0.5 for _ in range(items)), items)

    return [score(_TOSSES) for _ in range(_COINS)], score(_FRESH_TOSSES)


def _picking_the_best() -> Picture:
    scores, afresh = _coin_scores()
    first, second = (
        f"The best one, on the {_TOSSES} items",
        f"The best one, on {_FRESH_TOSSES:,} new items",
    )
    tried = _spread(scores, best=True)
    return sequence(
        _spread([]) + bars({first: None, second: None}) + next_button(f"Try all {_COINS}"),
        tried + bars({first: max(scores), second: None}) + next_button("Test the best one again"),
        tried + bars({first: max(scores), second: afresh}, strong=(second,)),
    )


def _steps(notation: Notation) -> Iterator[Step]:
    yield Step(
        key="memory",
        title="A filter with a perfect memory",
        say=[
            "A classifier learns from examples with known classes. These examples are its "
            f"{new('training_data', 'training data')}.",
            f"This filter remembers our {len(MESSAGES)} messages. It marks a message only if it "
            "has seen exactly the same spam before.",
        ],
        guess=Guess(
            "It makes no mistake on the old messages. How much new spam will it find?",
            ["All of it", "Most of it", "None of it"],
            "None of it",
        ),
        task="Give the filter new messages.",
        picture=_remembering(notation),
        why=[
            "The filter has learned nothing about spam in general. A result on the training data "
            "looks too good. It is like an exam where you have already seen the answers.",
            "So do not use all your items for training. Keep some items only for the test. They "
            f"are the {new('test_data', 'test data')}, or test set.",
        ],
    )
    shallow, deep = _accuracies(_RUNS.depths[0]), _accuracies(_RUNS.depths[-1])
    yield Step(
        key="overfitting",
        title="A classifier that asks many questions",
        say=[
            "A <i>decision tree</i> is a classifier that asks yes-or-no questions about an item. "
            "Its <i>depth</i> is the number of questions that it may ask.",
            f"This tree learns from {_RUNS.runs[_SMALL_TREE, _MANY][0].train.denominator:,} real "
            "people with a credit card. It predicts who will not pay their next bill.",
        ],
        guess=Guess(
            "The tree may ask many more questions. What will its accuracy on the test data do?",
            ["Rise", "Stay", "Fall"],
            "Fall",
        ),
        task=f"Slide the depth up to {_RUNS.depths[-1]}.",
        picture=_raising_the_depth(),
        why=[
            f"On the training data, accuracy rises to {number(deep[0])}. On the test data, it "
            f"falls from {number(shallow[1])} to {number(deep[1])}.",
            "The deep tree has learned details that are true only for the people in the training "
            f"data. This is {new('overfitting', 'overfitting')}. "
            "You can see it only with new items.",
        ],
    )
    few, many = _test_scores(_FEW), _test_scores(_MANY)
    yield Step(
        key="luck",
        title="How many test items?",
        say=[
            f"We trained and tested a small tree {len(many)} times. Each time we chose the people "
            f"at random. Each dot is one result. With {_MANY} test items, the dots are close "
            "together."
        ],
        guess=Guess(
            f"What will the dots do with only {_FEW} test items?",
            ["Stay as they are", "Move far apart", "All move lower"],
            "Move far apart",
            saved_as=["Stay as they are", "Spread much wider"],
        ),
        task=f"Slide down to {_FEW} test items.",
        picture=_resizing(),
        why=[
            f"The method is the same, but the results now go {_range(few)}. These differences "
            "happen by chance. So before you believe a small difference, ask how many test items "
            "there were."
        ],
    )
    scores, afresh = _coin_scores()
    yield Step(
        key="validation",
        title="Use the test data only once",
        say=[
            f"Here are {_COINS} classifiers that only guess, as if they threw a coin. We try them "
            f"all on the same {_TOSSES} test items. Then we report the best result."
        ],
        guess=Guess("What accuracy will we report?", ["About 0.5", "0.7 or more"], "0.7 or more"),
        task="Find the best one, then test it again.",
        picture=_picking_the_best(),
        why=[
            f"The best classifier got {number(max(scores))} by chance. On new items it gets only "
            f"{number(afresh)}. The best of many tries usually looks better than it really is.",
            f"So keep a third set of items, the {new('validation_data', 'validation data')}. Use "
            "them to choose the classifier, its depth and its threshold. Use the test data only "
            "once, at the end.",
        ],
    )


LESSON = Lesson(
    key="testing",
    title="Testing fairly",
    question="Will the classifier work on new items?",
    minutes=7,
    steps=_steps,
    worksheet="why-evaluate",
    page=("train-test", "Train classifiers and see overfitting"),
)
