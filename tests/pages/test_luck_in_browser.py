import re

from playwright.sync_api import expect


def test_resamples_pile_up_and_the_link_keeps_them(visit):
    page = visit("classes?data=reviews&resamples=0")
    page.get_by_role("link", name="See the test").click()
    expect(page.get_by_role("heading", name="Is it luck?")).to_be_in_viewport()
    luck = page.locator(".view-luck")
    for _ in range(2):
        luck.locator("button", has_text="Resample").click()
    expect(luck.locator(".leaders")).to_contain_text("Of 2 resamples")
    heights = "piles => piles.reduce((sum, pile) => sum + parseFloat(pile.style.height), 0)"
    assert luck.locator(".piles i").evaluate_all(heights) == 20

    luck.get_by_role("button", name="All 1,000").click()
    page.wait_for_url("**resamples=1000*")
    page.reload()
    expect(luck.locator(".leaders")).to_contain_text("That includes 0")
    leads = re.findall(r" in (\d+)", luck.locator(".leaders").inner_text())
    assert sum(map(int, leads)) == 1000
    expect(luck.locator(".middle")).to_be_visible()
