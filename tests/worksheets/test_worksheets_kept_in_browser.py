"""Nothing that a student has typed is lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evallab.worksheets.marking.handins import read_hand_in
from tests.api.jobs import eventually
from tests.browser.harness import Server
from tests.worksheets.browser_actions import (
    answer,
    download_hand_in,
    expect_progress,
    expect_verdict,
    field,
    load_file,
    press,
    question,
    type_in,
)
from tests.worksheets.bundled.stored_work import STORED

HANDOUT = "worksheets?sheet=handout"
# As the first release stored it. Never update this file: add one for each later version.
VERSION_1 = json.loads(Path(__file__).with_name("stored-work-v1.json").read_text())
EDITED = """
format = 1
title = "Edited"

[[exercise]]
id = "{first}"
title = "Stays"
data = {{ kind = "counts", tp = 7, fp = 3, fn = 13, tn = 77 }}
question = [{{ ask = "precision", text = "{words}" }}]

[[exercise]]
id = "y"
title = "Changes"
data = {{ kind = "counts", tp = {tp}, fp = 12, fn = 2, tn = 68 }}
question = [{{ ask = "recall" }}]
"""
CORRECTED = """
format = 1
title = "Corrected"

[[exercise]]
id = "x"
title = "Rates"

[[exercise.question]]
ask = "choice"
text = "Which divides by the flagged items?"
option = [
  {{ text = "Precision", why = "TP/(TP + FP).", right = {precision} }},
  {{ text = "Recall", why = "TP/(TP + FN).", right = {recall} }},
]
"""


def wait_until_served(page, server, sheet, text):
    """The server reads its folder again every few seconds."""
    url = f"{server.url}/lab/api/worksheets/open"
    eventually(lambda: text in page.request.post(url, data={"sheet": sheet}).text())


def typed(page, name):
    return expect(field(question(page, name)))


def store(page, entries):
    page.evaluate("entries => Object.assign(localStorage, entries)", entries)
    page.reload()


def test_work_survives_a_second_tab_another_notation_and_a_reload(visit):
    first = visit(HANDOUT)
    second = first.context.new_page()
    second.goto(f"{first.url}&notation=system-rows")
    type_in(question(second, "a.recall"), "0.3")
    type_in(question(first, "a.fpr"), "3/8")
    answer(second, "a.precision", "7/20", "wrong")
    type_in(question(first, "a.totals"), {"negatives": "80"})
    first.reload()
    for tab in (first, second):
        typed(tab, "a.recall").to_have_value("0.3")
        typed(tab, "a.fpr").to_have_value("3/8")
        expect(field(question(tab, "a.totals"), "negatives")).to_have_value("80")
        expect(question(tab, "a.precision")).to_contain_text("7/20 is recall")
        expect(question(tab, "a.precision").locator(".tries")).to_have_text("1 try")
        expect_verdict(question(tab, "a.recall"), "")


def test_an_answer_checked_while_the_server_is_away_is_checked_when_it_is_back(visit):
    with Server() as server:
        page = visit(HANDOUT, on=server)
        server.kill()
        precision = question(page, "a.precision")
        type_in(precision, "0.7")
        page.keyboard.press("Enter")
        expect(precision).to_contain_text("Waiting for the server")
        hand_in = read_hand_in(download_hand_in(page, "Sam"))
        assert hand_in.answers["a.precision"].answer == "0.7"
        type_in(question(page, "a.recall"), "7/2")
        server.start()
        expect(precision).to_have_attribute("data-verdict", "right", timeout=90_000)
        expect(precision).not_to_contain_text("Waiting")
        expect(precision.locator(".tries")).to_have_text("1 try")
        page.keyboard.type("0")
        page.keyboard.press("Enter")
        expect_verdict(question(page, "a.recall"), "right")


def test_a_hand_in_loads_on_another_device_and_asks_before_it_replaces(visit):
    phone, laptop = visit(f"{HANDOUT}&seed=3"), visit(f"{HANDOUT}&seed=3")
    answer(phone, "a.precision", "undefined", "wrong")
    type_in(question(phone, "a.recall"), "phone")
    content = download_hand_in(phone, "Sam")
    type_in(question(laptop, "a.recall"), "laptop")
    type_in(question(laptop, "a.fpr"), "only here")
    record = json.loads(content)
    refused = {
        "a damaged hand-in": content[:50],
        "not a hand-in": [1],
        "version 1": record | {"version": 2},
        "which is not available here": record | {"sheet": "other"},
        "damaged at the answer a.fpr": record | {"answers": {"a.fpr": {"answer": 5}}},
    }
    for cause, file in refused.items():
        load_file(laptop, file)
        expect(laptop.locator(".message-box")).to_contain_text(cause)

    load_file(laptop, b"\xef\xbb\xbf" + content)
    press(laptop, "Keep the answers in this browser")
    expect(laptop.get_by_text("Loaded 1 answer from the file.")).to_be_in_viewport(ratio=1)
    expect(question(laptop, "a.precision")).to_contain_text("This has a value")
    expect(question(laptop, "a.precision").locator(".tries")).to_have_text("1 try")
    typed(laptop, "a.recall").to_have_value("laptop")
    laptop.get_by_role("link", name="All worksheets").click()
    expect(laptop.locator(".sheets")).to_be_visible()
    load_file(laptop, content)
    press(laptop, "Use the answers in the file")
    typed(laptop, "a.recall").to_have_value("phone")
    typed(laptop, "a.fpr").to_have_value("only here")
    expect(laptop.get_by_label("Your name")).to_have_value("Sam")

    for choice, left in (("Cancel", "phone"), ("Delete my answers", "")):
        press(laptop, "Reset")
        press(laptop, choice)
        typed(laptop, "a.recall").to_have_value(left)
    expect(laptop.locator("div.feedback")).to_have_count(0)


def test_after_an_edit_what_applies_is_kept_and_the_rest_is_named(visit, tmp_path):
    sheet = tmp_path / "edited.toml"
    sheet.write_text(EDITED.format(first="x", words="Week 1: precision?", tp=18))
    with Server("--worksheets", tmp_path) as server:
        page = visit("worksheets?sheet=edited", on=server)
        # As the first release stored it, when the question had its standard wording.
        older = 'evallab.answer:["edited",0,"x.precision","cc0342d790c365da"]'
        store(page, {older: '{"version":1,"answer":"0.3"}'})
        typed(page, "x.precision").to_have_value("0.3")
        answer(page, "x.precision", "7/10", "right")
        sheet.write_text(EDITED.format(first="renamed", words="Precision, to 3 places?", tp=19))
        wait_until_served(page, server, "edited", "Precision, to 3 places?")
        type_in(question(page, "y.recall"), "18/20")
        page.keyboard.press("Enter")
        expect(page.locator(".set-aside li")).to_have_text(
            "“Compute the recall.” has changed. Your answer was: 18/20"
        )
        typed(page, "y.recall").to_have_value("")
        expect(question(page, "renamed.precision")).to_contain_text("Correct.")
        expect_progress(page, "1 of 2 done")
        answer(page, "y.recall", "19/21", "right")


def test_a_corrected_key_reaches_an_open_page_and_costs_no_try(visit, tmp_path):
    sheet, marker = tmp_path / "corrected.toml", tmp_path / "marker.toml"

    def publish(right, version):
        """The paper does not change, so another sheet's title tells that the folder was read."""
        flags = {"precision": "false", "recall": "false", right: "true"}
        sheet.write_text(CORRECTED.format(**flags))
        marker.write_text(CORRECTED.format(**flags).replace("Corrected", version))

    publish("recall", "First")
    with Server("--worksheets", tmp_path) as server:
        page = visit("worksheets?sheet=corrected", on=server)
        choice = question(page, "x.choice")
        choice.get_by_label("Precision").check()
        press(choice, "Check")
        expect_verdict(choice, "wrong")

        def leave_and_return():
            page.get_by_role("link", name="All worksheets").click()
            page.locator('[data-sheet="corrected"] a').click()

        def return_to_the_tab():
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

        for right, verdict, act, version in (
            ("precision", "right", lambda: press(choice, "Check"), "Second"),
            ("recall", "wrong", leave_and_return, "Third"),
            ("precision", "right", return_to_the_tab, "Fourth"),
        ):
            publish(right, version)
            wait_until_served(page, server, "marker", version)
            act()
            expect_verdict(choice, verdict)
            expect(choice.locator(".tries")).to_have_text("1 try")


