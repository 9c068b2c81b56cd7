"""The page on screen ends up as the one in the address, whenever a link is followed."""

import re

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from evallab.core.data.bundled import bundled_datasets
from tests.browser.actions import cell, cell_input, wait_until_built
from tests.your_data.browser_actions import upload

# As Safari before 16.4.
WITHOUT_LOOKBEHIND = """window.RegExp = new Proxy(RegExp, {
  construct(Plain, parts) {
    if (/\\(\\?<[=!]/.test(parts[0])) throw new SyntaxError("invalid group specifier name");
    return new Plain(...parts);
  },
})"""


class HeldReplies:
    """Holds up the server's messages, from the first one of a kind until `release`."""

    def __init__(self, page, kind):
        self.page, self.kind, self.held = page, kind, []
        page.route_web_socket(re.compile("stream"), self.connect)

    def connect(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(self.pass_on)

    def pass_on(self, message):
        if self.held or ForwardMsg.FromString(message).WhichOneof("type") == self.kind:
            self.held.append(message)
        else:
            self.socket.send(message)

    def release(self):
        held, self.held, self.kind = self.held, [], None
        for message in held:
            self.socket.send(message)


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        # Streamlit knows no page yet.
        ("new_session", "initial"),
        # It knows only the main script, which it takes for the start page.
        ("navigation", "running"),
        # It knows the pages, and has drawn nothing.
        ("delta", "running"),
    ],
)
def test_a_link_followed_during_the_first_run_is_not_lost(browser, server, kind, state):
    with browser.new_page() as page:
        replies = HeldReplies(page, kind)
        page.goto(f"{server.url}/threshold?t=0.2")
        connected = page.locator("[data-test-connection-state=CONNECTED]")
        expect(connected).to_have_attribute("data-test-script-state", state)
        page.get_by_text("Topics", exact=True).click()
        page.get_by_role("link", name="Confusion matrix").click()
        replies.release()
        expect(cell_input(page, "tp")).to_have_value("7")
        wait_until_built(page)
        assert page.url == f"{server.url}/matrix"


def test_an_unknown_page_says_so_leads_on_and_can_be_gone_back_to(visit):
    page = visit("treshold?t=0.2")
    expect(page.locator(".notice")).to_contain_text("no page called “treshold”")
    page.get_by_role("link", name="Drag the threshold").click()
    expect(page.locator("h1")).to_have_text("Which threshold is best?")
    expect(page.locator(".grip")).to_contain_text("≥ 0.2")
    inbox = bundled_datasets()["inbox"].scored[0]
    expect(cell(page, "tp")).to_have_text(str((inbox.scores[inbox.is_positive] >= 0.2).sum()))
    page.go_back()
    expect(page.locator(".notice")).to_contain_text("no page called “treshold”")
    wait_until_built(page)


def test_a_fragment_in_the_address_holds_up_no_upload(visit):
    """Some sites add one to every link that they pass on."""
    page = visit("your-data#_=_")
    upload(page, "label,score\n1,0.9\n0,0.2\n1,0.4\n0,0.5\n")
    expect(page.locator('[data-metric="roc_auc"]')).to_contain_text("0.750")


def test_a_browser_that_is_too_old_is_told_so(browser, server):
    with browser.new_page() as page:
        page.add_init_script(WITHOUT_LOOKBEHIND)
        page.route("**/static/js/index.*", lambda route: route.abort())
        page.goto(f"{server.url}/matrix")
        expect(page.get_by_text("This browser is too old")).to_be_visible()
