"""`only=` shows the parts that it lists, enlarged, and nothing else."""

import re

import pytest
from playwright.sync_api import expect

from evalcore import Counts
from evallab.host.sitemap import PAGES, TOPICS
from tests.browser.actions import (
    cell,
    expect_cells,
    grab,
    metric,
    point_at,
    threshold_slider,
    wait_until_built,
)
from tests.browser.screen import settle, texts

PROJECTOR = (1024, 768)
NAMES = "nodes => [...new Set(nodes.flatMap((node) => node.dataset.part.split(' ')))]"
FOLLOW = """(link) => {
  const anchor = Object.assign(document.createElement('a'), {href: link});
  document.body.append(anchor);
  anchor.click();
  anchor.remove();
}"""


def shown_parts(page):
    return page.locator("[data-part]:visible").evaluate_all(NAMES)


@pytest.mark.parametrize("route", [page.route for page in PAGES if page.group in TOPICS])
def test_each_part_of_a_topic_page_can_stand_alone(visit, route):
    page = visit(f"{route}?present=1", size=PROJECTOR)
    names, faults = shown_parts(page), {}
    assert len(names) > 1
    for name in names:
        page.evaluate(FOLLOW, f"./{route}?only={name}&present=1")
        wait_until_built(page)
        expect(page.locator(f'[data-part~="{name}"]:visible').first).to_be_in_viewport()
        expect(page.locator("h1")).to_be_hidden()
        settle(page)
        if cut_off := [text.words for text in texts(page) if text.right > PROJECTOR[0]]:
            faults[name] = cut_off
    assert faults == {}


@pytest.mark.parametrize("mode", ["", "&present=1", "&embed=1"])
def test_the_listed_parts_are_enlarged_and_the_others_gone(visit, mode):
    whole = visit(f"threshold?t=0.5{mode}", size=PROJECTOR)
    page = visit(f"threshold?only=matrix,recall{mode}", size=PROJECTOR)
    assert set(shown_parts(page)) == {"matrix", "recall"}
    assert {text.part for text in texts(page)} == {"matrix", "recall"}
    assert max(text.bottom for text in texts(page)) <= PROJECTOR[1]
    before, after = (metric(each, "recall").bounding_box()["height"] for each in (whole, page))
    assert after > 1.3 * before


def test_an_enlarged_line_follows_the_pointer(visit):
    page = visit("threshold?only=scores,matrix&present=1", size=PROJECTOR)
    grab(threshold_slider(page), 0.5)
    point_at(threshold_slider(page), 0.2, steps=4)
    page.mouse.up()
    # The curriculum's classifier B.
    expect_cells(page, Counts(tp=18, fp=12, fn=2, tn=68))
    expect(page).to_have_url(re.compile(r"only=scores(,|%2C)matrix"))


def test_an_unknown_part_is_named_and_the_page_shows(visit):
    page = visit("threshold?only=<b>rok")
    expect(page.get_by_text("no part “<b>rok”")).to_be_visible()
    expect(cell(page, "tp")).to_be_visible()


@pytest.mark.parametrize("mode", ["", "&present=1"])
def test_an_unknown_part_beside_a_known_one_is_named_above_it(visit, mode):
    page = visit(f"threshold?only=rok,matrix,recal{mode}", size=PROJECTOR)
    notice = page.get_by_text("This view has no part “rok” or “recal”.")
    expect(notice).to_be_in_viewport(ratio=1)
    assert shown_parts(page) == ["matrix"]
    words, table = notice.bounding_box(), page.locator(".matrix").bounding_box()
    assert words["y"] + words["height"] <= table["y"]
    assert table["y"] + table["height"] <= PROJECTOR[1]


def test_a_mistyped_cover_is_named(visit):
    page = visit("search?cover=precison,recall&present=1", size=PROJECTOR)
    expect(page.get_by_text("This view has no value “precison” to cover.")).to_be_in_viewport()


def test_parts_are_offered_in_words_and_an_unknown_one_is_dropped(visit):
    page = visit("threshold?data=simulated&only=rok,matrix&present=1", size=PROJECTOR)
    page.get_by_role("button", name="Pick parts").click()
    picker = page.get_by_role("complementary", name="Pick parts")
    for words in ("AUC", "Chart: ROC curve", "Slider: Separation", "Best F1", "Counts", "Scores"):
        picker.get_by_label(words, exact=True).check()
    page.get_by_role("button", name="Show only these").click()
    names = ["matrix", "roc_auc", "roc", "separation", "best", "tallies", "scores"]
    expect(page).to_have_url(re.compile(f"only={'(,|%2C)'.join(names)}(&|$)"))


def test_a_lecturer_picks_parts_by_pointing_and_keeps_them_in_a_tour(visit):
    page = visit("threshold?t=0.2&present=1", size=PROJECTOR)
    page.get_by_role("button", name="Pick parts").click()
    for name in ("scores", "recall"):
        page.locator(f'[data-part="{name}"]').click()
    page.get_by_role("button", name="Show only these").click()
    expect(cell(page, "tp")).to_be_hidden()
    # Pointing has neither moved the line nor covered the metric.
    expect(metric(page, "recall")).to_have_text("0.900")
    expect(metric(page, "recall")).to_be_visible()

    page.get_by_role("button", name="Share").click()
    page.get_by_role("dialog").get_by_role("button", name="Add this view to my tour").click()
    page.get_by_role("button", name="Add the step").click()
    expect(page.get_by_role("link", name="1 step")).to_be_visible()
    assert re.search(
        "only=scores(,|%2C)recall", page.evaluate("Object.values(localStorage).join()")
    )

    page.get_by_role("button", name="Show all").click()
    expect(cell(page, "tp")).to_be_visible()
    page.go_back()
    expect(cell(page, "tp")).to_be_hidden()
