"""The visitor's own data, for the pages that can show it."""

import streamlit as st

from evallab.api.uploads_route import socket_token
from evallab.host.elements import current_link, heading, html, link_to, tag
from evallab.pages.shared.stored_dataset import MissingDataError


def tab_token() -> str:
    """The token of the tab for which the page is running."""
    return socket_token(st.context.headers)


def explain_missing_data(error: MissingDataError) -> None:
    heading()
    links = (
        link_to("your-data", "Load your data", style="button primary"),
        link_to(current_link().route, "Show an example instead", style="button"),
    )
    html(tag("p", error, class_="notice", role="alert"), tag("div", *links, class_="row"))
