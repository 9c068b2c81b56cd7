"""Finds the characters that typst's own fonts lack. It would print a box for each, and not warn."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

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


def glyph_notices(texts: Mapping[str, Iterable[str]]) -> list[str]:
    """`texts` holds what is printed, by the name of its place."""
    places: dict[str, list[str]] = {}
    for place, own in texts.items():
        for character in dict.fromkeys(re.sub(r"[ -~\t\r\n]", "", "".join(own))):
            places.setdefault(character, []).append(place)
    lacking = _lacking(list(places))
    notices = []
    for character in lacking[:_MOST_NAMED]:
        found = places[character]
        more = f" and {len(found) - _MOST_PLACES} more" if found[_MOST_PLACES:] else ""
        where = ", ".join(found[:_MOST_PLACES]) + more
        notices.append(f"The fonts lack {_named(character)}, which prints as a box in {where}.")
    if rest := lacking[_MOST_NAMED:]:
        notices.append(f"The fonts also lack: {' '.join(rest)}")
    return notices
