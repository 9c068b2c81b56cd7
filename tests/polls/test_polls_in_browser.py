import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import metric, wait_until_built
from tests.polls.room import PRECISION, Room
from tests.tours.steps import step_number


@pytest.fixture
def phone(browser):
    """Opens a link on a new phone. The test fails on any script error."""
    contexts, errors = [], []

    def open_link(link, prepare=lambda _: None):
        size = {"width": 360, "height": 740}
        contexts.append(browser.new_context(viewport=size, is_mobile=True, has_touch=True))
        contexts[-1].on("weberror", lambda failure: errors.append(failure.error))
        page = contexts[-1].new_page()
        prepare(page)
        page.goto(link)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert errors == []


def send(page, typed=None):
    if typed:
        page.get_by_role("textbox").fill(typed)
    page.get_by_role("button", name="Send").tap()
    expect(page.get_by_text("Your answer was sent")).to_be_visible()


def link_of(projector):
    return projector.locator("a[data-poll-link]").get_attribute("href")


def test_a_clicker_asks_twice_reveals_and_the_phones_follow_to_the_next_question(
    visit, phone, server
):
    projector = visit("matrix?cover=precision,f1&present=1", size=(1024, 768))
    projector.get_by_role("button", name="Ask the room").click()
    scanned = phone(link_of(projector))
    typed = phone(f"{server.url}/vote")
    typed.get_by_role("textbox").fill(projector.locator("[data-poll-code]").inner_text().lower())
    typed.get_by_role("button", name="Join").tap()
    for page in (scanned, typed):
        expect(page.get_by_role("heading")).to_have_text("Compute the precision.")
        send(page, "7/20")
    expect(projector.locator("[data-poll-count]")).to_have_text("2")
    expect(projector.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
    expect(projector.locator("[data-poll-results]")).to_have_count(0)

    projector.keyboard.press(".")
    for page, answer in ((scanned, "0.7"), (typed, "35%")):
        expect(page.get_by_text("vote again")).to_be_visible()
        send(page, answer)
    projector.keyboard.press("PageDown")
    results = projector.locator("[data-poll-results]")
    expect(results).to_contain_text("100% → 50% gave recall")
    expect(results).to_contain_text("0% → 50% were correct")
    expect(typed.get_by_text("You gave recall.")).to_be_visible()
    with projector.expect_download() as download:
        projector.get_by_role("button", name="Download results").click()
    assert "gave recall,no,35%,1,0.500" in download.value.path().read_text()

    projector.get_by_role("button", name="Done").click()
    expect(metric(projector, "precision")).to_be_visible()
    expect(metric(projector, "f1")).to_be_hidden()
    projector.keyboard.press("b")
    expect(scanned.get_by_role("heading")).to_have_text("Compute F1.")
    projector.reload()
    expect(projector.locator(".poll h2")).to_have_text("Compute F1.")


def test_a_point_and_a_threshold_from_a_page_of_under_200_kb(visit, phone):
    projector = visit("threshold?data=breast-cancer&present=1")
    projector.get_by_role("button", name="Ask the room").click()
    replies = []
    page = phone(link_of(projector), lambda new: new.on("response", lambda r: replies.append(r)))
    track = page.get_by_role("slider", name="Threshold")
    track.tap(position={"x": track.bounding_box()["width"] * 0.8, "y": 20})
    # Unpacked, and with the largest kind of question.
    assert sum(len(reply.body()) for reply in replies if reply.status == 200) < 200_000
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    send(page)
    expect(page.get_by_text("Your answer was sent")).to_be_in_viewport(ratio=1)
    projector.keyboard.press("PageDown")
    expect(page.get_by_text("Your answer: 0.8.")).to_be_visible()
    expect(page.get_by_text("Every threshold was 0.8.")).to_be_visible()
    expect(projector.locator("[data-poll-results] .given-ticks span")).to_have_count(1)
    expect(projector.locator("[data-poll-results] .grip")).to_contain_text("≥ 0.8")
    projector.get_by_role("button", name="Done").click()

    projector.goto(re.sub("threshold.*", "worksheets?sheet=handout&present=1", projector.url))
    wait_until_built(projector)
    projector.locator(".asks-points").first.get_by_role("button", name="Ask the room").click()
    plane = page.locator(".plane")
    side = plane.bounding_box()["width"]
    plane.tap(position={"x": 0.35 * side, "y": (1 - 3 / 80) * side})
    send(page)
    projector.get_by_role("button", name="Reveal").click()
    expect(projector.locator("[data-poll-results]")).to_contain_text("100% made the mistake “Axes")
    expect(projector.locator("[data-poll-results] circle")).to_have_count(1)


def test_a_phone_that_loses_its_connection_catches_up(phone, server):
    room = Room(server.url)
    room.ask(PRECISION)
    page = phone(f"{server.url}/vote?room={room.code}")
    page.get_by_role("textbox").fill("0.35")
    page.context.set_offline(True)
    page.get_by_role("button", name="Send").tap()
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    expect(page.get_by_text("No connection")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Your answer was sent")).to_be_visible()
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("0.35")
    assert room.present("projector")["answered"] == 1


@pytest.mark.parametrize(
    ("link", "prompt", "key"),
    [
        ("search?cover=recall", "Compute the recall.", "3/6 = 0.500"),
        ("probability?part=condition&cover=probability", "P(positive | flagged)", "7/10 = 0.700"),
        ("classes?gold=1,0,2,2&a=1,0,2,0&cover=accuracy", "hidden value", "0.750"),
    ],
)
def test_a_covered_value_is_asked_on_other_pages_too(visit, link, prompt, key):
    projector = visit(f"{link}&present=1")
    projector.get_by_role("button", name="Ask the room").click()
    expect(projector.locator(".poll h2")).to_contain_text(prompt)
    projector.get_by_role("button", name="Reveal").click()
    expect(projector.locator("[data-poll-results] .key b")).to_have_text(key)


def test_a_poll_shows_its_own_numbers_and_says_when_the_view_has_others(visit):
    projector = visit("matrix?cover=recall&present=1", size=(1024, 768))
    givens, changed = (
        projector.locator("[data-poll-givens]"),
        projector.locator("[data-poll-changed]"),
    )
    projector.get_by_role("button", name="Ask the room").click()
    expect(givens).to_contain_text("FN 13")
    expect(changed).to_be_hidden()
    projector.get_by_role("button", name="Classifier B").click()
    expect(changed).to_be_visible()
    projector.reload()
    expect(changed).to_be_visible()
    expect(givens).to_contain_text("TP 7")
    projector.get_by_role("button", name="Ask about the new numbers").click()
    expect(givens).to_contain_text("TP 18")
    expect(changed).to_be_hidden()
    projector.get_by_role("button", name="Reveal").click()
    results = projector.locator("[data-poll-results]")
    expect(results).to_have_text("The correct answer: 18/20 = 0.900Nobody answered.")
    expect(givens).to_contain_text("TP 18")


def test_a_poll_left_open_stays_out_of_a_tour(visit, server):
    projector = visit("matrix?cover=recall&present=1")
    projector.get_by_role("button", name="Ask the room").click()
    expect(projector.locator(".poll h2")).to_have_text("Compute the recall.")
    step = step_number("Back to our matrix")
    projector.goto(f"{server.url}/?tour=data-science&step={step}&present=1")
    expect(projector).to_have_url(re.compile("/matrix"))
    wait_until_built(projector)
    projector.keyboard.press("PageDown")
    expect(metric(projector, "precision")).to_be_visible()
    projector.keyboard.press("PageDown")
    expect(projector.locator(".tour .note")).to_contain_text(f"{step + 1} of")
    expect(projector.locator(".poll")).to_be_hidden()

    projector.keyboard.press("b")
    expect(projector.locator(".poll h2")).to_have_text("Compute the false positive rate.")
    projector.go_back()
    expect(projector.locator(".poll")).to_be_hidden()


@pytest.mark.parametrize("link", ["matrix?", "threshold?t=0.5&"])
def test_the_matrix_can_be_asked_as_a_point(visit, link):
    projector = visit(f"{link}present=1")
    projector.get_by_role("button", name="Ask the room").click()
    projector.locator(".poll select").select_option(label="The point in ROC space")
    expect(projector.locator(".poll h2")).to_contain_text("ROC")
    expect(projector.locator("[data-poll-changed]")).to_be_hidden()
    projector.get_by_role("button", name="Reveal").click()
    expect(projector.locator("[data-poll-results] .key")).to_contain_text(", 0.35)")


def test_a_mistake_is_named_where_students_count_the_photos_themselves(visit, phone):
    projector = visit("search?only=photos,recall&cover=recall&present=1")
    projector.get_by_role("button", name="Ask the room").click()
    page = phone(link_of(projector))
    # Of five returned photos three are relevant, and there are six relevant ones.
    send(page, "3/5")
    expect(page.locator("table")).to_have_count(0)
    projector.get_by_role("button", name="Reveal").click()
    expect(projector.locator("[data-poll-results]")).to_contain_text("gave precision")
