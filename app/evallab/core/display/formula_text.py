"""A line of text that remembers the formulas in it, so that print can typeset them."""

from collections.abc import Iterable
from typing import Self

from evalcore.formulas import Part


class FormulaText(str):
    """An ordinary string, made of `parts`: words, numbers, formulas and other lines.

    An f-string or `str.join` keeps only the text, and print would show 7/10 with its slash.
    """

    parts: tuple[Part, ...]

    def __new__(cls, *parts: Part) -> Self:
        line = super().__new__(cls, "".join(map(str, parts)))
        line.parts = parts
        return line


def joined(separator: str, parts: Iterable[Part]) -> FormulaText:
    return FormulaText(*[each for part in parts for each in (separator, part)][1:])


def equation(*sides: Part) -> FormulaText:
    return joined(" = ", sides)
