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
        f"Both sentiment programs have accuracy {first.accuracy}. Which would you use to catch "
        "every negative review (-1), and which to be sure of those it flags?",
        "classes?class=-1",
        f"System B catches them all, with recall {b.recall} against {a.recall}. System A raises no "
        f"false alarm, with precision {a.precision} against {b.precision}. Accuracy hides that "
        f"difference, though {first.n} reviews are far too few to settle the choice.",
    )


def _big_class() -> Prompt:
    matrix, link = _with_averages("All to the big class")
    return Prompt(
        f"All to the big class has accuracy {decimal(matrix.accuracy)}, though it never finds two "
        "of the classes. Which averages notice, and what does kappa say?",
        link,
        f"The macro averages do: recall is {decimal(matrix.macro_recall)} and F1 "
        f"{decimal(matrix.macro_f1)}, and precision is undefined. The micro averages all equal the "
        f"accuracy, and weighted F1 is still {decimal(matrix.weighted_f1)}. Kappa is "
        f"{decimal(matrix.kappa)}: the system agrees with gold no more than chance would.",
    )


def _triage() -> Prompt:
    matrix, link = _with_averages("E-mail triage")
    spam, urgent = matrix.one_vs_rest("spam"), matrix.one_vs_rest("urgent")
    return Prompt(
        f"In E-mail triage, micro precision is {decimal(matrix.micro_precision)} and macro "
        f"precision {decimal(matrix.macro_precision)}. Which class pulls each of them its way?",
        link,
        "Micro precision weighs a class by how often it is predicted, so spam "
        f"({decimal(spam.precision)}) pulls it up with {spam.tp + spam.fp} of the {matrix.n} "
        f"predictions. Urgent ({decimal(urgent.precision)}) has only {urgent.tp + urgent.fp}, but "
        "counts for a full third of macro precision, and pulls that down.",
    )


@cache
def prompts() -> tuple[Prompt, ...]:
    return _programs(), _big_class(), _triage()
