"""Which labels are one class, and how a list is written so that it has one reading."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal

_NUMBER = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?")
_MINUS = re.compile(r"^[−\u2010-\u2014](?=\.?[0-9])")


class UnclearError(Exception):
    """A question for whoever typed the lists. Each answer has the texts that settle it."""

    def __init__(self, question: str, answers: Mapping[str, Mapping[str, str]]) -> None:
        super().__init__(question)
        self.answers = answers


def number(label: str) -> Decimal | None:
    text = _MINUS.sub("-", label)
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def identity(label: str) -> Decimal | str:
    """The same for `Spam` and `spam`, for `1`, `+1` and `1.0`, and for any dash in `-1`."""
    plain = " ".join(unicodedata.normalize("NFKC", label).casefold().split())
    return plain if (value := number(label)) is None else value


def class_names(labels: Iterable[str]) -> dict[Decimal | str, str]:
    """Each class's shortest spelling, by its identity: numbers in order, then words."""
    names: dict[Decimal | str, str] = {}
    for label in sorted(dict.fromkeys(labels), key=len):
        names.setdefault(identity(label), label)
    return {key: names[key] for key in sorted(names, key=lambda key: (isinstance(key, str), key))}


def written(labels: Iterable[str], in_quotes: Collection[str]) -> str:
    cells = (f'"{x}"' if x in in_quotes or re.search(r"[,;(\[{]", x) else x for x in labels)
    return f"[{', '.join(cells)}]"
