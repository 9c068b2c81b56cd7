"""Two systems side by side: whether the gap between their accuracies could be luck."""

from functools import lru_cache

import numpy as np

from evallab.core.data.system_pair import SystemPair, system_pair
from evallab.core.display.significance import in_words
from evallab.core.link import Link
from evallab.host.elements import html, link_to, tag
from evallab.pages.classes.typed_lists import LIST_TITLES, TypedLists


@lru_cache(maxsize=32)
def _system_pair(classes: tuple[str, ...], *lists: tuple[str, ...]) -> SystemPair:
    gold, a, b = (np.array([classes.index(label) for label in labels]) for labels in lists)
    return system_pair(classes, gold, {LIST_TITLES["a"]: a, LIST_TITLES["b"]: b})


def typed_system_pair(lists: TypedLists) -> SystemPair | None:
    """None unless two lists could be scored."""
    if len(lists.systems) < 2 or not all(lists.systems):
        return None
    labels = (tuple(lists.labels[title]) for title in LIST_TITLES.values())
    return _system_pair(tuple(lists.classes), *labels)


def show_caveat(link: Link, rivals: SystemPair) -> None:
    """Beside the matrices, so that nobody reads the two accuracies without it."""
    if rivals.test.difference:
        headline = tag(
            "b", in_words(rivals.test, "accuracy").headline, data_covers="mcnemar_p accuracy"
        )
        why = link_to("classes", "See the test", query={**link.query, "at": "luck"})
        html(
            tag("p", "Is the gap between the two accuracies real? ", headline, " ", why),
            style="caveat",
        )
