"""Ten messages are sorted into four boxes, which only then get their names."""

from collections.abc import Iterator

from markupsafe import Markup

from evalcore import CELLS
from evallab.core.display.notation import CELL_NAMES, TOTAL_CELLS, Notation
from evallab.core.markup import tag
from evallab.course.drawings.boxes import boxes, with_totals
from evallab.course.drawings.messages import card, drawn, trays, verdicts
from evallab.course.drawings.numbers import caption
from evallab.course.drawings.things import thing
from evallab.course.example import COUNTS, MESSAGES, Message
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Picture, buttons, choices, next_button, sequence
from evallab.course.prose import new, symbols

_CONTENTS = {
    "tp": "spam that the filter marked as spam",
    "fp": "genuine messages that the filter marked as spam",
    "fn": "spam that the filter did not mark",
    "tn": "genuine messages that the filter did not mark",
}
_COUNTED = {
    "positives": "are really spam",
    "negatives": "are really genuine",
    "predicted_positives": "did the filter mark as spam",
    "predicted_negatives": "did the filter not mark",
}


def _nth(turn: int) -> str:
    return f"Message {turn + 1} of {len(MESSAGES)}"


def _sorting() -> Picture:
    def piles(turn: int) -> Markup:
        return trays(
            {
                name.capitalize(): [drawn(m) for m in MESSAGES[:turn] if m.true_class == name]
                for name in ("genuine", "spam")
            }
        )

    def frame(turn: int, message: Message) -> Markup:
        hint = f"This message is {message.true_class}. {message.clue}"
        hints = {"Genuine": hint, "Spam": hint, message.true_class.capitalize(): None}
        unread = thing("unread", item=message.row)
        return card(_nth(turn), message.text, picture=unread) + piles(turn) + buttons(hints)

    end = card("Done", f"You have sorted all {len(MESSAGES)} messages.") + piles(len(MESSAGES))
    return sequence(*(frame(*each) for each in enumerate(MESSAGES)), end)


def _running() -> Picture:
    before = verdicts(MESSAGES, shown=False) + next_button("Run the filter")
    return sequence(before, verdicts(MESSAGES, shown=True))


def _filling_the_boxes(notation: Notation) -> Picture:
    def frame(turn: int, message: Message) -> Markup:
        said = "marked as spam" if message.cell() in ("tp", "fp") else "not marked"
        facts = "It is really ", tag("b", message.true_class), ". It was ", tag("b", said), "."
        wrong = {cell: f"That box is for {_CONTENTS[cell]}." for cell in CELLS}
        moves = choices({**wrong, message.cell(): None})
        so_far = boxes(MESSAGES[:turn], notation, named=(), moves=moves)
        return card(_nth(turn), message.text, *facts, picture=drawn(message)) + so_far

    end = card("Done", "Every message is in exactly one box.") + boxes(MESSAGES, notation, named=())
    return sequence(*(frame(*each) for each in enumerate(MESSAGES)), end)


def _naming(notation: Notation) -> Picture:
    def frame(turn: int, cell: str) -> Markup:
        said = "marked these as spam" if cell in ("tp", "fp") else "did not mark these"
        was = "correct" if cell in ("tp", "tn") else "wrong"
        hint = f"Start with the second word: the filter {said}. That was {was}."
        moves = choices({**dict.fromkeys(CELLS, hint), cell: None})
        asked = caption("Where are the ", tag("b", f"{CELL_NAMES[cell]}s"), "?")
        return asked + boxes(COUNTS, notation, named=CELLS[:turn], moves=moves)

    end = caption("All four boxes have their names.") + boxes(COUNTS, notation)
    return sequence(*(frame(*each) for each in enumerate(CELLS)), end)


