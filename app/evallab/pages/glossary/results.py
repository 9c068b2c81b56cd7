"""What the glossary shows for a search."""

from functools import cache
from itertools import groupby

from markupsafe import Markup

from evallab.core.display.notation import Notation
from evallab.host.elements import link_to, tag
from evallab.pages.glossary.entries import all_groups
from evallab.pages.glossary.matching import find

SUGGESTED = ("confusion matrix", "false positive", "recall", "ROC curve")
_ON_SKLEARN = tag(
    "p",
    "The functions are in sklearn.metrics. For two classes they take 1 as positive and 0 as "
    "negative. Where a value is 0/0, evallab says undefined, while scikit-learn mostly gives 0.",
    class_="note prose",
)
_SUGGESTIONS = tag(
    "p",
    "Try ",
    Markup(", ").join(link_to("glossary", name, query={"q": name}) for name in SUGGESTED),
    ".",
    class_="note prose suggestions",
)


def _status(text: str) -> Markup:
    return tag("p", text, class_="note", role="status")


@cache
def _everything(notation: str) -> list[Markup]:
    return [_SUGGESTIONS, *(group.section for group in all_groups(notation)), _ON_SKLEARN]


def look_up(search: str, notation: Notation) -> list[Markup]:
    """The entries that fit, the best first; or suggestions and the whole glossary."""
    if not search.strip():
        return [_status(""), *_everything(notation.key)]
    placed = [(group, entry) for group in all_groups(notation.key) for entry in group.entries]
    positions, are_near = find(search, [entry.names for _, entry in placed])
    if not positions:
        return [_status(f"No entry matches “{search}”."), _SUGGESTIONS]
    found = [placed[position] for position in positions]
    # An entry stays under its group's heading, which says what its example uses.
    titles = [group.title for group, _ in found]
    found.sort(key=lambda pair: titles.index(pair[0].title))
    groups = [
        group._replace(entries=[entry for _, entry in pairs])
        for group, pairs in groupby(found, key=lambda pair: pair[0])
    ]
    count = "1 entry matches" if len(found) == 1 else f"{len(found)} entries match"
    said = f"Nearest to “{search}”:" if are_near else f"{count} “{search}”."
    has_metrics = any(group.style == "entries" for group in groups)
    return [_status(said), *(group.section for group in groups), *[_ON_SKLEARN] * has_metrics]
