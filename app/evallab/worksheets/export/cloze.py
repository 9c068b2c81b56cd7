"""The syntax of Moodle's embedded answers, and how text stays text in and around a gap."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

ANYTHING = "*"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _as_html(text: str) -> str:
    # With quotes escaped, the # of &#x27; would split a choice.
    return html.escape(_NOT_IN_XML.sub("\ufffd", text), quote=False)


def outside_gap(text: str) -> str:
    """A brace could open a gap, or stand for one as in {#1}."""
    return _as_html(text).replace("{", "&#123;")


def _inside_gap(text: str) -> str:
    """Moodle decodes entities once as it reads a gap, and then shows the result as HTML."""
    twice = _as_html(_as_html(" ".join(text.split())))
    # A backslash at the end would escape the sign that closes the text.
    signs = {"}": "\\}", "#": "\\#", "~": "&#126;", "\\": "&amp;#92;"}
    return twice.translate(str.maketrans(signs))


class Alternative(NamedTuple):
    percent: int
    # For a number, "value:tolerance".
    answer: str
    feedback: str


@dataclass(frozen=True)
class Gap:
    kind: Literal["NUMERICAL", "SHORTANSWER", "MULTICHOICE", "MULTICHOICE_V", "MULTIRESPONSE"]
    # Of typed answers, the first that matches counts, and the last is ANYTHING.
    alternatives: Sequence[Alternative]

    @property
    def is_typed(self) -> bool:
        return self.kind in ("NUMERICAL", "SHORTANSWER")

    @property
    def width(self) -> int:
        """Moodle makes a box as wide as its longest answer, right or wrong."""
        return max(len(answer.partition(":")[0]) for _, answer, _ in self.alternatives)

    def widened(self, width: int) -> "Gap":
        """With a wrong answer of that length. Moodle would strip a number of padding zeros."""
        if not self.is_typed:
            return self
        *known, otherwise = self.alternatives
        filler = otherwise._replace(answer="-".ljust(width, "9"))
        return replace(self, alternatives=[*known, filler, otherwise])

    def written(self, weight: int) -> str:
        each = (
            ("=" if percent == 100 else f"%{percent}%")
            + f"{_inside_gap(answer)}#{_inside_gap(feedback)}"
            for percent, answer, feedback in self.alternatives
        )
        return f"{{{weight}:{self.kind}:{'~'.join(each)}}}"


def plain_name(text: str) -> str:
    """For a question or a category, from whose name Moodle strips tags."""
    return _as_html(" ".join(text.split())[:120])


def category_path(*names: str) -> str:
    """A slash within a name is doubled, and kept apart from those between the names."""
    escaped = (re.sub("^(?=/)|(?<=/)$", " ", plain_name(n).replace("/", "//")) for n in names)
    return "/".join(["$course$", *escaped])
