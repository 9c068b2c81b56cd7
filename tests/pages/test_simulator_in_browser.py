"""The pages that follow the simulator's sliders."""

import re

import pytest
from playwright.sync_api import expect

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.simulated import simulate
from tests.browser.actions import (
    choose,
    expect_cells,
    expect_metrics,
    grab,
    metric,
    point_at,
    threshold_slider,
    wait_until_built,
)
from tests.browser.harness import Server
from tests.host.test_connection_in_browser import expect_greyed

USUAL = {"separation": 1.5, "spread": 1, "prevalence": 0.3, "size": 300, "seed": 1}
WAITING = "[data-behind], [data-pending]"


class HeldPictures:
    """Holds the page's requests for pictures until `release`."""

    def __init__(self, page):
        self.page, self.held = page, []
        page.route("**/simulate*", self.receive)

    def receive(self, route):
        if self.held is None:
            route.continue_()
        else:
            self.held.append(route)

    def release(self):
        held, self.held = self.held, None
        with self.page.expect_response("**/simulate*") as reply:
            for route in held:
                route.continue_()
        reply.value.finished()
        return len(held)


def system_of(**changes):
    return simulate(**USUAL | changes).scored[0]


def drag(page, name, to):
    """Does not let go. Gives the value that is reached."""
    slider = page.get_by_role("slider", name=name)
    grab(slider, 0.5)
    point_at(slider, to, steps=5)
    return float(slider.get_attribute("aria-valuetext").replace(",", ""))


def test_the_threshold_page_follows_a_drag_before_the_link_does(visit):
    page = visit("threshold?data=simulated&t=0.4")
    changes = {"separation": drag(page, "Separation", 0.8)}
    expect_cells(page, system_of(**changes).at(0.4))
    expect_metrics(page, system_of(**changes).sweep, "roc_auc", "average_precision")
    assert "separation" not in page.url
    expect(page.locator('.dots [data-kind="tp"]')).to_have_count(system_of(**changes).at(0.4).tp)
    page.mouse.up()

    threshold_slider(page).press("ArrowRight")
    expect(page).to_have_url(re.compile(r"t=0\.41"))
    changes["size"] = int(drag(page, "Size", 0.8))
    system = system_of(**changes)
    assert changes["size"] > 10_000
    expect_cells(page, system.at(0.41))
    page.mouse.up()
    expect(page.locator(".tick-table tbody tr").nth(5)).to_contain_text(str(system.at(0.5).tn))
    page.get_by_label("Exact value").fill("0.43219")
    expect_cells(page, system.at(0.43219))


def test_with_the_server_away_the_page_says_so_and_catches_up_afterwards(visit):
    with Server() as server:
        page = visit("threshold?data=simulated", on=server)
        server.kill()
        separation = drag(page, "Separation", 0.8)
        page.mouse.up()
        expect(page.get_by_text("Reconnecting to the server")).to_be_visible()
        expect_greyed(metric(page, "roc_auc"))
        expect_cells(page, system_of().at(0.5))
        threshold_slider(page).press("ArrowRight")
        server.start()
        expect_cells(page, system_of(separation=separation).at(0.51))
        expect(page.locator(WAITING)).to_have_count(0)


def test_a_late_picture_is_marked_and_leaves_a_moved_threshold_where_it_is(visit):
    page = visit("threshold?data=simulated")
    pictures = HeldPictures(page)
    separation = drag(page, "Separation", 0.8)
    page.mouse.up()
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    expect_greyed(metric(page, "roc_auc"))
    grab(threshold_slider(page), 0.2)
    assert pictures.release() == 1
    point_at(threshold_slider(page), 0.3, steps=5)
    expect_cells(page, system_of().at(0.3))
    page.mouse.up()
    expect_cells(page, system_of(separation=separation).at(0.3))
    expect(page).to_have_url(re.compile(r"t=0\.3$"))
    expect(page.locator(WAITING)).to_have_count(0)


