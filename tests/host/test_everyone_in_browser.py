"""What holds on every page: no outside request, no barrier, no sideways scroll."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from evallab.host.sitemap import ROUTES
from evallab.tours.library import tours
from tests.browser.actions import wait_for_charts, wait_until_built

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIEWS = [
    *ROUTES,
    "threshold?data=inbox&notation=system-rows&cover=recall",
    "matrix?more=1&pins=7.3.13.77&tp=x",
    "probability?part=condition",
    "worksheets?sheet=handout",
    "learn?lesson=1&all=1",
    "learn?lesson=6&all=1",
]
VIOLATIONS = """async () => {
  const { violations } = await axe.run(
    { include: [['.stMain'], ['.masthead']] },
    { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } },
  );
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# Tab must reach everything that reacts to a click, and the focus must show when it gets there.
UNSEEN_FOCUS = """() => [...document.querySelectorAll('.lab *, .masthead *')]
  .filter((node) => node.tabIndex >= 0 && !node.disabled && node.checkVisibility())
  .filter((node) => {
    node.focus({ focusVisible: true, preventScroll: true });
    const ringed = (each) => each && getComputedStyle(each).outlineStyle !== 'none';
    const around = [node.parentElement, node.closest('.editor'), node.nextElementSibling];
    const near = [node, ...around, node.querySelector('.grip')];
    return document.activeElement === node && !near.some(ringed);
  })
  .map((node) => node.cloneNode().outerHTML)"""


@pytest.mark.parametrize("view", VIEWS)
def test_a_page_is_self_contained_and_accessible(visit, server, view):
    outside = []

    def keep_inside(context):
        def refuse(route):
            outside.append(route.request.url)
            route.abort()

        context.route(lambda url: not url.startswith(server.url), refuse)

    page = visit(view, prepare=keep_inside, has_touch=True)
    wait_for_charts(page)
    expect(page.locator(".of-link .notice")).to_have_count(int("tp=x" in view))
    page.add_script_tag(path=AXE)
    assert page.evaluate(VIOLATIONS) == []
    page.keyboard.press("Tab")
    assert page.evaluate(UNSEEN_FOCUS) == []

    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    page.set_viewport_size({"width": 390, "height": 844})
    wait_for_charts(page)
    page.wait_for_function(
        "(m => m.scrollWidth <= m.clientWidth)(document.querySelector('.stMain'))"
    )
    assert page.evaluate(VIOLATIONS) == []
    assert outside == []


@pytest.mark.parametrize("name", tours().by_name)
def test_a_bundled_tour_covers_only_what_its_pages_show(visit, name):
    page = visit(f"?tour={name}&present=1")
    for step in tours().by_name[name].steps:
        expect(page.locator(".tour p")).to_have_text(step.caption)
        expect(page.locator(f".st-key-page-{step.route}")).to_be_visible()
        if "at=" not in step.link:
            expect(page.locator("h1")).to_be_in_viewport(ratio=1)
        covered = dict(pair.split("=") for pair in step.link.partition("?")[2].split("&")).get(
            "cover"
        )
        for key in covered.split(",") if covered else []:
            expect(page.locator(f'[data-metric="{key}"]').first).to_be_attached()
        expect(page.locator(".of-link .notice")).to_have_count(0)
        wait_until_built(page)
        for _ in range(len(step.press) + bool(covered)):
            page.keyboard.press("PageDown")
            expect(page.locator(".tour p")).to_have_text(step.caption)
            wait_until_built(page)
        page.keyboard.press("PageDown")
