"""Text that may hold a user's words. Streamlit's own commands would read those as Markdown."""

import streamlit as st

from evallab.core.markup import tag


def html(*children: object, style: str = "") -> None:
    """Shows what `tag` made, in the styles of the widgets."""
    st.html(tag("div", *children, class_=f"lab {style}"))


def lead(*children: object) -> None:
    """A sentence under a heading, like `st.caption`. Present mode leaves both out."""
    html(tag("p", *children, class_="lead"), style="prose")


def note(*children: object) -> None:
    """Small print, such as a credit. Present mode leaves it out."""
    html(tag("p", *children, class_="note"), style="prose")


def notice(*children: object, style: str = "", covers: str | None = None) -> None:
    html(tag("p", *children, class_="notice", role="status", data_covers=covers), style=style)
