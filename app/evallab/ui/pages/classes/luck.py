"""Two systems side by side: whether the gap between their accuracies could be luck."""

from functools import lru_cache

import numpy as np

from evallab.data.duel import Duel, duel
from evallab.display.significance import in_words
from evallab.ui.elements import html, link_to, tag
from evallab.ui.link import Link
from evallab.ui.pages.classes.typed_lists import LIST_TITLES, TypedLists


@lru_cache(maxsize=32)
def _duel(classes: tuple[str, ...], *lists: tuple[str, ...]) -> Duel:
    gold, a, b = (np.array([classes.index(label) for label in labels]) for labels in lists)
    return duel(classes, gold, {LIST_TITLES["a"]: a, LIST_TITLES["b"]: b})


def typed_duel(lists: TypedLists) -> Duel | None:
    """None unless two lists could be scored."""
    if len(lists.systems) < 2 or not all(lists.systems):
        return None
    labels = (tuple(lists.labels[title]) for title in LIST_TITLES.values())
    return _duel(tuple(lists.classes), *labels)


def show_caveat(link: Link, rivals: Duel) -> None:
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
