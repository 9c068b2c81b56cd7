"""A formula as HTML, with its fractions stacked."""

from markupsafe import Markup, escape

from evalcore.formulas import Brackets, Cell, Operation, Part, Root
from evallab.core.display.notation import Notation
from evallab.core.markup import fraction
from evallab.host.elements import tag, term


def _side(part: Part, notation: Notation) -> Markup:
    """The fraction's line stands for its brackets."""
    return typeset(part.inside if isinstance(part, Brackets) else part, notation)


def typeset(part: Part, notation: Notation) -> Markup:
    """Its text is the formula as written on one line."""
    match part:
        case Cell():
            return term(part.key, notation)
        case Brackets():
            return Markup("({})").format(typeset(part.inside, notation))
        case Root():
            return Markup("√({})").format(typeset(part.inside, notation))
        case Operation(operator="/"):
            return fraction(*(_side(each, notation) for each in part.operands))
        case Operation():
            sign = tag("span", part.sign, tag("wbr"), class_="plus" if part.sign == "+" else None)
            return sign.join(typeset(each, notation) for each in part.operands)
    return escape(part)
