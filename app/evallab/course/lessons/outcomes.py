"""Ten messages are sorted into four boxes, which only then get their names."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from evalcore import CELLS
from evallab.core.display.notation import CELL_NAMES, NOTATIONS, TOTAL_CELLS, Notation
from evallab.core.markup import tag
from evallab.course.drawings.boxes import SPAM_ON_AXES, boxes
from evallab.course.drawings.messages import card, mark, piles, verdicts
from evallab.course.drawings.numbers import caption
from evallab.course.example import COUNTS, MESSAGES, Message, counts_of
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, buttons, choices, next_button, pick, sequence
from evallab.course.prose import new, symbols

_CONTENTS = {
    "tp": "spam that was flagged",
    "fp": "genuine messages that were flagged",
    "fn": "spam that was not flagged",
    "tn": "genuine messages that were not flagged",
}
_TOTALS = {key: getattr(COUNTS, key) for key in TOTAL_CELLS}
_COUNTED = {
    "positives": "are truly spam",
    "negatives": "are truly genuine",
    "predicted_positives": "did the filter call spam",
    "predicted_negatives": "did the filter call genuine",
}


def _nth(turn: int) -> str:
    return f"Message {turn + 1} of {len(MESSAGES)}"


def _sorting() -> Picture:
    def frame(turn: int, message: Message) -> Markup:
        hint = f"This one is {message.true_class}. {message.clue}"
        hints = {"Genuine": hint, "Spam": hint, message.true_class.capitalize(): None}
        return card(_nth(turn), message.text) + piles(MESSAGES[:turn]) + buttons(hints)

    end = card("Done", f"All {len(MESSAGES)} are sorted.") + piles(MESSAGES)
    return sequence(*(frame(*each) for each in enumerate(MESSAGES)), end)


def _running() -> Picture:
    before = verdicts(MESSAGES, shown=False) + next_button("Run the filter")
    return sequence(before, verdicts(MESSAGES, shown=True))


def _filling_the_boxes(notation: Notation) -> Picture:
    def frame(turn: int, message: Message) -> Markup:
        said = "flagged" if message.cell() in TOTAL_CELLS["predicted_positives"] else "not flagged"
        facts = mark(message), " Truly ", tag("b", message.true_class), ", and ", tag("b", said)
        wrong = {cell: f"That box is for {_CONTENTS[cell]}." for cell in CELLS}
        moves = choices({**wrong, message.cell(): None})
        so_far = boxes(counts_of(MESSAGES[:turn]), notation, named=(), moves=moves)
        return card(_nth(turn), message.text, *facts) + so_far

    end = card("Done", "Every message is in exactly one box.") + boxes(COUNTS, notation, named=())
    return sequence(*(frame(*each) for each in enumerate(MESSAGES)), end)


def _naming(notation: Notation) -> Picture:
    def frame(turn: int, cell: str) -> Markup:
        said = "flagged" if cell in TOTAL_CELLS["predicted_positives"] else "did not flag"
        was = "right" if cell in ("tp", "tn") else "wrong"
        hint = f"Read the name backwards: the filter {said} these, and it was {was}."
        moves = choices({**dict.fromkeys(CELLS, hint), cell: None})
        asked = caption("Where are the ", tag("b", f"{CELL_NAMES[cell]}s"), "?")
        return asked + boxes(COUNTS, notation, named=CELLS[:turn], moves=moves)

    end = caption("All four have their names.") + boxes(COUNTS, notation)
    return sequence(*(frame(*each) for each in enumerate(CELLS)), end)


def _matrix(notation: Notation, totals: dict[str, object], ringed: tuple[str, ...] = ()) -> Markup:
    roles = dict.fromkeys(ringed, "bottom")
    return boxes(COUNTS, notation, sides=SPAM_ON_AXES, totals=totals, roles=roles)


def _adding(notation: Notation) -> Picture:
    def frame(turn: int, key: str) -> Markup:
        known = {each: _TOTALS[each] for each in [*_COUNTED][:turn]}
        first, second = (notation.symbols[cell] for cell in TOTAL_CELLS[key])
        hint = f"Add the two ringed boxes: {first} + {second}."
        hints = {str(n): None if n == _TOTALS[key] else hint for n in range(3, 8)}
        symbol = notation.symbols[key] and tag("b", f"{notation.symbols[key]}: ")
        return (
            caption(symbol, f"How many {_COUNTED[key]}?")
            + _matrix(notation, {**known, key: "?"}, TOTAL_CELLS[key])
            + buttons(hints)
        )

    end = caption(f"Rows or columns, they add up to all {COUNTS.n} items.")
    end += _matrix(notation, _TOTALS)
    return sequence(*(frame(*each) for each in enumerate(_COUNTED)), end)


def _other_layout(notation: Notation) -> Picture:
    (other,) = (each for each in NOTATIONS.values() if each is not notation)
    # In the symbols that the student knows, so that only the layout changes.
    turned = replace(other, symbols=notation.symbols)
    return pick(
        {"This course": _matrix(notation, _TOTALS), "Another book": _matrix(turned, _TOTALS)}
    )


def _what_totals_are(notation: Notation) -> str:
    if not notation.symbols["positives"]:
        return f"Its {new('totals', 'totals')} add up each row and each column."
    return (
        f"Its {new('totals', 'totals')} have letters. P counts the items that are truly positive, "
        "and N the truly negative. A star means “predicted”: P* counts what the filter called "
        "positive, and N* what it called negative."
    )


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    yield Step(
        key="sort",
        title="You be the judge",
        say=[
            "A spam filter keeps junk out of your inbox. To tell how good one is, we first need "
            f"the right answers. So here are {len(MESSAGES)} text messages."
        ],
        task="Read each message, and say what it is.",
        picture=_sorting(),
        why=[
            f"Each message is an {new('item', 'item')}. Spam and genuine are its two possible "
            f"{new('class', 'classes')}, and you have just given it its "
            f"{new('true_class', 'true class')}.",
            "A list of such right answers is also called a <b>gold standard</b>.",
        ],
    )
    both = "It will do both"
    yield Step(
        key="filter",
        title="Now the filter tries",
        say=[
            f"A program that puts items into classes is a {new('classifier', 'classifier')}. Ours "
            "is a real spam filter that looks for suspicious words. It cannot see your answers.",
            f"When it takes a message for spam, it {new('flag', 'flags')} it.",
        ],
        guess=Guess(
            "It is not perfect. Which mistakes will it make?",
            ["It will only let spam in", "It will only flag genuine ones", both],
            both,
        ),
        task="Let it choose.",
        picture=_running(),
        why=[
            f"It let in {COUNTS.fn} spam message, the advert for tea. It also flagged {COUNTS.fp} "
            "messages from friends, who both wrote “free”.",
            f"The class that it chooses is its {new('prediction', 'prediction')}. So every item "
            "now has two classes, the true one and the predicted one, and they may differ.",
        ],
    )
    yield Step(
        key="boxes",
        title="Four things can happen",
        say=[
            "A message is spam or it is not, and the filter flags it or does not. That makes four "
            "boxes."
        ],
        task="Tap the box where each message belongs.",
        picture=_filling_the_boxes(notation),
        why=[
            "The words of the messages no longer matter. Four counts say how the filter did: two "
            "boxes hold what it got right, and two hold its two kinds of mistake.",
            "In every picture to come, what we are looking for is round, and what was flagged is "
            "filled in.",
        ],
    )
    yield Step(
        key="names",
        title="Name the boxes",
        say=[
            f"The class that we are looking for is called {new('positive', 'positive')}, even "
            f"when it is as bad as spam. The other is {new('negative', 'negative')}.",
            "Each box has a name of two words. The second is what the filter said, <i>positive</i> "
            "or <i>negative</i>. The first is whether that was <i>true</i> or <i>false</i>.",
        ],
        task="Find the box for each name.",
        picture=_naming(notation),
        why=[
            f"A {new('tp', 'true positive')}, {tp}, is a hit: spam that was caught.",
            f"A {new('fp', 'false positive')}, {fp}, is a false alarm: a friend's text, flagged.",
            f"A {new('fn', 'false negative')}, {fn}, is a miss: spam that got in.",
            f"A {new('tn', 'true negative')}, {tn}, is a genuine message, rightly left alone.",
        ],
    )
    yield Step(
        key="totals",
        title="Add up rows and columns",
        say=[
            f"This table of counts is the {new('confusion_matrix', 'confusion matrix')}: it shows "
            "which class the filter confuses with which.",
            _what_totals_are(notation),
        ],
        task="Fill in the four totals.",
        picture=_adding(notation),
        why=[
            f"There are {fn} + {tp} = {COUNTS.positives} spam messages, whatever any filter "
            f"says. This filter called {fp} + {tp} = {COUNTS.predicted_positives} of the messages "
            "spam. Keep those two totals apart, and most of what follows is easy."
        ],
    )
    corner = notation.symbols[notation.grid[0][0]]
    yield Step(
        key="layout",
        title="Read the labels, not the corners",
        say=[
            "Books and lecturers agree on the four boxes. They do not agree on where to put them."
        ],
        guess=Guess(
            f"Here the top left box is {corner}. Can you count on that in every book?",
            ["Yes", "No"],
            "No",
        ),
        task="Look at the same filter in the other layout.",
        picture=_other_layout(notation),
        why=[
            "The counts are the same, but rows have become columns and the classes have changed "
            "places. So find the axis with the true classes before you read any matrix.",
            "If your own course uses the other layout, choose it under <b>Notation</b> at the top.",
        ],
    )


LESSON = Lesson(
    key="outcomes",
    title="The four outcomes",
    question="How can a spam filter be wrong?",
    minutes=8,
    steps=_steps,
    worksheet="why-evaluate",
    page=("matrix", "Edit a confusion matrix"),
)
