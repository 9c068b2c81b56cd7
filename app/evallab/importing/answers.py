"""Predictions as models write them, into the true classes. An answer may name none of them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, product

import numpy as np

from evallab.core.data.dataset import NO_CLASS, Codes
from evallab.importing.choices import Choices
from evallab.importing.conll import are_entity_tags
from evallab.importing.labels import (
    MOST_SPELLINGS,
    Classes,
    class_keys,
    is_yes,
    is_yes_or_no,
    key_of,
    plain_key,
)
from evallab.importing.limits import MAX_CLASSES, ReadingError, quoted, some_listed
from evallab.importing.numbers import as_number
from evallab.importing.profile import Profile

_DENIAL = re.compile(r"\b(?:not|non|no|neither|nor|never|cannot|nicht|keine?|pas)\b|n['’]t\b")
# "No, it is…" and "The answer is (B)."
_STATED = re.compile(
    r"^(\w+)\W*[,.:!)](?!\d)|\b(?:answer|option|choice)(?: is)?[:\s(*]+(\w+)(?:$|[,.:!)*](?!\d))"
)
# These are ordinary words too, so they count only where they are stated like that.
_COMMON_WORD = re.compile(r"[^\W\d]|no|none|other|it|is")
_IS_WHOLE = re.compile(r"[0-9]{1,15}").fullmatch
_MOST_WORDS_IN_A_CODE = 3
_MOST_EXAMPLES = 4


def _plain(key: str, classes: Classes) -> str:
    """LABEL_1 counts from 0, so beside the classes 1 to 5 it is not 1."""
    if key.startswith("label_") and "0" not in classes.keys and any(map(_IS_WHOLE, classes.keys)):
        return key
    return key if key in classes.keys else plain_key(key)


class _Reader:
    """Reads one answer from its own words and the classes' names, and from nothing else."""

    def __init__(self, classes: Classes, keys: Collection[str]) -> None:
        self._classes = classes
        are_few = len(keys) <= MAX_CLASSES
        self._has_signs = are_few and is_yes_or_no({_plain(k, classes) for k in class_keys(keys)})
        words = [key for key in classes.keys if not _COMMON_WORD.fullmatch(key)]
        names = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
        self._names = re.compile(rf"(?<![\w-])(?<!\d[.,])(?:{names})(?![\w-]|[.,]\d)")
        # "A contradiction, not neutral"
        self._ruled_out = re.compile(rf"(?<=\w), not (?:{names})\b")

    def class_of(self, key: str) -> str | None:
        plain = _plain(key, self._classes)
        find = self._classes.find
        found = find(key, signs=self._has_signs) or find(plain, signs=self._has_signs)
        if found or as_number(plain) is not None:
            return found
        plain = self._ruled_out.sub("", plain).replace("non-", "not ").replace("n't ", " not ")
        named = set(map(find, self._names.findall(plain)))
        stated = _STATED.search(plain)
        if first := stated and find(key_of(stated[1] or stated[2]), signs=False):
            return first if named <= {first} else None
        is_denied = _DENIAL.search(self._names.sub("", plain))
        return named.pop() if len(named) == 1 and not is_denied else None


def names_a_class(column: Profile, classes: Classes) -> bool:
    keys = set(map(key_of, column.cells))
    return any(map(_Reader(classes, keys).class_of, keys))


def is_two_valued_code(column: Profile, classes: Classes) -> bool:
    """Whether it says 0 and 1 for two classes with other names, or −1 for 0."""
    keys, true = {_plain(key, classes) for key in column.keys}, set(classes.keys)
    if len(true) != 2 or not keys or not is_yes_or_no(keys) or keys <= true:
        return False
    if is_yes_or_no(true):
        return "-1" in keys ^ true and len(keys | true) > 2
    return all(key.lstrip("-").isdigit() for key in keys) or not keys & true


def meanings_of(column: Profile, classes: Classes, choices: Choices) -> dict[str, str]:
    """The classes that the choices give to some of a column's answers, by key."""
    if column.name in choices.lower and choices.positive:
        sides = sorted(classes.names, key=lambda name: name == choices.positive)
        lower = choices.lower[column.name]
        return {key: sides[is_yes(plain_key(key)) != lower] for key in column.keys}
    given = {
        answer: meant for (name, answer), meant in choices.meanings.items() if name == column.name
    }
    return {key_of(answer): meant and classes.get(meant) for answer, meant in given.items()}


