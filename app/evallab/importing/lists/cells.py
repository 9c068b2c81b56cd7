"""One list's text, cut into cells. Whether the first ones are a heading is not yet decided."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import quote, unquote

from evallab.importing.limits import quoted
from evallab.importing.lists import wrappers
from evallab.importing.lists.labels import UnclearError, number

LONGEST_LIST = 4000

# A quote closes only before a separator, so that 'don't know' is one label.
_QUOTED = re.compile(
    r"""(?<![^\s,;=:\[({])(?:["“”„«]([^\n]*?)["“”»]|['‘’\u201a]([^\n]*?)['‘’])(?![^\s,;:.\])}])"""
)
# Of a table in LaTeX or Markdown, or drawn between the labels. R&D and n/a are labels.
_RULES = (r" *\| *", r"(?<!\S)& *| +&", r" +[/·•] +", r"(?<=\w) +[–—-] +(?=-?\w)")


class Cells(NamedTuple):
    labels: list[str]
    # A space, a comma, or a tab for any table. Empty if a colon, brackets or numbering show where
    # the labels begin.
    separator: str
    in_quotes: frozenset[str]


def _unquoted(cell: str) -> str:
    return _QUOTED.sub(lambda found: unquote(found[1] or ""), cell).strip()


def _with_plain_separators(text: str) -> str:
    # A sentence's full stop, unlike that of U.S.
    if text.endswith(".") and not re.search(r"\.(?!\d)", text[:-1]):
        text = text[:-1].rstrip()
    if re.search("[,;]", text):
        is_label = text.count(re.split("[,;]", text)[-1].strip()) > 1
        return text if is_label else re.sub(r",? (?:and|und) (?=[^\s,]+$)", ", ", text)
    for rule in _RULES if " " in text else (*_RULES, "&"):
        if re.search(rule, text) and "\t" not in text:
            return "\n".join(re.sub(rule, "\t", line).strip() for line in text.split("\n")).strip()
    return text


def _has_a_label_a_line(key: str, lines: Sequence[str]) -> bool:
    """Otherwise the spaces in these lines part labels."""
    rows = [line.casefold().split() for line in lines]
    later = {word for row in rows[1:] for word in row}
    # A first line that shares no word with the rest is a heading, or else one label.
    phrases = [row for row in rows[len(rows) > 2 and later.isdisjoint(rows[0]) :] if len(row) > 1]
    pairs = {pair for row in phrases for pair in pairwise(row)}
    are_numbers = None not in (number(word) for row in phrases for word in row)
    if not phrases or are_numbers or any(pair[::-1] in pairs for pair in pairs):
        return not phrases
    if '"' in lines[-1] or any(len(set(row)) < len(row) for row in phrases):
        return False
    if 1 < len(set(lines)) < len(lines):
        return True
    answers = {"One label": '"' + '"\n"'.join(lines) + '"', "Several": " ".join(lines)}
    raise UnclearError(
        f"Is {quoted(' '.join(phrases[0]))} one label, or several?",
        {answer: {key: text} for answer, text in answers.items()},
    )


def _is_table(rows: Sequence[Sequence[str]], separator: str) -> bool:
    """Unlike a long list that goes on in further lines."""
    later = {cell for row in rows for cell in row[1:]}
    numbers = [int(cell) for cell in rows[0] if re.fullmatch("[0-9]{1,9}", cell)]
    return sum(len(row) > 1 for row in rows) > 1 and (
        separator == "\t"
        or all(len(row) > 2 and row[0] not in later and number(row[0]) is None for row in rows)
        or (len(set(map(len, rows[1:]))) == 1 and len(rows) > len(rows[1]) and all(rows[0]))
        or (len(numbers) > 3 and numbers == sorted(set(numbers)))
    )


def _split(key: str, text: str) -> tuple[list[str], str]:
    """Spaces separate labels only in a list that has no other separator."""
    lines = text.split("\n")
    separator = "," if re.search("[,;]", text) else "\t" if "\t" in text else " "
    if separator == " " and len(lines) > 1 and _has_a_label_a_line(key, lines):
        return lines, "\t"
    rows = [re.split(" " if separator == " " else r" ?[,;]\s*| ?\t ?", line) for line in lines]
    if _is_table(rows, separator):
        raise ValueError(
            "This text has several lists, or it also has the numbers of the items. Keep only one "
            "list."
        )
    return [cell for row in rows for cell in (row if row[-1] else row[:-1])], separator


def _check(cell: str, position: int) -> None:
    if not _unquoted(cell):
        raise ValueError(f"Item {position} is empty.")
    bare = _QUOTED.sub("", cell)
    if re.match(r"[\"“”„«'‘’\u201a]", bare):
        raise ValueError(f"Item {position} opens a quote that is not closed: {quoted(cell)}.")
    if re.search(r"\.\.\.|…|\\[lc]?dots", bare):
        raise ValueError(f"Some items are missing at {quoted(cell)}. Give the whole list.")


def read_cells(key: str, typed: str, others: Sequence[str], *, as_scores: bool) -> Cells:
    if len(typed) > LONGEST_LIST:
        raise ValueError(f"A list can have at most {LONGEST_LIST:,} characters.")
    # Escaped, what stands in quotes is no separator and no bracket.
    text = _QUOTED.sub(
        lambda found: f'"{quote(found[1] or found[2] or "", "", errors="replace")}"',
        wrappers.without_markup(typed),
    )
    if as_scores and not re.search(r"\.\d|\d,\d+,\d", text):
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    whole = wrappers.without_bullets(text)
    text = wrappers.without_caption(wrappers.without_numbering(whole), others)
    text = wrappers.without_brackets(wrappers.without_numbering(text))
    cells, separator = _split(key, _with_plain_separators(text))
    # Spaces may stand inside a name, but between numbers they can only separate.
    cells = [part for cell in cells for part in re.split(r"(?<=\d) (?=[-.\d]+(?: |$))", cell)]
    for position, cell in enumerate(cells, 1):
        _check(cell, position)
    in_quotes = frozenset(_unquoted(cell) for cell in cells if cell[0] == '"')
    return Cells(list(map(_unquoted, cells)), separator * (text == whole), in_quotes)
