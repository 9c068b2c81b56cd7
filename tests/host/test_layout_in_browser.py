"""Nothing is cut off, squashed or hidden on a projector or a phone."""

import pytest
from playwright.sync_api import expect

PROJECTOR, PHONE = (1024, 768), (390, 760)
CUT_OFF = """nodes => nodes.filter((node) => getComputedStyle(node).writingMode === "horizontal-tb"
    ? node.scrollWidth > node.clientWidth + 1
    : node.scrollHeight > node.clientHeight + 1).map((node) => node.textContent)"""
CLASS_NAMES = ".matrix th > span, .strip .lanes > span"


def cut_off(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page.locator(selector).evaluate_all(CUT_OFF)


@pytest.mark.parametrize(
    "link", ["baselines?data=poems", "baselines?data=digits&row=3", "threshold?data=credit-default"]
)
def test_no_table_hides_a_column_on_a_projector(visit, link):
    page = visit(f"{link}&present=1", size=PROJECTOR)
    page.locator(".scrolls").first.scroll_into_view_if_needed()
    assert cut_off(page, ".scrolls") == []


@pytest.mark.parametrize(
    ("link", "size"),
    [("threshold?data=simulated&present=1", PROJECTOR), ("threshold?data=breast-cancer", PHONE)],
)
def test_class_names_are_written_out(visit, link, size):
    assert cut_off(visit(link, size=size), CLASS_NAMES) == []


@pytest.mark.parametrize("link", ["threshold?data=inbox", "matrix?tp=7", "compare?recall=0.5"])
def test_roc_space_is_about_square_and_the_working_in_view(visit, link):
    page = visit(f"{link}&present=1", size=PROJECTOR)
    square = page.locator(".chart", has_text="ROC").first.locator(".overlay")
    expect(square).to_be_in_viewport(ratio=1)
    box = square.bounding_box()
    assert box["width"] == pytest.approx(box["height"], rel=0.15)
    for line in page.locator(".count-form:visible").all():
        expect(line).to_be_in_viewport(ratio=1)


def test_a_link_to_the_resamples_opens_under_a_heading_and_clear_of_the_tools(visit):
    page = visit("compare?data=poems&at=resample&present=1", size=PROJECTOR)
    expect(page.get_by_role("heading", name="What if the test set")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("The gaps are calculated before rounding.")).to_be_in_viewport(ratio=1)
    tools = page.locator(".masthead").bounding_box()
    button = page.get_by_role("button", name="Macro F1").bounding_box()
    assert button["y"] >= tools["y"] + tools["height"]