class Answers:
    """A column's different answers, each with its class, or NO_CLASS."""

    def __init__(self, column: Profile, classes: Classes, meanings: Mapping[str, str]) -> None:
        """`meanings` overrules the reading of some answers, by key."""
        self.name, self._rows, self.spellings = column.name, column.codes, column.spellings
        self._refuse_many_numbers()
        self.keys = list(map(key_of, self.spellings))
        self.sizes = np.bincount(self._rows, minlength=len(self.keys))
        reader = _Reader(classes, self.keys)
        # A test set may lack a class that the model knows.
        are_numbers, are_tags = all(map(_IS_WHOLE, classes.keys)), are_entity_tags(classes.names)
        self.classes = [
            (meanings[key] or NO_CLASS)
            if key in meanings
            else reader.class_of(key)
            or (are_numbers and _IS_WHOLE(key) and key)
            or (are_tags and are_entity_tags(("O", spelling)) and spelling)
            or NO_CLASS
            for key, spelling in zip(self.keys, self.spellings, strict=True)
        ]

    def _refuse_many_numbers(self) -> None:
        first = self.spellings[: 4 * MAX_CLASSES]
        if len({as_number(cell) for cell in first} - {None}) > 2 * MAX_CLASSES:
            raise ReadingError(
                f"The column {quoted(self.name)} has {len(self.spellings):,} different values. "
                f"The limit is {MAX_CLASSES} classes. Does the column hold scores or ids?"
            )

    def codes(self, names: tuple[str, ...]) -> Codes:
        places = {name: at for at, name in enumerate(names)}
        return np.array([places[name] for name in self.classes], dtype=np.int8).take(self._rows)

    def listed(self) -> list[tuple[str, str, int]]:
        """Each answer with its class and size: those without a class first, and plain ones last."""
        own = {name: key_of(name) for name in set(self.classes)}
        found = zip(self.spellings, self.keys, self.classes, self.sizes.tolist(), strict=True)
        ranked = sorted(found, key=lambda a: (a[2] != NO_CLASS, a[1] == own[a[2]], -a[3]))
        return [(cell, name, size) for cell, _, name, size in ranked]

    def unread(self) -> list[str]:
        """The answers that name no class, if they are more than a third of all."""
        unread = {cell: size for cell, name, size in self.listed() if name == NO_CLASS and cell}
        return list(unread) if 3 * sum(unread.values()) > len(self._rows) else []

    def notices(self) -> Iterator[str]:
        pairs, column = [each[:2] for each in self.listed()], quoted(self.name)
        odd = (pair for pair in pairs if pair[1] != NO_CLASS and key_of(pair[0]) != key_of(pair[1]))
        if read := [f"{quoted(a)} as {quoted(b)}" for a, b in islice(odd, _MOST_EXAMPLES + 1)]:
            more = ", and so on" * (len(read) > _MOST_EXAMPLES)
            yield f"In {column}, evallab read {', '.join(read[:_MOST_EXAMPLES])}{more}."
        if unread := [cell for cell, name in pairs if name == NO_CLASS and cell]:
            yield (
                f"In {column}, these answers do not match exactly one class: {some_listed(unread)}."
            )

    def proposed_meanings(self, truth: Classes) -> dict[str, str]:
        """A class for each answer, if the answers seem to be the classes in another code."""
        lacking = set(truth.names) - set(self.classes)
        if not lacking:
            return {}
        filled = class_keys(self.keys)
        said = dict(zip(self.keys, self.spellings, strict=True))
        if all(map(_IS_WHOLE, (*truth.keys, *filled))):
            numbers, true = {int(key) for key in filled}, {int(key) for key in truth.keys}
            for step in (1, -1) if numbers - true else ():
                if {number + step for number in numbers} <= true:
                    return {said[str(n)]: truth.find(str(n + step)) or "" for n in sorted(numbers)}
            if numbers & true:
                return {}
        codes = {
            key
            for key, name in zip(self.keys, self.classes, strict=True)
            if key in filled and (name == NO_CLASS or (_IS_WHOLE(key) and name not in truth.names))
        }
        if len(lacking) < len(truth.names):
            codes = {key for key in codes if len(key.split()) <= _MOST_WORDS_IN_A_CODE}
            if len(codes) > len(lacking):
                return {}
        return {said[key]: name for key, name in sorted(self._matched(codes, lacking, truth))}

    def _matched(self, codes: set[str], lacking: set[str], truth: Classes) -> list[tuple[str, str]]:
        """Each code with the class that it meets most often, of those that are still free."""
        pairs = self._rows.astype(np.int64) * MAX_CLASSES + truth.codes
        sizes: Counter[tuple[str, str]] = Counter()
        for pair, size in zip(*np.unique(pairs[truth.codes >= 0], return_counts=True), strict=True):
            sizes[self.keys[pair // MAX_CLASSES], truth.names[pair % MAX_CLASSES]] += size
        matched: dict[str, str] = {}
        possible = product(sorted(codes)[:MOST_SPELLINGS], sorted(lacking))
        for key, name in sorted(possible, key=lambda pair: -sizes[pair]):
            if key not in matched and name not in matched.values():
                matched[key] = name
        return list(matched.items())
