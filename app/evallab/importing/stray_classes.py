"""True classes that may be damaged cells. This only raises a question: a class may be rare."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from evallab.importing.conll import are_entity_tags
from evallab.importing.label_sets import has_several_labels
from evallab.importing.labels import Classes, key_of
from evallab.importing.limits import quoted
from evallab.importing.numbers import as_number
from evallab.importing.profile import Profile

# A class is rare if the largest has this many times its rows.
_RARE = 5
# HTML, a terminal's colours, and punctuation. A grade or a language may end in +, − or #.
_NO_PART_OF_A_NAME = re.compile(r"</?\w+>|&\w+;|\x1b\[\d+m|[^\w +#-]")
# "hamx" is like "ham", and "unhappy" is not like "happy".
_LIKENESS = 0.85


def _cause(key: str, column: str, common: Collection[str]) -> str:
    if key == key_of(column):
        return "may be a repeated header"
    if re.fullmatch(r"#.+[!?]", key):
        return "may be an error message from a spreadsheet"
    if as_number(key) is not None:
        return ""
    if len(common) > 1 and None not in map(as_number, common):
        return "is not a number, unlike the other classes"
    near = get_close_matches(_NO_PART_OF_A_NAME.sub("", key), common, cutoff=_LIKENESS)
    # One of a series is like others too: "category C", "class 10".
    is_mistake = len(near) == 1 and not re.search(r"\d", near[0])
    return f"may be a mistake for {quoted(near[0])}" if is_mistake else ""


def stray_classes(truth: Profile, others: Sequence[Profile]) -> dict[str, str]:
    """Each rare class that no other column has and that looks damaged, with the reason."""
    if len(truth.keys) < 3 or are_entity_tags(truth.spellings):
        return {}
    unsaid = truth.keys.difference(*(column.keys for column in others))
    if not unsaid or has_several_labels(truth) is not False:
        return {}
    sizes = Classes(truth.name, truth.whole).sizes
    rare = [name for name in sizes if _RARE * sizes[name] <= max(sizes.values())]
    rare = [name for name in rare if key_of(name) in unsaid]
    common = [key_of(name) for name in sizes if name not in rare]
    return {name: cause for name in rare if (cause := _cause(key_of(name), truth.name, common))}
