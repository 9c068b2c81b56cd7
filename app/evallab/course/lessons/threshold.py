"""Scores, the line through them, and what moving it trades."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import Notation, decimal
from evallab.course.drawings import plots
from evallab.course.drawings.messages import ranking, scored
from evallab.course.drawings.numbers import bars
from evallab.course.example import COUNTS, MESSAGES, RANKED, STOPS, SWEEP, THRESHOLD
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import LiveStrip, Picture, next_button, sequence, slide
from evallab.course.prose import new, number, quotient
from evallab.widgets.strip.sweep_table import scale, sweep_table

# A spam message has its score between these two stops.
_BEFORE, _AFTER = 0.55, 0.6
_WANTED_PRECISION = 0.95


def _ranking() -> Picture:
    return sequence(
        scored(MESSAGES, MESSAGES, shown=False) + next_button("Show the scores"),
        scored(MESSAGES, MESSAGES, shown=True) + next_button("Sort by score"),
        scored(MESSAGES, RANKED, shown=True),
    )


def _moving(notation: Notation, start: float, goal: Sequence[float]) -> Picture:
    def drawing(stop: float) -> Markup:
        rates = {"Precision": SWEEP.at(stop).precision, "Recall": SWEEP.at(stop).recall}
        return ranking(RANKED, stop, notation) + bars(rates)

    return slide("Threshold", STOPS, drawing, start=start, goal=goal)


def _real_filter() -> tuple[LiveStrip, Counts, Counts]:
    """With its counts at the start and at the lowest threshold that is precise enough."""
    dataset = bundled_datasets()["spam"]
    system = dataset.scored[0]
    stops = (float(stop) for stop in scale(system).stops)
    enough = next(t for t in stops if float(system.at(t).precision) >= _WANTED_PRECISION)
    strip = LiveStrip(
        sweep=sweep_table(system),
        classes={"positive": system.positive, "negative": dataset.negative_name(system.positive)},
        rates=("precision", "recall"),
        start=THRESHOLD,
        goal_rate="precision",
        at_least=_WANTED_PRECISION,
        solution=enough,
    )
    return strip, system.at(THRESHOLD), system.at(enough)


def _tracing() -> Picture:
    system = bundled_datasets()["spam"].scored[0]
    stops = [twentieth / 20 for twentieth in range(1, 20)]

    def drawing(threshold: float) -> Markup:
        so_far = {stop: system.at(stop) for stop in stops if stop <= threshold}
        recall, precision = (
            [(stop, float(counts.rate(key))) for stop, counts in so_far.items()]
            for key in ("recall", "precision")
        )
        axes = ("Threshold", plots.tenths()), ("", plots.tenths())
        now = so_far[threshold]
        named = f"Recall {decimal(now.recall)}", f"Precision {decimal(now.precision)}"
        return plots.two_lines(*axes, dict(zip(named, (recall, precision), strict=True)))

    return slide("Threshold", stops, drawing)


def _steps(notation: Notation) -> Iterator[Step]:
    yield Step(
        key="scores",
        title="Behind every yes or no",
        say=[
            "Our filter does not simply say yes or no. It first gives each message a "
            f"{new('score', 'score')} from 0 to 1: the higher, the more it looks like spam."
        ],
        guess=Guess(
            "Will every spam message have a higher score than every genuine one?",
            ["Yes", "No"],
            "No",
        ),
        task="Show the scores, then sort them.",
        picture=_ranking(),
        why=[
            "The scores are useful, since the spam rises. They are not perfect, since in the "
            "middle spam and genuine messages take turns. No cut through this list gets every "
            "message right."
        ],
    )
    catching_all = [stop for stop in STOPS if not SWEEP.at(stop).fn][::-1]
    just_enough, lowest = SWEEP.at(catching_all[0]), SWEEP.at(catching_all[-1])
    yield Step(
        key="line",
        title="Draw the line",
        say=[
            f"To get to yes or no, choose a {new('threshold', 'threshold')}, and flag every "
            "message whose score is <b>at or above</b> it. So far it has stood at "
            f"{number(THRESHOLD)}, but that is only a habit."
        ],
        guess=Guess(
            f"One spam message still gets in. Which way must the threshold go from {THRESHOLD}?",
            ["To a lower number", "To a higher number"],
            "To a lower number",
        ),
        task="Move it until all the spam is caught.",
        picture=_moving(notation, THRESHOLD, catching_all),
        why=[
            f"A lower threshold flags more, so recall goes from {number(COUNTS.recall)} to "
            f"{number(just_enough.recall)}. Go on down, and you gain only false alarms: precision "
            f"ends at {number(lowest.precision)}.",
            "Lowering the threshold never takes a flag back. So it <b>never lowers recall</b>, "
            "and raising it never raises recall.",
        ],
    )
    before, after = SWEEP.at(_BEFORE), SWEEP.at(_AFTER)
    yield Step(
        key="precision",
        title="Is stricter always more precise?",
        say=["A higher threshold flags only the messages that the filter is surer of."],
        guess=Guess(
            "So what does precision do when the threshold goes up?",
            ["It always rises or stays", "It can also fall"],
            "It can also fall",
        ),
        task=f"Raise it one notch, from {_BEFORE} to {_AFTER}.",
        picture=_moving(notation, _BEFORE, [_AFTER]),
        why=[
            f"It fell, from {quotient(before.precision)} to {quotient(after.precision)}. The "
            "message that lost its flag was spam, while a false alarm with a higher score kept "
            "its own.",
            "Precision <b>usually</b> rises with the threshold, but not always.",
        ],
    )
    strip, usual, strict = _real_filter()
    yield Step(
        key="trade",
        title="Thousands of real messages",
        say=[
            f"Here is the same filter on {usual.n:,} real text messages. The scores now run from "
            "left to right, and each bar counts the messages with about that score. All to the "
            "right of the line is flagged. Spam is rare, so its bars are drawn larger."
        ],
        guess=Guess(
            f"Your users want a precision of {_WANTED_PRECISION}. What will happen to recall?",
            ["It will rise too", "It will stay", "It will fall"],
            "It will fall",
        ),
        task=f"Drag the line until precision is {_WANTED_PRECISION} or more.",
        picture=strip,
        why=[
            f"False alarms drop from {usual.fp} to {strict.fp} or fewer, but misses grow from "
            f"{usual.fn} to at least {strict.fn}. Recall falls from {number(usual.recall)} to "
            f"{number(strict.recall)} at best.",
            "The scores have not changed. A threshold only <b>trades one kind of mistake for the "
            "other</b>.",
        ],
    )
    yield Step(
        key="both",
        title="Every threshold at once",
        say=["Draw that filter's precision and recall for each threshold, and you get two lines."],
        guess=Guess("Is there a threshold at which both are 0.9 or more?", ["Yes", "No"], "No"),
        task="Slide all the way to the right.",
        picture=_tracing(),
        why=[
            "As one rises the other falls, and they cross below 0.9. To lift both, you "
            "need better scores, not a better threshold."
        ],
    )


LESSON = Lesson(
    key="threshold",
    title="The threshold",
    question="Where should the line go?",
    minutes=6,
    steps=_steps,
    worksheet="thresholds",
    page=("threshold?data=inbox", "Drag the threshold through more messages"),
)
