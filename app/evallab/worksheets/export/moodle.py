"""A worksheet as Moodle XML: a category for each exercise, with a question for each variant."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import lcm
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from evallab.worksheets.export.cloze import Gap, category_path, plain_name
from evallab.worksheets.export.edition import Edition, Export, ExportError
from evallab.worksheets.export.gaps import DECIMAL_SIGN, gaps_of
from evallab.worksheets.export.moodle_html import paragraphs, table_html
from evallab.worksheets.export.outline import (
    NEEDS_SCORES,
    given_tables,
    left_out_notices,
    letters,
    screen_only,
)
from evallab.worksheets.model.answer_keys import Variant
from evallab.worksheets.model.metric_text import listing
from evallab.worksheets.model.questions import (
    Cell,
    ChoiceInput,
    EditInput,
    Exercise,
    GridInput,
    Paper,
    PointsInput,
    Question,
    Table,
    TextInput,
)
from evallab.worksheets.variants.worksheet import Worksheet

_NO_GAP = {
    EditInput: "many matrices are correct and Moodle marks each cell separately",
    TextInput: "Moodle cannot mark free text within an exercise",
}
_HOW_TO_ANSWER = (
    f"Give rates as decimals, not as fractions or percentages. {DECIMAL_SIGN} Round only at the "
    "end, to three significant digits or more. If there is no value, type undefined."
)
# Keeps an exercise's total within the marks that Moodle can store.
_MOST_WEIGHT = 120


@dataclass(frozen=True)
class _Part:
    letter: str
    question: Question
    gaps: Mapping[str, Gap]


@dataclass(frozen=True)
class _GapSizes:
    """The same throughout a file."""

    # Of each question, so that a matrix counts as much as one number. Weights are whole numbers.
    weight: int
    # Of each box, which would otherwise tell a count from a rate, and a rate from "undefined".
    width: int

    @classmethod
    def of(cls, parts: Sequence[_Part]) -> "_GapSizes":
        counts = {len(part.gaps) for part in parts}
        widths = (gap.width for part in parts for gap in part.gaps.values() if gap.is_typed)
        return cls(max(min(lcm(*counts), _MOST_WEIGHT), *counts), max([len("undefined"), *widths]))

    def written(self, gaps: Mapping[str, Gap]) -> dict[str, str]:
        share, rest = divmod(self.weight, len(gaps))
        return {
            field: gap.widened(self.width).written(share + (position < rest))
            for position, (field, gap) in enumerate(gaps.items())
        }


def moodle_xml(sheet: Worksheet, edition: Edition) -> Export:
    """Raises ExportError."""
    variants = edition.of(sheet)
    paper = variants[0].paper
    left_out = _left_out(sheet, paper)
    notices = left_out_notices(paper, left_out)
    # By the exercise's position, and then by variant.
    parts = {
        position: [_parts(variant, position, left_out) for variant in variants]
        for position, exercise in enumerate(paper.exercises)
        if any(question.id not in left_out for question in exercise.questions)
    }
    if not parts:
        raise ExportError(
            "\n".join(["No question of this sheet can be exported to Moodle.", *notices])
        )
    sizes = _GapSizes.of([part for each in parts.values() for own in each for part in own])
    quiz = Element("quiz")
    categories: dict[Element, str] = {}
    for position, each in parts.items():
        title = f"{position + 1}. {paper.exercises[position].title}"
        category = SubElement(quiz, "question", type="category")
        categories[SubElement(SubElement(category, "category"), "text")] = title
        advice = f"In a quiz, set its maximum mark to {len(each[0])}."
        _add_text(category, "info", paragraphs(advice), format="html")
        for variant, own in zip(variants, each, strict=True):
            cloze = SubElement(quiz, "question", type="cloze")
            _add_text(cloze, "name", f"{plain_name(title)} (variant {variant.paper.seed})")
            _add_exercise(cloze, variant.paper.exercises[position], variant, own, sizes)
    # Moodle adds to a category of the same name, and a quiz would draw old questions too.
    top = f"{paper.title[:100]} (version {sha256(tostring(quiz)).hexdigest()[:6]})"
    for name, title in categories.items():
        name.text = category_path(top, title)
    indent(quiz)
    notices.append(f"Its category is “{top}”. Let the quiz draw from this version only.")
    marks = listing([f"{len(each[0])} for exercise {at + 1}" for at, each in parts.items()])
    notices.append(f"For one point per question, set the quiz's maximum marks to {marks}.")
    if len(variants) > 1:
        notices += _drawing_notices(sheet, list(parts))
    if sheet.withhold:
        notices.append(
            "This sheet withholds feedback, but in Moodle the quiz's review options decide that."
        )
    content = tostring(quiz, encoding="UTF-8", xml_declaration=True) + b"\n"
    return Export.of(sheet, variants, content, notices)


def _parts(variant: Variant, position: int, left_out: Mapping[str, str]) -> list[_Part]:
    return [
        _Part(f"{letters(number)})", question, gaps_of(question, variant))
        for number, question in enumerate(variant.paper.exercises[position].questions)
        if question.id not in left_out
    ]


def _left_out(sheet: Worksheet, paper: Paper) -> dict[str, str]:
    reasons = {q.id: _NO_GAP[type(q.input)] for q in paper.questions if type(q.input) in _NO_GAP}
    return dict.fromkeys(screen_only(sheet, paper), NEEDS_SCORES) | reasons


def _drawing_notices(sheet: Worksheet, kept: list[int]) -> Iterator[str]:
    specs = {str(position + 1): sheet.spec.exercises[position] for position in kept}
    fixed = [number for number, spec in specs.items() if not sheet.exercise_varies(spec)]
    if fixed:
        which = f"exercise{'s' * (len(fixed) > 1)} {', '.join(fixed)}"
        yield f"The numbers of {which} are fixed, so the variants there are all the same."
    for name in sheet.spec.data:
        sharing = [n for n, spec in specs.items() if spec.data == name and n not in fixed]
        if len(sharing) > 1:
            yield (
                f"Exercises {', '.join(sharing)} share their numbers, but a quiz draws each "
                "exercise's variant separately. If one builds on another, add the same variant of "
                "each by hand."
            )


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _add_exercise(
    cloze: Element, exercise: Exercise, variant: Variant, parts: list[_Part], sizes: _GapSizes
) -> None:
    text = [paragraphs("", exercise.title), paragraphs(exercise.text)]
    text += [table_html(table, {}) for table in exercise.tables]
    text.append(paragraphs(exercise.credit))
    if any(gap.is_typed for part in parts for gap in part.gaps.values()):
        text.append(paragraphs(_HOW_TO_ANSWER))
    text += [_question_html(part, exercise, sizes) for part in parts]
    solutions = (
        paragraphs("\n\n".join(variant.keys[part.question.id].solution), part.letter)
        for part in parts
    )
    _add_text(cloze, "questiontext", "\n".join(filter(None, text)), format="html")
    _add_text(cloze, "generalfeedback", "\n".join(solutions), format="html")


def _coordinates(shape: PointsInput) -> Table:
    axes = {"x": "False positive rate", "y": "True positive rate"}
    rows = tuple(
        tuple(Cell(f"{axis}{i}", label=name) for axis, name in axes.items())
        for i in range(len(shape.labels))
    )
    return Table("plain", "Give the coordinates.", shape.labels, tuple(axes.values()), rows)


def _question_html(part: _Part, exercise: Exercise, sizes: _GapSizes) -> str:
    gaps = sizes.written(part.gaps)
    shape = part.question.input
    if isinstance(shape, GridInput):
        answer = table_html(shape.table, gaps)
    elif isinstance(shape, PointsInput):
        answer = table_html(_coordinates(shape), gaps)
    else:
        # Moodle lays choices out as a block, which a paragraph cannot hold.
        tag = "div" if isinstance(shape, ChoiceInput) else "p"
        answer = f"<{tag}>{gaps['']}</{tag}>"
    tables = "".join(table_html(table, {}) for table in given_tables(part.question, exercise))
    return paragraphs(part.question.prompt, part.letter) + tables + answer
