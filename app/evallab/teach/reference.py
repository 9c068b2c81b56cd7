"""The format's reference beside the editor: a whole exercise for each kind of data and question."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, get_args

import tomlkit
from markupsafe import Markup
from pydantic import BaseModel

from evallab.core.markup import tag
from evallab.worksheets import KIND_OF_SKILL, AnyData, QuestionSpec

_DATA_SPECS = {spec.__name__.removesuffix("Data").lower(): spec for spec in get_args(AnyData)}


def _keys(spec: type[BaseModel], *, besides: set[str]) -> list[str]:
    """Read from the schema, so that the list cannot fall behind it."""
    return [each.alias or name for name, each in spec.model_fields.items() if name not in besides]


def _entry(name: str, about: str, keys: list[str], data: Any, question: Any) -> Markup:
    given = {"data": data} if data else {}
    exercise = {"id": name, "title": about.rstrip("."), **given, "question": [question]}
    return tag(
        "details",
        tag("summary", tag("code", name), " ", about),
        tag("p", f"Keys: {', '.join(keys) or 'no extra keys'}.", class_="note prose"),
        tag("pre", tomlkit.dumps({"exercise": [exercise]}), tabindex=0),
        tag("button", "Add it to the sheet", type="button", class_="button"),
    )


@cache
def reference() -> Markup:
    content = tomllib.loads(Path(__file__).with_name("reference.toml").read_text(encoding="utf-8"))
    samples = {kind: {"kind": kind, **each["data"]} for kind, each in content["data"].items()}
    data, questions = [], []
    for kind, each in content["data"].items():
        keys = _keys(_DATA_SPECS[kind], besides={"kind"})
        data.append(_entry(kind, each["about"], keys, samples[kind], each["question"]))
    for ask, each in content["question"].items():
        keys = _keys(KIND_OF_SKILL[ask].spec, besides=set(QuestionSpec.model_fields))
        sample = samples.get(each.get("on"), each.get("data"))
        questions.append(
            _entry(ask, each["about"], keys, sample, {"ask": ask, **each.get("with", {})})
        )
    return (
        Markup().join(tag("p", text) for text in content["general"])
        + tag("h3", "Kinds of data")
        + tag("div", *data)
        + tag("h3", "Kinds of question")
        + tag("div", *questions)
        + tag("p", f"All values of “ask”: {', '.join(KIND_OF_SKILL)}.", class_="note prose")
    )
