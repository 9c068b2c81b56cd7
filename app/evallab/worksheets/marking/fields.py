"""Reads an answer of several fields, and says which of them are at fault."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from evallab.worksheets.marking.arithmetic import UnreadableError
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.reading import Reading

Entry = TypeVar("Entry")
# By field, every way to read what was typed there.
Readings = Mapping[str, Sequence[Reading]]


class UnreadableFieldsError(UnreadableError):
    def __init__(self, message: str, fields: Iterable[str]) -> None:
        super().__init__(message)
        self.fields = tuple(fields)


def typed_in(answer: object, name: str) -> object:
    """The field of a question that has only one is ""."""
    if not name:
        return answer
    return answer.get(name) if isinstance(answer, dict) else None


def read_fields(
    names: Iterable[str], answer: object, read: Callable[[str, object], Entry]
) -> dict[str, Entry]:
    entries, problems = {}, {}
    for name in names:
        typed = typed_in(answer, name)
        try:
            entries[name] = read(name, typed)
        except UnreadableError as error:
            is_blank = name and not (typed.strip() if isinstance(typed, str) else typed)
            problems[name] = "Some fields are still empty." if is_blank else str(error)
    if problems:
        raise UnreadableFieldsError(next(iter(problems.values())), filter(None, problems))
    return entries


def first_of(each: Mapping[str, Feedback]) -> Feedback:
    """The first field's feedback, about all the fields that it goes for."""
    first = next(iter(each.values()))
    return replace(first, fields=tuple(n for n, one in each.items() if n and one == first))


def some_wrong(wrong: Sequence[str], count: int, out_of: int, things: str) -> Feedback:
    verb = "is" if count == 1 else "are"
    message = f"{count} of the {out_of} {things} {verb} not correct yet."
    return Feedback(Verdict.WRONG, message, fields=tuple(wrong))
