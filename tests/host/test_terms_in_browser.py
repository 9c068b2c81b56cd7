"""Terms that a tap or a key explains."""

from playwright.sync_api import expect

from tests.browser.actions import wait_until_built
from tests.browser.harness import Server
from tests.worksheets.browser_actions import question

PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}
PAGE = """
import streamlit as st

TEXTS = [
    "Recall and *recall*, then recall and a threshold.",
    "No term *here* at all.",
    "A classifier.",
    'The class "precision", [a baseline](./baselines), P(x), recall.csv and positive reviews.',
    "Flagged: N\\\\* and P\\\\*, but not N or tP.",
]
turn = st.session_state.get("turn", 0)
st.caption(TEXTS[turn])
st.button("Next", on_click=lambda: st.session_state.update(turn=turn + 1))
"""
SHEET = """
format = 1
title = "Own"
summary = "A sheet."
withhold = true

[data.d]
kind = "labels"
gold = ["Recall", "TP", "other"]
systems.A = ["Recall", "other", "other"]

[[exercise]]
id = "e"
title = "Notices"
text = "A classifier sorts notices into Recall, TP and other."
data = "d"
question = [{ ask = "accuracy" }]
"""


def marks(scope):
    return scope.locator("[data-defined]")


def test_a_finger_opens_the_handouts_symbols_and_follows_them_to_the_glossary(visit):
    page = visit("worksheets?sheet=handout", **PHONE)
    card, totals = page.get_by_role("dialog"), question(page, "a.totals")
    for symbol, words in {
        "P*": "predicted positive",
        "N": "truly negative",
        "FN": "A miss",
    }.items():
        totals.get_by_role("button", name=symbol, exact=True).tap()
        expect(card).to_contain_text(words)
        expect(card).to_be_in_viewport(ratio=1)
        page.locator("h1").tap()
        expect(card).to_have_count(0)
    marks(question(page, "a.roc_point")).first.tap()
    card.get_by_role("button", name="recall").tap()
    expect(card).to_contain_text("Of the truly positive items")
    card.get_by_role("link").tap()
    wait_until_built(page)
    expect(page.locator("article h3").first).to_have_text("Recall")
    expect(card).to_have_count(0)


def test_keys_open_a_term_without_checking_the_answer_or_slowing_the_fields(visit):
    page = visit("worksheets?sheet=handout")
    card, form = page.get_by_role("dialog"), question(page, "a.precision")
    form.locator("input").fill("0.1")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(card).to_be_focused()
    expect(card).to_have_accessible_description(
        "Of the items predicted positive, the share that are truly positive."
    )
    page.keyboard.press("Escape")
    expect(marks(form)).to_be_focused()
    for key in ("Space", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(form.locator("input")).to_be_focused()
    expect(card).to_have_count(0)

    table = question(page, "a.totals").locator("table")
    marks(table).first.focus()
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(card).to_have_accessible_name("P*")
    table.locator("input").first.focus()
    page.keyboard.press("Tab")
    expect(table.locator("input").nth(1)).to_be_focused()
    expect(form.locator("div.feedback")).to_have_count(0)


def test_a_lecturers_prose_is_marked_once_and_stays_as_it_is_written(visit, tmp_path):
    (tmp_path / "own.py").write_text(PAGE)
    (tmp_path / "own.toml").write_text(SHEET)
    with Server("--pages", str(tmp_path), "--worksheets", str(tmp_path)) as server:
        page = visit("own", on=server)
        caption = page.get_by_test_id("stCaptionContainer")
        for text, marked in {
            "Recall and recall, then recall and a threshold.": ["Recall", "threshold"],
            "No term here at all.": [],
            "A classifier.": ["classifier"],
            'The class "precision", a baseline, P(x), recall.csv and positive reviews.': [],
            "Flagged: N* and P*, but not N or tP.": ["Flagged", "N*", "P*"],
        }.items():
            if "Recall" not in marked:
                page.get_by_role("button", name="Next").click()
            expect(caption, "bridge/prose.js shares text nodes with React").to_have_text(text)
            expect(marks(caption)).to_have_text(marked)

        page = visit("worksheets?sheet=own&present=1", on=server)
        expect(marks(page.locator(".worksheet"))).to_have_text(["classifier", "accuracy"])
        expect(marks(page.locator(".given"))).to_have_css("text-decoration-line", "none")
