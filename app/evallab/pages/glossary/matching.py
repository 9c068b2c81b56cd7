"""How well what somebody typed fits an entry's names."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

_SAME = {"i": "1", "one": "1", "ii": "2", "two": "2", "versus": "vs", "matrices": "matrix"}
# Fewer letters than this are found only at the start of a word, and never corrected.
_SHORTEST_PART = 4
_LEAST_SIMILARITY = 0.8

Words = tuple[str, ...]


class Matches(NamedTuple):
    # Positions among the entries, the best first.
    positions: list[int]
    # Whether no name contains the search, so that these only come near it.
    are_near: bool


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 2 and not word.endswith("ss") else word


@lru_cache(maxsize=2048)
def _words(text: str) -> Words:
    """So that "F-scores" and "f_score" are the same, as are "Prävalenz" and "Praevalenz"."""
    marked = unicodedata.normalize("NFKD", text.casefold().replace("β", " beta "))
    plain = re.sub(r"[\u0300-\u036f'’]", "", marked.replace("\u0308", "e"))
    return tuple(_singular(_SAME.get(word, word)) for word in re.findall(r"[^\W_]+\*?", plain))


def _exact_fit(name: Words, search: Words) -> float:
    """The whole name counts most, then its beginning, then any part. A short name goes first."""
    whole, wanted = "".join(name), "".join(search)
    if whole == wanted or sorted(name) == sorted(search):
        return 3
    share = min(len(wanted) / len(whole), 0.99)
    if whole.startswith(wanted):
        return 2 + share
    begins_words = all(any(word.startswith(part) for word in name) for part in search)
    return share if begins_words or (len(wanted) >= _SHORTEST_PART and wanted in whole) else 0


def _similarity(first: str, second: str) -> float:
    if min(len(first), len(second)) < _SHORTEST_PART:
        return 0
    matcher = SequenceMatcher(None, first, second)
    # The letters count in any order too, or "presicion" would be nearer to "prediction".
    if (letters := matcher.quick_ratio()) < _LEAST_SIMILARITY:
        return 0
    similarity = (letters + matcher.ratio()) / 2
    return similarity if similarity >= _LEAST_SIMILARITY else 0


def _near_fit(name: Words, search: Words) -> float:
    """A misspelt name, or one among other words, as in "what is recall"."""
    whole = "".join(name)
    if similarity := _similarity(whole, "".join(search)):
        return 1 + similarity
    runs = ("".join(search[i : i + len(name)]) for i in range(len(search)))
    among = len(whole) > 1 and any(run == whole or _similarity(whole, run) for run in runs)
    return among * len(whole) / (len(whole) + len("".join(search)))


def _ranked(
    fit: Callable[[Words, Words], float], search: Words, entries: Sequence[Sequence[str]]
) -> list[int]:
    """Of entries that fit equally, the one whose earlier name it is goes first."""
    best = [
        min((-fit(_words(name), search), place) for place, name in enumerate(names))
        for names in entries
    ]
    return sorted((i for i, (score, _) in enumerate(best) if score), key=best.__getitem__)


def find(search: str, entries: Sequence[Sequence[str]]) -> Matches:
    """Each entry is given as its names."""
    if not (wanted := _words(search)):
        return Matches([], are_near=False)
    if exact := _ranked(_exact_fit, wanted, entries):
        return Matches(exact, are_near=False)
    return Matches(_ranked(_near_fit, wanted, entries), are_near=True)
