"""A slider with many stops takes a typed value."""

import re

from playwright.sync_api import expect

from tests.browser.actions import grab


def slider_and_field(page, name):
    slider = page.get_by_role("slider", name=name)
    return slider, page.locator(".slider", has=slider).get_by_role("textbox")


def type_in(field, text):
    field.select_text()
    field.page.keyboard.type(f"{text}\n")


def test_a_typed_value_moves_the_slider_and_the_link(visit):
    page = visit("threshold?data=simulated")
    slider, field = slider_and_field(page, "Separation")
    for typed, meant in {"2,5": "2.5", "-0.5": "-0.5", "3/2": "1.5", "4.04": "4"}.items():
        type_in(field, typed)
        expect(slider).to_have_attribute("aria-valuetext", meant)
        expect(field).to_have_value(meant)
        expect(page).to_have_url(re.compile(f"separation={meant}$"))
    expect(page.get_by_text("nearest possible value")).to_be_visible()
    slider.press("ArrowRight")
    expect(field).to_have_value("4.1")
    expect(page.get_by_text("nearest possible value")).to_be_hidden()


def test_what_cannot_be_used_leaves_the_value_and_says_why(visit):
    page = visit("threshold?data=simulated&separation=1.23")
    slider, field = slider_and_field(page, "Separation")
    for typed in ("25", "2 cats", "-"):
        type_in(field, typed)
        expect(page.get_by_text("Type a number from -1 to 5.")).to_be_visible()
        expect(slider).to_have_attribute("aria-valuetext", "1.23")
        expect(field).to_have_value("1.23")


def test_a_percentage_is_typed_as_it_is_shown(visit):
    page = visit("base-rates")
    slider, field = slider_and_field(page, "Prevalence")
    for typed, meant in {"20": "20%", "1 %": "1%"}.items():
        type_in(field, typed)
        expect(slider).to_have_attribute("aria-valuetext", meant)


def test_a_drag_leaves_the_keys_to_the_slider_and_few_stops_need_no_field(visit):
    page = visit("threshold?data=simulated")
    slider, _ = slider_and_field(page, "Separation")
    grab(slider, 0.5)
    page.mouse.up()
    expect(slider).to_be_focused()
    expect(slider_and_field(page, "Size")[1]).to_have_count(0)
