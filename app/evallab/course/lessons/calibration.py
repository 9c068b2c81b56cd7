"""Scores as probabilities, the Brier score, and one threshold's results in several groups."""

from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from evalcore import Counts, ReliabilityBin, Sweep
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import Notation
from evallab.core.markup import fraction, tag
from evallab.course.drawings import plots
from evallab.course.drawings.numbers import bars, caption, equation, metric
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, pick, slide
from evallab.course.prose import new, number, percent

_BINS = 5
_GOLD, _SCORES = (1, 0, 1, 0), (0.9, 0.2, 0.6, 0.5)
_SURE = 0.9


@cache
def _bills(power: int) -> Sweep:
    system = bundled_datasets()["credit-default"].scored[0]
    return Sweep.from_scores(system.is_positive, system.scores**power, True)


def _bins(sweep: Sweep) -> list[ReliabilityBin]:
    bins = sweep.reliability(_BINS)
    assert isinstance(bins, list)
    return bins


def _diagram(bins: list[ReliabilityBin]) -> Markup:
    points = [(each.mean_score, float(each.share_positive)) for each in bins]
    return plots.plot(
        ("Average score", plots.tenths()),
        ("Share who did not pay", plots.tenths()),
        [plots.path([(0, 0), (1, 1)], "chance"), plots.path(points, "curve")],
        map(plots.spot, points),
        style="square",
    )


def _checking() -> Picture:
    bins = _bins(_bills(1))

    def drawing(last: ReliabilityBin) -> Markup:
        said = caption(f"{last.positives:,} of these {last.n:,} did not pay.")
        return _diagram(bins[: bins.index(last) + 1]) + said

    return slide(
        "Scores", bins, drawing, write=lambda one: f"{number(one.low)} to {number(one.high)}"
    )


def _four_items(last: float) -> Sweep:
    return Sweep.from_scores(_GOLD, (*_SCORES[:-1], last))


def _raising_a_score() -> Picture:
    def drawing(last: float) -> Markup:
        pairs = zip(_GOLD, (*_SCORES[:-1], last), strict=True)
        items = [(truth, score, abs(truth - score)) for truth, score in pairs]
        squares = {
            f"Truly {truth}, score {number(score)} → {number(error)}²": round(error**2, 2)
            for truth, score, error in items
        }
        total = fraction(" + ".join(map(number, squares.values())), len(items))
        value = metric("brier", _four_items(last).brier)
        return bars(squares, strong=(*squares,)[-1:]) + equation("Brier", total, result=value)

    stops = [tenth / 10 for tenth in range(3, 10)]
    return slide("The last item's score", stops, drawing, start=_SCORES[-1], goal=[_SURE])


def _squaring() -> Picture:
    def drawing(sweep: Sweep) -> Markup:
        area = tag("b", "AUC ", metric("roc_auc", sweep.roc_auc))
        brier = tag("b", "Brier ", metric("brier", sweep.brier))
        return _diagram(_bins(sweep)) + caption(area, " · ", brier)

    return pick({"As they are": drawing(_bills(1)), "Squared": drawing(_bills(2))})


@cache
def _by_age() -> dict[str, Counts]:
    dataset = bundled_datasets()["credit-default"]
    system, ages = dataset.scored[0], next(each for each in dataset.groups if each.name == "Age")
    flagged = system.scores >= system.threshold
    return {
        name: Counts.from_labels(
            system.is_positive[ages.codes == code], flagged[ages.codes == code], True
        )
        for code, name in enumerate(ages.names)
    }


def _splitting() -> Picture:
    def drawing(key: str) -> Markup:
        return bars({f"Age {name}": counts.rate(key) for name, counts in _by_age().items()})

    return pick(
        {"Base rate": drawing("prevalence"), "Recall": drawing("recall"), "FPR": drawing("fpr")}
    )


def _steps(_: Notation) -> Iterator[Step]:
    high = _bins(_bills(1))[-2]
    yield Step(
        key="calibration",
        title="Can you take a score at its word?",
        say=[
            f"A classifier gives {_bills(1).at(0).n:,} card holders a score for not paying their "
            "next bill. It is tempting to read 0.7 as a chance of 70%.",
            "To check that, gather people with similar scores, and count how many did not pay.",
        ],
        guess=Guess(
            "If the scores are honest chances, where will the points lie?",
            ["Along the diagonal", "In the top left corner", "On a flat line"],
            "Along the diagonal",
        ),
        task="Go through the scores, from low to high.",
        picture=_checking(),
        why=[
            f"Of those with a score around {number(high.mean_score, 1)}, "
            f"{percent(high.share_positive, 0)} did not pay. Scores that keep their word like this "
            f"are {new('calibration', 'calibrated')}, and the picture is a "
            f"{new('reliability_diagram', 'reliability diagram')}. Not all scores are."
        ],
    )
    usual, sure = _four_items(_SCORES[-1]).brier, _four_items(_SURE).brier
    yield Step(
        key="brier",
        title="A penalty for each score",
        say=[
            "Write a positive as 1 and a negative as 0. Take each score's distance from the truth, "
            f"square it, and average. That is the {new('brier', 'Brier score')}. Lower is better."
        ],
        guess=Guess(
            f"It is {number(usual)} here. The last item is negative. Where does it go if that "
            f"item's score rises from {_SCORES[-1]} to {_SURE}?",
            ["Down", "Up to about 0.15", f"Up to about {number(sure, 2)}"],
            f"Up to about {number(sure, 2)}",
        ),
        task=f"Raise that score to {_SURE}.",
        picture=_raising_a_score(),
        why=[
            f"One item takes it from {number(usual)} to {number(sure)}. The square makes it far "
            "worse to be sure and wrong than to be unsure. "
            f"{new('log_loss', 'Log loss')} is a similar penalty that is harsher still."
        ],
    )
    yield Step(
        key="squared",
        title="Bend the scores",
        say=["Square every card holder's score, so that 0.7 becomes 0.49 and 0.2 becomes 0.04."],
        guess=Guess("What gets worse?", ["AUC", "The Brier score", "Both"], "The Brier score"),
        task="Square them.",
        picture=_squaring(),
        why=[
            "The order of the people is the same, so AUC does not move. But the scores now "
            f"understate the risk, and the Brier score goes from {number(_bills(1).brier)} to "
            f"{number(_bills(2).brier)}. A high AUC says nothing about calibration."
        ],
    )
    by_alarms = sorted(_by_age().items(), key=lambda group: float(group[1].fpr))
    (low_age, least), (high_age, most) = by_alarms[0], by_alarms[-1]
    yield Step(
        key="groups",
        title="Good for whom?",
        say=[
            "One number for everyone can hide differences. Use the same classifier and the same "
            f"threshold, but count each {new('group', 'group')} of card holders by itself."
        ],
        guess=Guess(
            "Does one threshold give every age the same false positive rate?", ["Yes", "No"], "No"
        ),
        task="Look at all three rates.",
        picture=_splitting(),
        why=[
            f"Of those who did pay, {percent(most.fpr)} were flagged at age {high_age}, and "
            f"{percent(least.fpr)} at {low_age}. The numbers show that there is a gap. They do not "
            "show why, or whether it is unjust.",
            "Where the base rates differ, a classifier that makes mistakes cannot in general have "
            "the same precision, recall and false positive rate in each group. People have to "
            "choose which matters most.",
        ],
    )


LESSON = Lesson(
    key="calibration",
    title="Calibration and groups",
    question="Does 0.8 mean 80%, and is it the same for everyone?",
    minutes=8,
    steps=_steps,
    worksheet="calibration",
    page=("calibration", "Bend the scores of real classifiers"),
)
