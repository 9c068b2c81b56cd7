"""Reads Moodle XML back and marks by Moodle's rules. It shares no code with the export.

The rules are those of question/type/multianswer, numerical, shortanswer and multichoice in Moodle's
source, for a site in English. How it reads a comma or a fraction, a question's default mark and
the width of a box were also seen on a running Moodle 4.5.6.
"""

import html
import re
from dataclasses import dataclass
from xml.etree import ElementTree

OPENING = re.compile(r"\{(\d*):(NUMERICAL|SHORTANSWER|MULTICHOICE_V|MULTICHOICE|MULTIRESPONSE):")
NUMBER = r"-?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?"


def number_in(typed):
    """A comma separates thousands, so 0,7 is 7. What follows counts as a unit: 1/7 is 1."""
    found = re.match(r"[+-]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.sub("[ ,]", "", typed))
    return float(found[0]) if found else None


@dataclass
class Choice:
    fraction: float
    answer: str
    feedback: str


@dataclass
class Gap:
    weight: int
    kind: str
    choices: list[Choice]

    def match(self, typed):
        """The first choice that a typed answer, or an entry of a menu, matches."""
        matching = (choice for choice in self.choices if self._matches(choice.answer, typed))
        return next(matching, Choice(0, "", ""))

    def _matches(self, answer, typed):
        if self.kind == "NUMERICAL":
            if (value := number_in(typed)) is None or answer == "*":
                return value is not None
            centre, _, tolerance = answer.partition(":")
            return abs(value - float(centre)) <= float(tolerance or 0) + 1e-14
        if self.kind == "SHORTANSWER":
            pattern = ".*".join(map(re.escape, answer.split("*")))
            return bool(re.fullmatch(pattern, typed.strip(), re.IGNORECASE))
        return answer == typed

    @property
    def width(self):
        """Of the box, before Moodle adds up to 15% at random. A number is stored as a number."""
        answers = [choice.answer for choice in self.choices]
        if self.kind == "NUMERICAL":
            answers = [f"{float(one.partition(':')[0]):.14g}" for one in answers if one != "*"]
        return min(60, max(map(len, answers)))

    def tick(self, positions):
        right = sum(choice.fraction for choice in self.choices if choice.fraction > 0)
        shares = [self.choices[position].fraction for position in positions]
        return max(0, sum(share / right if share > 0 else share for share in shares))


@dataclass
class Cloze:
    category: tuple[str, ...]
    name: str
    # With {#1} and so on for the gaps.
    text: str
    gaps: list[Gap]
    general_feedback: str
    about_category: str

    @property
    def default_mark(self):
        """The importer takes no mark from the file."""
        return sum(gap.weight for gap in self.gaps)


def shown(markup):
    """What a browser shows of HTML."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def _until(text, start, stops, unless_after):
    end = start
    while text[end] not in stops or text[:end].endswith(unless_after):
        end += 1
    return html.unescape(text[start:end]).replace("\\}", "}").replace("\\#", "#"), end


def _read_gap(text, opening):
    choices, at = [], opening.end() - 1
    while text[at] != "}":
        weight = re.compile(r"=|%(-?\d+)%|").match(text, at + 1)
        fraction = 1 if weight[0] == "=" else int(weight[1] or 0) / 100
        answer, at = _until(text, weight.end(), "~#}", ("\\", "&", "&amp;"))
        feedback, at = _until(text, at + 1, "~}", "\\") if text[at] == "#" else ("", at)
        choices.append(Choice(fraction, answer, feedback))
    gap = Gap(int(opening[1] or 1), opening[2], choices)
    assert gap.weight >= 1
    assert any(choice.fraction == 1 for choice in choices), "Moodle wants a 100% answer"
    if gap.kind == "NUMERICAL":
        assert all(re.fullmatch(rf"\*|{NUMBER}(:{NUMBER})?", c.answer) for c in choices)
    return gap, at + 1


def read_quiz(content):
    root = ElementTree.fromstring(content)
    assert root.tag == "quiz"
    category, about, questions = (), "", []
    for question in root:
        if question.get("type") == "category":
            names = re.split("(?<!/)/(?!/)", question.findtext("category/text"))
            category = tuple(shown(name.replace("//", "/")) for name in names)
            about = shown(question.findtext("info/text") or "")
            continue
        assert question.get("type") == "cloze"
        assert question.find("questiontext").get("format") == "html"
        text, gaps = question.findtext("questiontext/text"), []
        while opening := OPENING.search(text):
            gap, end = _read_gap(text, opening)
            gaps.append(gap)
            text = f"{text[: opening.start()]}{{#{len(gaps)}}}{text[end:]}"
        assert gaps, "Moodle refuses a question without a gap"
        name, feedback = (question.findtext(f"{tag}/text") for tag in ("name", "generalfeedback"))
        questions.append(Cloze(category, shown(name), text, gaps, feedback, about))
    return questions