def test_safari_is_named_once_and_only_while_an_answer_is_in_no_file(visit):
    page = visit(HANDOUT)
    warning = page.get_by_text("Safari may delete")
    expect(question(page, "a.precision")).to_be_visible()
    expect(warning).to_be_hidden()
    answer(page, "a.precision", "0.7", "right")
    expect(warning).to_be_visible()
    download_hand_in(page, "Sam")
    expect(warning).to_be_hidden()
    page.get_by_role("link", name="All worksheets").click()
    expect(page.locator(".sheets")).to_be_visible()
    expect(warning).to_have_count(0)


def test_a_sheet_left_half_done_offers_a_download_once(visit):
    page = visit(HANDOUT)
    reminder = page.get_by_label("Keep a copy of your work")
    answer(page, "a.precision", "0.7", "right")
    page.reload()
    page.get_by_role("link", name="All worksheets").click()
    expect(reminder).to_contain_text("1 of 14 answered")
    with page.expect_download() as download:
        press(reminder, "Download a copy")
    assert list(read_hand_in(Path(download.value.path()).read_bytes()).answers) == ["a.precision"]
    page.wait_for_function(
        "document.querySelector('.stApp').getBoundingClientRect().bottom === 768"
    )
    page.go_back()
    answer(page, "a.recall", "0.35", "right")
    page.get_by_role("link", name="All worksheets").click()
    expect(page.locator(".sheets")).to_be_visible()
    expect(reminder).to_have_count(0)

    # As after closing the tab, and coming back two days later.
    page.add_init_script("const now = Date.now; Date.now = () => now() + 48 * 3600 * 1000")
    page.go_back()
    page.reload()
    expect(reminder).to_contain_text("2 of 14 answered")
    press(reminder, "Not now")
    page.reload()
    typed(page, "a.recall").to_have_value("0.35")
    expect(reminder).to_have_count(0)


