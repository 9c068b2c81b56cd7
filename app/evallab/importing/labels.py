"""Cells into classes: which spellings mean the same, and which class convention calls positive."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from evallab.importing.limits import MAX_CLASSES, ReadingError, listed, quoted, sizes_listed
from evallab.importing.numbers import as_number

_YES_WORDS = {"true", "yes", "positive", "pos", "wahr", "ja", "positiv", "vrai", "oui", "verdadero"}
_NO_WORDS = {"false", "no", "negative", "neg", "falsch", "nein", "negativ", "faux", "non", "falso"}
# Alone, these could be anything: 1 beside 2, T for tumour.
_PAIRS = ({"1", "0"}, {"1", "-1"}, {"y", "n"}, {"t", "f"}, {"+", "-"})
_YES = _YES_WORDS | {"1", "y", "t", "+"}
_NO_LABEL = {"", "?", "#n/a", "#nv", "<na>"}
_MAYBE_NO_LABEL = {"na", "nan", "n/a", "null", "-"}
# Case and spacing multiply the spellings of a class, but not beyond this.
MOST_SPELLINGS = 20 * MAX_CLASSES
# Text that is copied from a web page may hold these.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060]")
_AROUND = " .!,;*`'\"“”‘’()[]"
# LABEL_1 is Hugging Face's name for a class that it knows only by its number.
_PREFIX = re.compile(r"^(?:__label__|label_(?=\d+$)|(?:answer|label|class|category|prediction):)")


def key_of(label: str) -> str:
    """The same for every spelling of a class: `Yes.` and `yes`, `1` and `1.0`."""
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", label)).split())
    number = as_number(text.replace(",", ".", 1))
    if number is not None and number.is_integer() and abs(number) < 2**53 and "%" not in text:
        return str(int(number))
    ends_in_word = len(text) > 2 and text[-3:-1].isalpha()
    return (text.removesuffix(".") if ends_in_word else text).casefold()


def plain_key(key: str) -> str:
    """The key without what models put around a class. A number stays as it is."""
    bare = _PREFIX.sub("", key.lstrip(_AROUND[2:]).rstrip(_AROUND)).strip(_AROUND[2:] + " ")
    return key_of(bare) if key != bare != "" and as_number(key) is None else key


def is_yes_or_no(keys: Collection[str]) -> bool:
    """Whether these are all ways to write yes and no."""
    signs = set(keys) - _YES_WORDS - _NO_WORDS
    return any(signs <= pair for pair in _PAIRS)


def is_yes(key: str) -> bool:
    return key in _YES


def class_keys(keys: Iterable[str]) -> set[str]:
    """Those of a column's keys that do not stand for a missing label."""
    distinct = set(keys) - _NO_LABEL
    named = distinct - _MAYBE_NO_LABEL
    # Among words, NA may be a class (North America). Among 0 and 1 it is R's missing value.
    is_coded = len(named) > 1 and (is_yes_or_no(named) or None not in map(as_number, named))
    return named if is_coded else distinct


def conventional_positive(classes: Collection[str]) -> str | None:
    keys = {key_of(name): name for name in classes}
    settled = _YES if is_yes_or_no(keys) else _YES_WORDS
    found = [name for key, name in keys.items() if key in settled]
    return found[0] if len(keys) == 2 and len(found) == 1 else None


def aliases(classes: Collection[str]) -> dict[str, list[str]]:
    """The words for each class in a column's name: `p_yes` is the probability of 1."""
    positive = conventional_positive(classes)
    if positive is None or not is_yes_or_no([key_of(name) for name in classes]):
        return {name: [name] for name in classes}
    yes, no = ["1", *sorted(_YES_WORDS)], ["0", *sorted(_NO_WORDS)]
    return {name: [name, *(yes if name == positive else no)] for name in classes}


def natural_order(key: str) -> tuple[bool, float, str]:
    number = as_number(key)
    return number is None, number or 0, key


class Classes:
    """The classes in a column of true classes, in their natural order."""

    def __init__(self, column: str, cells: pa.Array) -> None:
        encoded = cells.dictionary_encode()
        spellings: list[str] = encoded.dictionary[: MOST_SPELLINGS + 1].to_pylist()
        keys = list(map(key_of, spellings))
        distinct = class_keys(keys)
        if len(distinct) > MAX_CLASSES or len(spellings) > MOST_SPELLINGS:
            raise ReadingError(
                f"The column {quoted(column)} has {len(encoded.dictionary):,} different values. "
                f"The limit is {MAX_CLASSES} classes. Does the column hold scores or ids?"
            )
        # The key for yes and that for no, where all classes are one of these.
        self._sides: dict[bool, str] = {}
        if is_yes_or_no(distinct) and len(set(map(is_yes, distinct))) == 2:
            self._sides = {is_yes(key): key for key in reversed(keys) if key in distinct}
        keys = [self._sides.get(is_yes(key), key) if key in distinct else "" for key in keys]
        self._spellings = {key: Counter[str]() for key in sorted({*keys} - {""}, key=natural_order)}
        rows = np.asarray(encoded.indices)
        for key, spelling, size in zip(keys, spellings, np.bincount(rows).tolist(), strict=True):
            self._spellings.get(key, Counter())[spelling] += size
        self.keys = list(self._spellings)
        self.names = tuple(map(self._name, self.keys))
        self.sizes = {self._name(key): each.total() for key, each in self._spellings.items()}
        # Each row's position in `names`, or -1 where it has no label.
        places = [self.keys.index(key) if key else -1 for key in keys]
        self.codes: NDArray[np.int8] = np.array(places, dtype=np.int8)[rows]

    def _name(self, key: str) -> str:
        spelling = self._spellings[key].most_common(1)[0][0]
        if key.lstrip("-").isdigit() and not spelling.isdigit():
            return key
        return spelling.removesuffix(".") if spelling[:-1] in self._spellings[key] else spelling

    def find(self, key: str, *, signs: bool = True) -> str | None:
        """The class with this key. Without `signs`, -1 and `n` are no ways to write "no"."""
        is_side = key in _YES_WORDS or key in _NO_WORDS or (signs and is_yes_or_no([key]))
        if key not in self._spellings and is_side:
            key = self._sides.get(is_yes(key), key)
        return self.names[self.keys.index(key)] if key in self._spellings else None

    def get(self, label: str) -> str:
        """The class that a user means."""
        if (found := self.find(key_of(label))) is None:
            raise ReadingError(
                f"There is no class {quoted(label)}. The classes are {sizes_listed(self.sizes)}."
            )
        return found

    @property
    def notices(self) -> list[str]:
        notices = []
        for (key, spellings), name in zip(self._spellings.items(), self.names, strict=True):
            if len(spellings) > 1:
                notices.append(f"{listed(spellings)} were read as one class, {quoted(name)}.")
            if key in _MAYBE_NO_LABEL:
                notices.append(
                    f"{quoted(name)} was read as a class. If it means that the class is missing, "
                    "leave those cells empty."
                )
        words = [name for name in self.names if as_number(name) is None]
        if len(words) == 1 < len(self.names) - 1:
            notices.append(
                f"{quoted(words[0])} was read as a class, but all other classes are numbers. Is "
                "it a mistake?"
            )
        return notices
