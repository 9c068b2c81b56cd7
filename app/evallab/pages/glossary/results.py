"""What the glossary shows for a search."""

from markupsafe import Markup

from evallab.core.display.notation import Notation
from evallab.host.elements import link_to, tag
from evallab.pages.glossary.entries import Group, all_groups
from evallab.pages.glossary.matching import find

SUGGESTED = ("confusion matrix", "false positive", "recall", "ROC curve")
_ON_SKLEARN = tag(
    "p",
    "The functions are in sklearn.metrics. For two classes, 1 is positive and 0 is negative. If a "
    "value is 0/0, evallab says “undefined”. scikit-learn usually gives 0.",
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


def look_up(search: str, notation: Notation) -> list[Markup]:
    """The entries that fit, the best first; or suggestions and the whole glossary."""
    groups = all_groups(notation.key)
    if not search.strip():
        return [_status(""), _SUGGESTIONS, *(group.section for group in groups), _ON_SKLEARN]
    placed = [(group, entry) for group in groups for entry in group.entries]
    positions, are_near = find(search, [entry.names for _, entry in placed])
    if not positions:
        return [_status(f"No entry matches “{search}”."), _SUGGESTIONS]
    # An entry stays under its group's heading, which says what its example uses.
    found: dict[str, Group] = {}
    for group, entry in (placed[position] for position in positions):
        found.setdefault(group.title, group._replace(entries=[])).entries.append(entry)
    groups = list(found.values())
    count = "1 entry matches" if len(positions) == 1 else f"{len(positions)} entries match"
    said = f"No exact match. Similar to “{search}”:" if are_near else f"{count} “{search}”."
    has_metrics = any(group.style == "entries" for group in groups)
    return [_status(said), *(group.section for group in groups), *[_ON_SKLEARN] * has_metrics]
