from playwright.sync_api import expect

from tests.browser.actions import cell, grab, metric, point_at, threshold_slider, wait_until_built


def test_the_diagram_and_the_brier_score_follow_the_drag_while_auc_stays(visit):
    page = visit("calibration?gold=1,0,1,0&scores=.9,.2,.6,.5&bin=7")
    expect(metric(page, "brier")).to_have_text("0.115")
    expect(page.locator(".reading")).to_contain_text("0.6 to 0.7: the mean score is 0.60")
    slider = page.get_by_role("slider", name="Raise each score")
    grab(slider, 0.5)
    point_at(slider, 1, steps=4)
    # (1 − .9⁴)², (.2⁴)², (1 − .6⁴)² and (.5⁴)² have the mean 0.21994.
    expect(metric(page, "brier")).to_have_text("0.220")
    expect(metric(page, "roc_auc")).to_have_text("1.000")
    expect(page.locator(".bins .count")).to_have_text(list("2100001000"))
    expect(page.locator(".mark.point:visible")).to_have_count(3)
    page.mouse.up()
    page.wait_for_url("**amount=4*")

    page.get_by_role("slider", name="Bin").press("Home")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".reading")).to_contain_text("1/1 = 1.00")
    page.locator(".bins .count").first.click()
    expect(page.locator(".reading")).to_contain_text("0/2 = 0.00")
    page.locator("button", has_text="Odds").click()
    expect(page.get_by_role("slider", name="Multiply the odds by")).to_be_visible()
    wait_until_built(page)
    expect(metric(page, "brier")).to_have_text("0.115")
    expect(page.locator(".reading")).to_contain_text("No item has a score from 0 to 0.1")


def test_every_groups_matrix_and_rates_follow_the_threshold(visit):
    page = visit("groups?by=Sex")
    women = page.locator('[data-group="Women"]')
    grab(threshold_slider(page), 0.5)
    point_at(threshold_slider(page), 0, steps=4)
    expect(cell(women, "tp")).to_have_text("3763")
    expect(metric(women, "precision")).to_have_text("0.208")
    point_at(threshold_slider(page), 1, steps=4)
    expect(women.filter(has=metric(page, "precision"))).to_contain_text("undefined")
    page.mouse.up()
    page.wait_for_url("**t=1*")


PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}


def test_on_a_phone_the_first_screen_has_the_slider_and_all_that_it_changes(visit):
    page = visit("calibration", **PHONE)
    for part in ("diagram", "amount", "brier", "log_loss", "roc_auc", "bin"):
        expect(page.locator(f'[data-part="{part}"]')).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_the_threshold_stays_beside_each_rate_and_matrix(visit):
    page = visit("groups", **PHONE)
    for shown in page.locator(".rate, .matrices > section").all():
        shown.scroll_into_view_if_needed()
        expect(shown).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".main-slider")).to_be_in_viewport(ratio=0.99)
