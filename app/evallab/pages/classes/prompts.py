"""Try this."""

from functools import cache
from urllib.parse import urlencode

from evalcore import ConfusionMatrix
from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.importing.lists import read_lists
from evallab.pages.classes.examples import EXAMPLES, PROGRAMS
from evallab.pages.classes.linked_matrix import read_cells


def _with_averages(example: str) -> tuple[ConfusionMatrix, str]:
    source = EXAMPLES[example]
    matrix = ConfusionMatrix(read_cells(source["cells"]), source["names"].split(","))
    return matrix, f"classes?{urlencode(source | {'more': '1', 'at': 'averages'}, safe=',')}"


def _programs() -> Prompt:
    gold, *outputs = read_lists(PROGRAMS).labels.values()
    first, second = (ConfusionMatrix.from_labels(gold, output) for output in outputs)
    a, b = first.one_vs_rest("-1"), second.one_vs_rest("-1")
    return Prompt(
        f"Both sentiment programs have an accuracy of {first.accuracy}. Which one finds every "
        "negative review (-1)? Which one is always correct when it says -1?",
        "classes?class=-1&at=class",
        f"System B finds them all. Its recall is {b.recall}, and A has {a.recall}. System A has no "
        f"false alarm. Its precision is {a.precision}, and B has {b.precision}. Accuracy does not "
        f"show this difference. But {first.n} reviews are far too few to choose a program.",
    )


def _big_class() -> Prompt:
    matrix, link = _with_averages("Always neutral")
    return Prompt(
        f"The system “Always neutral” has an accuracy of {decimal(matrix.accuracy)}, but it never "
        "finds the other two classes. Which averages show this problem? What is kappa?",
        link,
        f"The macro averages show it. Macro recall is {decimal(matrix.macro_recall)}, macro F1 is "
        f"{decimal(matrix.macro_f1)}, and macro precision is undefined. The micro averages all "
        f"equal the accuracy, and weighted F1 is still {decimal(matrix.weighted_f1)}. Kappa is "
        f"{decimal(matrix.kappa)}: the system agrees with gold only as often as it would by "
        "chance.",
    )


def _triage() -> Prompt:
    matrix, link = _with_averages("E-mail triage")
    spam, urgent = matrix.one_vs_rest("spam"), matrix.one_vs_rest("urgent")
    return Prompt(
        f"In “E-mail triage”, micro precision is {decimal(matrix.micro_precision)} and macro "
        f"precision is {decimal(matrix.macro_precision)}. Which class makes the first one high? "
        "Which class makes the second one low?",
        link,
        "In micro precision, a class counts more if it is predicted more often. The class “spam” "
        f"has a high precision ({decimal(spam.precision)}), and {spam.tp + spam.fp} of the "
        f"{matrix.n} predictions. The class “urgent” has a low precision "
        f"({decimal(urgent.precision)}), and only {urgent.tp + urgent.fp} predictions. But in "
        "macro precision, it counts as much as each other class.",
    )


@cache
def prompts() -> tuple[Prompt, ...]:
    return _programs(), _big_class(), _triage()
