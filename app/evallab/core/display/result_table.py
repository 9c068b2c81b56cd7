"""A table of results, before it is written as a page, text, CSV, Markdown or LaTeX."""

from collections.abc import Sequence
from dataclasses import dataclass

from evalcore import Interval, Undefined, Value
from evallab.core.display.notation import decimal
from evallab.core.display.significance import p_alone

NO_INTERVAL = "no interval"
DOES_NOT_APPLY = "–"


def written_ends(interval: Interval) -> list[str]:
    """With the digits that it takes to tell them apart."""
    places = next(n for n in range(3, 16) if decimal(interval.low, n) != decimal(interval.high, n))
    return [decimal(end, places) for end in interval]


@dataclass(frozen=True)
class Estimate:
    """A metric's value, with its 95% interval or its standard deviation over parts."""

    key: str
    value: Value
    interval: Interval | Undefined | None = None
    deviation: float | Undefined | None = None

    @property
    def margin(self) -> str:
        if isinstance(self.value, Undefined):
            return ""
        if isinstance(self.interval, Interval):
            return f"[{', '.join(written_ends(self.interval))}]"
        if isinstance(self.interval, Undefined):
            return f"({NO_INTERVAL})"
        return f"± {decimal(self.deviation)}" if isinstance(self.deviation, float) else ""


@dataclass(frozen=True)
class PValue:
    value: float | Undefined


# Text may be a user's. None does not apply.
Entry = str | int | Estimate | PValue | None


def written(entry: Entry) -> str:
    """Without an estimate's margin."""
    match entry:
        case Estimate():
            return decimal(entry.value)
        case PValue(value=p):
            return decimal(p) if isinstance(p, Undefined) else p_alone(p)
        case int():
            return f"{entry:,}"
    return DOES_NOT_APPLY if entry is None else entry


def margin_of(entry: Entry) -> str:
    return entry.margin if isinstance(entry, Estimate) else ""


def in_one_line(entry: Entry) -> str:
    return " ".join(filter(None, (written(entry), margin_of(entry))))


@dataclass(frozen=True)
class ResultTable:
    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[Entry]]
    notes: Sequence[str] = ()
    # What qualifies its numbers. These stand in its caption in every format, before the notes.
    caveats: Sequence[str] = ()

    def column(self, position: int) -> list[Entry]:
        return [row[position] for row in self.rows]

    def is_text(self, position: int) -> bool:
        return any(isinstance(entry, str) for entry in self.column(position))
