"""Finds the wording that a text had when answers to it were first saved.

A program cannot tell new words from a new meaning, so the author says which texts are only
reworded. A record names the exact new text: after any further edit it no longer applies.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

_NAME_WITH_DIGITS = re.compile(r"[A-Za-z]_?[0-9]+(?:\.[0-9]+)?")
_NUMBER = re.compile(r"[0-9]+(?:[./][0-9]+)?")
_IN_BRACES = re.compile(r"\{[^{}]*\}")


def numbers_in(text: str) -> tuple[str, ...]:
    return tuple(_NUMBER.findall(text))


def data_in(text: str) -> tuple[str, ...]:
    """The numbers, without the digits of a name such as F1."""
    return numbers_in(_NAME_WITH_DIGITS.sub(" ", text))


def with_same_numbers(reworded: dict[str, str]) -> dict[str, str]:
    """Refuses a record of rewordings, from new text to first text, that changes a number."""

    def stated(text: str) -> set[str]:
        return {*data_in(_IN_BRACES.sub(" ", text)), *_IN_BRACES.findall(text)}

    for new, first in reworded.items():
        if changed := stated(new) ^ stated(first):
            raise ValueError(
                f'"{new[:60]}" and its first wording must have the same numbers. '
                f"Only one of them has {min(changed)[:60]}."
            )
    return reworded


@cache
def bundled_rewordings() -> Mapping[str, Mapping[str, str]]:
    """Those of the bundled sheets and the lessons, by the id of an exercise or a question."""
    return tomllib.loads((files("evallab_data") / "rewordings.toml").read_text(encoding="utf-8"))


def first_wording(text: str, name: str, reworded: Mapping[str, str]) -> str:
    """`name` is the id of the text's exercise or question, and `reworded` is its own record."""
    earlier = reworded.get(text, text)
    return bundled_rewordings().get(name, {}).get(earlier, earlier)
