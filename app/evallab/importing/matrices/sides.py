"""What a matrix's labels say: which side is the truth, and which labels mean one class."""

import re
from collections.abc import Sequence
from typing import Literal

from evallab.importing.labels import conventional_positive, key_of
from evallab.importing.matrices.lines import is_number
from evallab.importing.names import Role

Side = Literal["rows", "columns"]

_TRUTH = (
    r"(?:ground[ _-]?)?truth|true|truly|actual(?:ly|s)?|act|gold(?: standard)?|reference|ref|real"
    r"|observed|obs|expected|target|y[_.]?(?:true|test)|wahr(?:e|heit)?|tatsächliche?|réel(?:le)?"
)
_PREDICTION = (
    r"pred(?:s|ict|icted|ictions?)?|y[_.]?(?:pred|hat)|system(?: output)?|output|response|guess"
    r"|classified(?: as)?|estimated?|vorhersage|vorhergesagte?|prédite?|prédiction"
)
_SAYING = {Role.GOLD: _TRUTH, Role.PREDICTION: _PREDICTION}
SIDE_WORD = f"(?i:{_TRUTH}|{_PREDICTION})"
_JOINT = r"(?:\.? ?[:=_] ?|\.? | - |\.)"
_BEFORE_CLASS = re.compile(rf"({SIDE_WORD})(?: (?i:class|label)(?=[ :]))?{_JOINT}(?:as )?(.+)")
_AFTER_CLASS = re.compile(rf"(.+?)[ _]\(?({SIDE_WORD})\)?")
_LONGEST_TITLE = 3
_METRIC = re.compile(
    r"(?:class[ .])?(?:precision|recall|error)(?: rate)?|accuracy|f1(?:.score)?|support"
    r"|sensitivity|specificity|(?:macro|weighted) avg\.?",
    re.I,
)
_TOTAL = re.compile(r"(?:(?:grand|row|column) )?(?:totals?|sum|summe|gesamt\w*)|[σ∑]|all", re.I)
_OF_ITEMS = re.compile(
    rf"(?:{SIDE_WORD}|y|p|id|index|labels?|class|scores?|prob\w*|model)"
    r"(?:[ _.](?:label|class|id))?",
    re.I,
)


def says(title: str) -> Role | None:
    """Of an axis's title, such as `Reference`, `True class` or R's `glm.pred`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", title)
    found = [
        side
        for side, words in _SAYING.items()
        if re.search(rf"(?<![^\W\d_])(?:{words})(?![^\W\d_])", spaced, re.I)
    ]
    return found[0] if len(found) == 1 and len(title.split()) <= _LONGEST_TITLE else None


def without_side(label: str) -> tuple[Role | None, str]:
    """`Predicted: spam` and `spam (actual)` are a side and a class."""
    if before := _BEFORE_CLASS.fullmatch(label):
        return says(before[1]), before[2]
    if after := _AFTER_CLASS.fullmatch(label):
        return says(after[2]), after[1]
    return None, label


def truth_of(rows: set[Role | None], columns: set[Role | None]) -> Side | None:
    """None if the labels say nothing, or contradict each other."""
    votes: set[Side] = set()
    for side in rows - {None}:
        votes.add("rows" if side is Role.GOLD else "columns")
    for side in columns - {None}:
        votes.add("columns" if side is Role.GOLD else "rows")
    return votes.pop() if len(votes) == 1 else None


def names_metric(label: str) -> bool:
    return bool(_METRIC.fullmatch(label))


def names_total(label: str) -> bool:
    return bool(_TOTAL.fullmatch(without_side(label)[1]))


def heads_items(label: str) -> bool:
    """Whether it would head a column of a table of items. TRUE is R's name for a class."""
    return label.casefold() != "true" and bool(_OF_ITEMS.fullmatch(label))


def are_codes(labels: Sequence[str]) -> bool:
    """Whether they are a yes and a no, or count up from -1, 0 or 1."""
    keys = list(map(key_of, labels))
    counting = ([str(start + at) for at in range(len(keys))] for start in (-1, 0, 1))
    return keys in counting or clear_positive(labels) is not None


def end_in_counts(labels: Sequence[str]) -> bool:
    """Whether these row labels may have taken in a column of a table that is not square."""
    ends = [label.rpartition(" ")[2] for label in labels]
    return any(map(is_number, ends)) and not are_codes(ends)


def clear_positive(classes: Sequence[str]) -> str | None:
    """Of two classes: 1 beside 0, yes beside no, or spam beside not spam."""
    if len(classes) != 2:
        return None
    for name, other in (classes, classes[::-1]):
        if re.fullmatch(rf"(?:not|non|no)[ _.-]?{re.escape(name)}", other, re.I):
            return name
    return conventional_positive(classes)
