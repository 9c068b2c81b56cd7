from fractions import Fraction
from urllib.parse import urljoin

import numpy as np
import pytest
from playwright.sync_api import expect

from evallab.core.display.notation import decimal
from tests.browser.actions import choose, grab, metric, point_at
from tests.your_data.browser_actions import upload


def test_rolls_are_counted_during_the_drag_and_the_link_repeats_them(visit):
    page = visit("probability?source=die&seed=7&n=0")
    rolls = np.random.RandomState(7).randint(6, size=10_000) + 1
    expect(metric(page, "frequency")).to_have_text("undefined")
    page.get_by_role("button", name="Roll 10", exact=True).click()
    expect(metric(page, "frequency")).to_have_text(decimal((rolls[:10] == 6).mean()))
    draws = page.get_by_role("slider", name="Draws")
    grab(draws, 0.2)
    point_at(draws, 1, steps=6)
    expect(metric(page, "frequency")).to_have_text(decimal((rolls == 6).mean()))
    expect(metric(page, "probability")).to_have_text("0.167")
    page.mouse.up()

    page.get_by_role("button", name="P(six | even)").click()
    page.wait_for_url("**watch=six-if-even*")
    page.reload()
    among_even = Fraction(int((rolls == 6).sum()), int((rolls % 2 == 0).sum()))
    expect(metric(page, "frequency")).to_have_text(decimal(among_even))
    expect(metric(page, "probability")).to_have_text("0.333")
    each_outcome = page.locator(".outcomes td:last-child")
    expect(each_outcome).to_have_text(["not counted", "0.333"] * 3)
    page.get_by_role("button", name="New run").click()
    expect(page.get_by_text("This is run 8")).to_be_visible()
    page.get_by_role("radio", name="Draw an item").click()
    page.get_by_role("button", name="P(flagged | positive)").click()
    expect(metric(page, "probability")).to_have_text("0.350")
    expect(each_outcome).to_have_text(["0.350", "not counted", "0.650", "not counted"])


def test_a_condition_that_no_item_meets_gives_no_probability(visit):
    page = visit("your-data")
    upload(page, "label,score\n1,0.3\n0,0.2\n1,0.1\n0,0.15\n")
    page.goto(urljoin(page.url, "probability?source=data&data=yours&watch=precision"))
    for key in ("probability", "frequency"):
        expect(metric(page, key)).to_have_text("undefined")
    expect(page.get_by_text("no outcome fits the condition")).to_be_visible()


def test_a_condition_greys_out_cells_and_the_pictures_areas_are_the_counts(visit):
    page = visit("probability?part=condition&notation=system-rows", size=(390, 844))
    greyed = page.locator('.matrix [data-role="out"] .symbol')
    expect(greyed).to_have_text(["fn", "tn"])
    page.get_by_role("button", name="Swap the two").click()
    expect(greyed).to_have_text(["fp", "tn"])
    expect(page.locator('.block[data-kind="fp"]')).to_have_attribute("data-role", "out")
    page.get_by_role("radio", name="any item").click()
    expect(greyed).to_have_count(0)
    expect(page.get_by_role("button", name="Swap the two")).to_be_disabled()

    choose(page, "Data", "Card fraud (simulated)")
    expect(page.locator(".item-key")).to_contain_text("The area of a block shows")
    boxes = (block.bounding_box() for block in page.locator(".as-area").all())
    fn, tp, fp, tn = (box["width"] * box["height"] for box in boxes)
    assert (tp / fn, tp / fp, fp / tn) == pytest.approx(
        (89 / 11, 89 / 2340, 2340 / 17560), rel=0.03
    )
    expect(page.locator(".item-key")).not_to_contain_text("Drawn larger")


def test_the_picture_names_the_blocks_that_it_enlarges(visit):
    page = visit("matrix?tp=1&fp=0&fn=500000&tn=500000")
    expect(page.locator(".item-key")).to_contain_text("you can see it: TP.")
