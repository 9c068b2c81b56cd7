"""The visitor's own data, for the pages that can show it."""

import streamlit as st

from evallab.api.uploads_route import socket_token
from evallab.core.data.dataset import Dataset
from evallab.core.link import Link
from evallab.host.elements import current_link, heading, html, link_to, tag
from evallab.pages.shared.stored_dataset import MissingDataError, stored_dataset


def tab_token() -> str:
    """The token of the tab for which the page is running."""
    return socket_token(st.context.headers)


def explain_missing_data(error: MissingDataError) -> None:
    heading()
    ways_on = (
        link_to("your-data", "Load your data", style="button primary"),
        link_to(current_link().route, "Show an example instead", style="button"),
    )
    html(tag("p", error, class_="notice", role="alert"), tag("div", *ways_on, class_="row"))


def own_dataset(link: Link) -> Dataset | None:
    """Raises MissingDataError if the link names it and it is not there."""
    return stored_dataset(tab_token(), link)
