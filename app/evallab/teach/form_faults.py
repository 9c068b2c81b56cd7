"""A sheet's faults as the form shows them: at its own fields, and with no word about TOML."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

from evallab.api.encoding import Payload
from evallab.importing.lists import UnclearError
from evallab.teach.form_edits import FormError, table_of
from evallab.teach.form_lists import LIST_KEYS, read_typed
from evallab.worksheets import Fault


def _of_typed_lists(data: dict[str, Any], place: Sequence[str | int]) -> list[Payload]:
    try:
        problems = read_typed(data).problems
    except UnclearError as unclear:
        question = {"text": str(unclear), "answers": unclear.answers}
        return [{"place": [*place, "gold"], "message": str(unclear), "question": question}]
    return [{"place": [*place, key], "message": cause} for key, cause in problems.items()]


def _in_form(fault: Fault, table: Any) -> list[Payload]:
    place, message = fault.place, fault.in_form or fault.message
    with suppress(LookupError, TypeError):
        *around, key = place or [""]
        holder: Any = reduce(lambda inner, step: inner[step], around, table)
        if key in LIST_KEYS and isinstance(holder[key], str):
            return _of_typed_lists(holder, around) or [{"place": place, "message": message}]
        if isinstance(key, int) and around[-1] in LIST_KEYS:
            message = f"Item {key + 1}: {message}"
        elif key == "class" and key not in holder:
            place = (*place[:2], "data", "positive")
        elif key == "classes" and key not in holder:
            place = (*around, "gold")
    return [{"place": place, "message": message}]


def faults_in_form(text: str, faults: Sequence[Fault]) -> list[Payload]:
    try:
        table = table_of(text)
    except FormError as error:
        return [{"place": [], "message": str(error)}]
    # Lists that are read together have one message.
    return list({str(each): each for fault in faults for each in _in_form(fault, table)}.values())
