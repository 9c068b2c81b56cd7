"""The visitor's own data, for the pages that can show it."""

from collections.abc import Callable
from typing import Protocol

import streamlit as st

from evallab.api.uploads_route import socket_token
from evallab.data.dataset import Dataset
from evallab.ui.bridge.leaving import drop_now
from evallab.ui.elements import current_link, heading, html, link_to, tag
from evallab.ui.link import Link

# The key of a visitor's own data, both in links and in their session.
UPLOAD = "yours"
# Where their session holds the `Uploads` that it comes from.
OWN_DATA = "own-data"
_GONE = (
    "The uploaded data is no longer here. It is not included in a link, and the server lets it go "
    "when the tab is reloaded or has had no connection for two minutes. Load the file again."
)


class MissingDataError(Exception):
    """The link names the visitor's own data. No other data may stand in for it."""


class Uploads(Protocol):
    def settled(self, on_progress: Callable[[], object]) -> tuple[Dataset | None, str]: ...


def tab_token() -> str:
    """The token of the tab for which the page is running."""
    return socket_token(st.context.headers)


def offer_upload(dataset: Dataset | None) -> None:
    """Makes this the visitor's own data in every menu. Call it before any control."""
    if st.session_state.get(UPLOAD) is not dataset:
        drop_now(UPLOAD)
        if dataset:
            st.session_state[UPLOAD] = dataset


def _catch_up(link: Link) -> None:
    """The visitor may have left Your data while a file was being read."""
    uploads: Uploads | None = st.session_state.get(OWN_DATA)
    if uploads is None or link.query.get("data") != UPLOAD:
        return
    # Drawing lets Streamlit end this run, if the visitor moves on again.
    dataset, setback = uploads.settled(st.empty().empty)
    offer_upload(dataset)
    if setback and not dataset:
        raise MissingDataError(setback)
    if setback:
        link.notice(f"{setback} This is still your earlier data.")


def explain_missing_data(error: MissingDataError) -> None:
    heading()
    ways_on = (
        link_to("your-data", "Load your data", style="button primary"),
        link_to(current_link().route, "Show an example instead", style="button"),
    )
    html(tag("p", error, class_="notice", role="alert"), tag("div", *ways_on, class_="row"))


def own_dataset(link: Link) -> Dataset | None:
    """Raises MissingDataError if the link names it and it is not there."""
    _catch_up(link)
    if link.query.get("data") == UPLOAD and UPLOAD not in st.session_state:
        raise MissingDataError(_GONE)
    return st.session_state.get(UPLOAD)
