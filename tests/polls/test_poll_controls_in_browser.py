"""The projector's side of a poll: double presses, reloads, new rooms and their results."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evallab.api.lecturer_key import lecturer_key
from tests.browser.actions import metric, wait_until_built
from tests.browser.harness import Server
from tests.polls import test_polls_in_browser
from tests.polls.room import Room, fetch
from tests.polls.test_polls_in_browser import link_of, send
from tests.tours.steps import step_number

phone = test_polls_in_browser.phone

VIEW = "matrix?cover=precision&present=1"
KEPT = "evallab:room:1"
RELEASED = Path(__file__).parents[1] / "polls"
AGAIN = "Discuss and vote again"
HOLD_REPLIES = """() => {
  const plain = fetch;
  const released = new Promise((resolve) => {
    window.release = () => { window.fetch = plain; resolve(); };
  });
  window.isHeld = false;
  window.fetch = async (url, options) => {
    const reply = await plain(url, options);
    if (/(ask|move)$/.test(url)) { window.isHeld = true; await released; }
    return reply;
  };
}"""


class Lecture:
    """A projector whose clock stands still, so that a slow test can still press double."""

    def __init__(self, page):
        self.page, self.now = page, time.time()
        self.panel = page.locator("aside.poll")
        self.pause()

    def pause(self, seconds=1):
        self.now += seconds
        # Playwright's own clock would hide whether the page was reloaded.
        self.page.evaluate("now => { Date.now = () => now }", round(self.now * 1000))

    def settle(self):
        expect(self.panel).not_to_have_attribute("aria-busy", "true")

    def control(self, name):
        """A function that presses a key, or clicks where a button stands now."""
        if name in ("b", "PageDown", "PageUp"):
            return lambda: self.page.keyboard.press(name)
        button = self.page.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return lambda: self.page.mouse.click(x, y)

    def press(self, *names):
        for name in names:
            self.control(name)()
            self.settle()
            self.pause()

    def hold_replies(self):
        """The server acts at once, but the projector hears of it only on `release`."""
        self.page.evaluate(HOLD_REPLIES)

    def wait_for_server(self):
        self.page.wait_for_function("window.isHeld")

    def release(self):
        self.wait_for_server()
        self.page.evaluate("release()")

    @property
    def room(self):
        kept = json.loads(self.page.evaluate(f"localStorage['/ {KEPT}']"))
        room = Room(self.page.url.rpartition("/")[0], opened=kept)
        room.present("projector")
        return room

    def ask_and_vote(self):
        self.page.keyboard.press("b")
        expect(self.panel).to_be_visible()
        self.room.vote("0.35", "0.35")
        expect(self.page.locator("[data-poll-count]")).to_have_text("2")
        self.pause()

    def expect_state(self, state):
        if state == "away":
            expect(self.panel).to_be_hidden()
        else:
            expect(self.page.locator("html")).to_have_attribute("data-poll", state)

    def expect_first_vote_in_reveal(self):
        if self.panel.is_hidden():
            self.press("Poll results", "Show the last poll")
            expect(self.panel).to_be_visible()
        if self.page.locator("html").get_attribute("data-poll") != "revealed":
            self.press("PageDown")
        results = self.page.locator("[data-poll-results]")
        expect(results.locator("li", has_text="gave recall")).to_contain_text("100%")
        expect(results).to_contain_text("2 answers")

    def download(self, scope):
        with self.page.expect_download() as download:
            scope.get_by_role("button", name="Download results").click()
        return download.value.path().read_text()


WAYS = {"open": [], "closed": ["Close voting"], "revealed": ["PageDown"], "again": ["b"]}
WHILE_VOTING = {"PageDown": "revealed", "Reveal": "revealed", "PageUp": "away"}
ANY_TIME = {"b": "open", AGAIN: "open"}
# From each state, where one press leads.
STEPS = {
    "open": {**WHILE_VOTING, **ANY_TIME, "Close voting": "closed", "Ask the room": "open"},
    "closed": {**WHILE_VOTING, **ANY_TIME, "Done": "away", "Ask the room": "closed"},
    "revealed": {**ANY_TIME, "PageDown": "away", "PageUp": "open", "Done": "away"},
    "again": {**WHILE_VOTING, "b": "open", "Close voting": "closed", "Ask the room": "open"},
}


@pytest.mark.parametrize("start", STEPS)
@pytest.mark.parametrize("slow", [False, True])
def test_a_double_press_does_what_one_does_and_loses_no_vote(visit, start, slow):
    lecture = Lecture(visit(VIEW))
    for name, end in STEPS[start].items():
        lecture.ask_and_vote()
        lecture.press(*WAYS[start])
        press = lecture.control(name)
        if slow and end != "away" and name != "Ask the room":
            lecture.hold_replies()
            press()
            lecture.pause(3)
            press()
            lecture.release()
        else:
            press()
        lecture.settle()
        press()
        lecture.settle()
        lecture.expect_state(end)
        lecture.pause()
        lecture.expect_first_vote_in_reveal()
        lecture.press("PageDown")
        if metric(lecture.page, "precision").is_visible():
            metric(lecture.page, "precision").click()


@pytest.mark.parametrize("name", ["b", "Ask the room"])
def test_a_double_press_opens_one_first_vote(visit, name):
    lecture = Lecture(visit(VIEW))
    press = lecture.control(name)
    press()
    expect(lecture.panel).to_be_visible()
    press()
    lecture.settle()
    lecture.expect_state("open")
    assert lecture.room.present("projector")["poll"]["round"] == 1


def test_a_held_key_stays_on_the_reveal_and_a_double_one_skips_no_step(visit):
    step = step_number("Back to our matrix")
    page = visit(f"matrix?tour=data-science&step={step}&cover=precision&present=1")
    lecture = Lecture(page)
    lecture.ask_and_vote()
    for _ in range(3):
        page.keyboard.down("PageDown")
        lecture.settle()
        lecture.pause()
    page.keyboard.up("PageDown")
    lecture.expect_state("revealed")
    for _ in range(2):
        page.keyboard.press("PageDown")
    lecture.expect_state("away")
    assert f"step={step}" in page.url


@pytest.mark.parametrize("state", WAYS)
def test_a_reload_comes_back_to_the_poll(visit, state):
    lecture = Lecture(visit(VIEW))
    lecture.ask_and_vote()
    lecture.press(*WAYS[state])
    lecture.page.reload()
    lecture.expect_state("open" if state == "again" else state)
    lecture.expect_first_vote_in_reveal()


def test_a_reload_before_the_servers_reply_finds_the_poll(visit):
    lecture = Lecture(visit(VIEW))
    lecture.hold_replies()
    lecture.page.keyboard.press("b")
    lecture.wait_for_server()
    lecture.page.reload()
    lecture.expect_state("open")


def test_a_reload_without_a_connection_finds_the_poll_later(visit):
    lecture = Lecture(visit(VIEW))
    lecture.ask_and_vote()
    lecture.press("Close voting")
    lecture.page.route("**/lab/api/polls/**", lambda route: route.abort())
    lecture.page.reload()
    expect(lecture.panel).to_contain_text("not answering")
    lecture.page.unroute_all()
    lecture.expect_state("closed")
    lecture.expect_first_vote_in_reveal()


def test_a_question_that_never_arrived_does_not_show_the_poll_before_it(visit):
    lecture = Lecture(visit(VIEW))
    lecture.ask_and_vote()
    lecture.press("PageUp")
    lecture.page.route("**/ask", lambda route: route.abort())
    lecture.page.keyboard.press("b")
    lecture.expect_state("failed")
    for _ in range(2):
        lecture.page.wait_for_event("requestfinished", lambda one: "projector" in one.url)
    lecture.expect_state("failed")


def test_the_next_class_does_not_start_with_the_reveal(visit, server):
    lecture = Lecture(visit(VIEW))
    lecture.ask_and_vote()
    lecture.press("PageDown")
    lecture.page.goto(f"{server.url}/{VIEW}")
    wait_until_built(lecture.page)
    lecture.page.keyboard.press("b")
    lecture.expect_state("open")
    expect(lecture.page.locator("[data-poll-count]")).to_have_text("0")


@pytest.mark.parametrize("way", ["New room", "six hours"])
def test_a_new_room_tells_the_old_phones_and_keeps_the_results(visit, phone, server, way):
    page = visit(VIEW)
    expect(page.get_by_role("button", name="Poll results")).to_be_hidden()
    lecture = Lecture(page)
    lecture.ask_and_vote()
    code, first = page.locator("[data-poll-code]"), lecture.room.code
    student = phone(link_of(page))
    send(student, "0.35")
    if way == "New room":
        page.once("dialog", lambda dialog: dialog.dismiss())
        lecture.press("New room")
        expect(code).to_have_text(first)
        page.once("dialog", lambda dialog: dialog.accept())
        lecture.press("New room")
    else:
        lecture.pause(7 * 3600)
        lecture.press("Ask the room")
    expect(code).not_to_have_text(first)
    expect(student.get_by_text("This room has ended")).to_be_visible()
    expect(student.get_by_text("Your answer was sent")).to_be_hidden()
    student.get_by_role("textbox").fill(code.inner_text())
    student.get_by_role("button", name="Join").tap()
    expect(student.get_by_role("heading")).to_have_text("Compute the precision.")
    send(student, "0.7")

    page.goto(f"{server.url}/glossary")
    page.get_by_role("button", name="Poll results").click()
    rows = page.locator("dialog .row")
    assert ",0.7,1,1.000" in lecture.download(rows.first)
    assert "gave recall,no,0.35,3,1.000" in lecture.download(rows.filter(has_text=first))


def test_the_key_opens_a_room_on_a_full_server_and_a_full_poll_says_so(visit):
    with Server() as own:
        for _ in range(500):
            fetch(own.url, "open-room")
        lecture = Lecture(visit(VIEW, on=own))
        lecture.page.keyboard.press("b")
        expect(lecture.panel).to_contain_text("lecturer's key")
        lecture.page.goto(f"{own.url}/{VIEW}#key={lecturer_key(own.state)}")
        lecture.page.wait_for_function("localStorage['/ evallab.lecturer-key']")
        lecture.press("Done")
        lecture.ask_and_vote()
        expect(lecture.page.locator("[data-poll-full]")).to_be_hidden()
        lecture.room.vote(*["0.7"] * 1000)
        expect(lecture.page.get_by_text("This poll is full")).to_be_in_viewport(ratio=1)


def test_a_second_vote_goes_on_from_the_first_releases_file_and_storage(visit, phone, tmp_path):
    """There, one phone gave 7/20, and then 0.7 in a second vote that was left open."""
    stored = json.loads((RELEASED / "browsers-v1.json").read_text())
    kept = json.loads(stored["projector"][KEPT]) | {"askedAt": time.time() * 1000}
    stored["projector"][KEPT] = json.dumps(kept)
    with closing(sqlite3.connect(shutil.copy(RELEASED / "polls-1.sqlite", tmp_path))) as db, db:
        db.execute("UPDATE room SET asked_at = ?", [time.time()])

    def storage_of(who):
        script = f"if (location.port) Object.assign(localStorage, {json.dumps(stored[who])})"
        return lambda browser: browser.add_init_script(script)

    with Server("--state", tmp_path) as own:
        lecture = Lecture(visit(VIEW, on=own, prepare=storage_of("projector")))
        student = phone(link_of(lecture.page), storage_of("phone"))
        expect(student.get_by_role("textbox")).to_have_value("0.7")
        send(student, "70%")
        lecture.press("PageDown")
        expect(lecture.panel).to_contain_text("100% → 0% gave recall")
        expect(lecture.panel).to_contain_text("1 answer. After it: 1 answer.")
        results = lecture.download(lecture.panel)
        assert "gave recall,no,'7/20,1" in results
        assert "were correct,yes,70%,1" in results


def test_each_systems_value_is_offered_under_its_own_name(visit):
    # The curriculum's two programs: for class -1, precision is 1 and 2/3.
    lecture = Lecture(visit("classes?cover=precision&present=1"))
    lecture.press("b")
    menu = lecture.panel.get_by_label("Ask")
    menu.select_option(label="Precision, System B, -1")
    expect(lecture.panel.locator("h2")).to_contain_text("System B, -1")
    lecture.pause()
    lecture.press("PageDown")
    expect(lecture.panel).to_contain_text("0.667")


def test_a_reload_keeps_the_menu_of_other_questions(visit):
    lecture = Lecture(visit(VIEW))
    lecture.press("b")
    lecture.page.reload()
    lecture.panel.get_by_label("Ask").select_option(label="The point in ROC space")
    expect(lecture.panel.locator("h2")).to_contain_text("ROC space")


def test_a_tapped_point_brings_send_into_view_and_keeps_its_tolerance(visit, phone):
    lecture = Lecture(visit(VIEW))
    lecture.press("b")
    lecture.panel.get_by_label("Ask").select_option(label="The point in ROC space")
    expect(lecture.panel.locator("h2")).to_contain_text("ROC space")
    student = phone(link_of(lecture.page))
    plane = student.locator(".plane")
    size = plane.bounding_box()["width"]
    # The handout's A, at (0.0375, 0.35), missed by eight pixels.
    plane.tap(position={"x": 0.0375 * size + 8, "y": 0.65 * size})
    expect(student.get_by_text("Not sent yet. Press Send.")).to_be_in_viewport()
    expect(student.get_by_role("button", name="Send")).to_be_in_viewport()
    student.get_by_role("button", name="Send").tap()
    expect(student.get_by_text("Your answer was sent")).to_be_visible()
    lecture.pause()
    lecture.press("PageDown")
    expect(student.get_by_text("You were correct")).to_be_visible()
