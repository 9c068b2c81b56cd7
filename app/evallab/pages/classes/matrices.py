"""What the widget of the matrices is given."""

from collections.abc import Sequence

import streamlit as st

from evallab.core.link import Link
from evallab.importing.lists import identity
from evallab.pages.classes.linked_matrix import FEWEST_EDITED, MOST_EDITED, MOST_ITEMS_A_CELL
from evallab.pages.classes.results import Results
from evallab.widgets.core.payload import Widget

_LAST_PICKED = "last picked class"
_LIMITS = {
    "fewestClasses": FEWEST_EDITED,
    "mostClasses": MOST_EDITED,
    "mostItems": MOST_ITEMS_A_CELL,
}


def picked_class(link: Link, names: Sequence[str]) -> str:
    """The link's `class`, in which a number may be spelt in any way."""
    if not names:
        return ""
    asked = link.query.get("class", "")
    same = [asked] if asked in names else [n for n in names if identity(n) == identity(asked)]
    if same:
        st.session_state[_LAST_PICKED] = asked
        return same[0]
    # A class that the visitor has just typed away is no fault of the link.
    if asked == st.session_state.get(_LAST_PICKED):
        return names[0]
    return link.choice("class", names, names[0])


def matrices(
    link: Link,
    classes: Sequence[str],
    systems: Sequence[Results | None],
    picked: str,
    *,
    edited: bool,
) -> Widget:
    data = {
        "classes": classes,
        "systems": [system and system.payload for system in systems],
        "picked": picked,
        "shares": link.choice("shares", ("none", "gold", "system"), "none"),
        "edited": edited and len(classes) <= MOST_EDITED,
        "limits": _LIMITS,
    }
    return Widget("pages/classes/matrices", data)