def test_version_1_storage_opens_and_damage_costs_only_the_damaged_answer(visit):
    page = visit(HANDOUT)
    store(page, VERSION_1)
    expect_progress(page, "2 of 14 done")
    expect(field(question(page, "a.totals"), "n")).to_have_value("100")
    typed(page, "a.recall").to_have_value("0.3")
    precision = question(page, "a.precision")
    expect(precision).to_contain_text("7/20 is recall")
    expect(precision.locator(".hint")).to_have_count(1)
    expect(precision.locator(".tries")).to_have_text("2 tries")
    expect(question(page, "curve.lower-still").locator(".solution")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Sam")

    # The course has saved these under its own keys by now, which begin with its folder.
    cut, misshapen = (f"/ {key}" for key in list(VERSION_1)[:2])
    store(page, {cut: '{"version":1,"ans', misshapen: '{"version":1,"answer":{"a":[]}}'})
    expect(page.locator(".set-aside")).to_contain_text("2 saved answers could not be read")
    typed(page, "a.recall").to_have_value("0.3")
    answer(page, "a.precision", "0.7", "right")


@pytest.mark.parametrize(
    "paper", [*(each for each in STORED if each[2]), ("lessons", "threshold", 0)], ids=str
)
def test_answers_from_before_the_rewording_are_checked_as_then(visit, paper):
    folder, name, seed = paper
    link, sheet = f"worksheets?sheet={name}&seed={seed}", name
    if folder == "lessons":
        # Its number in that release.
        link, sheet = "learn?lesson=5&all=1", f"/learn/{name}"
    entries = {}
    for asked, (fingerprint, substance, tries) in STORED[paper].items():
        address = json.dumps([sheet, seed, asked, fingerprint], separators=(",", ":"))
        record = {"version": 1, "substance": substance, "answer": tries[0][0], "checked": True}
        entries[f"evallab.answer:{address}"] = json.dumps(record)
    page = visit(link)
    store(page, entries)
    for asked, stored in STORED[paper].items():
        answer_then, verdict = stored.tries[0]
        if verdict == "right":
            expect_verdict(question(page, asked), verdict)
        else:
            expect(question(page, asked).get_by_role("textbox")).to_have_value(answer_then)
    expect(page.locator(".set-aside")).to_have_count(0)


def test_deeply_nested_records_count_as_damaged(visit):
    deep = "[" * 20_000 + "]" * 20_000
    page = visit(HANDOUT)
    store(page, {next(iter(VERSION_1)): '{"version":1,"answer":' + deep + "}"})
    expect(page.locator(".set-aside")).to_contain_text("could not be read")
    progress = '{"version":1,"share":1,"at":1,"steps":{"x":' + deep + "}}"
    page.evaluate("text => localStorage['evallab.lesson:outcomes'] = text", progress)
    page.goto(page.url.replace(HANDOUT, "learn"))
    expect(page.get_by_role("link", name="Start here")).to_be_visible()


def test_full_or_blocked_storage_gives_a_message_and_the_sheet_still_works(visit):
    page = visit(HANDOUT)
    page.evaluate("""() => {
      for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(`filler${n}`, "x".repeat(size)) } catch { size /= 2 }
      }
    }""")
    answer(page, "a.precision", "0.7", "right")
    expect(page.locator(".unkept")).to_contain_text("storage is full")
    assert list(read_hand_in(download_hand_in(page, "Sam")).answers) == ["a.precision"]
    page.evaluate("localStorage.removeItem('filler0')")
    type_in(question(page, "a.recall"), "0.3")
    expect(page.locator(".unkept")).to_be_hidden()
    page.reload()
    typed(page, "a.precision").to_have_value("0.7")

    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError") },
    })""")
    page.reload()
    expect(page.locator(".unkept")).to_contain_text("blocks storage")
    answer(page, "a.recall", "0.35", "right")
