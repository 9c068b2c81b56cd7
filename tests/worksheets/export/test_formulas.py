import copy
import pickle
import re
from fractions import Fraction

import pytest

from evalcore import Ratio, formulas
from evalcore.formulas import Brackets, Root, minus, plus, times
from evallab.core.display.formula_text import FormulaText, equation
from evallab.worksheets import ChoiceInput, TextInput, freeze
from evallab.worksheets.export.formulas import stacked
from tests.worksheets.export.sheets import EVERY_KIND

TP, FP = {"cell": ["TP"]}, {"cell": ["FP"]}
PRECISION = equation(formulas.TP / (formulas.TP + formulas.FP), "0.700")


def over(top, bottom):
    return {
        "over": top if isinstance(top, list) else [top],
        "under": bottom if isinstance(bottom, list) else [bottom],
    }


@pytest.mark.parametrize(
    ("line", "pieces"),
    [
        (PRECISION, [over(TP, [TP, " + ", FP]), " = 0.700"]),
        (times(2, 7) / plus(times(2, 7), 3, 13), [over("2 · 7", "2 · 7 + 3 + 13")]),
        (
            plus(Ratio(1, 1), times(2, Ratio(3, 5))) / 3,
            [over([over("1", "1"), " + 2 · ", over("3", "5")], "3")],
        ),
        (
            minus(7, 3) / Root(plus(7, 3) * plus(1, 2)),
            [over("7 − 3", {"root": ["(7 + 3)(1 + 2)"]})],
        ),
        (FormulaText("7 ÷ ", Brackets(Fraction(7, 15))), ["7 ÷ ", {"brackets": [over("7", "15")]}]),
        (Ratio(-2, 8), ["-", over("2", "8")]),
        (FormulaText(Brackets(Fraction(4, 2))), ["(2)"]),
    ],
)
def test_fractions_are_stacked(line, pieces):
    assert stacked(line) == pieces


def test_an_authors_name_is_no_fraction_and_no_cell():
    assert stacked(equation("Truly 1/2 TP", Ratio(11, 20))) == ["Truly 1/2 TP = ", over("11", "20")]


def test_a_sum_too_wide_for_the_page_keeps_its_slash():
    pieces = stacked(plus(*[Ratio(10, 11)] * 30) / 30)
    assert (pieces[0], pieces[-1]) == ("(", ")/30")
    assert pieces.count(over("10", "11")) == 30


def test_a_line_keeps_its_structure_when_sent_to_another_process():
    for line in (pickle.loads(pickle.dumps(PRECISION)), copy.deepcopy(PRECISION)):
        assert line == "TP/(TP+FP) = 0.700"
        assert stacked(line)[0] == over(TP, [TP, " + ", FP])


def test_no_kind_of_question_loses_a_fraction_or_a_cell_to_an_f_string():
    variant = freeze(EVERY_KIND, 0)
    worked = [
        q for q in variant.paper.questions if not isinstance(q.input, ChoiceInput | TextInput)
    ]
    pieces = [p for q in worked for step in variant.keys[q.id].solution for p in stacked(step)]
    assert TP in pieces
    assert [p for p in pieces if isinstance(p, str) and re.search(r"/|\b[TF][PN]\b", p)] == []
