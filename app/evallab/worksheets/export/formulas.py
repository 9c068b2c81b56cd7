"""A line of working as print sets it, with its fractions stacked and its cells in colour.

The result is data for the template, never typst source.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from evalcore import Ratio
from evalcore.formulas import Brackets, Cell, Operation, Part, Root, as_quotient
from evallab.core.display.formula_text import FormulaText

# Text, or one of {"over", "under"}, {"root"}, {"brackets"} and {"cell"}, which hold pieces.
Piece = str | dict[str, list["Piece"]]

# A longer numerator or denominator would not fit across the page, and a fraction cannot wrap.
_WIDEST = 80


def stacked(line: Part) -> list[Piece]:
    """A plain string stays as it is written, whatever slashes it has."""
    return _merged(_pieces(line, in_formula=False))


def _pieces(part: Part, *, in_formula: bool) -> Iterator[Piece]:
    if isinstance(part, Ratio | Fraction) and part < 0:
        part = FormulaText("-", -part)
    match part := as_quotient(part):
        case FormulaText():
            for each in part.parts:
                yield from _pieces(each, in_formula=in_formula)
        case Cell():
            yield {"cell": [part.symbol]}
        case Root():
            yield {"root": _set_apart(part.inside)}
        case Brackets():
            inside = _merged(_pieces(part.inside, in_formula=in_formula))
            grows = any(map(_is_tall, inside)) and _width(part) <= _WIDEST
            yield from [{"brackets": inside}] if grows else ["(", *inside, ")"]
        case Operation("/", (top, bottom)) if _width(part) <= _WIDEST:
            yield {"over": _set_apart(top), "under": _set_apart(bottom)}
        case Operation():
            sign = f" {part.operator} " if in_formula and part.sign else part.sign
            for position, operand in enumerate(part.operands):
                yield sign if position else ""
                yield from _pieces(operand, in_formula=in_formula)
        case _:
            yield str(part)


def _set_apart(part: Part) -> list[Piece]:
    """The line of a fraction or a root does the work of the brackets."""
    return _merged(_pieces(part.inside if isinstance(part, Brackets) else part, in_formula=True))


def _width(part: Part) -> int:
    """Roughly, in characters."""
    match part := as_quotient(part):
        case FormulaText():
            return sum(map(_width, part.parts))
        case Brackets() | Root():
            return _width(part.inside)
        case Operation("/"):
            return max(map(_width, part.terms))
        case Operation():
            return sum(map(_width, part.terms)) + len(part.sign) * (len(part.terms) - 1)
        case _:
            return len(str(part))


def _is_tall(piece: Piece) -> bool:
    return isinstance(piece, dict) and "cell" not in piece


def _merged(pieces: Iterable[Piece]) -> list[Piece]:
    """Joins runs of text."""
    merged: list[Piece] = []
    for piece in filter(None, pieces):
        if isinstance(piece, str) and merged and isinstance(merged[-1], str):
            merged[-1] += piece
        else:
            merged.append(piece)
    return merged
