"""Two shares with one numerator, and why neither is enough alone."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from evalcore import Counts
from evallab.core.display.notation import Notation
from evallab.course.drawings.boxes import boxes, boxes_and_rates, find_the_denominator
from evallab.course.drawings.messages import card
from evallab.course.drawings.numbers import bars
from evallab.course.example import COUNTS, RANKED, SWEEP
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, buttons, pick, sequence, slide
from evallab.course.prose import new, number, quotient, symbols

_ALL, _SUREST, _NONE = (SWEEP.at(line) for line in (0, RANKED[0].score, 1))
_EXTRA = (0, 10, 30, 60, 90)
# The job, the metric to watch, and why.
_JOBS = (
    (
        "An airport scanner flags bags that may hold a weapon. An officer then opens them.",
        "Recall",
        "A false alarm takes a minute. A miss puts a weapon on a plane.",
    ),
    (
        "A mail service deletes whatever it flags as spam, and nobody ever sees it.",
        "Precision",
        "A miss is one more advert. A false alarm may be a job offer, gone for good.",
    ),
    (
        "A quick check flags people who may have cancer. They then get a thorough examination.",
        "Recall",
        "The examination clears a false alarm. Nobody looks again at a miss.",
    ),
)


def _compare(notation: Notation, others: dict[str, Counts]) -> Picture:
    filters = {"Our filter": COUNTS, **others}.items()
    return pick({name: boxes_and_rates(c, notation, "precision", "recall") for name, c in filters})


def _padded(extra: int) -> Counts:
    return replace(COUNTS, tn=COUNTS.tn + extra)


def _padding(notation: Notation) -> Picture:
    def drawing(extra: int) -> Markup:
        counts = _padded(extra)
        values = {key.capitalize(): counts.rate(key) for key in ("accuracy", "precision", "recall")}
        return boxes(counts, notation, room_for=_padded(_EXTRA[-1]).n) + bars(values)

    return slide("Genuine messages added", _EXTRA, drawing, write="+{}".format)


def _choosing() -> Picture:
    def frame(turn: int, job: str, best: str, reason: str) -> Markup:
        hints = {"Precision": reason, "Recall": reason, best: None}
        return card(f"Job {turn + 1} of {len(_JOBS)}", job) + buttons(hints)

    end = card("Done", "Afraid of misses? Watch recall. Of false alarms? Watch precision.")
    return sequence(*(frame(turn, *job) for turn, job in enumerate(_JOBS)), end)


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    yield Step(
        key="precision",
        title="Look in the spam folder",
        say=[
            "Open the folder that holds all that our filter flagged. How much of it is really "
            f"spam? That share is the filter's {new('precision', 'precision')}."
        ],
        task="Tap the boxes that are in the spam folder.",
        picture=find_the_denominator(
            "precision", COUNTS, notation, "Those were not flagged, so they are in the inbox."
        ),
        why=[
            f"The folder holds {tp} + {fp} = {COUNTS.predicted_positives} messages, and "
            f"{COUNTS.tp} are spam: {quotient(COUNTS.precision)}.",
            "Precision says how far you can <b>trust a flag</b>. False alarms pull it down.",
        ],
    )
    yield Step(
        key="recall",
        title="Look at all the spam",
        say=[
            "Now start from the other side. Of all the spam that was sent, how much did the "
            f"filter catch? That share is its {new('recall', 'recall')}."
        ],
        task="Tap the boxes that hold spam, caught or not.",
        picture=find_the_denominator(
            "recall", COUNTS, notation, "Those messages are genuine, whatever the filter said."
        ),
        why=[
            f"There are {tp} + {fn} = {COUNTS.positives} spam messages, and it caught "
            f"{COUNTS.tp}: {quotient(COUNTS.recall)}. Misses pull recall down. It is also called "
            "the <b>true positive rate</b>.",
            f"Both metrics have {tp} on top. Precision divides by <b>all that was flagged</b>, "
            "and recall by <b>all that is truly positive</b>.",
        ],
    )
    yield Step(
        key="cheat",
        title="Either one is easy to cheat",
        say=[
            "One filter flags everything. Another flags only the one message that it is surest of."
        ],
        guess=Guess(
            "Which metric is perfect if you flag everything?",
            ["Precision", "Recall", "Both"],
            "Recall",
        ),
        task="Try both cheats.",
        picture=_compare(notation, {"Flag all": _ALL, "Flag one": _SUREST}),
        why=[
            f"Flag everything and there are no misses: recall is {number(_ALL.recall)}, but "
            f"precision drops to {number(_ALL.precision)}. Flag one sure case and precision is "
            f"{number(_SUREST.precision)}, but recall drops to {number(_SUREST.recall)}.",
            "Each gives away the other's cheat, so never report one of them alone.",
        ],
    )
    yield Step(
        key="undefined",
        title="An empty folder",
        say=["Remember the lazy filter, which never flags anything."],
        guess=Guess("What is its precision?", ["0", "1", "It has none"], "It has none"),
        task="Switch to the lazy filter.",
        picture=_compare(notation, {"Lazy": _NONE}),
        why=[
            "There is no share of an empty folder. The fraction is 0/0, so precision is "
            f"{new('undefined', 'undefined')}, which is not the same as 0.",
            f"Its recall really is 0: it caught none of the {_NONE.positives}. Unlike accuracy, "
            "recall sees through the lazy filter at once.",
        ],
    )
    padded = _padded(_EXTRA[-1])
    yield Step(
        key="true-negatives",
        title="More genuine mail",
        say=[f"Another {_EXTRA[-1]} genuine messages arrive, and the filter lets them all in."],
        guess=Guess(
            "What goes up?", ["Only accuracy", "Only precision", "All three"], "Only accuracy"
        ),
        task="Slide them in.",
        picture=_padding(notation),
        why=[
            f"Accuracy climbs from {number(COUNTS.accuracy)} to {number(padded.accuracy)}, though "
            f"the filter caught no more spam. Precision and recall never look at {tn}, so a "
            "crowd of easy negatives cannot flatter them."
        ],
    )
    yield Step(
        key="which",
        title="Which matters more?",
        say=["That depends on the job. Ask which is worse: a false alarm, or a miss."],
        task="Choose the metric that you would watch first.",
        picture=_choosing(),
        why=[
            "Where a person checks every flag, false alarms get noticed and mended. Misses do "
            "not, since nobody looks at them. That is why you need the true classes of the "
            "unflagged items too."
        ],
    )


LESSON = Lesson(
    key="precision_recall",
    title="Precision and recall",
    question="Can you trust a flag, and what slipped through?",
    minutes=8,
    steps=_steps,
    worksheet="precision-recall",
    page=("search", "Judge a photo search"),
)
