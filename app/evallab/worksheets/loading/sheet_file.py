"""From a worksheet file to a checked worksheet, or to faults that say where it goes wrong."""

import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.loading.line_numbers import line_numbers, nearest_line
from evallab.worksheets.loading.shapes import syntax_fault, wanted_shape
from evallab.worksheets.model.errors import Fault, FieldError, Place, ShapeError, SheetError
from evallab.worksheets.model.schema.sheet import SheetSpec
from evallab.worksheets.variants.worksheet import Worksheet, try_out

MAX_BYTES = 1_000_000

_QUESTION_SPECS = {skill: kind.spec for skill, kind in KIND_OF_SKILL.items()}
_MOST_FAULTS = 20
# Twice what any sheet or tour needs, and far short of what would exhaust Python's stack.
_DEEPEST = 16
TOO_DEEP = "A number or a key is far too long, or there are too many lists inside lists."
# The parser's time grows with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(r"""(?:\. *(?:[\w-]++|"[^"\n]{0,60}"|'[^'\n]{0,60}') *){30}""")
_MESSAGES = {
    "missing": "This is missing.",
    "string_type": "This must be text in quotes.",
    "int_type": "This must be a whole number, without quotes.",
    "bool_type": "This must be true or false, without quotes.",
    "tuple_type": "This must be a list. Write […], or tables with headings like [[…]].",
    "dict_type": "This must be a table.",
    "model_type": "This must be a table.",
    "string_pattern_mismatch": "Use up to 40 letters (a to z), digits, - and _.",
    "string_too_short": "This must not be empty.",
    "string_too_long": "This can have at most {max_length} characters.",
    "extra_forbidden": "There is no such key.",
    "too_short": "This needs at least {min_length}, but it has {actual_length}.",
    "too_long": "This can have at most {max_length} entries.",
}


def read_sheet(path: Path) -> Worksheet:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SheetError(Fault(str(path), f"Cannot read the file: {error.strerror}.")) from None
    return load_sheet(content, str(path))


def load_sheet(content: str | bytes, file: str) -> Worksheet:
    """`file` is what faults call it; less folder and ending, it is the sheet's name. Cached."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > MAX_BYTES:
        raise SheetError(Fault(file, "The file is too large. The limit for a sheet is 1 MB."))
    loaded = _load(data, file)
    if isinstance(loaded, Worksheet):
        return loaded
    raise SheetError(*loaded)


@lru_cache(maxsize=256)
def _load(data: bytes, file: str) -> Worksheet | tuple[Fault, ...]:
    """Faults are returned, and so cached: a broken sheet is not tried anew for each visitor."""
    try:
        text = data.decode("utf-8-sig")
        table = parse_toml(text, Decimal)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        return (Fault(file, "This is not UTF-8 text. Save the file as UTF-8.", line=line),)
    except tomllib.TOMLDecodeError as error:
        line, message = syntax_fault(error, text)
        return (Fault(file, message, line=line),)
    except (ValueError, ArithmeticError):
        return (Fault(file, TOO_DEEP),)
    try:
        spec = SheetSpec.model_validate(table, context=_QUESTION_SPECS)
        return try_out(PurePath(file).stem, spec, text)
    except ValidationError as error:
        problems = _problems(error)
    except FieldError as error:
        problems = [error]
    lines = line_numbers(text)
    return tuple(_fault(problem, file, table, lines) for problem in problems[:_MOST_FAULTS])


def nests_too_deeply(value: object, room: int = _DEEPEST) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return not room or any(nests_too_deeply(part, room - 1) for part in parts)


def parse_toml(text: str, parse_float: Callable[[str], object]) -> dict[str, Any]:
    """Raises ValueError, of which TOMLDecodeError is one kind."""
    if not _ENDLESS_KEY.search(text):
        with suppress(RecursionError):
            table = tomllib.loads(text, parse_float=parse_float)
            if not nests_too_deeply(table):
                return table
    raise ValueError(TOO_DEEP)


def _problems(error: ValidationError) -> list[FieldError]:
    details = error.errors(include_url=False, include_input=False)
    # A list whose entries failed is also reported as too short, which only misleads.
    around = {detail["loc"][:n] for detail in details for n in range(len(detail["loc"]))}
    return [plain_problem(detail) for detail in details if detail["loc"] not in around]


def plain_problem(detail: ErrorDetails) -> FieldError:
    context = detail.get("ctx", {})
    cause = context.get("error")
    if isinstance(cause, FieldError):
        return cause.within(*detail["loc"])
    message = _MESSAGES.get(detail["type"], "").format_map(context) or f"{detail['msg']}."
    key = next((part for part in reversed(detail["loc"]) if isinstance(part, str)), None)
    is_misshapen = detail["type"] == "missing" or detail["type"].endswith("_type")
    shape = wanted_shape(key) if is_misshapen or isinstance(cause, ShapeError) else ""
    in_form = str(cause or message).replace(", without quotes", "")
    return FieldError(f"{cause or message}{shape}", *detail["loc"], in_form=in_form)


def _fault(problem: FieldError, file: str, table: dict[str, Any], lines: dict[Place, int]) -> Fault:
    place, exercise = problem.place, ""
    if len(place) > 1 and place[0] == "exercise" and isinstance(place[1], int):
        written = table["exercise"][place[1]]
        name = written.get("id") if isinstance(written, dict) else None
        exercise = name if isinstance(name, str) and name else str(place[1] + 1)
        place = place[2:]
    field = "".join(f" {part + 1}" if isinstance(part, int) else f", {part}" for part in place)
    line = nearest_line(problem.place, lines)
    return Fault(file, str(problem), exercise, field[2:], line, problem.place, problem.in_form)