def test_a_late_picture_does_not_reach_the_view_that_back_leads_to(visit):
    page = visit("threshold?data=simulated&seed=7")
    choose(page, "Data", bundled_datasets()["handout"].title)
    expect(page.locator(".view-simulation")).to_have_count(0)
    choose(page, "Data", "Simulated: set it yourself")
    expect(page.locator(".view-simulation")).to_be_visible()
    wait_until_built(page)
    pictures = HeldPictures(page)
    drag(page, "Separation", 0.8)
    page.mouse.up()
    expect(page).to_have_url(re.compile("separation"))
    page.evaluate("history.go(-2)")
    expect(page).to_have_url(re.compile("seed=7$"))
    wait_until_built(page)
    pictures.release()
    threshold_slider(page).press("ArrowRight")
    expect_cells(page, system_of(seed=7).at(0.51))
    expect(page.locator(WAITING)).to_have_count(0)


def test_pythons_table_stays_blurred_until_the_curves_have_caught_up(visit):
    page = visit("compare?data=simulated")
    pictures = HeldPictures(page)
    system = system_of(prevalence=drag(page, "Prevalence", 0.8))
    page.mouse.up()
    expect_metrics(page.locator(".areas"), system.sweep, "average_precision")
    expect_greyed(metric(page.locator(".areas"), "average_precision"))
    pictures.release()
    expect(page.locator(WAITING)).to_have_count(0)


def test_on_compare_the_curves_follow_and_pythons_table_waits_for_the_release(visit):
    page = visit("compare?data=simulated")
    system = system_of(prevalence=drag(page, "Prevalence", 0.8))
    expect(page.locator('.operating [data-cell="tp"]')).to_have_text(
        str(-(-system.sweep.positives // 2))
    )
    expect_greyed(metric(page.locator(".areas"), "average_precision"))
    expect(page.get_by_text("Waiting for the server")).to_be_hidden()
    page.mouse.up()
    expect_metrics(page.locator(".areas"), system.sweep, "average_precision")
    expect(page.locator("[data-behind]")).to_have_count(0)


@pytest.mark.parametrize("positive", ["positive", "negative"])
def test_on_baselines_the_scoreboard_follows_and_the_verdict_waits(visit, positive):
    page = visit(f"baselines?data=simulated&metric=f1&positive={positive}")
    prevalence = drag(page, "Prevalence", 0.8)
    expect(page.locator(".class-sizes")).to_contain_text(f"{round(300 * prevalence)} “positive”")
    row = page.locator(".st-key-scores .scoreboard tbody tr").last
    expect_metrics(row, system_of(prevalence=prevalence).at(0.5), "accuracy")
    expect_greyed(page.locator(".summary"))
    page.mouse.up()
    expect(page.locator(WAITING)).to_have_count(0)

    # A drag that ends where it began changes no link, and must leave nothing waiting.
    drag(page, "Prevalence", 0.8)
    expect_greyed(page.locator(".summary"))
    page.mouse.up()
    expect(page.locator(WAITING)).to_have_count(0)

    row.click()
    expect(page.locator(".st-key-tinted-chosen-row h2")).to_have_text("Simulated system")
    expect(row.get_by_role("radio")).to_be_checked()
    row.get_by_role("radio").focus()
    for name in ("Always positive", "Proportional guess"):
        page.keyboard.press("ArrowUp")
        expect(page.locator(".st-key-tinted-chosen-row h2")).to_have_text(name)
        expect(page.get_by_role("radio", name=name)).to_be_focused()


def test_a_held_key_is_told_to_python_when_it_is_let_go(visit):
    page = visit("threshold?data=simulated")
    page.get_by_role("slider", name="Separation").focus()
    for _ in range(5):
        page.keyboard.down("ArrowRight")
    expect_cells(page, system_of(separation=2).at(0.5))
    assert "separation" not in page.url
    page.keyboard.up("ArrowRight")
    expect(page).to_have_url(re.compile("separation=2$"))
