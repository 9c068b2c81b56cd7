"""Finds the characters that typst's own fonts lack. It would print a box for each, and not warn."""

import re
import unicodedata
from collections.abc import Iterable

import typst

_MOST_NAMED = 12
_MOST_PLACES = 3


def _lacking(characters: list[str]) -> list[str]:
    """Under a PDF/A standard a missing glyph is an error, here on that character's own line."""
    probe = "\n".join(f'#"\\u{{{ord(character):x}}}"#parbreak()' for character in characters)
    try:
        typst.compile(probe.encode(), ignore_system_fonts=True, pdf_standards="a-2b")
    except typst.TypstError as error:
        lines = {int(line) for line in re.findall(r"\.typ:(\d+):", error.diagnostic)}
        return [characters[line - 1] for line in sorted(lines)]
    return []


def _named(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f'"{character}" ({name})' if character.isprintable() else name


def _text_in(content: object) -> str:
    if isinstance(content, dict | list | tuple):
        return "".join(map(_text_in, content.values() if isinstance(content, dict) else content))
    return str(content)


def glyph_notices(parts: Iterable[tuple[str, object]]) -> list[str]:
    """Takes (place, content) pairs, where the content is JSON data that is printed."""
    places: dict[str, list[str]] = {}
    for place, content in parts:
        for character in re.sub(r"[ -~\t\r\n]", "", _text_in(content)):
            places.setdefault(character, []).append(place)
    lacking = _lacking(list(places))
    notices = []
    for character in lacking[:_MOST_NAMED]:
        found = list(dict.fromkeys(places[character]))
        more = f" and {len(found) - _MOST_PLACES} more" if found[_MOST_PLACES:] else ""
        where = ", ".join(found[:_MOST_PLACES]) + more
        notices.append(f"The fonts lack {_named(character)}, which prints as a box in {where}.")
    if rest := lacking[_MOST_NAMED:]:
        notices.append(f"The fonts also lack: {' '.join(rest)}")
    return notices
