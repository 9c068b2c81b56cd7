"""The blocks that a page is laid out from. Use each as `with heading(): ...`."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from evallab.host.bridge.live import block_key, current_link
from evallab.host.sitemap import all_pages


def _row(kind: str) -> DeltaGenerator:
    return st.container(key=block_key(kind), horizontal=True, vertical_alignment="center")


def row() -> DeltaGenerator:
    """Side by side, wrapping on a phone."""
    return _row("row")


def heading() -> DeltaGenerator:
    """The page's question from the menu. What is put in the block stands beside it."""
    block = _row("heading")
    block.title(all_pages()[current_link().route].question, anchor=False)
    return block


def section(title: str, lead: str = "", at: str = "") -> DeltaGenerator:
    """`at="pairs"` lets a link open the page here, as `at=pairs`. Both texts are Markdown."""
    block = st.container(key=f"section-at-{at}" if at else block_key("section"))
    block.header(title, anchor=False)
    if lead:
        block.caption(lead)
    return block


def prose() -> DeltaGenerator:
    """For what present mode and an embedded page leave out."""
    return st.container(key=block_key("prose"))


def waits(*parameters: str) -> DeltaGenerator:
    """Greys out what Python computes from these parameters while a widget has moved them on."""
    return st.container(key=block_key("-".join(("waits", *parameters))))
