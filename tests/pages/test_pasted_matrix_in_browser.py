import re

from playwright.sync_api import expect

from evalcore import Counts
from tests.browser.actions import expect_cells, metric


def paste(page, field, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.click()
    page.keyboard.press("Control+v")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def opener(page):
    return page.get_by_role("link", name="Open this matrix")


def test_a_matrix_pasted_into_a_cell_waits_for_both_answers(visit):
    page = visit("matrix?tp=9&positive=old")
    paste(page, page.locator('[data-cell="tn"]'), "[[50 10]\n [ 5 35]]")
    press(page, "The columns")
    expect(opener(page)).to_have_count(0)
    press(page, "The second, B")
    opener(page).click()
    expect(metric(page, "precision")).to_have_text("0.875")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".matrix")).not_to_contain_text("old")
    page.go_back()
    expect(page.locator('[data-cell="tn"]')).to_have_value("77")
    press(page, "Paste a matrix")
    page.get_by_label("Pasted matrix").fill("1 2 3")
    expect(page.get_by_role("dialog")).to_contain_text("No confusion matrix was found")
    page.get_by_label("Pasted matrix").fill("actual,a,b,c\na,8,5,3\nb,10,60,30\nc,1,50,200")
    opener(page).click()
    expect(page).to_have_url(re.compile("/classes"))
    expect(metric(page, "accuracy")).to_have_text("0.730")


def test_a_matrix_pasted_into_a_list_takes_the_examples_place(visit):
    page = visit("classes")
    caret = "          Reference\nPrediction  0  1\n         0 50  5\n         1 10 35"
    paste(page, page.locator('textarea[name="gold"]'), caret)
    expect(page.locator("[data-metric]")).to_have_count(0)
    opener(page).click()
    expect_cells(page, Counts(tp=35, fp=10, fn=5, tn=50))


def test_the_classes_names_come_from_the_threshold_and_stay_in_the_link(visit):
    page = visit("threshold?data=spam")
    opener(page).click()
    names = page.locator('.view-matrix-editor thead th[scope="col"]')
    expect(names).to_have_text(["genuine", "spam", "total"])
    page.get_by_text("Name the classes").click()
    page.get_by_label("Negative class").fill("spam")
    expect(page.get_by_text("need different names")).to_be_visible()
    page.get_by_label("Negative class").fill("<b>&")
    page.locator('[data-cell="tp"]').fill("3")
    expect(page).to_have_url(re.compile("tp=3&"))
    page.reload()
    expect(names).to_have_text(["<b>&", "spam", "total"])
