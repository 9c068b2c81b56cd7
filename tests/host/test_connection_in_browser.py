import re

import pytest
from playwright.sync_api import expect

from evalcore import Counts
from tests.browser.actions import (
    cell,
    choose,
    expect_cells,
    grab,
    metric,
    point_at,
    threshold_slider,
    wait_until_built,
)
from tests.browser.connection import Connection
from tests.browser.harness import Server
from tests.tours.steps import step_number
from tests.worksheets.browser_actions import press
from tests.your_data.browser_actions import explore, upload
from tests.your_data.test_your_data_release_in_browser import (
    HELD,
    RELEASED,
    expect_state,
    watched_server,
)


def expect_greyed(locator):
    faded = """(node) => {
      for (; node; node = node.parentElement) if (getComputedStyle(node).opacity < 0.5) return true;
      return false;
    }"""
    locator.page.wait_for_function(faded, arg=locator.element_handle())


def test_a_drag_outlives_the_server_and_the_page_reconnects(visit):
    with Server() as server:
        page = visit("threshold", on=server)
        page.locator(".main-svg").first.wait_for()
        slider = threshold_slider(page)
        grab(slider, 0.5)
        server.kill()
        point_at(slider, 0.3, steps=5)
        page.mouse.up()
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        # Long enough for Streamlit to want to show its error dialog.
        page.wait_for_timeout(7000)
        grab(slider, 0.2)
        page.mouse.up()
        expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))

        server.start()
        expect(page.get_by_text("Reconnecting")).to_be_hidden(timeout=70_000)
        expect(page).to_have_url(re.compile("t=0.2$"))
        expect(cell(page, "tp")).to_have_text("18")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download these metrics").click()
        assert ",0.2,18,12,2,68," in download.value.path().read_text()
        choose(page, "Data", "Spam messages")
        expect(metric(page, "roc_auc")).to_have_text("0.970")


def test_a_reply_overtaken_by_the_next_leaves_one_view(visit):
    """Streamlit then runs the first reply's clean-up, although the component stays."""
    views = visit("").evaluate(
        """async () => {
          const { default: mount } = await import(document.getElementById('evallab-entry').href);
          const parentElement = document.body.appendChild(document.createElement('div'));
          const module = 'worksheets/page/marker';
          for (const id of [1, 2]) {
            const message = JSON.stringify({ module, data: { id }, link: { query: {} } });
            mount({ data: new TextEncoder().encode(message), parentElement })();
          }
          return parentElement.children.length;
        }"""
    )
    assert views == 1


@pytest.mark.parametrize(
    ("link", "act", "key", "then"),
    [
        ("threshold", lambda page: choose(page, "Data", "Spam messages"), "roc_auc", "0.970"),
        ("matrix", lambda page: press(page, "Pin this point"), "pinned_area", "0.656"),
        (
            "compare?data=simulated",
            lambda page: page.get_by_label("Separation").press("End"),
            "average_precision",
            "1.000",
        ),
    ],
)
def test_what_waits_for_the_server_shows_that_it_does(visit, link, act, key, then):
    connection = Connection()
    page = visit(link, prepare=connection)
    connection.held = []
    act(page)
    expect_greyed(metric(page, key))
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    connection.cut()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    expect_greyed(metric(page, key))
    connection.is_cut, connection.held = False, None
    expect(metric(page, key)).to_have_text(then)
    expect(page.locator("[data-pending], [data-outdated], .server-status p:visible")).to_have_count(
        0
    )


def test_a_download_that_is_slow_to_arrive_is_still_the_visitors_own(visit):
    page, neighbour = visit("threshold"), visit("threshold")
    held = []
    page.route("**/threshold/metrics", lambda route: held.append(route))
    page.get_by_role("button", name="Download these metrics").click()
    choose(neighbour, "Data", "Spam messages")
    expect(metric(neighbour, "roc_auc")).to_have_text("0.970")
    with page.expect_download() as download:
        held[0].continue_()
    assert ",0.5,7,3,13,77," in download.value.path().read_text()


def test_back_returns_to_the_dragged_view_while_the_server_is_away(visit):
    connection = Connection()
    page = visit("threshold", prepare=connection)
    connection.cut()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    grab(threshold_slider(page), 0.2)
    page.mouse.up()
    page.get_by_role("link", name="Teach", exact=True).click()
    expect_greyed(cell(page, "tp"))
    page.go_back()
    wait_until_built(page)
    expect(cell(page, "tp")).to_have_text("18")


def test_expired_data_says_so_and_leaves_no_numbers_and_no_file(visit):
    with watched_server(1) as server:
        connection = Connection()
        page = visit("your-data", on=server, prepare=connection)
        upload(page, "label,score\n1,0.9\n0,0.2\n1,0.4\n")
        explore(page, "threshold")
        download = page.get_by_role("button", name="Download the threshold table")
        download.scroll_into_view_if_needed()
        expect_state(server, HELD)
        connection.cut()
        expect_state(server, RELEASED)
        connection.is_cut = False
        expect(page.get_by_text("no longer here")).to_be_in_viewport()
        expect(download).to_have_count(0)
        expect(page.locator("[data-metric], [data-cell]")).to_have_count(0)
        page.get_by_role("link", name="Show an example").click()
        expect_cells(page, Counts(tp=7, fp=3, fn=13, tn=77))


def test_a_hurried_clicker_has_one_request_in_flight_and_ends_on_its_step(visit):
    connection = Connection()
    page = visit("?tour=data-science&present=1", prepare=connection)
    expect(page.locator(".tour")).to_contain_text("1 of")
    expect(page.locator(".view-start, [data-outdated]")).to_have_count(0)
    connection.held = []
    number = step_number("Pick a pair")
    while f"step={number}" not in page.url:
        page.keyboard.press("PageDown")
    assert len(connection.held) <= 1
    connection.release()
    expect(page.locator(".pair-working")).to_be_in_viewport()
    expect(page).to_have_url(re.compile(f"compare.*step={number}"))


def test_a_connection_that_streamlit_gives_up_comes_back_by_itself(visit):
    connection = Connection()
    page = visit("threshold?t=0.2", prepare=connection)
    with page.expect_event("load"):
        # Ends the connection just as a miss in its cache of messages does.
        connection.socket.send("not a message")
    expect(cell(page, "tp")).to_have_text("18")
    choose(page, "Data", "Spam messages")
    expect(metric(page, "roc_auc")).to_have_text("0.970")
