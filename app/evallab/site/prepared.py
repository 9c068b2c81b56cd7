"""Runs the pages of the common links at the export, so that they open without Python."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from html import unescape
from urllib.parse import parse_qsl

from evallab.api.encoding import Payload, encode
from evallab.core.display.notation import NOTATIONS
from evallab.course.course import LESSON_OF_LINK
from evallab.site.render import ROUTES, render
from evallab.worksheets.serving.sheet_library import library

Query = dict[str, str]

# site.js leaves out the same ones. The browser acts on them by itself.
_BROWSERS_OWN = ("present", "embed", "cover", "at", "try", "only")
_LINK = re.compile(r'href="\./([\w-]+)\.html\??([^"]*)"')
_OPTION = re.compile(r'data-option="([^"]*)"')


def _html(elements: list[Payload]) -> str:
    return "".join(each.get("html") or _html(each.get("elements", [])) for each in elements)


def _links_in(html: str) -> Iterator[tuple[str, Query]]:
    for name, query in _LINK.findall(html):
        yield "" if name == "index" else name, dict(parse_qsl(unescape(query)))


def _choices_in(html: str, query: Query) -> Iterator[Query]:
    """The link after each option of the page's menus."""
    for option in _OPTION.findall(html):
        changed = query | json.loads(unescape(option))["changes"]
        yield {name: str(value) for name, value in changed.items() if value is not None}


class PreparedPages:
    def __init__(self, url: str) -> None:
        self._url = url
        # The names of a page's file and of its bulks, by the link.
        self.index: dict[str, list[str]] = {}
        self.files: dict[str, bytes] = {}

    def _file(self, content: bytes) -> str:
        name = f"{hashlib.sha256(content).hexdigest()[:10]}.json"
        self.files[name] = content
        return name

    def _add(self, route: str, query: Mapping[str, str]) -> str:
        """Prepares the link in each notation. Returns its HTML, unless it was prepared already."""
        html = ""
        for notation in NOTATIONS:
            kept = {name: value for name, value in query.items() if name not in _BROWSERS_OWN}
            kept["notation"] = notation
            key = f"{route}?{'&'.join(sorted(map('='.join, kept.items())))}"
            if key not in self.index:
                run = render(route, kept, self._url)
                contents = (encode(run.page), *(bulk.message for bulk in run.bulks.values()))
                self.index[key], html = [*map(self._file, contents)], _html(run.elements)
        return html

    def add_common_links(self) -> None:
        """Each page, with its links and its menus' options; each lesson; and each sheet."""
        for route, html in [(route, self._add(route, {})) for route in ROUTES]:
            for link in _links_in(html):
                self._add(*link)
            for query in _choices_in(html, {}):
                self._add(route, query)
        for query in _choices_in(_html(render("threshold", {}, "").elements), {}):
            for with_system in _choices_in(_html(render("threshold", query, "").elements), query):
                self._add("threshold", with_system)
        for name in LESSON_OF_LINK:
            self._add("learn", {"lesson": name})
            self._add("learn", {"lesson": name, "all": "1"})
        for name in library().sheets:
            self._add("worksheets", {"sheet": name})
