"""A student on the static site. The expected values are the curriculum's."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from sklearn.metrics import confusion_matrix

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.site.render import ROUTES
from tests.browser.actions import (
    cell_input,
    choose,
    expect_cells,
    grab,
    metric,
    point_at,
    threshold_slider,
    wait_until_built,
)
from tests.site.exporting import PYTHON_MS
from tests.worksheets.browser_actions import (
    answer,
    download_hand_in,
    field,
    press,
    question,
    type_in,
)

HANDOUT = "worksheets.html?sheet=handout"
LINKS = "[...document.querySelectorAll('a[href]')].map((a) => a.getAttribute('href') && a.href)"


def wait_for_python(page):
    status = page.locator(".python-status")
    expect(status).to_have_attribute("data-state", "ready", timeout=PYTHON_MS)


@pytest.mark.parametrize("route", ROUTES)
def test_a_page_opens_without_python_and_has_no_dead_link(visit, site, route):
    asked = []

    def prepare(context):
        context.on("request", lambda request: asked.append(request.url))
        context.route("**/python/**", lambda _: None)

    page = visit(f"{route or 'index'}.html", on=site, size=(390, 664), prepare=prepare)
    assert page.locator("h1").bounding_box()["width"] > 300
    expect(page.locator(".prompt-bar")).to_be_hidden()
    assert (
        page.evaluate(
            "(main => main.scrollWidth - main.clientWidth)(document.querySelector('main'))"
        )
        == 0
    )
    links = {link for link in page.evaluate(LINKS) if link}
    assert len(links) > 10
    for link in (*links, *(each for each in asked if not each.startswith("data:"))):
        assert link.startswith(f"{site.url}/")
        assert (site.folder / urlsplit(link).path.rpartition("/1/")[2]).is_file(), link
    if route != "worksheets":
        assert not [each for each in asked if "/python/" in each]


def test_a_search_says_that_it_waits_for_python(visit, site):
    page = visit(
        "glossary.html", on=site, prepare=lambda c: c.route("**/python/**", lambda _: None)
    )
    page.get_by_label("Look up").fill("Trefferquote")
    expect(page.get_by_text("Starting Python")).to_be_visible()


def test_a_term_in_a_caption_explains_itself(visit, site):
    page = visit("f-scores.html", on=site)
    page.locator(".lead [data-defined=harmonic_mean]").first.click()
    expect(page.locator(".definition")).to_contain_text("closer to the smaller one")


def test_a_drag_on_small_data_needs_no_python_and_survives_a_reload(visit, site):
    page = visit("threshold.html", on=site)
    grab(threshold_slider(page), 0.5)
    point_at(threshold_slider(page), 0.2, steps=4)
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"t=0\.2$"))
    page.reload()
    expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))
    choose(page, "Data", "Breast cancer")
    expect(page.locator(".lead").first).to_contain_text("569 breast lumps")
    page.go_back()
    expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))
    assert page.workers == []


def test_any_threshold_of_large_data_gets_its_exact_counts(visit, site):
    spam = bundled_datasets()["spam"].scored[0]
    tn, fp, fn, tp = map(int, confusion_matrix(spam.is_positive, spam.scores >= 0.31234).flat)
    page = visit("threshold.html?data=spam&t=0.31234", on=site)
    page.locator(".item-list").first.scroll_into_view_if_needed()
    wait_for_python(page)
    threshold_slider(page).scroll_into_view_if_needed()
    expect_cells(page, Counts(tp=tp, fp=fp, fn=fn, tn=tn))
    with page.expect_download() as download:
        press(page, "Download these metrics (CSV)")
    assert download.value.suggested_filename == "metrics.csv"
    assert f"0.31234,{tp},{fp}" in download.value.path().read_text()


def test_the_matrix_and_the_glossary_compute_in_the_browser(visit, site):
    page = visit("matrix.html?more=1", on=site)
    cell_input(page, "tp").fill("18")
    expect(metric(page, "precision").first).to_have_text("0.857")
    # (18·77 − 3·13) / √(21·31·80·90)
    expect(metric(page, "mcc")).to_have_text("0.622", timeout=PYTHON_MS)
    page.get_by_text("Practise", exact=True).click()
    page.get_by_role("link", name="Glossary").click()
    search = page.get_by_role("searchbox")
    search.press_sequentially("Trefferq")
    expect(page.locator("article h3").first).to_have_text("Recall")
    expect(search).to_be_focused()


def test_an_answer_typed_while_python_loads_is_checked_and_new_numbers_follow(visit, site):
    held = []
    page = visit(
        HANDOUT, on=site, prepare=lambda c: c.route("**/wheels.bin", lambda r: held.append(r))
    )
    form = question(page, "a.precision")
    type_in(form, "7/20")
    page.keyboard.press("Enter")
    expect(form).to_contain_text("Your answer is kept")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    page.context.unroute("**/wheels.bin")
    expect(form).to_contain_text("7/20 is recall", timeout=PYTHON_MS)
    answer(page, "a.precision", "0.7", "right")
    assert json.loads(download_hand_in(page, "Ada"))["answers"]["a.precision"]["answer"] == "0.7"
    press(page, "New numbers")
    expect(page.get_by_text("Variant 1", exact=True)).to_be_visible()
    page.get_by_role("link", name="All worksheets").click()
    press(page, "Start practising")
    expect(page.locator("h1")).to_have_text("Endless practice")


def test_where_python_cannot_start_the_page_says_so_and_keeps_the_answer(visit, site):
    page = visit(HANDOUT, on=site, prepare=lambda c: c.route("**/wasm.bin", lambda r: r.abort()))
    type_in(question(page, "a.precision"), "0.7")
    page.keyboard.press("Enter")
    expect(page.get_by_text("could not start: no connection")).to_be_visible()
    page.context.unroute("**/wasm.bin")
    expect(question(page, "a.precision")).to_have_attribute(
        "data-verdict", "right", timeout=PYTHON_MS
    )


def test_a_lesson_loads_python_only_once_the_student_has_begun(visit, site):
    page = visit("learn.html?lesson=2&all=1", on=site)
    assert page.workers == []
    type_in(question(page, "check.accuracy"), "42/50")
    wait_for_python(page)
    answer(page, "check.accuracy", "42/50", "right")


def test_work_outlasts_an_update_in_moodle_and_is_not_another_courses(visit, site):
    page = visit(HANDOUT, on=site, prepare=lambda c: c.route("**/python/**", lambda _: None))
    typed = field(question(page, "a.precision"))
    typed.fill("7/10")
    for course, kept in ((site.updated, "7/10"), (site.other, "")):
        page.goto(f"{course}/{HANDOUT}")
        wait_until_built(page)
        expect(typed).to_have_value(kept)
    typed.fill("1/2")
    page.goto(f"{site.url}/{HANDOUT}")
    expect(typed).to_have_value("7/10")


def test_any_message_is_scored_without_python(visit, site):
    def without_python(context):
        context.route("**/python/**", lambda _: None)

    link = "bayes.html?model=four-words&text=win+win&add=0&word=win&t=0.9"
    page = visit(link, on=site, prepare=without_python)
    # 2/5 · (3/6)² against 3/5 · (1/9)² is 27/29.
    expect(metric(page, "score")).to_have_text("0.931")
    expect(threshold_slider(page)).to_have_attribute("aria-valuenow", "0.9")
    page.get_by_label("Add 1 to each count").check()
    page.get_by_role("textbox", name="Message").fill("win today")
    expect(metric(page, "score")).to_have_text("0.474")
    page.get_by_role("radio", name="Real messages").click()
    expect(page.get_by_text("653 of 5,171").first).to_be_visible()
    expect(page.get_by_role("textbox", name="Message")).to_have_value("win today")


def test_only_shows_the_listed_parts_enlarged(visit, site):
    whole = visit("threshold.html?t=0.2", on=site, size=(1024, 768))
    page = visit("threshold.html?t=0.2&only=scores,recall", on=site, size=(1024, 768))
    expect(metric(page, "recall")).to_have_text("0.900")
    expect(threshold_slider(page)).to_be_in_viewport(ratio=0.99)
    for hidden in (metric(page, "precision"), page.locator("h1")):
        expect(hidden).to_be_hidden()
    before, after = (metric(each, "recall").bounding_box()["height"] for each in (whole, page))
    assert after > 1.3 * before
