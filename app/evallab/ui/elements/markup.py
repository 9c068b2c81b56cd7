"""Pieces of HTML in which every plain string stays text."""

from collections.abc import Mapping
from urllib.parse import urlencode

from markupsafe import Markup

from evallab.display.markup import tag as tag
from evallab.display.notation import Notation
from evallab.display.terms import TERMS


def link_to(
    route: str,
    *children: object,
    query: Mapping[str, object] | None = None,
    style: str | None = None,
) -> Markup:
    """A link to one of our pages. Following it keeps the notation and the mode."""
    search = f"?{urlencode(query, safe=',')}" if query else ""
    return tag("a", *children, href=f"./{route}{search}", class_=style)


def metric_value(key: str, written: str) -> Markup:
    """A metric's value, which a lecturer can cover."""
    return tag("span", written, data_metric=key)


def term(cell: str, notation: Notation) -> Markup:
    """A cell's symbol in its colour."""
    return tag("span", notation.symbols[cell], class_="term", data_kind=cell)


def defined(key: str, text: object) -> Markup:
    """`text`, which a tap explains as `TERMS[key]`. Not for a label, a button or a link."""
    return tag("span", text, data_defined=TERMS[key].key, role="button", tabindex=0)
