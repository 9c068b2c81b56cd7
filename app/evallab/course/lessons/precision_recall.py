"""Two shares with one numerator, and why neither is enough alone."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from evalcore import Counts
from evallab.core.display.notation import NOTATIONS, TOTAL_CELLS, Notation
from evallab.course.drawings.boxes import boxes, find_the_denominator, with_totals
from evallab.course.drawings.messages import card, folders
from evallab.course.drawings.numbers import bars, caption, worked_rates
from evallab.course.example import COUNTS, MESSAGES, RANKED, SWEEP, THRESHOLD
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, buttons, pick, sequence, slide
from evallab.course.prose import new, number, quotient, symbols

_ALL, _SUREST, _NONE = 0, RANKED[0].score, 1
_EXTRA = (0, 10, 30, 60, 90)
# The job, the metric to watch, and why.
_JOBS = (
    (
        "An airport scanner marks bags that may hold a weapon. An officer then opens them.",
        "Recall",
        "A false alarm takes one minute. After a miss, there is a weapon on the plane.",
    ),
    (
        "A mail service deletes every message that it marks as spam. Nobody sees them.",
        "Precision",
        "A miss is only one more advert. A false alarm may delete a job offer.",
    ),
    (
        "A quick test finds people who may have cancer. A doctor then examines them carefully.",
        "Recall",
        "The doctor will notice a false alarm. Nobody will notice a miss.",
    ),
)
_LETTERED = {
    "predicted_positives": "Precision divides by one total. Which one?",
    "positives": "Recall divides by one total. Which one?",
}


def _compare(notation: Notation, thresholds: dict[str, float]) -> Picture:
    def drawing(threshold: float) -> Markup:
        rates = worked_rates(SWEEP.at(threshold), notation, "precision", "recall")
        return folders(MESSAGES, notation, threshold) + rates

    return pick({name: drawing(t) for name, t in {"Our filter": THRESHOLD, **thresholds}.items()})


def _finding_the_letters(notation: Notation) -> Picture:
    def frame(key: str, question: str) -> Markup:
        first, second = (notation.symbols[cell] for cell in TOTAL_CELLS[key])
        hint = f"Look for the total of {first} and {second}."
        totals = (*notation.row_totals, *notation.column_totals)
        hints = {notation.symbols[each]: None if each == key else hint for each in totals}
        return caption(question) + with_totals(notation) + buttons(hints)

    end = caption("Precision = TP/P*, and recall = TP/P.") + with_totals(notation)
    return sequence(*(frame(*each) for each in _LETTERED.items()), end)


def _other_layout(notation: Notation) -> Picture:
    (other,) = (each for each in NOTATIONS.values() if each is not notation)
    # In the symbols that the student knows, so that only the layout changes.
    turned = replace(other, symbols=notation.symbols)
    return pick({"This course": with_totals(notation), "Another book": with_totals(turned)})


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

    end = card(
        "Done", "If misses are worse, look at recall. If false alarms are worse, look at precision."
    )
    return sequence(*(frame(turn, *job) for turn, job in enumerate(_JOBS)), end)


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    yield Step(
        key="precision",
        title="Look in the spam folder",
        say=[
            "When our filter marks a message as spam, the message goes to the spam folder. What "
            f"share of that folder is really spam? This is the {new('precision', 'precision')}."
        ],
        task="Tap the boxes that the filter marked as spam.",
        picture=find_the_denominator(
            "precision", notation, "The filter did not mark these. They are in the inbox."
        ),
        why=[
            f"The spam folder has {tp} + {fp} = {COUNTS.predicted_positives} messages. "
            f"{COUNTS.tp} of them are really spam. Precision is {quotient(COUNTS.precision)}.",
            "Precision tells you how much you can <b>trust a positive prediction</b>. False "
            "alarms make it lower.",
        ],
    )
    yield Step(
        key="recall",
        title="Look at all the spam",
        say=[
            "Now look at all the spam, in both folders. What share of it did the filter find? "
            f"This is the {new('recall', 'recall')}."
        ],
        task="Tap the boxes that hold spam.",
        picture=find_the_denominator("recall", notation, "These messages are really genuine."),
        why=[
            f"There are {tp} + {fn} = {COUNTS.positives} spam messages. The filter found "
            f"{COUNTS.tp} of them. Recall is {quotient(COUNTS.recall)}. Misses make it lower. "
            "Recall is also called the <b>true positive rate</b>.",
            f"Both metrics have {tp} on top. Precision divides by <b>all predicted positives</b>. "
            "Recall divides by <b>all items that are really positive</b>.",
        ],
    )
    if notation.symbols["positives"]:
        yield Step(
            key="letters",
            title="Letters for the totals",
            say=[
                "Exercises often use letters for the totals. <b>P</b> counts the items that are "
                "really positive. <b>N</b> counts the items that are really negative.",
                "A star means “predicted”. <b>P*</b> counts the predicted positives, and "
                "<b>N*</b> counts the predicted negatives.",
            ],
            task="Choose the correct total.",
            picture=_finding_the_letters(notation),
            why=[
                f"Here P* = {COUNTS.predicted_positives} is the spam folder, and P = "
                f"{COUNTS.positives} is all the spam. If you mix them up, you get recall when you "
                "want precision."
            ],
        )
    corner = notation.symbols[notation.grid[0][0]]
    yield Step(
        key="layout",
        title="Always read the labels",
        say=["You will also see confusion matrices in books. They all have the same four boxes."],
        guess=Guess(
            f"Here the top left box is {corner}. Is that so in every book?", ["Yes", "No"], "No"
        ),
        task="Look at the same filter in another book.",
        picture=_other_layout(notation),
        why=[
            "The counts are the same, but the boxes are in other places. So first find the side "
            "with the true classes. Some books call them the <b>gold standard</b>, and call the "
            "predictions the <b>system output</b>.",
            "Does your own course use the other layout? Then choose it under <b>Notation</b> at "
            "the top of the page. On a phone, it is in the menu.",
        ],
    )
    every, surest = SWEEP.at(_ALL), SWEEP.at(_SUREST)
    yield Step(
        key="cheat",
        title="One metric alone is not enough",
        say=[
            "One filter marks every message as spam. Another filter marks only the one message "
            "that it is most sure about."
        ],
        guess=Guess(
            "Which metric is perfect if you mark every message?",
            ["Precision", "Recall", "Both"],
            "Recall",
        ),
        task="Try both filters.",
        picture=_compare(notation, {"Mark all": _ALL, "Mark one": _SUREST}),
        why=[
            f"If you mark every message, there are no misses. Recall is {number(every.recall)}, "
            f"but precision drops to {number(every.precision)}. If you mark only one, precision is "
            f"{number(surest.precision)}, but recall drops to {number(surest.recall)}.",
            "High precision is easy if you ignore recall. High recall is easy if you ignore "
            "precision. So always report both.",
        ],
    )
    yield Step(
        key="undefined",
        title="An empty spam folder",
        say=["Remember the lazy filter. It never marks anything as spam."],
        guess=Guess("What is its precision?", ["0", "1", "It has none"], "It has none"),
        task="Switch to the lazy filter.",
        picture=_compare(notation, {"Lazy": _NONE}),
        why=[
            "The spam folder is empty, so the fraction is 0/0. We say that precision is "
            f"{new('undefined', 'undefined')}. That is not the same as 0.",
            f"Recall really is 0. The filter found none of the {COUNTS.positives} spam messages. "
            "So recall shows that the lazy filter is useless. Accuracy did not show that.",
        ],
    )
    padded = _padded(_EXTRA[-1])
    yield Step(
        key="true-negatives",
        title="More genuine messages",
        say=[f"{_EXTRA[-1]} more genuine messages arrive. The filter marks none of them as spam."],
        guess=Guess(
            "Think of accuracy, precision and recall. What goes up?",
            ["Only accuracy", "Only precision", "All three"],
            "Only accuracy",
        ),
        task="Slide to add all the messages.",
        picture=_padding(notation),
        why=[
            f"Accuracy rises from {number(COUNTS.accuracy)} to {number(padded.accuracy)}, but the "
            f"filter did not find more spam. Precision and recall do not use {tn}. So more true "
            "negatives do not change them."
        ],
    )
    yield Step(
        key="which",
        title="Which metric is more important?",
        say=["That depends on the job. Ask yourself which is worse: a false alarm or a miss."],
        task="Choose the more important metric.",
        picture=_choosing(),
        why=[
            "Often a person checks every positive prediction. That person sees the false alarms, "
            "but never sees the misses. To count the misses, you also need the true classes of "
            "the items that were predicted negative."
        ],
    )


LESSON = Lesson(
    key="precision_recall",
    title="Precision and recall",
    question="How much spam does it find, and can you trust it?",
    minutes=10,
    steps=_steps,
    worksheet="precision-recall",
    page=("search", "Evaluate a photo search"),
)
