"""The controls that say what to export. Their values live in the link."""

from urllib.parse import urljoin

import streamlit as st

from evallab.api.request import RefusedError
from evallab.core.display.notation import NOTATIONS
from evallab.core.hosting import EVERY_ADDRESS
from evallab.core.link import Link
from evallab.host.elements import checkbox, field, html, link_button, menu, notice, row
from evallab.host.shell.requests import reachable_links
from evallab.teach.exports import NO_TWO_ALIKE, NUMBERS, edition_in
from evallab.worksheets.export.edition import Edition
from evallab.worksheets.export.printing import PAPER_SIZES


def _our_address() -> str:
    ours = urljoin(st.context.url or "", "./")
    reachable = reachable_links(ours, st.get_option("server.address") or EVERY_ADDRESS[0])
    return reachable[0] if reachable else ours


def show_export_settings(link: Link) -> None:
    try:
        edition, problem = edition_in(link), ""
    except RefusedError as error:
        edition, problem = Edition(), str(error)
    with st.container(key="export-settings", horizontal=True, vertical_alignment="center"):
        hints = {"variants": 1, "first": Edition(edition.variants).first_seed}
        for parameter, (label, _, _) in NUMBERS.items():
            field(label, parameter, type="number", placeholder=hints[parameter])
        checkbox(NO_TWO_ALIKE, "distinct", link.flag("distinct"))
        papers = {size: size.capitalize() for size in PAPER_SIZES}
        menu("Paper", "paper", papers, link.choice("paper", papers, "a4"), in_place=True)
        notations = {key: notation.title for key, notation in NOTATIONS.items()}
        menu("Notation of the export", "notation", notations, link.notation.key)
    with row():
        field("Address for the QR code", "url", placeholder="none", maxlength=1000)
        html(link_button("Use this server's", {"url": _our_address()}, style="quiet"))
    if problem:
        notice(problem, style="refusal")
