"""The four ways to evaluate a system, each tried on the spam filter."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from markupsafe import Markup

from evallab.core.display.notation import Notation
from evallab.course.drawings.messages import card, drawn, folders, trays
from evallab.course.drawings.numbers import bars, caption
from evallab.course.example import COUNTS, MESSAGES, RANKED, Message, counts_of
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, buttons, pick, sequence, slide
from evallab.course.prose import new, quotient

_CLEAR_CASES = (*RANKED[:2], *RANKED[-2:])
_VERSIONS, _HOURS_TO_READ, _HOURS_TO_LABEL = range(1, 11), 2, 6
# Made up: each filter's accuracy, and the share of its users who stay.
_PRODUCTS = {"Filter A": ("0.95", "0.7"), "Filter B": ("0.92", "0.9")}
_WAYS = ("The developer looks", "An expert looks", "Intrinsic", "Extrinsic")
# The situation, the best way, and why.
_SITUATIONS = (
    (
        "You have 30 versions of a filter. Other people must be able to check which is best.",
        "Intrinsic",
        "You need a way that is cheap to repeat, and gives the same number every time.",
    ),
    (
        "You wrote a filter ten minutes ago. You want to know if it works at all.",
        "The developer looks",
        "You need the fastest way. A few examples will show a big mistake.",
    ),
    (
        "A company asks if its workers will answer their e-mails faster with your filter.",
        "Extrinsic",
        "The question is about the whole product, with real users.",
    ),
    (
        "A program translates contracts. A text can have many correct translations. "
        "No customer may use it yet.",
        "An expert looks",
        "There is no single correct answer to compare with, and small mistakes are hard to see.",
    ),
)


def _looking() -> Picture:
    def drawing(messages: Sequence[Message]) -> Markup:
        return folders(messages, None) + bars({"Accuracy": counts_of(messages).accuracy})

    return pick({"Her examples": drawing(_CLEAR_CASES), "All messages": drawing(MESSAGES)})


def _reviewing() -> Picture:
    def drawing(cells: Sequence[str], said: str) -> Markup:
        seen = [drawn(m, m.cell()) for m in MESSAGES if m.cell() in cells]
        unseen = [drawn(m, m.cell()) for m in MESSAGES if m.cell() not in cells]
        return trays({"The expert reads": seen, "Nobody reads": unseen}) + caption(said)

    return pick(
        {
            "Nothing yet": drawing((), "The expert has not started."),
            "Spam folder": drawing(("tp", "fp"), f"The expert finds {COUNTS.fp} false alarms."),
            "Both folders": drawing(
                ("tp", "fp", "fn", "tn"), "The expert must read the inbox to find the miss."
            ),
        }
    )


def _repeating() -> Picture:
    most = _VERSIONS[-1] * _HOURS_TO_READ

    def drawing(versions: int) -> Markup:
        hours = {
            "An expert reads each version's output": Fraction(versions * _HOURS_TO_READ, most),
            "An expert labels the messages once": Fraction(_HOURS_TO_LABEL, most),
        }
        return bars({**hours}, write=lambda share: f"{share * most} hours")

    return slide("Versions of the filter", _VERSIONS, drawing)


def _in_use() -> Picture:
    accuracy, staying = (
        bars({name: Fraction(shares[column]) for name, shares in _PRODUCTS.items()})
        for column in (0, 1)
    )
    return pick({"Accuracy": accuracy, "Share of users who stay": staying})


def _choosing() -> Picture:
    def frame(turn: int, situation: str, best: str, hint: str) -> Markup:
        hints = {way: None if way == best else hint for way in _WAYS}
        first, second = (
            buttons({way: hints[way] for way in two}) for two in (_WAYS[:2], _WAYS[2:])
        )
        return card(f"Situation {turn + 1} of {len(_SITUATIONS)}", situation) + first + second

    end = card("Done", "Each way answers a different question.")
    return sequence(*(frame(turn, *each) for turn, each in enumerate(_SITUATIONS)), end)


def _steps(_: Notation) -> Iterator[Step]:
    yield Step(
        key="developer",
        title="The developer looks",
        say=[
            "To <b>evaluate</b> a program means to find out how good it is. There are four ways.",
            f"In the first way, the developer tries some examples herself. She picks "
            f"{len(_CLEAR_CASES)} clear messages, and her filter is correct for all of them.",
        ],
        guess=Guess("Does that show that the filter is good?", ["Yes", "No"], "No"),
        task="Look at all the messages.",
        picture=_looking(),
        why=[
            f"On all the messages, the accuracy is only {quotient(COUNTS.accuracy)}.",
            "This way is fast and cheap. But the developer chooses the examples, and she hopes "
            "that the filter works. So the result is <b>biased</b>: it is probably too good. "
            "Other people cannot repeat it.",
        ],
    )
    yield Step(
        key="expert",
        title="An expert looks",
        say=[
            "In the second way, an independent expert checks the output. To save time, this expert "
            "reads only the spam folder."
        ],
        guess=Guess(
            "Which mistakes will the expert see in that folder?",
            ["False alarms", "Misses", "Both"],
            "False alarms",
        ),
        task="Let the expert read one folder, then both.",
        picture=_reviewing(),
        why=[
            "The miss is in the inbox. So an expert who reads only the spam folder never sees it.",
            "An expert is less biased than the developer. But an expert is expensive, and two "
            "experts do not always agree.",
        ],
    )
    yield Step(
        key="intrinsic",
        title="Compare with reference data",
        say=[
            "In the third way, an expert writes down the true classes once. This is called "
            f"labelling, and it gives the {new('reference_data', 'reference data')}. A program "
            "then compares the output with them. This is an "
            f"{new('intrinsic', 'intrinsic')} evaluation. All the lessons so far used it.",
            f"Suppose that labelling takes {_HOURS_TO_LABEL} hours. Reading the output of one "
            f"version of the filter takes {_HOURS_TO_READ} hours.",
        ],
        guess=Guess(
            f"You want to test {_VERSIONS[-1]} versions. Which way takes less time?",
            ["Reading each output", "Labelling once"],
            "Labelling once",
        ),
        task=f"Slide up to {_VERSIONS[-1]} versions.",
        picture=_repeating(),
        why=[
            "You pay for the reference data only once. Anyone with the same data gets the same "
            "result, so other people can <b>repeat</b> your test.",
            "But the result is useful only if the reference data are similar to the real messages.",
        ],
    )
    yield Step(
        key="extrinsic",
        title="Test it inside an application",
        say=[
            "In the fourth way, you put the filter into a real product. You measure if the whole "
            f"product gets better. This is an {new('extrinsic', 'extrinsic')} evaluation.",
            "Imagine a mail app. Half of its users get filter A, and half get filter B. Filter A "
            "has the higher accuracy.",
        ],
        guess=Guess("Must filter A be better for the users?", ["Yes", "No"], "No"),
        task="Look at how many users stay with the app.",
        picture=_in_use(),
        why=[
            "In this example, filter A makes fewer mistakes. But its mistakes hide important "
            "messages, so more users leave.",
            "This way measures what you really want. But it is slow and expensive, and it is hard "
            "to repeat. The other parts of the product also change the result.",
        ],
    )
    yield Step(
        key="which",
        title="Which way is best?",
        say=[
            "That depends on your question. Remember: intrinsic means with reference data, and "
            "extrinsic means inside an application."
        ],
        task="Choose the best way for each situation.",
        picture=_choosing(),
        why=[
            "Ask three questions about each way. How much does it cost? How biased is it? Can "
            "other people repeat it? Real projects often use more than one way."
        ],
    )


LESSON = Lesson(
    key="ways",
    title="Four ways to evaluate",
    question="Who decides if a program is good?",
    minutes=7,
    steps=_steps,
    worksheet="why-evaluate",
    page=("glossary?at=ways", "Compare the four ways"),
)
