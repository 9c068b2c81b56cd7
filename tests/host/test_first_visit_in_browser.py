"""What a visitor with an empty cache has to load, and what the first picture holds."""

import re

import pytest
from playwright.sync_api import expect

from evallab.host.sitemap import ROUTES
from tests.browser.actions import wait_for_charts, wait_until_built
from tests.browser.first_visit import WATCH, Traffic
from tests.browser.harness import Server
from tests.your_data.browser_actions import move_to, upload

# The stock build of benchmarks/first_paint.py loads 7.8 MB, of which 30% would be 2.3.
MOST_BYTES = 1_400_000
HEAVY = re.compile(r"plotly|MaterialSymbols|SourceSerifVariable", re.IGNORECASE)


@pytest.fixture
def watched(browser):
    with browser.new_page(viewport={"width": 390, "height": 844}) as page:
        yield page, Traffic(page)


def heavy_files(traffic):
    traffic.wait_until_quiet(300)
    return [match[0] for address in traffic.addresses if (match := HEAVY.search(address))]


def test_the_threshold_page_is_light_and_has_its_curves_in_the_numbers_frame(watched, server):
    page, traffic = watched
    page.add_init_script(WATCH)
    page.goto(f"{server.url}/threshold?data=spam")
    page.wait_for_function("seen.numbers && seen.curves")
    assert page.evaluate("seen.curves === seen.numbers")
    traffic.wait_until_quiet(1000)
    assert 500_000 < traffic.bytes < MOST_BYTES


def test_the_threshold_pages_scripts_do_not_wait_for_python(watched, server):
    page, traffic = watched
    page.route_web_socket("**/stream", lambda _: None)
    page.goto(f"{server.url}/threshold")
    traffic.wait_until_quiet(300)
    early = " ".join(traffic.addresses)
    assert all(name in early for name in ("/drawing.js", "/strip.js", "/BidiComponent."))


def test_no_page_loads_plotly_or_a_large_font(watched, server):
    page, traffic = watched
    for link in (*ROUTES, "?tour=language&present=1", "worksheets?sheet=roc-curves"):
        page.goto(f"{server.url}/{link}")
        wait_until_built(page)
        wait_for_charts(page)
        assert heavy_files(traffic) == [], link


def test_an_upload_brings_no_icon_font_and_plotly_only_for_a_figure(watched, server):
    page, traffic = watched
    page.goto(f"{server.url}/your-data")
    wait_until_built(page)
    refused = {"name": "photo.exe", "mimeType": "application/x-msdownload", "buffer": b"\0"}
    page.locator("input[type=file]").set_input_files(refused)
    expect(page.get_by_text("photo.exe").first).to_be_visible()
    assert heavy_files(traffic) == []
    upload(page, "gold,svm\n1,1\n0,0\n1,0\n", "one.csv")
    assert heavy_files(traffic) == []
    upload(page, "gold,svm,forest\n" + "1,1,1\n0,0,1\n1,1,0\n0,0,0\n" * 5)
    expect(page.locator(".st-key-figure .point")).to_have_count(2)
    assert ["Plotly" in name for name in heavy_files(traffic)] == [True]


def test_a_lecturers_own_page_has_the_font_ready_for_its_icons(watched, tmp_path):
    page, traffic = watched
    (tmp_path / "icons.py").write_text('import streamlit as st\nst.write("No icon yet")')
    with Server("--pages", tmp_path) as server:
        page.goto(f"{server.url}/matrix")
        wait_until_built(page)
        assert heavy_files(traffic) == []
        move_to(page, "icons")
        page.wait_for_function("""document.fonts.check('1em "Material Symbols Rounded"')""")
        assert heavy_files(traffic) == ["MaterialSymbols"]
