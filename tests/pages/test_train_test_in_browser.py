import pytest
from playwright.sync_api import expect

from evallab.core.data.reference import fold_scores, spam_runs, train_test_runs
from evallab.core.display.notation import decimal
from tests.browser.actions import grab, metric, point_at

CREDIT = train_test_runs()["credit-default"]


def expect_scores(board, train, test):
    for key, value in {"train_accuracy": train, "test_accuracy": test, "gap": train - test}.items():
        expect(metric(board, key)).to_have_text(decimal(value))


def test_the_gap_opens_during_the_drag_and_the_link_keeps_the_split(visit):
    page = visit("train-test?depth=7")
    runs = train_test_runs()["credit-default"].runs
    depth = page.get_by_role("slider", name="Depth of the tree")
    grab(depth, 0.1)
    point_at(depth, 1, steps=6)
    train = sum(run.train.fraction for run in runs[20, 200]) / 20
    test = sum(run.test.fraction for run in runs[20, 200]) / 20
    expect_scores(page.locator(".average"), train, test)
    assert "depth=7" in page.url
    page.mouse.up()

    page.get_by_role("button", name="20", exact=True).click()
    page.get_by_role("slider", name="Random split").press("ArrowRight")
    page.wait_for_url("**split=2*")
    page.reload()
    second = runs[20, 20][1]
    expect_scores(page.locator(".single"), second.train, second.test)
    expect(page.locator(".mark.run:visible")).to_have_count(80)

    # The chosen split's diamond stands where its dot did.
    marks = page.locator(".mark.run")
    centres = """marks => marks.map((mark) => mark.getBoundingClientRect())
      .flatMap((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
    before = marks.evaluate_all(centres)
    page.get_by_role("slider", name="Random split").press("ArrowLeft")
    expect(page.get_by_text("Split 1 alone")).to_be_visible()
    assert marks.evaluate_all(centres) == pytest.approx(before, abs=0.5)


def test_choose_on_the_test_items_and_step_through_the_folds(visit):
    page = visit("train-test?at=validation&k=2")
    choosing, folds = page.locator(".view-choosing"), page.locator(".view-folds")
    choosing.get_by_role("button", name="Test", exact=True).click()
    best = max(splits[0].test for (_, m), splits in CREDIT.runs.items() if m == 50)
    expect(choosing.locator(".chosen b").first).to_have_text(decimal(best))

    expect(folds.locator(".result")).to_contain_text("500 of the 1,000")
    folds.get_by_role("button", name="Next round").click()
    page.wait_for_url("**fold=2*")
    page.reload()
    scores = fold_scores("credit-default")[2, 8]
    expect(folds.locator(".rounds b")).to_have_text([decimal(score) for score in scores])
    expect(folds.locator(".result b")).to_have_text(decimal(sum(s.fraction for s in scores) / 2))
    expect(choosing.locator(".split-bar")).to_contain_text("choose the depth and give the reported")
    for curve in choosing.locator(".curve").all():
        expect(curve).not_to_have_css("stroke", "none")


def test_the_spam_filters_gap_closes_during_the_drag(visit):
    page = visit("train-test?data=spam&only=messages,training_accuracy,test_accuracy,gap")
    messages = page.get_by_role("slider", name="Training messages")
    grab(messages, 0.1)
    point_at(messages, 1, steps=6)
    runs = spam_runs().runs[4000]
    train, test = (
        sum(getattr(run, part).fraction for run in runs) / 20 for part in ("train", "test")
    )
    expect_scores(page, train, test)
    page.mouse.up()
    page.wait_for_url("**messages=4000*")
