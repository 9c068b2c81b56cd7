"""Makes the form's changes in a sheet's text. All else stays as it was typed, comments too."""

import json
import tomllib
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated, Any

import tomlkit
from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError
from pydantic_core import to_json
from tomlkit.exceptions import TOMLKitError

from evallab.api.encoding import Payload
from evallab.api.request import RefusedError
from evallab.teach.form_lists import LIST_KEYS, data_tables, typed_values
from evallab.worksheets import TOO_DEEP, nests_too_deeply, parse_toml, syntax_fault

# The parser that keeps comments is slow, and anyone may use the form.
MOST_CHARACTERS = 40_000
_UNFIT = "The form cannot make this change, because of how the file is written. Make it under Text."


class FormError(RefusedError):
    """The form cannot show this text, or cannot make this change to it."""


class Change(BaseModel):
    """None removes what is there. The place just past a list's end adds to it."""

    place: list[int | str] = Field(min_length=1, max_length=8)
    value: JsonValue


_CHANGES: TypeAdapter[list[Change]] = TypeAdapter(Annotated[list[Change], Field(max_length=300)])


def table_of(text: str) -> dict[str, Any]:
    if len(text) > MOST_CHARACTERS:
        raise FormError(
            f"The form's limit is {MOST_CHARACTERS:,} characters. Edit this sheet under Text."
        )
    try:
        return parse_toml(text, float)
    except tomllib.TOMLDecodeError as error:
        line, message = syntax_fault(error, text)
        raise FormError(f"Fix line {line} under Text first. {message}") from None
    except ValueError:
        raise FormError(TOO_DEEP) from None


def _make(change: Change, table: Any, value: object) -> None:
    *way, last = change.place
    for step in way:
        table = table[step]
    if change.value is None:
        if isinstance(last, int) or last in table:
            del table[last]
    elif last == len(table):
        table.append(value)
    else:
        table[last] = value


def _written(change: Change) -> object:
    """A range stays on its count's line. Whatever else is a table gets a heading."""
    if isinstance(change.value, dict) and "from" in change.value:
        in_line = tomlkit.inline_table()
        in_line.update(change.value)
        return in_line
    return change.value


def _lists_read(changes: Sequence[Change], table: dict[str, Any]) -> Iterator[Change]:
    """Puts lists in place of what was typed for them, once `table` has every change."""
    if any(change.place[-1] in LIST_KEYS for change in changes):
        for place, data in data_tables(table):
            for key, value in typed_values(data).items():
                yield Change(place=[*place, key], value=value)


def edited(text: str, changes: Sequence[Change]) -> str:
    expected = table_of(text)
    if not changes:
        return text
    if any(nests_too_deeply(change.value) for change in changes):
        raise FormError(TOO_DEEP)
    try:
        document = tomlkit.parse(text if text.endswith("\n") or not text else f"{text}\n")
        for change in chain(changes, _lists_read(changes, expected)):
            _make(change, document, _written(change))
            _make(change, expected, change.model_copy(deep=True).value)
        result = tomlkit.dumps(document)
        is_faithful = _without_empty_lists(tomllib.loads(result)) == _without_empty_lists(expected)
    except (TOMLKitError, LookupError, TypeError, ValueError, AttributeError):
        raise FormError(_UNFIT) from None
    if not is_faithful:
        raise FormError(_UNFIT)
    return result


def text_and_table(text: str, changes_as_json: str) -> Payload:
    """The form's job."""
    try:
        changes = _CHANGES.validate_json(changes_as_json)
    except ValidationError:
        raise FormError(
            "These changes cannot be read. They may have too many lists inside lists.", 400
        ) from None
    text = edited(text, changes)
    # Pydantic writes whatever TOML can hold, dates and `inf` too.
    return {"text": text, "table": json.loads(to_json(table_of(text), inf_nan_mode="null"))}


def _without_empty_lists(value: Any) -> Any:
    """A list of headed tables vanishes with its last entry."""
    if isinstance(value, dict):
        return {key: _without_empty_lists(each) for key, each in value.items() if each != []}
    return list(map(_without_empty_lists, value)) if isinstance(value, list) else value
