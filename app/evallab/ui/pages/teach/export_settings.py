"""The controls that say what to export. Their values live in the link."""

from urllib.parse import urljoin

import streamlit as st

from evallab.display.notation import NOTATIONS
from evallab.export.edition import Edition
from evallab.export.printing import PAPER_SIZES
from evallab.ui.elements import menu, notice, remember, row
from evallab.ui.hosting import EVERY_ADDRESS
from evallab.ui.link import Link, whole_number
from evallab.ui.pages.teach.visit import visit
from evallab.ui.pages.teach.work import ExportSettings
from evallab.ui.shell.requests import reachable_links
from evallab.worksheets import MAX_SEED, MAX_VARIANTS

NO_TWO_ALIKE = "No two alike"

_LONGEST_ADDRESS = 1000


def _number(label: str, parameter: str, link: Link, low: int, high: int, hint: int) -> int | None:
    """Raises ValueError while it holds a number out of range, which stays out of the link."""
    key, refused = f"field-{parameter}", visit().refused_numbers
    linked = link.parsed(parameter, lambda text: whole_number(text, low, high), None)

    def write_to_link() -> None:
        typed = st.session_state[key]
        refused.pop((parameter, linked), None)
        if typed is None or low <= typed <= high:
            remember({parameter: typed})
        else:
            refused[parameter, linked] = typed

    st.session_state[key] = refused.get((parameter, linked), linked)
    # Given the bounds, Streamlit would keep the last sound number, and that would be exported.
    st.number_input(
        label, value=None, step=1, placeholder=str(hint), key=key, on_change=write_to_link
    )
    if (parameter, linked) in refused:
        raise ValueError(f"{label} must be a whole number from {low} to {high:,}.")
    return linked


def _write_distinct() -> None:
    remember({"distinct": 1 if st.session_state["field-distinct"] else None})


def _read_address(text: str) -> str:
    if len(text) > _LONGEST_ADDRESS:
        raise ValueError("that is far too long for a QR code")
    return text.strip()


def _write_address() -> None:
    remember({"url": st.session_state["field-url"].strip() or None})


def _use_our_address() -> None:
    ours = urljoin(st.context.url or "", "./")
    reachable = reachable_links(ours, st.get_option("server.address") or EVERY_ADDRESS[0])
    remember({"url": reachable[0] if reachable else ours})


def choose_settings(link: Link) -> ExportSettings | None:
    """None while a number is out of range."""
    numbers: dict[str, int | None] = {}
    problems = []
    with st.container(key="export-settings", horizontal=True, vertical_alignment="center"):
        for label, parameter, low, high in (
            ("Variants", "variants", 1, MAX_VARIANTS),
            ("First variant", "first", 0, MAX_SEED),
        ):
            hint = Edition(numbers.get("variants") or 1).first_seed if numbers else 1
            try:
                numbers[parameter] = _number(label, parameter, link, low, high, hint)
            except ValueError as error:
                problems.append(str(error))
        distinct = st.session_state["field-distinct"] = link.flag("distinct")
        st.checkbox(NO_TWO_ALIKE, key="field-distinct", on_change=_write_distinct)
        paper = link.choice("paper", PAPER_SIZES, "a4")
        papers = {size: size.capitalize() for size in PAPER_SIZES}
        menu("Paper", "paper", papers, paper, on_choose=lambda size: remember({"paper": size}))
        notations = {key: notation.title for key, notation in NOTATIONS.items()}
        menu("Notation of the export", "notation", notations, link.notation.key)
    with row():
        url = st.session_state["field-url"] = link.parsed("url", _read_address, "")
        label = "Address for the QR code"
        st.text_input(label, placeholder="none", key="field-url", on_change=_write_address)
        st.button("Use this server's", type="tertiary", on_click=_use_our_address)
    if problems:
        notice(" ".join(problems), style="refusal")
        return None
    edition = Edition(numbers["variants"] or 1, numbers["first"], link.notation, distinct)
    return ExportSettings(edition, paper, url)
