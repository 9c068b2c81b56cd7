"""What holds on every page: no outside request, no barrier, no sideways scroll."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from evallab.host.sitemap import ROUTES
from tests.browser.actions import wait_for_charts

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
