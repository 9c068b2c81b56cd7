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
            f"True class {truth}, score {number(score)} → {number(error)}²": round(error**2, 2)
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

    return pick({"Not changed": drawing(_bills(1)), "Squared": drawing(_bills(2))})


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
        title="Is a score a probability?",
        say=[
            f"A classifier gives a score to {_bills(1).at(0).n:,} people with a credit card. A "
            "high score means that the person will probably not pay the next bill. Does a score "
            "of 0.7 mean a probability of 70%?",
            "To check this, we take people with similar scores. We count how many did not pay.",
        ],
        guess=Guess(
            "If the scores are correct probabilities, where will the points be?",
            ["Along the diagonal", "In the top left corner", "On a flat line"],
            "Along the diagonal",
        ),
        task="Slide from low scores to high scores.",
        picture=_checking(),
        why=[
            f"Of the people with a score near {number(high.mean_score, 1)}, "
            f"{percent(high.share_positive, 0)} did not pay. When the scores match the real "
            f"shares, they are {new('calibration', 'calibrated')}. Not all scores are calibrated.",
            f"This chart is called a {new('reliability_diagram', 'reliability diagram')}.",
        ],
    )
    usual, sure = _four_items(_SCORES[-1]).brier, _four_items(_SURE).brier
    yield Step(
        key="brier",
        title="How wrong is each score?",
        say=[
            "Write the true class as 1 for positive and 0 for negative. For each item, take the "
            "difference between its score and its true class. Square each difference, and take "
            f"the average. This is the {new('brier', 'Brier score')}. Lower is better."
        ],
        guess=Guess(
            f"Here the Brier score is {number(usual)}. The last item is negative. Its score rises "
            f"from {_SCORES[-1]} to {_SURE}. Where does the Brier score go?",
            ["Down", "Up to about 0.15", f"Up to about {number(sure, 2)}"],
            f"Up to about {number(sure, 2)}",
        ),
        task=f"Raise the last item's score to {_SURE}.",
        picture=_raising_a_score(),
        why=[
            f"One item raises the Brier score from {number(usual)} to {number(sure)}. Because of "
            "the square, it is much worse to be sure and wrong than to be unsure.",
            f"{new('log_loss', 'Log loss')} is a similar metric. It rises even more when a "
            "classifier is sure and wrong.",
        ],
    )
    yield Step(
        key="squared",
        title="Change all the scores",
        say=["Now we square the score of every person. So 0.7 becomes 0.49, and 0.2 becomes 0.04."],
        guess=Guess("What gets worse?", ["AUC", "The Brier score", "Both"], "The Brier score"),
        task="Square the scores.",
        picture=_squaring(),
        why=[
            "The order of the people is the same, so AUC does not change. But the scores are now "
            f"too low. The Brier score goes from {number(_bills(1).brier)} to "
            f"{number(_bills(2).brier)}. A high AUC does not mean that the scores are calibrated."
        ],
    )
    by_alarms = sorted(_by_age().items(), key=lambda group: float(group[1].fpr))
    (low_age, least), (high_age, most) = by_alarms[0], by_alarms[-1]
    yield Step(
        key="groups",
        title="Is it equally good for everyone?",
        say=[
            "One number for all people can hide differences. We keep the same classifier and the "
            f"same threshold. But now we count each age {new('group', 'group')} separately."
        ],
        guess=Guess("Does every age group have the same false positive rate?", ["Yes", "No"], "No"),
        task="Look at all three rates.",
        picture=_splitting(),
        why=[
            f"The false positive rate is {percent(most.fpr)} for the age group {high_age}. It is "
            f"{percent(least.fpr)} for the age group {low_age}. The numbers show a difference. "
            "They do not show the reason, or whether the difference is unfair.",
            "Suppose that the groups have different base rates, and the classifier makes mistakes. "
            "Then precision, recall and false positive rate cannot in general all be equal between "
            "the groups. People must choose which metric is most important.",
        ],
    )


LESSON = Lesson(
    key="calibration",
    title="Calibration and groups",
    question="Does 0.8 mean 80%, and is it the same for everyone?",
    minutes=8,
    steps=_steps,
    worksheet="calibration",
    page=("calibration", "Change the scores of real classifiers"),
)
