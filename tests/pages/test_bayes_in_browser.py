"""The expected values are worked by hand from the four words' counts."""

import re

from playwright.sync_api import expect

from tests.browser.actions import grab, metric, point_at, threshold_slider, wait_until_built

FOUR_WORDS = "bayes?model=four-words"
PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}


def message(page):
    return page.get_by_role("textbox", name="Message")


def test_each_keystroke_is_scored_and_the_link_keeps_the_view(visit):
    page = visit(f"{FOUR_WORDS}&text=")
    expect(metric(page, "score")).to_have_text("0.400")
    message(page).press_sequentially("win toda", delay=60)
    # Read at once, since no reply of the server may be needed.
    assert metric(page, "score").text_content() == "0.634"
    page.keyboard.type("y")
    assert metric(page, "score").text_content() == "0.474"
    expect(page.locator(".so-far")).to_have_text(["0.400", "▲0.634", "▼0.474"])
    expect(page.locator(".products")).to_contain_text("2/5 · 4/10 · 2/10 = 0.032")
    expect(page.locator(".products")).to_contain_text("0.032/(0.032 + 0.0355) = 0.474")

    page.get_by_role("button", name="today").click()
    expect(page.locator(".counts")).to_contain_text("P(today | genuine) = (4 + 1)/(9 + 4) = 5/13")
    expect(page.locator(".outcome")).to_contain_text("this is a miss")
    grab(threshold_slider(page), 0.5)
    point_at(threshold_slider(page), 0.3, steps=3)
    expect(page.locator(".outcome")).to_contain_text("this is a hit")
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"text=win\+today&word=today&t=0.3$"))
    page.reload()
    wait_until_built(page)
    expect(page.locator(".verdict")).to_have_text("Marked as spam")
    expect(page.locator(".counts h3")).to_contain_text("today")


def test_without_adding_one_a_picked_message_has_no_score(visit):
    page = visit(FOUR_WORDS)
    page.get_by_role("combobox", name="Type a message").select_option("prize lunch")
    expect(metric(page, "score")).to_have_text("0.403")
    page.get_by_label("Add 1 to each count").uncheck()
    expect(metric(page, "score")).to_have_text("undefined")
    expect(page.locator(".counts")).to_contain_text("P(prize | genuine) = 0/9 = 0")
    expect(page.locator(".yours")).to_be_hidden()
    expect(page).to_have_url(re.compile("add=0"))


def test_typed_text_stays_text_and_a_long_one_is_cut_with_a_message(visit):
    page = visit(f"{FOUR_WORDS}&text={'win+' * 200}&word=<i>")
    expect(page.get_by_role("alert")).to_contain_text("500 characters at most")
    expect(message(page)).to_have_value("win " * 125)
    message(page).fill("<img src=x> win")
    expect(page.locator(".word-list bdi")).to_have_text(["img", "src", "x", "win"])
    expect(page.locator(".view-bayes img, .problem:visible")).to_have_count(0)
    message(page).fill("x" * 100_000)
    expect(page.get_by_role("alert")).to_contain_text("500 characters at most")
    expect(page).to_have_url(re.compile("text=x{500}&"))


def test_on_a_phone_the_field_the_score_and_the_words_fit_above_the_keyboard(visit):
    page = visit("bayes?text=" + "Sorry+I+will+be+home+late+" * 8, **PHONE)
    message(page).press("Control+End")
    page.keyboard.type("prize")
    last = page.get_by_role("button", name="prize")
    for part in (message(page), metric(page, "score"), last):
        expect(part).to_be_in_viewport(ratio=0.99)
    top, words = message(page).bounding_box()["y"], page.locator(".word-list").bounding_box()
    # A keyboard takes about half of the screen.
    assert words["y"] + words["height"] - top < 664 / 2
    last.tap()
    for part in (last, page.locator(".counts")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_message_stays_when_the_model_changes(visit):
    page = visit("bayes")
    page.get_by_label("Message", exact=True).fill("win prize")
    page.get_by_text("Four words", exact=True).click()
    # The curriculum's value.
    expect(metric(page, "score")).to_have_text("0.871")


def test_no_word_moves_a_score_of_exactly_one(visit):
    page = visit(f"{FOUR_WORDS}&add=0&text=prize+win+today")
    pushes = page.locator(".word-list button").evaluate_all("all => all.map(w => w.dataset.push)")
    assert pushes == ["up", "none", "none"]
