from playwright.sync_api import expect

from evalcore import Counts
from tests.browser.actions import cell, expect_cells, expect_metrics, metric


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_choosing_photos_moves_every_number(visit):
    page = visit("search")
    expect(page.get_by_role("button", name=": boat")).to_have_count(6)
    expect(metric(page, "precision")).to_have_text("0.600")
    expect(metric(page, "recall")).to_have_text("0.500")
    press(page, "16 photos")
    expect(metric(page, "precision")).to_have_text("0.313")
    expect(metric(page, "recall")).to_have_text("0.833")
    page.get_by_role("button", name="Photo 24: boat").click()
    page.get_by_role("button", name="Photo 4: tent").press("Space")
    expect_metrics(page, Counts(tp=6, fp=10, fn=0, tn=0), "precision", "recall", "f1")
    expect(cell(page, "fp")).to_have_text("10")
    page.reload()
    expect(page.locator('.photo[aria-pressed="true"]')).to_have_count(16)

    expect(cell(page, "tn")).to_have_text("?")
    expect(page.locator("[data-total]")).to_have_text(["?", "6", "?", "16", "?"])
    for key in ("accuracy", "fpr"):
        expect(metric(page, key)).to_have_text("unknown")
    page.get_by_role("radio", name="1,000 photos").click()
    counts = Counts(tp=6, fp=10, fn=0, tn=984)
    expect_cells(page, counts)
    expect_metrics(page, counts, "accuracy", "fpr", "precision", "recall")

    press(page, "Nothing")
    expect(metric(page, "precision")).to_have_text("undefined")
    expect(metric(page, "accuracy")).to_have_text("0.994")
    expect(page.locator(".says")).to_have_text(
        ["6 relevant, 0 found. Recall = 0/6.", "0 returned. Precision is undefined."]
    )


def test_on_a_phone_precision_and_recall_stay_in_view_and_apart(visit):
    page = visit("search?returned=", size=(390, 664), has_touch=True, is_mobile=True)
    for key in ("precision", "recall"):
        expect(page.locator(f'.metric[data-covers="{key}"]')).to_be_in_viewport(ratio=1)
    upper, lower = (each.bounding_box() for each in page.locator(".in-view > div").all())
    assert upper["y"] + upper["height"] <= lower["y"] + 0.5
    page.get_by_role("button", name="Photo 26: boat").tap()
    expect(page.get_by_text("1 returned, and it is relevant")).to_be_attached()
    expect(metric(page, "recall")).to_be_in_viewport(ratio=1)
