"""The job that marks a class: what to teach again, what to look at, and a row for each student."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from fractions import Fraction

from markupsafe import Markup

from evallab.api.encoding import Payload
from evallab.api.request import File
from evallab.api.worker import with_progress
from evallab.core.display.notation import decimal
from evallab.core.markup import tag
from evallab.teach.hand_ins import unpacked
from evallab.teach.sheet import SheetFile, refusing_faults
from evallab.teach.wording import counted, notice, save_button
from evallab.worksheets.export.class_marks import ClassMarks, Problem, Row, Trouble, mark_class
from evallab.worksheets.export.edition import ExportError
from evallab.worksheets.export.gradebook import marks_csv
from evallab.worksheets.export.grading_worksheet import (
    GradingWorksheet,
    grading_worksheet,
    without_worksheets,
)

_BARS_SHOWN = 8
_PROBLEMS_SHOWN = 5
_FAILURES = ("wrong", "unclear", "unanswered")


def _folded(items: Sequence[Markup], shown: int) -> Markup:
    """A list whose end is folded away."""
    rest = items[shown:]
    more = tag("details", tag("summary", f"{len(rest):,} more"), tag("ul", *rest))
    return tag("div", tag("ul", *items[:shown]), more if rest else None)


def _bar(label: Sequence[object], parts: Mapping[str, int], whole: int) -> Markup:
    counts = {kind: f"{count} {kind}" for kind, count in parts.items()}
    pieces = (
        tag("i", class_=kind, style=f"width: {count / whole:.3%}", title=counts[kind])
        for kind, count in parts.items()
    )
    return tag(
        "li",
        tag("span", *label, class_="what"),
        tag("span", *pieces, class_="track", aria_hidden="true"),
        tag("b", f"{sum(parts.values()):,}", class_="total"),
        tag("span", ", ".join(counts.values()), class_="unseen") if len(parts) > 1 else None,
        class_="tally",
    )


def _chart(title: str, about: Sequence[object], bars: Sequence[Markup], style: str) -> Markup:
    heading = tag("h3", title), tag("p", *about, class_="note")
    return tag("div", *heading, _folded(bars, _BARS_SHOWN), class_=f"tallies {style}")


def _mistakes(marks: ClassMarks) -> Markup:
    bars = [
        _bar(
            [mistake.name, tag("span", f" in {', '.join(mistake.questions)}", class_="note")],
            {"students": mistake.students},
            len(marks.scores),
        )
        for mistake in marks.mistakes
    ]
    about = (
        f"How many of the {len(marks.scores):,} students made each mistake"
        if bars
        else ("No known mistake was found.")
    )
    return _chart("Most common mistakes", [about], bars, "mistakes")


def _hardest(marks: ClassMarks) -> Markup:
    bars = [
        _bar(
            [tag("b", question.number), " ", tag("span", question.prompt, title=question.prompt)],
            {kind: getattr(question, kind) for kind in _FAILURES},
            len(marks.scores),
        )
        for question in marks.hardest
    ]
    legend = (tag("span", tag("i", class_=kind), kind, class_="swatch") for kind in _FAILURES)
    about = (
        ["Students who did not get the point:", *legend] if bars else ["Everyone got every point."]
    )
    return _chart("Hardest questions", about, bars, "failed")


def _problems(problems: Sequence[Problem]) -> Markup:
    items = [tag("li", tag("b", one.file), f": {one.kind}. {one.message}") for one in problems]
    title = tag("h3", f"{counted(len(items), 'problem')} to check")
    listed = tag("div", title, _folded(items, _PROBLEMS_SHOWN), class_="notice problems")
    return listed if items else Markup()


def _student(row: Row) -> Markup:
    cells = row.score, row.seed, row.file, ", ".join(problem.kind for problem in row.problems)
    name = tag("th", row.name or "(no name)", scope="row")
    return tag("tr", name, *(tag("td", cell) for cell in cells))


def _students(marks: ClassMarks) -> Markup:
    titles = "Name", f"Score out of {marks.out_of}", "Variant", "File", "Check"
    head = tag("thead", tag("tr", *(tag("th", title, scope="col") for title in titles)))
    table = tag("table", head, tag("tbody", *map(_student, marks.rows)), class_="table")
    return tag("div", table, class_="scrolls", tabindex=0, role="group", aria_label="Marks")


def _for_moodle(
    marks: ClassMarks, name: str, out_of: Fraction | None, given: Sequence[GradingWorksheet]
) -> Markup:
    if not given and all(row.participant is None for row in marks.rows):
        return Markup()
    try:
        content, notices = grading_worksheet(marks, out_of, given[-1] if given else None)
    except ExportError as error:
        return notice(f"There is no file for Moodle. {error}", "refusal")
    address = f"data:text/csv;base64,{b64encode(content).decode()}"
    attributes = {"href": address, "download": f"{name}-grades.csv", "class_": "button primary"}
    link = tag("a", "Download the grades for Moodle", **attributes)
    how = tag("span", "In the assignment, choose “Upload grading worksheet”.")
    notes = tag("ul", *(tag("li", each) for each in notices), class_="note")
    return tag("div", tag("div", link, how, class_="row"), notes)


def _html(marks: ClassMarks, for_moodle: Markup) -> Markup:
    if not marks.scores:
        advice = " They are for another sheet. Choose that sheet, or give your sheet its file name."
        is_other_sheet = any(problem.kind is Trouble.OTHER_SHEET for problem in marks.problems)
        message = f"No hand-in could be marked.{advice * is_other_sheet}"
        return notice(message, "refusal") + _problems(marks.problems)
    marked, mean = counted(len(marks.scores), "hand-in"), decimal(marks.mean, 1)
    summary = f"Marked {marked}. The mean score is {mean} out of {marks.out_of}."
    said = tag("p", summary, class_="class-summary", role="status")
    save = save_button("Download the marks (CSV)", "" if for_moodle else "primary")
    top = tag("div", said, save, class_="row") + for_moodle
    charts = tag("div", _mistakes(marks), _hardest(marks), class_="columns")
    return top + _problems(marks.problems) + charts + _students(marks)


def mark(
    sheet: SheetFile, files: Sequence[tuple[str, bytes]], out_of: Fraction | None
) -> tuple[Payload, File]:
    given: list[GradingWorksheet] = []
    hand_ins = list(without_worksheets(unpacked(files), given))
    with refusing_faults():
        marks = mark_class(sheet.load(), with_progress(hand_ins))
    html = _html(marks, _for_moodle(marks, sheet.name, out_of, given))
    return {"html": html}, File(f"{sheet.name}-marks.csv", marks_csv(marks))
