"""What evallab.host.bridge relies on in Streamlit beyond its documented interface.

Run this first after raising Streamlit's version. Each failure names the file to change.
"""

import inspect
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from streamlit.components.v1 import declare_component

from evallab.host import bridge
from evallab.host.bridge.document import STREAMLIT_FILES
from tests.browser.actions import menu, metric

BRIDGE = Path(bridge.__file__).parent
# Streamlit's classes and test ids, such as stMain.
NAME = re.compile(r"(?<=[.\"])st[A-Z]\w+")
NAMES_USED = sorted(
    {
        (name, path.name)
        for path in BRIDGE.iterdir()
        if path.suffix in (".css", ".js")
        for name in NAME.findall(path.read_text())
    }
)


@pytest.fixture(scope="module")
def front_end():
    return "".join(path.read_text() for path in STREAMLIT_FILES.glob("static/js/*.js"))


def test_its_markup_has_the_names_that_we_style_and_look_for(front_end):
    assert ("stMain", "markup.js") in NAMES_USED
    known = set(re.findall(r"\bst[A-Z]\w+", front_end))
    assert [f"{file} uses {name}" for name, file in NAMES_USED if name not in known] == []


@pytest.mark.parametrize(
    ("word", "file"),
    [
        ("__streamlit", "document.py"),
        ("BACKEND_BASE_URL", "document.py"),
        ("blockErrorDialogs", "document.py"),
        ("Material Symbols Rounded", "icon-font.js"),
        ("DISCONNECTED_FOREVER", "channel.js"),
        ("data-test-script-state", "markup.js"),
    ],
)
def test_its_front_end_knows_the_settings_and_states_that_we_name(front_end, word, file):
    assert word in (BRIDGE / file).read_text()
    assert word in front_end, f"Change {file}."


@pytest.mark.parametrize("part", ["<title>Streamlit</title>", "./favicon.png"])
def test_its_document_has_what_we_replace(part):
    assert part in (STREAMLIT_FILES / "index.html").read_text(), "Change document.py."


def test_it_can_still_serve_a_folder_of_scripts():
    assert "path" in inspect.signature(declare_component).parameters, "Change standalone.py."


def test_its_running_page_behaves_as_the_bridge_expects(browser, server):
    with browser.new_page() as page:
        page.goto(f"{server.url}/threshold")
        state = page.locator("[data-test-connection-state=CONNECTED]")
        expect(
            state, "channel.js reads the connection's state from this attribute"
        ).to_be_attached()
        expect(
            page.locator(".st-key-widget-threshold .view"),
            "live.py and mount.js need a component to get bytes and its element, and a key a class",
        ).to_be_visible()
        expect(menu(page, "Data"), "controls.js needs st.html to keep data-*").to_have_value(
            "100 example items"
        )
        expect(
            page.locator(".stHtml .lab .lead").first, "host/elements needs st.html to keep classes"
        ).to_be_visible()
        expect(
            page.locator(".stMain"), "streamlit.css fits the scrolling part under our menu"
        ).to_be_in_viewport(ratio=1)
        page.evaluate("history.replaceState(null, '', '?data=spam')")
        page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
        expect(
            metric(page, "roc_auc"), "channel.js needs a popstate to rerun the page with the link"
        ).to_have_text("0.970")
