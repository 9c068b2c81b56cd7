"""Tells a heading that no colon ends from a first label, as in `Gold tags N V N`.

Words at the start that never recur may be a heading. They are taken for one if they do not look
like the labels. If another reading gives lists of equal length too, we ask.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile, product
from typing import NamedTuple

from evallab.importing.limits import listed
from evallab.importing.lists.cells import Cells
from evallab.importing.lists.labels import UnclearError, identity, written
from evallab.importing.names import Role, role_of
from evallab.importing.numbers import MISSING

_MOST_WORDS = 6


class _Start(NamedTuple):
    """One place where a list's labels may begin."""

    heading: str
    labels: tuple[str, ...]
    # Whether the first label looks like more of the heading.
    stands_out: bool


def _recurring(lists: Sequence[Cells]) -> set[object]:
    """The "tags" of two headings does not recur: counted from one end, it has only one place."""
    starts, ends = defaultdict(set), defaultdict(set)
    for cells in lists:
        for at, key in enumerate(map(identity, cells.labels)):
            starts[key].add(at)
            ends[key].add(len(cells.labels) - at)
    return {*MISSING, *(key for key in starts if len(starts[key]) > 1 and len(ends[key]) > 1)}


def _is_new(label: str, recurring: set[object]) -> bool:
    return identity(label) not in recurring and any(map(str.isalpha, label))


def _looks(label: str) -> set[int]:
    """Which capitals its first word has. A lone N looks like both ADJ and Adj."""
    word = label.split()[0]
    tests = (word.islower(), word.isupper(), word[0].isupper() and not word[1:].isupper())
    return {look for look, holds in enumerate(tests) if holds} or {-1 if word.isalpha() else -2}


def _may_be_headed(cells: Cells, others: Sequence[str], recurring: set[object]) -> bool:
    """Where the first cell looks like a label. `others` are the other lists' first cells."""
    first, *rest = cells.labels
    is_ordinary = cells.separator == "," or len(first) == 1 or len(set(rest)) == len(rest)
    is_shared = first in others and is_ordinary and role_of(first) is not Role.LABEL
    are_new = all(_is_new(other, recurring) for other in others)
    return _is_new(first, recurring) and (cells.separator == "\t" or (are_new and not is_shared))


def _starts(cells: Cells, lists: Sequence[Cells], recurring: set[object]) -> Iterator[_Start]:
    first, *rest = cells.labels
    others = [other.labels[0] for other in lists if other is not cells and other.separator]
    is_named = [role_of(each.labels[0]) for each in lists[:2]] == [Role.GOLD, Role.PREDICTION]
    body = [*dropwhile(lambda label: _is_new(label, recurring), rest)] or rest[-1:]
    looks = {look for label in body for look in _looks(label)}
    # System A, or Annotator 1 beside Annotator 2.
    is_numbered = cells is not lists[0] or first.split()[0] in " ".join(others).split()
    # The comma may be missing after a heading.
    words = first.split() if cells.separator == "," else [first]
    for at, word in enumerate([*words, *rest][: _MOST_WORDS if cells.separator else 1]):
        labels = (" ".join(words[at:]), *rest) if words[at:] else tuple(rest[at - len(words) :])
        is_new = _is_new(labels[0], recurring)
        is_name = is_named and not at and (is_new or cells is lists[0])
        is_odd = is_name or (is_new and looks.isdisjoint(_looks(word)))
        is_first_cell = cells.separator == " " or at < len(words)
        heading = [*words, *rest][:at]
        yield _Start(" ".join(heading), labels, is_odd and is_first_cell and bool(cells.separator))
        if not at:
            goes_on = _may_be_headed(cells, others, recurring)
        else:
            fits = is_new if len(word) > 1 else is_numbered and len(heading[-1]) > 1
            goes_on = fits and is_first_cell
        if not (is_odd or goes_on):
            return


def _matches(reading: Sequence[_Start]) -> int:
    return sum(len(start.labels) == len(reading[0].labels) for start in reading[1:])


def without_headings(lists: Mapping[str, Cells]) -> dict[str, list[str]]:
    """The first list is gold, and none is empty."""
    every = list(lists.values())
    recurring = _recurring(every)
    starts = [list(_starts(cells, every, recurring)) for cells in every]
    by_looks = tuple(next((s for s in each if not s.stands_out), each[-1]) for each in starts)
    possible = [each for each in product(*starts) if not any(s.stands_out for s in each)]
    if len({start.heading for start in by_looks} - {""}) < 2:
        possible.append(tuple(each[0] for each in starts))
    most = max(1, *map(_matches, [by_looks, *possible]))
    readings = dict.fromkeys([by_looks, *(each for each in possible if _matches(each) == most)])
    if len(readings) == 1:
        return {key: list(start.labels) for key, start in zip(lists, by_looks, strict=True)}
    answers = {}
    # Without capitals to go by, the longest headings are the likeliest.
    in_order = sorted(readings, key=lambda each: -sum(len(start.heading) for start in each))
    for reading in in_order if every[0].labels[0].islower() else readings:
        headings = listed(start.heading for start in reading if start.heading)
        texts = (
            written(s.labels, cells.in_quotes) for s, cells in zip(reading, every, strict=True)
        )
        answers[headings or "There are none"] = dict(zip(lists, texts, strict=True))
    raise UnclearError("Which words are headings, and not labels?", answers)
