"""Judges a table or a matrix that was filled in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from evallab.worksheets.marking.closeness import points_to, stands_for
from evallab.worksheets.marking.diagnoses import diagnosis, general_mistake
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.fields import Readings, first_of, some_wrong
from evallab.worksheets.marking.follow_through import Derived
from evallab.worksheets.marking.number_checks import ASK_DIGIT, FOLLOWED, RIGHT, judge
from evallab.worksheets.model.answer_keys import Expected, Mistake, NumbersRule
from evallab.worksheets.model.questions import Cell, Table


def _matches(readings: Readings, entries: Mapping[str, Expected]) -> bool:
    return all(
        any(points_to(reading, entry.value, whole=entry.whole) for reading in readings[name])
        for name, entry in entries.items()
    )


def _entries(mistake: Mistake, rule: NumbersRule) -> dict[str, Expected]:
    return {name: replace(rule.fields[name], value=value) for name, value in mistake.values.items()}


def _lines(table: Table) -> Iterator[tuple[str, dict[str, Sequence[Cell]]]]:
    """The columns by heading, and a matrix's rows, since the notation says which are which."""
    end = -1 if table.has_totals else None
    columns = zip(table.column_labels[:end], zip(*table.rows, strict=True), strict=False)
    yield "columns", dict(columns)
    if table.kind == "matrix":
        yield "rows", dict(zip(table.row_labels[:end], table.rows, strict=False))


def _exchanged_lines(rule: NumbersRule, readings: Readings) -> Iterator[Mistake]:
    if rule.table is None:
        return
    key = "classes-exchanged" if rule.table.kind == "matrix" else "columns-exchanged"
    for what, lines in _lines(rule.table):
        for first, second in combinations(lines, 2):
            pairs = zip(lines[first], lines[second], strict=True)
            partners = {a.name: b.name for a, b in pairs if a.is_blank and b.is_blank}
            partners |= {b: a for a, b in partners.items()}
            entries = {name: rule.fields[partners.get(name, name)] for name in rule.fields}
            if _matches(readings, entries) and not _matches(readings, rule.fields):
                text = f'Your numbers for the {what} "{first}" and "{second}" are swapped.'
                yield general_mistake(key, f"{text} Check the headings.")


def _hides_a_mistake(rule: NumbersRule, readings: Readings) -> tuple[str, ...]:
    """The rounded entries in which alone a known mistake differs from the key."""

    def is_open(name: str, value: Fraction) -> bool:
        reading, right = readings[name][0], rule.fields[name]
        is_rounded = bool(reading.step) and reading.value != right.value
        return is_rounded and stands_for(reading, value, whole=right.whole)

    for mistake in rule.mistakes:
        moved = {n: v for n, v in mistake.values.items() if v != rule.fields[n].value}
        if all(is_open(name, value) for name, value in moved.items()):
            return tuple(moved)
    return ()


def judge_grid(rule: NumbersRule, readings: Readings, derived: Mapping[str, Derived]) -> Feedback:
    each = {name: judge(readings[name], one, derived[name]) for name, one in rule.fields.items()}
    if all(one.verdict is Verdict.RIGHT for one in each.values()):
        unclear = _hides_a_mistake(rule, readings)
        return replace(ASK_DIGIT, fields=unclear) if unclear else RIGHT
    if all(one.credited for one in each.values()):
        return FOLLOWED
    wrong = tuple(name for name, one in each.items() if one.verdict is Verdict.WRONG)
    faulty = {name: one for name, one in each.items() if not one.credited}
    found = [m for m in rule.mistakes if wrong and _matches(readings, _entries(m, rule))]
    if found := found or list(_exchanged_lines(rule, readings)):
        return diagnosis(found, tuple(faulty))
    return some_wrong(wrong, len(wrong), len(each), "entries") if wrong else first_of(faulty)
