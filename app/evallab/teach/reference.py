"""The format's reference beside the editor: a whole exercise for each kind of data and question."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, get_args

import tomlkit
from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.worksheets import KIND_OF_SKILL, AnyData, QuestionSpec

_DATA_SPECS = {spec.__name__.removesuffix("Data").lower(): spec for spec in get_args(AnyData)}


def _keys(spec: type[BaseModel], *, besides: set[str]) -> list[str]:
    """Read from the schema, so that the list cannot fall behind it."""
    return [each.alias or name for name, each in spec.model_fields.items() if name not in besides]


def _entry(name: str, about: str, keys: list[str], data: Any, question: Any) -> Payload:
    given = {"data": data} if data else {}
    exercise = {"id": name, "title": about.rstrip("."), **given, "question": [question]}
    snippet = tomlkit.dumps({"exercise": [exercise]})
    return {"name": name, "about": about, "keys": keys, "snippet": snippet}


@cache
def reference() -> Payload:
    content = tomllib.loads(Path(__file__).with_name("reference.toml").read_text(encoding="utf-8"))
    samples = {kind: {"kind": kind, **each["data"]} for kind, each in content["data"].items()}
    data = [
        _entry(
            kind,
            each["about"],
            _keys(_DATA_SPECS[kind], besides={"kind"}),
            samples[kind],
            each["question"],
        )
        for kind, each in content["data"].items()
    ]
    questions = [
        _entry(
            ask,
            each["about"],
            _keys(KIND_OF_SKILL[ask].spec, besides=set(QuestionSpec.model_fields)),
            samples.get(each.get("on"), each.get("data")),
            {"ask": ask, **each.get("with", {})},
        )
        for ask, each in content["question"].items()
    ]
    return {
        "general": content["general"],
        "data": data,
        "question": questions,
        "skills": list(KIND_OF_SKILL),
    }
