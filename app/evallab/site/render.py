"""Runs a page's script, and records its HTML and its widgets for site.js."""

import json
import re
from collections.abc import Mapping
from functools import cache
from html import escape
from types import CodeType
from typing import Any, Self

from evallab.api.encoding import Payload
from evallab.core.link import Link
from evallab.core.markup import tag
from evallab.host.elements.text import show_link_notices
from evallab.host.run import Block, Run, TextKind
from evallab.host.sitemap import all_pages
from evallab.pages.shared.own_dataset import explain_missing_data
from evallab.pages.shared.stored_dataset import MissingDataError
from evallab.widgets.core.payload import Bulk, Widget

# Their scripts import none of Streamlit, pandas and pyarrow, which cannot run in a browser.
ROUTES = (
    "",
    "learn",
    "matrix",
    "baselines",
    "search",
    "f-scores",
    "probability",
    "bayes",
    "threshold",
    "compare",
    "base-rates",
    "costs",
    "train-test",
    "calibration",
    "groups",
    "worksheets",
    "glossary",
)

# `tag` escapes all text, so this finds only the links that Python has written.
_LINK = re.compile(r'<a href="\./([\w-]*)([^"]*)"(.*?</a>)', re.DOTALL)
_TAGS = {"title": "h1", "header": "h2"}


def addresses(url: str) -> dict[str, str]:
    """Each page's file by its route. With the app's `url`, the other pages lie there."""
    on_server = {route: url + route for route in all_pages()} if url else {}
    return on_server | {route: f"{route or 'index'}.html" for route in ROUTES}


class _Block:
    """Stays open to be entered again, as `heading()` needs."""

    def __init__(self, stack: list[list[Payload]]) -> None:
        self._stack = stack
        self.elements: list[Payload] = []

    def __enter__(self) -> Self:
        self._stack.append(self.elements)
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.pop()


class RecordedRun(Run):
    has_server = False

    def __init__(self, link: Link, files: Mapping[str, str]) -> None:
        super().__init__(link, files)
        self._files = files
        self.elements: list[Payload] = []
        self._stack = [self.elements]
        self.bulks: dict[str, Bulk] = {}

    def _relinked(self, link: re.Match[str]) -> str:
        route, query, rest = link.groups()
        if route not in self._files:
            return ""
        folder = "./" if route in ROUTES else ""
        return f'<a href="{folder}{escape(self._files[route])}{query}"{rest}'

    def html(self, markup: str) -> None:
        self._stack[-1].append({"html": _LINK.sub(self._relinked, str(markup))})

    def text(self, kind: TextKind, text: str) -> None:
        self.html(tag("div", tag(_TAGS[kind], text), class_=f"lab page-{kind}"))

    def block(self, key: str | None, *, is_row: bool = False) -> Block:
        block = _Block(self._stack)
        self._stack[-1].append({"key": key, "isRow": is_row, "elements": block.elements})
        return block

    def show(self, widget: Widget) -> None:
        if widget.bulk:
            self.bulks[widget.bulk.id] = widget.bulk
        bulk = widget.bulk and widget.bulk.id
        self._stack[-1].append({"module": widget.module, "data": widget.data, "bulk": bulk})

    @property
    def page(self) -> Payload:
        return {"elements": self.elements, "controls": self.controls}

    @property
    def with_bulks(self) -> list[Any]:
        """The page and then its bulks, as the files of a prepared page come."""
        return [self.page, *(json.loads(bulk.message) for bulk in self.bulks.values())]


@cache
def _code(route: str) -> CodeType:
    script = all_pages()[route].script
    return compile(script.read_bytes(), script, "exec")


def render(route: str, query: Mapping[str, str], url: str) -> RecordedRun:
    run = RecordedRun(Link(query, route), addresses(url))
    with run.block(f"page-{all_pages()[route].name}"):
        try:
            exec(_code(route), {"__name__": "__page__"})
        except MissingDataError as error:
            explain_missing_data(error)
        show_link_notices()
    return run
