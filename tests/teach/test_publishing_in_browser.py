"""A lecturer's way from the printed link to a student's phone."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.api.jobs import eventually
from tests.browser.actions import wait_until_built
from tests.browser.harness import Server
from tests.teach.test_teach import QUIZ
from tests.worksheets.browser_actions import press, question

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def course():
    with Server(base_path="/lab101") as running:
        eventually(lambda: "#key=" in running.log)
        running.key = re.search(r"/lab101/teach#key=(\w+)", running.log)[1]
        yield running


def expect_answer(page, name, text):
    expect(question(page, name).locator(".key summary")).to_have_text(f"Answer: {text}")


def test_the_browser_sends_the_key_with_a_job(visit, course):
    page = visit(f"teach#key={course.key}", on=course)
    expect(page.get_by_role("button", name="Lock", exact=True)).to_be_visible()
    with page.expect_request("**/teach/export") as sent:
        press(page, "Moodle XML")
    assert sent.value.headers["x-evallab-key"] == course.key


def test_a_first_sheet_reaches_a_phone(visit, course):
    sent = []
    page = visit(
        f"teach#key={course.key}",
        on=course,
        prepare=lambda context: context.on("request", sent.append),
    )
    assert course.key not in page.url
    press(page, "New sheet")
    page.get_by_label("Sheet title").fill('Week 1: "Größe" \\ <b>')
    typed = {"Positive class": "ill", "Negative class": "well", "True positives": "9"}
    for label, text in {**typed, "False negatives": "6", "False positives": "3"}.items():
        page.get_by_label(label, exact=True).fill(text)
    press(page, "Publish the sheet")
    expect(page.get_by_text("Published. Students see it")).to_be_visible()
    expect_answer(page, "e000001.recall", "9/15 = 0.600")
    press(page, "Show its QR code")
    expect(page.locator(".share .notice")).to_contain_text(
        f"--host 0.0.0.0 --port {course.port} --base-path lab101 --state {course.state}"
    )
    assert "sheet=week-1-gr" in page.locator(".share .link").inner_text()
    assert course.key not in page.content()
    assert [
        each.url for each in sent if course.key in each.url + each.headers.get("referer", "")
    ] == []

    phone = visit("worksheets", on=course, **PHONE)
    expect(phone.locator(".sheets h2").first).to_have_text('Week 1: "Größe" \\ <b>')
    phone.locator(".sheets h2 a").first.tap()
    for name, answer in {"precision": "0.75", "recall": "0.6", "f1": "2/3"}.items():
        asked = question(phone, f"e000001.{name}")
        asked.get_by_role("textbox").fill(answer)
        press(asked, "Check")
        expect(asked).to_contain_text("Correct.")

    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    page.keyboard.press("Escape")
    page.get_by_label("True positives", exact=True).fill("10")
    expect_answer(page, "e000001.recall", "10/16 = 0.625")
    press(page, "Publish the sheet")
    expect(page.get_by_text("Earlier versions")).to_be_visible()
    expect(page.get_by_text("Published. Students see it")).to_be_visible()
    assert "answers to 3 changed or removed questions will no longer count" in questions[0]
    page.get_by_role("button", name="Withdraw: sheet week-1").click()
    expect(page.get_by_text("· Withdrawn")).to_be_visible()
    expect(page.get_by_text("Published. Students see it")).to_have_count(0)

    phone.reload()
    expect(phone.locator(".of-link")).to_contain_text("is not available here")
    with phone.expect_download() as download:
        press(phone, "Download my answers")
    answers = json.loads(download.value.path().read_text())["answers"]
    assert answers["e000001.f1"]["answer"] == "2/3"


def test_the_form_keeps_the_text_and_waits_for_the_server(visit, course):
    page = visit("teach", on=course)
    text = page.get_by_label("Worksheet file")
    press(page, "Start from a template")
    text.fill(f"# Mine\n{text.input_value()}")
    press(page, "Form")
    for kind in ("Label lists", "Scores", "A choice question"):
        press(page, kind)
    page.get_by_label("Scores, in the same order").fill("0,9 0,2 0,6 0,4 0,3 0,1")
    choice = page.get_by_role("region", name="Exercise 4")
    expect(choice.locator(".problem").first).to_have_text("This must not be empty.")
    press(page, "Exercise 4, Question 1, The question")
    expect(choice.get_by_role("textbox", name="The question")).to_be_focused()
    for n, field in enumerate(choice.locator(".asked").get_by_role("textbox").all()):
        field.fill(f"Words {n}")
    expect(page.locator(".preview")).to_contain_text("Answer: 6/9 = 0.667")

    page.route("**/lab/api/teach/form", lambda request: request.abort())
    page.get_by_label("Sheet title").fill("Typed meanwhile")
    page.reload()
    page.unroute("**/lab/api/teach/form")
    expect(page.get_by_label("Sheet title")).to_have_value("Typed meanwhile")
    press(page, "Text")
    written = text.input_value()
    assert written.startswith("# Mine\n")
    assert "# a range gives each variant its own number" in written
    assert tomllib.loads(written)["title"] == "Typed meanwhile"

    page.get_by_text("The file format, with an example").click()
    page.get_by_text("Compute Fβ.").first.click()
    press(page, "Add it to the sheet")
    expect(page.locator(".preview")).to_contain_text("Compute Fβ")
    press(page, "Add it to the sheet")
    expect(text).to_have_value(re.compile('id = "f_beta-2"'))


def test_only_the_key_opens_a_withheld_sheet(visit, course):
    (course.state / "worksheets").mkdir(exist_ok=True)
    (course.state / "worksheets/quiz.toml").write_text(QUIZ)
    page = visit("teach#key=wrong", on=course)
    expect(page.get_by_text("That is not this server's key")).to_be_visible()
    press(page, "Publish the sheet")
    expect(page.get_by_role("button", name="Enter the key")).to_be_visible()
    assert "SECRET" not in page.content()

    page.evaluate("key => { location.hash = `key=${key}`; }", course.key)
    press(page, "Edit: sheet quiz")
    expect(page.get_by_label("Worksheet file")).to_have_value(QUIZ)
    other = visit(f"teach?sheet=quiz#key={course.key}", on=course)
    press(other, "Open it with your key")
    expect(other.get_by_label("Worksheet file")).to_have_value(QUIZ)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Withdraw: sheet quiz")
    expect(page.get_by_text("Sheet quiz · Withdrawn")).to_be_visible()
    entries = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    assert [each["url"] for each in entries if "key=" in each["url"]] == []
    press(page, "Lock")
    assert course.key not in page.evaluate("JSON.stringify(localStorage)")


def test_a_tour_is_built_from_the_pages(visit, course):
    page = visit(f"teach#key={course.key}", on=course)
    press(page, "Start a new tour")
    page.get_by_label("Tour title").fill("Week 4")
    page.goto(f"{course.url}/matrix?tp=11&cover=recall&only=matrix,recall")
    wait_until_built(page)
    press(page, "Add this view to my tour")
    page.get_by_label("A question for the room").fill("What is the recall?")
    press(page, "Add the step")
    page.get_by_role("link", name="1 step").click()
    expect(page.get_by_role("link", name=": matrix, recall")).to_be_visible()
    press(page, "Add a text step")
    page.get_by_label("Text of step 2").fill("Welcome")
    press(page, "Move step 2 up")
    press(page, "Publish the tour")
    page.get_by_role("link", name="Start it", exact=True).click()
    expect(page.locator(".tour.alone")).to_contain_text("Welcome")
    page.keyboard.press("PageDown")
    expect(page.locator(".tour:not(.alone)")).to_contain_text("What is the recall?")
    expect(page).to_have_url(re.compile(r"matrix\?tp=11&cover=recall.*tour=week-4"))
    expect(page.locator('[data-metric="recall"]')).to_be_in_viewport()
    expect(page.locator('[data-part~="precision"]').first).to_be_hidden()

    page = visit(f"teach#key={course.key}", on=course)
    press(page, "Edit: tour week-4")
    expect(page.get_by_label("Text of step 1")).to_have_value("Welcome")
    with page.expect_download() as download:
        press(page, "Download the tour")
    written = tomllib.loads(download.value.path().read_text())
    assert written["title"] == "Week 4"
    assert "&only=matrix,recall&" in written["step"][1]["link"]
    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        press(page, "Publish the tour")
    expect(page.get_by_text("Publishing…")).to_have_count(0)
    expect(page.locator(".published, .refusal")).to_have_count(0)
