"""A room's results for a spreadsheet: a row for each different answer to each poll."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from evallab.core.display.notation import decimal
from evallab.core.spreadsheet import as_text, csv_bytes
from evallab.polls.store import Poll, Store
from evallab.worksheets import RawAnswer

_HEADS = ("poll", "round", "question", "group", "right", "answer", "count", "share", "given", "key")
_VERDICTS = {True: "yes", False: "no", None: ""}


def _written(answer: RawAnswer) -> str:
    if isinstance(answer, dict):
        # Without a tap's tolerance.
        return " ".join(f"{name}={value.partition('±')[0]}" for name, value in answer.items())
    if isinstance(answer, list):
        return "option " + " and ".join(str(int(position) + 1) for position in answer)
    # A spreadsheet would take 7/20 for a date.
    return as_text(answer) if "/" in answer else answer


def _table(table: Mapping[str, Any]) -> str:
    if table["kind"] == "matrix" and table["rows"][0][0]["symbol"]:
        cells = (cell for row in table["rows"] for cell in row if cell["text"])
        entries = [f"{cell['symbol'] or cell['name']}={cell['text']}" for cell in cells]
    else:
        rows = zip(table["row_labels"], table["rows"], strict=True)
        entries = [f"{name}: {' '.join(cell['text'] for cell in row)}" for name, row in rows]
    return f"{table['caption']} {', '.join(entries)}".strip()


def _given(poll: Poll) -> str:
    """Returns the poll's numbers, which tell two polls with one question apart."""
    own = poll.shown["input"].get("table")
    tables = poll.shown["tables"] or ([own] if own else [])
    return "; ".join(map(_table, tables)) or str(poll.shown["story"])


def _key(poll: Poll) -> str:
    results = poll.results or {}
    if "options" in poll.shown["input"]:
        right = [str(i) for i, group in enumerate(results.get("groups", ())) if group["right"]]
        return _written(right) if right else ""
    return _written(results.get("key", ""))


def _rows(store: Store, code: str) -> Iterator[tuple[object, ...]]:
    yield _HEADS
    # A poll that nobody answered has no row, so it takes no number.
    numbers: dict[int, int] = {}
    for poll in reversed(store.polls(code)):
        answers = store.answers(poll.id)
        everyone = sum(one.voters for one in answers)
        facts = (_given(poll), _key(poll))
        for answer, label, right, voters in answers:
            share = decimal(Fraction(voters, everyone))
            number = numbers.setdefault(poll.number, len(numbers) + 1)
            about = (number, poll.round, poll.shown["prompt"])
            yield (*about, label, _VERDICTS[right], _written(answer), voters, share, *facts)


def results_csv(store: Store, code: str) -> bytes:
    return csv_bytes(_rows(store, code))