def _adding(notation: Notation) -> Picture:
    def frame(turn: int, key: str) -> Markup:
        first, second = (notation.symbols[cell] for cell in TOTAL_CELLS[key])
        hint = f"Add the two boxes with a thick border: {first} + {second}."
        hints = {str(n): None if n == getattr(COUNTS, key) else hint for n in range(3, 8)}
        matrix = with_totals(notation, [*_COUNTED][:turn], asked=key)
        return caption(f"How many messages {_COUNTED[key]}?") + matrix + buttons(hints)

    end = caption(f"The rows add up to {COUNTS.n}, and so do the columns.") + with_totals(notation)
    return sequence(*(frame(*each) for each in enumerate(_COUNTED)), end)


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, tn = symbols(notation)
    yield Step(
        key="sort",
        title="Sort the messages yourself",
        say=[
            "Spam is a message that nobody asked for. The other messages are genuine. To test a "
            "spam filter, we first need the correct answers."
        ],
        task="Is this message genuine or spam?",
        picture=_sorting(),
        why=[
            f"Each thing that we sort is an {new('item', 'item')}. Here the items are messages.",
            f"Spam and genuine are the two {new('class', 'classes')}. You have just given each "
            f"message its {new('true_class', 'true class')}.",
        ],
    )
    both = "It will do both"
    yield Step(
        key="filter",
        title="Now the filter tries",
        say=[
            f"A program that puts items into classes is a {new('classifier', 'classifier')}. Our "
            "classifier is a real spam filter. It looks for words that are common in spam. It "
            "cannot see your answers."
        ],
        guess=Guess(
            "The filter is not perfect. Which mistakes will it make?",
            ["It will only let spam in", "It will only mark genuine messages as spam", both],
            both,
            saved_as=["It will only let spam in", "It will only flag genuine ones"],
        ),
        task="Run the filter.",
        picture=_running(),
        why=[
            f"The filter let in {COUNTS.fn} spam message, the advert for tea. It also marked "
            f"{COUNTS.fp} messages from friends as spam. Both have the word “free”.",
            f"The class that the filter chooses is its {new('prediction', 'prediction')}. The "
            "prediction can be different from the true class.",
        ],
    )
    yield Step(
        key="boxes",
        title="Four things can happen",
        say=[
            "A message is spam or genuine. The filter marks it as spam, or does not mark it. So "
            "we need four boxes."
        ],
        task="Tap the correct box for each message.",
        picture=_filling_the_boxes(notation),
        why=[
            "Two boxes hold the correct predictions. The other two hold the two kinds of mistake.",
            "The shape of a drawing shows the true class. A drawing is filled with colour if the "
            "filter marked the message as spam.",
        ],
    )
    yield Step(
        key="names",
        title="Name the boxes",
        say=[
            f"The class that we look for is called {new('positive', 'positive')}. Here that is "
            f"spam, so the word does not mean “good”. The other class is "
            f"{new('negative', 'negative')}.",
            "Each box has a name of two words. The second word is the prediction: <i>positive</i> "
            "or <i>negative</i>. The first word is <i>true</i> if the prediction was correct, and "
            "<i>false</i> if it was wrong.",
        ],
        task="Find the box for each name.",
        picture=_naming(notation),
        why=[
            f"A {new('tp', 'true positive')} ({tp}) is spam that the filter found.",
            f"A {new('fp', 'false positive')} ({fp}) is a false alarm. The filter marked a "
            "genuine message as spam.",
            f"A {new('fn', 'false negative')} ({fn}) is a miss. The filter did not find this spam.",
            f"A {new('tn', 'true negative')} ({tn}) is a genuine message that was not marked.",
        ],
    )
    yield Step(
        key="totals",
        title="Add up rows and columns",
        say=[
            f"This table of counts is the {new('confusion_matrix', 'confusion matrix')}. The sums "
            f"of its rows and columns are its {new('totals', 'totals')}."
        ],
        task="Find the four totals.",
        picture=_adding(notation),
        why=[
            f"{fn} + {tp} = {COUNTS.positives} messages are really spam. This total is the same "
            "for every filter.",
            f"{fp} + {tp} = {COUNTS.predicted_positives} messages were marked as spam. This total "
            "depends on the filter. You will need both totals in lesson 3.",
        ],
    )


LESSON = Lesson(
    key="outcomes",
    title="The four outcomes",
    question="How can a spam filter be wrong?",
    minutes=7,
    steps=_steps,
    worksheet="why-evaluate",
    page=("matrix", "Edit a confusion matrix"),
    has_total_letters=False,
)
