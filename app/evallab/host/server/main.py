"""What runs for every visit: finds the page and runs its script.

Streamlit treats a `pages` folder beside this file as its own, so this file has none beside it.
"""

import logging
import time
from collections.abc import Callable
from copy import copy
from functools import cache

import streamlit as st

from evallab.core import dev_mode
from evallab.core.link import Link
from evallab.host.bridge.live import StreamlitRun
from evallab.host.elements import notice
from evallab.host.elements.text import show_link_notices
from evallab.host.server.rerun_queue import in_turn
from evallab.host.sitemap import Page, all_pages
from evallab.pages.shared.own_dataset import explain_missing_data
from evallab.pages.shared.simulator.settings import large_simulation_lock
from evallab.pages.shared.stored_dataset import MissingDataError
from evallab.tours.library import tour_in

_LAST_SERVED = "evallab-last-served"
_FAILED = "This page could not be finished. The server's log says why."


def _run_script(run: Callable[[], None], link: Link) -> Exception | None:
    try:
        with large_simulation_lock(link):
            run()
    except MissingDataError as error:
        explain_missing_data(error)
    except Exception as error:
        notice(_FAILED)
        if dev_mode.is_on():
            st.exception(error)
        return error
    return None


def show_page(page: Page, run: Callable[[], None]) -> Exception | None:
    """Runs a page's script, between what every page has around it. Returns what it raised."""
    live = StreamlitRun(page.route)
    link = live.link
    tour = tour_in(link)
    if page.own_script:
        # It may end with `st.stop`, after which nothing more can be sent.
        live.finish(tour)
    with st.container(key=f"page-{page.name}"):
        failure = _run_script(run, link)
        show_link_notices()
    if not page.own_script:
        live.finish(tour)
    return failure


@cache
def _scripts() -> list[st.Page]:
    return [
        st.Page(page.script, title=f"{page.title} · evallab", url_path=page.name, default=not route)
        for route, page in all_pages().items()
    ]


def _show_what_is_asked_for() -> None:
    # Copies, as Streamlit marks the one that may run.
    scripts = [copy(script) for script in _scripts()]
    # The menu is our own (shell/header.js), as Streamlit's would drop the notation from the link.
    script = st.navigation(scripts, position="hidden")
    page = all_pages()[script.url_path]
    if failure := show_page(page, script.run):
        logging.getLogger(__name__).error("%s failed", page.script, exc_info=failure)


def main() -> None:
    with in_turn(st.session_state.get(_LAST_SERVED, 0)):
        # Streamlit ends a run here that a newer one has overtaken while it waited.
        st.session_state[_LAST_SERVED] = time.monotonic()
        _show_what_is_asked_for()
