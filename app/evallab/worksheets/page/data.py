"""Worksheets as a student's browser gets them: the questions, and nothing that tells an answer."""

from functools import lru_cache

import numpy as np

from evallab.api.encoding import Payload
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import ScoredSystem
from evallab.core.display.notation import Notation
from evallab.widgets.chart.curves import roc_space
from evallab.widgets.strip.sweep_table import rows_at, sweep_table
from evallab.worksheets.export.outline import question_numbers
from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.model.answer_keys import Variant
from evallab.worksheets.model.questions import (
    EditInput,
    GridInput,
    Input,
    Question,
    Table,
    ThresholdInput,
)
from evallab.worksheets.variants.worksheet import Worksheet, freeze

PRACTISED = {skill: kind.name for skill, kind in KIND_OF_SKILL.items() if kind.is_computed}
_ROC_SPACE = roc_space()


def sheet_entry(sheet: Worksheet, gives_own_variant: bool) -> Payload:
    return {
        "name": sheet.name,
        "title": sheet.title,
        "summary": sheet.spec.summary,
        "minutes": sheet.spec.minutes,
        "questions": sheet.question_count,
        "withhold": sheet.withhold,
        "varies": sheet.varies,
        "givesOwnVariant": gives_own_variant,
    }


def scored_system(shape: ThresholdInput) -> ScoredSystem:
    if not shape.dataset:
        return ScoredSystem("", shape.positive, np.array(shape.gold), np.array(shape.scores))
    scored = bundled_datasets()[shape.dataset].scored
    return next(system for system in scored if system.name == shape.system)


@lru_cache(maxsize=128)
def _strip(shape: ThresholdInput) -> Payload:
    system = scored_system(shape)
    texts = bundled_datasets()[shape.dataset].texts if shape.dataset else None
    table = sweep_table(system, texts)
    # Every row, so that any threshold that is typed has its matrix without the server.
    rows = rows_at(system.sweep, np.union1d(system.ranking, table["stops"][-1:]))
    return {"sweep": {**table, "complete": True, "rows": rows}}


def _table(table: Table) -> Payload:
    return {**vars(table), "rows": [[{**vars(cell)} for cell in row] for row in table.rows]}


def _input(shape: Input) -> Payload:
    shown = {"kind": type(shape).__name__.removesuffix("Input").lower(), **vars(shape)}
    if isinstance(shape, GridInput | EditInput):
        return {**shown, "table": _table(shape.table)}
    return {**shown, **_strip(shape)} if isinstance(shape, ThresholdInput) else shown


def paper_payload(variant: Variant) -> Payload:
    """For `paper.js`. Of the keys it tells only how many hints there are."""
    paper = variant.paper
    numbers = question_numbers(paper)

    def question_payload(question: Question) -> Payload:
        shown = {"number": numbers[question.id], "input": _input(question.input)}
        return {**vars(question), **shown, "tables": list(map(_table, question.tables))}

    exercises = [
        {
            **vars(exercise),
            "tables": list(map(_table, exercise.tables)),
            "questions": [question_payload(question) for question in exercise.questions],
        }
        for exercise in paper.exercises
    ]
    return {**vars(paper), "exercises": exercises, "rocSpace": _ROC_SPACE}


def sheet_payload(sheet: Worksheet, seed: int, notation: Notation) -> Payload:
    paper = paper_payload(freeze(sheet, seed, notation))
    for exercise, spec in zip(paper["exercises"], sheet.spec.exercises, strict=True):
        exercise["page"] = spec.page
    return paper
