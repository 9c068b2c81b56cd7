"""CSV that is safe to open in a spreadsheet."""

import re
from collections.abc import Iterable

_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[+-]?\d+)?")
_FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")
# All but a short whole number, which comes back as it was typed.
_READ_AS_NUMBER = re.compile(r"(?![1-9]\d{0,10}$)-?[\d.,(][\d\s.,:/%()eE+-]*")


def as_text(text: str) -> str:
    """Guards a name such as 007 or 3-4, which a spreadsheet would turn into a number or a date."""
    return f"'{text}" if _READ_AS_NUMBER.fullmatch(text) else text


def _field(cell: object) -> str:
    if cell is None or cell != cell:
        return ""
    text = str(cell)
    if text == "-" or _NUMBER.fullmatch(text):
        return text
    if _FORMULA_START.match(text):
        text = f"'{text}"
    # Spreadsheets may also split at semicolons and tabs, where a formula could then begin.
    return '"' + text.replace('"', '""') + '"' if re.search('[",;\t\r\n]', text) else text


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Rows as UTF-8 CSV, with the byte-order mark that Excel needs to read accents.

    Text that would run as a formula gets a leading apostrophe. Numbers stay numbers, also when
    they come as text such as "-0.250". None and NaN become empty cells.
    """
    text = "".join(",".join(map(_field, row)) + "\r\n" for row in rows)
    return text.encode("utf-8-sig", errors="replace")
