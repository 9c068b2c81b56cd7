"""Pieces of HTML in which every plain string stays text."""

import re
from collections.abc import Mapping
from urllib.parse import urlencode

from markupsafe import Markup, escape

from evallab.core.display.notation import Notation
from evallab.core.display.terms import TERMS


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """`tag("p", text, class_="note", data_covers="f1")`. What is None or False is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    present = (child for child in children if child is not None and child is not False)
    return Markup(f"<{name}{written}>{''.join(map(escape, present))}</{name}>")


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


def _aloud(sign: str) -> Markup:
    """A sign that is read and copied, but takes no room."""
    return tag("span", sign, class_="aloud")


def _side(content: object, signs: str) -> Markup:
    """With the brackets that it would need on one line."""
    side = tag("span", content)
    if re.search(signs, re.sub(r"\([^()]*\)", "", side.striptags())):
        return tag("span", _aloud("("), content, _aloud(")"))
    return side


def fraction(top: object, bottom: object) -> Markup:
    """Stacked, but read and copied as top/bottom."""
    return tag("span", _side(top, "[+−]"), _aloud("/"), _side(bottom, "[+−·×/]"), class_="fraction")
