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
        title="First a score, then yes or no",
        say=[
            "Here is the filter from lesson 1 again. It does not use Naive Bayes, but it also "
            "gives each message a <b>score</b> from 0 to 1. A higher score means that the message "
            "looks more like spam."
        ],
        guess=Guess(
            "Will every spam message have a higher score than every genuine message?",
            ["Yes", "No"],
            "No",
        ),
        task="Show the scores, then sort them.",
        picture=_ranking(),
        why=[
            "The scores are useful, because most of the spam is near the top. They are not "
            "perfect, because spam and genuine messages are mixed in the middle. No line through "
            "this list can separate the two classes."
        ],
    )
    catching_all = [stop for stop in STOPS if not SWEEP.at(stop).fn][::-1]
    just_enough, lowest = SWEEP.at(catching_all[0]), SWEEP.at(catching_all[-1])
    yield Step(
        key="line",
        title="Draw the line",
        say=[
            f"To get a yes or a no, we choose a number, the {new('threshold', 'threshold')}. A "
            "message is marked as spam if its score is <b>at or above</b> the threshold. Until "
            f"now it was {number(THRESHOLD)}, but we can choose any number."
        ],
        guess=Guess(
            "The filter misses one spam message. Where must the threshold move to find it?",
            ["To a lower number", "To a higher number"],
            "To a lower number",
        ),
        task="Move the threshold until all the spam is found.",
        picture=_moving(notation, THRESHOLD, catching_all),
        why=[
            "A lower threshold marks more messages. Recall goes from "
            f"{number(COUNTS.recall)} to {number(just_enough.recall)}. If you go lower still, you "
            f"only get more false alarms. Precision ends at {number(lowest.precision)}.",
            "When the threshold goes down, every marked message stays marked. So a lower "
            "threshold <b>never lowers recall</b>. A higher threshold never raises recall.",
        ],
    )
    before, after = SWEEP.at(_BEFORE), SWEEP.at(_AFTER)
    yield Step(
        key="precision",
        title="Does precision always rise?",
        say=["With a higher threshold, the filter marks a message only when it is more sure."],
        guess=Guess(
            "What does precision do when the threshold goes up?",
            ["It always rises or stays", "It can also fall"],
            "It can also fall",
        ),
        task=f"Raise the threshold from {_BEFORE} to {_AFTER}.",
        picture=_moving(notation, _BEFORE, [_AFTER]),
        why=[
            f"Precision fell from {quotient(before.precision)} to {quotient(after.precision)}. One "
            "spam message is no longer marked. The false alarm has a higher score, so it is still "
            "marked.",
            "Precision <b>usually</b> rises with the threshold, but not always.",
        ],
    )
    strip, usual, strict = _real_filter()
    yield Step(
        key="trade",
        title="Thousands of real messages",
        say=[
            f"Here is the same filter with {usual.n:,} real text messages. The scores now go from "
            "left to right. Each bar counts the messages with about that score. Spam is rare, so "
            "its bars are drawn larger.",
            "The line is the threshold. Every message to its right is marked as spam.",
        ],
        guess=Guess(
            f"Your users want a precision of {_WANTED_PRECISION}. What will happen to recall?",
            ["It will rise too", "It will stay", "It will fall"],
            "It will fall",
        ),
        task=f"Drag the line until precision is {_WANTED_PRECISION} or more.",
        picture=strip,
        why=[
            f"The false alarms fall from {usual.fp} to {strict.fp} or fewer. But the misses rise "
            f"from {usual.fn} to {strict.fn} or more. Recall falls from {number(usual.recall)} to "
            f"{number(strict.recall)} or less.",
            "The scores have not changed. When you move the threshold, you get <b>fewer mistakes "
            "of one kind and more of the other kind</b>.",
        ],
    )
    yield Step(
        key="both",
        title="All thresholds in one chart",
        say=["This chart shows the precision and the recall of that filter for each threshold."],
        guess=Guess("Is there a threshold where both are 0.9 or more?", ["Yes", "No"], "No"),
        task="Slide all the way to the right.",
        picture=_tracing(),
        why=[
            "Precision rises while recall falls. The two lines cross below 0.9. To make both "
            "higher, you need better scores. Another threshold cannot do that."
        ],
    )


LESSON = Lesson(
    key="threshold",
    title="The threshold",
    question="Where should the line go?",
    minutes=6,
    steps=_steps,
    worksheet="thresholds",
    page=("threshold?data=inbox", "Drag the threshold with more messages"),
)
