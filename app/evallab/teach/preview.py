"""The job that draws a sheet's preview, or finds its faults."""

from dataclasses import asdict, replace

from evallab.api.encoding import Payload
from evallab.core.display.notation import Notation
from evallab.teach.form_faults import faults_in_form
from evallab.teach.sheet import SheetFile
from evallab.worksheets import Fault, Key, NumbersRule, PointsRule, SheetError, freeze
from evallab.worksheets.page.data import paper_payload


def _fault(fault: Fault) -> Payload:
    with_place = str(replace(fault, file="", line=None))
    return {"line": fault.line, "message": fault.message, "text": with_place}


def _key(key: Key) -> Payload:
    mistakes = key.rule.all_mistakes if isinstance(key.rule, NumbersRule | PointsRule) else ()
    return {
        "text": key.text,
        "answer": key.answer,
        "solution": {"steps": key.solution, "link": key.link, "lights": asdict(key.lights)},
        "mistakes": list(dict.fromkeys(mistake.name for mistake in mistakes)),
    }


def preview(file: SheetFile, seed: int, notation: Notation) -> Payload:
    try:
        sheet = file.load()
        variant = freeze(sheet, seed, notation)
        keys = {name: _key(key) for name, key in variant.keys.items()}
    except SheetError as error:
        in_form = faults_in_form(file.text, error.faults)
        return {"faults": list(map(_fault, error.faults)), "inForm": in_form}
    shown = {"paper": paper_payload(variant), "keys": keys, "varies": sheet.varies}
    return {"faults": [], "variant": shown}
