"""A lecturer's sheet with ranges gives each student a variant, unless the link names one."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import wait_until_built
from tests.browser.harness import Server
from tests.site.exporting import SHEET
from tests.worksheets.browser_actions import download_hand_in, field, load_file, press, question

VARYING = SHEET.replace("tp = 61", "tp = { value = 61, from = 30, to = 90 }")
LINK = "worksheets?sheet=mine"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    (folder / "mine.toml").write_text(VARYING)
    with Server("--worksheets", folder) as running:
        yield running


def seed_on(page):
    field(question(page, "a.precision")).fill("0.5")
    return json.loads(download_hand_in(page, "Ada"))["seed"]


def go_to(page, course, link):
    page.goto(f"{course.url}/{link}")
    wait_until_built(page)
    return page


def test_it_stays_theirs_and_a_copied_address_does_not_pass_it_on(visit, course):
    page = visit("matrix", on=course)
    seed = seed_on(go_to(page, course, LINK))
    assert seed > 0
    friend = visit(page.url.removeprefix(f"{course.url}/"), on=course)
    assert seed_on(friend) not in (0, seed)
    page.go_back()
    expect(page).to_have_url(f"{course.url}/matrix")
    assert seed_on(go_to(page, course, f"{LINK}&seed=5")) == 5
    assert seed_on(go_to(page, course, LINK)) == seed
    press(page, "Original numbers")
    expect(page.get_by_text(f"Variant {seed}", exact=True)).to_be_hidden()
    assert seed_on(page) == 0
    page.get_by_role("link", name="All worksheets").click()
    page.get_by_role("link", name="Week <1> & more").click()
    assert seed_on(page) == 0


def test_the_list_and_a_loaded_file_lead_to_it_without_naming_it(visit, course):
    page = visit(LINK, on=course)
    seed = seed_on(page)
    file = download_hand_in(page, "Ada")
    page.get_by_role("link", name="All worksheets").click()
    link = page.get_by_role("link", name="Week <1> & more")
    expect(link).to_have_attribute("href", f"{course.url}/{LINK}")
    second_device = visit(LINK, on=course)
    load_file(second_device, file)
    expect(second_device).to_have_url(f"{course.url}/{LINK}&own={seed}")
    typed = field(question(go_to(second_device, course, LINK), "a.precision"))
    expect(typed).to_have_value("0.5")


def test_a_student_who_has_begun_variant_0_keeps_it(visit, course):
    page = visit(f"{LINK}&seed=0", on=course)
    assert seed_on(page) == 0
    expect(field(question(go_to(page, course, LINK), "a.precision"))).to_have_value("0.5")


@pytest.mark.parametrize("link", [f"{LINK}&present=1", "worksheets?sheet=handout"])
def test_the_projector_and_a_bundled_sheet_have_the_original_numbers(visit, course, link):
    page = visit(link, on=course)
    asked = json.loads(question(page, "a.precision").get_attribute("data-askable"))
    assert (asked["seed"], page.url) == (0, f"{course.url}/{link}")
