"""A larger matrix, one class against the rest, and the two ways to average."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product

from markupsafe import Markup

from evalcore import ConfusionMatrix, Value
from evallab.core.display.notation import Notation
from evallab.core.markup import fraction
from evallab.course.drawings.boxes import Place, class_grid
from evallab.course.drawings.numbers import bars, equation, metric, worked_rates
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.pictures import Move, Picture, next_button, pick, select_all, sequence, slide
from evallab.course.prose import new, number, quotient, symbols

_CLASSES = ("normal", "spam", "urgent")
_URGENT = 5
_PLACES = [*product(range(len(_CLASSES)), repeat=2)]


def _sorter(urgent_found: int = 1) -> ConfusionMatrix:
    rows = [[76, 3, 1], [3, 12, 0], [_URGENT - urgent_found, 0, urgent_found]]
    return ConfusionMatrix(rows, _CLASSES)


_MATRIX = _sorter()


def _finding_the_diagonal(notation: Notation) -> Picture:
    right = " + ".join(str(row[i]) for i, row in enumerate(_MATRIX.rows))
    value = metric("accuracy", _MATRIX.accuracy)
    accuracy = equation("Accuracy", fraction(right, _MATRIX.n), result=value)

    def draw(found: frozenset[Place], moves: Mapping[Place, Move]) -> Markup:
        return class_grid(_MATRIX, notation, kinds=dict.fromkeys(found, "tp"), moves=moves)

    hints = {
        (truly, said): None
        if truly == said
        else f"That box is for {_CLASSES[truly]} e-mails that were predicted as {_CLASSES[said]}."
        for truly, said in _PLACES
    }
    return select_all(hints, draw, accuracy)


def _against_the_rest(positive: int, notation: Notation) -> Markup:
    cells = {(True, True): "tp", (False, True): "fp", (True, False): "fn", (False, False): "tn"}
    kinds = {(truly, said): cells[truly == positive, said == positive] for truly, said in _PLACES}
    counts = _MATRIX.one_vs_rest(_CLASSES[positive])
    grid = class_grid(_MATRIX, notation, kinds=kinds, named=True)
    return grid + worked_rates(counts, notation, "precision", "recall")


def _recalls(matrix: ConfusionMatrix) -> dict[str, Value | Fraction | None]:
    return {
        f"Recall of {name} ({counts.positives})": counts.recall
        for name, counts in matrix.per_class.items()
    }


def _averaging() -> Picture:
    def drawing(macro: Value | None) -> Markup:
        return bars({**_recalls(_MATRIX), "Macro recall": macro}, strong=("Macro recall",))

    return sequence(drawing(None) + next_button("Average the three"), drawing(_MATRIX.macro_recall))


def _improving() -> Picture:
    def drawing(found: int) -> Markup:
        matrix = _sorter(found)
        averages = {"Macro recall": matrix.macro_recall, "Micro recall": matrix.micro_recall}
        return bars({**_recalls(matrix), **averages}, strong=(*averages,))

    stops, start = range(_URGENT + 1), _MATRIX.rows[-1][-1]
    return slide(
        "Urgent e-mails found", stops, drawing, start=start, write=lambda n: f"{n} of {_URGENT}"
    )


def _steps(notation: Notation) -> Iterator[Step]:
    tp, fp, fn, _ = symbols(notation)
    yield Step(
        key="diagonal",
        title="A bigger matrix",
        say=[
            f"A classifier sorts {_MATRIX.n} e-mails into normal, spam and urgent. There are three "
            "true classes and three possible predictions. So the matrix has nine boxes."
        ],
        task="Tap the boxes with correct predictions.",
        picture=_finding_the_diagonal(notation),
        why=[
            "The correct predictions are on the diagonal. As before, accuracy is their share: "
            f"{quotient(_MATRIX.accuracy)}. Every other box is one kind of mistake."
        ],
    )
    urgent = _MATRIX.one_vs_rest("urgent")
    yield Step(
        key="against-rest",
        title="One class at a time",
        say=[
            "Precision and recall need a positive class. So choose one class as positive. All "
            "other classes are then negative. This is called "
            f"{new('one_against_rest', 'one against the rest')}."
        ],
        guess=Guess(
            f"Accuracy is {number(_MATRIX.accuracy)}. Is the recall of each class about the same?",
            ["Yes, about the same", "No, one can be much lower"],
            "No, one can be much lower",
            saved_as=["Yes, roughly", "No, one can be far worse"],
        ),
        task="Choose each class as the positive class.",
        picture=pick(
            {name.capitalize(): _against_the_rest(i, notation) for i, name in enumerate(_CLASSES)}
        ),
        why=[
            f"The box of the chosen class on the diagonal is {tp}. The other e-mails of this class "
            f"are {fn}. E-mails of other classes that were predicted as this class are {fp}.",
            f"The recall for urgent e-mails is only {quotient(urgent.recall)}. Accuracy is still "
            "high, because very few e-mails are urgent.",
        ],
    )
    yield Step(
        key="macro",
        title="One number for all classes",
        say=[
            "Work out the metric for each class. Then take the normal average. This is the "
            f"{new('macro_average', 'macro average')}. For recall, it gives "
            f"{new('macro_recall', 'macro recall')}."
        ],
        guess=Guess(
            f"There are {_MATRIX.gold_totals[0]} normal e-mails and {urgent.positives} urgent "
            "e-mails. Which class has more weight in this average?",
            ["Normal", "Urgent", "Neither"],
            "Neither",
        ),
        task="Take the average.",
        picture=_averaging(),
        why=[
            f"Macro recall is {number(_MATRIX.macro_recall)}. The {urgent.positives} urgent "
            f"e-mails have the same weight as the {_MATRIX.gold_totals[0]} normal e-mails. So you "
            "notice a bad result in a small class.",
            f"{new('macro_precision', 'Macro precision')} and {new('macro_f1', 'macro F1')} work "
            "in the same way. First work out the metric for each class, then take the average.",
        ],
    )
    improved = _sorter(_URGENT)
    yield Step(
        key="micro",
        title="The other average",
        say=[
            f"The {new('micro_average', 'micro average')} first adds up the counts of all classes. "
            f"Then it divides once. {new('micro_recall', 'Micro recall')} is all the true "
            "positives, divided by all the items."
        ],
        guess=Guess(
            f"The classifier learns to find all {_URGENT} urgent e-mails. "
            "Which average rises more?",
            ["Macro", "Micro", "Both the same"],
            "Macro",
            saved_as=["Macro", "Micro", "Both alike"],
        ),
        task=f"Slide up to {_URGENT} of {_URGENT}.",
        picture=_improving(),
        why=[
            f"Macro recall rises from {number(_MATRIX.macro_recall)} to "
            f"{number(improved.macro_recall)}. Micro recall rises only from "
            f"{number(_MATRIX.micro_recall)} to {number(improved.micro_recall)}.",
            "When each item has exactly one class, micro recall equals accuracy. Use the macro "
            "average if the small classes are important. Always say which average you report.",
        ],
    )


LESSON = Lesson(
    key="many_classes",
    title="Many classes",
    question="What changes with three classes?",
    minutes=7,
    steps=_steps,
    worksheet="many-classes",
    page=("classes", "Type in your own classes"),
)
