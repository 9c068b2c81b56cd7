"""The app inside a course page, with a lecturer's own pages, and under `streamlit run`."""

import re
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.actions import cell, grab, metric, threshold_slider, wait_until_built
from tests.browser.harness import Server, Service, free_port

ROOT = Path(__file__).parents[2]
OWN_PAGE = '''"""How much likelier is a positive?"""
import streamlit as st
from _odds import odds

st.title("Odds")
chance = st.slider("Chance", 0.0, 0.9, 0.5, 0.1)
st.write(f"The odds are {odds(chance):.1f}.")
st.stop()
'''
WIDGETS_PAGE = """
import streamlit as st

st.query_params["unit"] = "odds"
name = st.text_input("Name")
side = st.selectbox("Side", ["left", "right"])
is_ticked = st.checkbox("Tick")
st.write(f"{name}, {side}, {is_ticked}, {st.button('Press')}")
if file := st.file_uploader("File"):
    st.download_button("Save", file.getvalue().upper())
"""


def test_the_iframe_code_shows_the_live_view_without_menu_or_prose(visit, tmp_path):
    page = visit("threshold?t=0.2")
    page.get_by_role("button", name="Share").click()
    page.get_by_text("Put it in a course page").click()
    course = tmp_path / "course.html"
    course.write_text(page.locator(".embedding code").inner_text())
    page.goto(course.as_uri())
    frame = page.frame_locator("iframe")
    expect(cell(frame, "tp")).to_have_text("18")
    expect(frame.get_by_role("navigation")).to_be_hidden()
    expect(frame.get_by_text("Try this")).to_be_hidden()
    expect(metric(frame, "f1")).to_be_in_viewport(ratio=1)
    grab(threshold_slider(frame), 0.5)
    page.mouse.up()
    frame.get_by_role("link", name="Open this matrix").click()
    expect(frame.locator('input[data-cell="tp"]')).to_have_value("7")
    expect(frame.get_by_role("navigation")).to_be_hidden()


def test_a_lecturers_scripts_join_the_menu_and_a_broken_one_shows_no_traceback(visit, tmp_path):
    (tmp_path / "1_odds_ratio.py").write_text(OWN_PAGE)
    (tmp_path / "_odds.py").write_text("def odds(p): return p / (1 - p)")
    (tmp_path / "fails.py").write_text("1 / 0")
    with Server("--pages", tmp_path) as server:
        # The visit would fail the test for the traceback that the log is meant to hold.
        page = visit("threshold")
        page.goto(f"{server.url}/threshold")
        page.get_by_text("More", exact=True).click()
        page.get_by_role("link", name="Odds ratio How much likelier is a positive?").click()
        expect(page).to_have_url(re.compile("/odds-ratio$"))
        expect(page.get_by_text("The odds are 1.0.")).to_be_visible()
        page.get_by_role("slider").press("ArrowRight")
        expect(page.get_by_text("The odds are 1.5.")).to_be_visible()
        expect(page.locator("[data-outdated]")).to_have_count(0)
        page.go_back()
        expect(cell(page, "tp")).to_have_text("7")
        page.goto(f"{server.url}/fails")
        expect(page.locator(".stMain")).to_have_text(re.compile("^This page could not be finished"))
        assert "ZeroDivisionError" in server.log


def test_a_lecturers_script_can_use_streamlits_widgets_and_write_the_link(visit, tmp_path):
    (tmp_path / "widgets.py").write_text(WIDGETS_PAGE)
    with Server("--pages", tmp_path) as server:
        page = visit("matrix", on=server)
        page.get_by_text("More", exact=True).first.click()
        page.get_by_role("link", name="Widgets").click()
        expect(page).to_have_url(re.compile(r"/widgets\?unit=odds$"))
        wait_until_built(page)
        page.get_by_label("Name").fill("Ada")
        page.keyboard.press("Enter")
        page.get_by_role("combobox").click()
        page.get_by_role("option", name="right").click()
        page.get_by_text("Tick").click()
        expect(page.get_by_text("Ada, right, True, False")).to_be_visible()
        page.get_by_role("button", name="Press").click()
        expect(page.get_by_text("Ada, right, True, True")).to_be_visible()
        # This changes the link, so the script runs again.
        page.get_by_role("button", name="Present").click()
        expect(page.get_by_text("Ada, right, True, False")).to_be_visible()

        file = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"abc"}
        page.locator("input[type=file]").set_input_files(file)
        with page.expect_download() as download:
            page.get_by_role("button", name="Save").click()
        assert download.value.path().read_text() == "ABC"


def test_a_lecturers_script_can_send_the_visitor_on_at_once(visit, tmp_path):
    hall = tmp_path / "hall.py"
    hall.write_text('import streamlit as st\nst.title("Welcome")')
    (tmp_path / "door.py").write_text(f"import streamlit as st\nst.switch_page({str(hall)!r})")
    with Server("--pages", tmp_path) as server:
        page = visit("matrix", on=server)
        page.get_by_text("More", exact=True).first.click()
        page.get_by_role("link", name="Door").click()
        expect(page.locator("h1")).to_have_text("Welcome")
        expect(page).to_have_url(f"{server.url}/hall")
        wait_until_built(page)


def test_streamlit_run_serves_the_app(visit):
    port = free_port()
    options = ("--server.port", port, "--server.address", "127.0.0.1", "--server.headless", "true")
    command = [sys.executable, "-m", "streamlit", "run", "app/streamlit_app.py", *options]
    with Service(command, port, cwd=ROOT) as server:
        expect(metric(visit("threshold?data=spam", on=server), "roc_auc")).to_have_text("0.970")
