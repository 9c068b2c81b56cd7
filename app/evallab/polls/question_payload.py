"""A poll as the phones get it: the question, and nothing that tells the answer."""

import json
from dataclasses import asdict

import numpy as np

from evallab.api.encoding import Payload, encode
from evallab.polls.build_question import PollQuestion
from evallab.polls.questions import AnyThreshold, QuestionSpec
from evallab.widgets.strip.sweep_table import rows_at, sweep_table
from evallab.worksheets import Input, ThresholdInput
from evallab.worksheets.page.data import scored_system

# A finger cannot tell more stops apart, and 300 phones share one access point.
_EVERY_NTH_STOP = 5


def _light_sweep(shape: ThresholdInput) -> Payload:
    system = scored_system(shape)
    whole = sweep_table(system)
    stops = np.union1d(whole["stops"][::_EVERY_NTH_STOP], [*whole["ticks"], whole["stops"][-1]])
    if whole["items"]:
        return {**whole, "stops": stops}
    known = np.union1d(stops, system.sign * np.array([shape.start, *shape.stops]))
    return {**whole, "stops": stops, "complete": False, "rows": rows_at(system.sweep, known)}


def _input(shape: Input, spec: QuestionSpec) -> Payload:
    fields = {"kind": type(shape).__name__.removesuffix("Input").lower(), **asdict(shape)}
    if isinstance(spec, AnyThreshold):
        return {**fields, "sweep": spec.sweep.model_dump()}
    return {**fields, "sweep": _light_sweep(shape)} if isinstance(shape, ThresholdInput) else fields


def question_payload(question: PollQuestion, spec: QuestionSpec) -> Payload:
    """Returns plain JSON values, which compare equal to those that were stored."""
    payload = {
        "prompt": question.prompt,
        "story": question.story,
        "tables": [asdict(table) for table in question.tables],
        "input": _input(question.input, spec),
        "withheld": question.withheld,
        "notation": spec.notation,
    }
    return dict(json.loads(encode(payload)))
