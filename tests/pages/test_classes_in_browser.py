import re

import pytest
from playwright.sync_api import expect

from evalcore import ConfusionMatrix, Counts
from tests.browser.actions import choose, expect_cells, expect_metrics, metric


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def field(page, name):
    return page.get_by_label(name, exact=True).and_(page.locator("input, textarea, select"))


def pick(page, name):
    press(group(page, "One class against the rest"), name)


def test_the_two_programs_fold_into_one_class_against_the_rest(visit):
    page = visit("classes")
    first, second = group(page, "System A"), group(page, "System B")
    for key, values in {
        "accuracy": ["0.875", "0.875"],
        "precision": ["1.000", "0.667"],
        "recall": ["0.500", "1.000"],
        "f1": ["0.667", "0.800"],
    }.items():
        expect(metric(first.or_(second), key)).to_have_text(values)
    pick(page, "1")
    expect_cells(first, Counts(tp=4, fp=1, fn=0, tn=3))
    expect_cells(second, Counts(tp=3, fp=0, fn=1, tn=4))
    expect(page).to_have_url(re.compile("class=1"))
    page.get_by_role("radio", name="E-mail triage").click()
    expect(metric(page, "accuracy")).to_have_text(["0.730"])
    page.go_back()
    expect_cells(second, Counts(tp=3, fp=0, fn=1, tn=4))
    choose(page, "Data", "Film reviews")
    choose(page, "Beside", "No other system")
    expect(group(page, "TextBlob")).to_have_count(0)
    pick(page, "neutral")
    counts = page.locator(".matrix [data-cell]").all_inner_texts()
    press(page, "Edit the counts")
    expect(field(page, "Name of class 2")).to_have_value("neutral")
    expect(page.locator(".matrix [data-cell]")).to_have_text(counts)


@pytest.mark.parametrize("link", ["classes", "classes?names=a,b,c"])
def test_no_word_is_explained_as_a_fold_of_cross_validation(visit, link):
    page = visit(link)
    expect(page.locator("[data-defined]").first).to_be_attached()
    expect(page.locator('[data-defined="fold"]')).to_have_count(0)


def test_typed_lists_keep_the_focus_and_the_picked_class(visit):
    page = visit("classes?gold=a,b,a&a=a,a,b&class=b")
    field(page, "Gold").fill("“a”, “b”, “a”, “c”")
    expect(page.locator("#list-messages")).to_contain_text("Gold has 4 items, but System A has 3")
    field(page, "System A").press("End")
    page.keyboard.type("\nb", delay=40)
    expected = ConfusionMatrix.from_labels(list("abac"), list("aabb"))
    expect_cells(page, expected.one_vs_rest("b"))
    expect_metrics(page, expected, "accuracy", "macro_f1")
    expect(field(page, "System A")).to_be_focused()
    expect(page).to_have_url(re.compile("class=b"))
    expect(metric(page, "macro_f1")).to_be_hidden()
    page.get_by_text("Macro, micro and weighted averages").click()
    expect(page).to_have_url(re.compile("more=1"))
    page.reload()
    expect_cells(page, expected.one_vs_rest("b"))
    expect(metric(page, "macro_f1")).to_be_visible()
    field(page, "Gold").fill("a," * 3000)
    expect(page.locator("#list-messages")).to_contain_text(
        "A list can have at most 4,000 characters"
    )
    expect(page.locator(".class-matrix")).to_have_count(0)


def test_editing_a_matrix_with_system_output_in_rows(visit):
    page = visit("classes?names=x,y,z&cells=8,5,3,10,60,30,1,50,200&class=y&notation=system-rows")
    first_row = page.locator(".class-matrix tbody tr").first
    assert [each.input_value() for each in first_row.locator("input").all()] == ["8", "10", "1"]
    press(page, "Shares by row")
    expect(first_row.locator(".share")).to_have_text(["42.1%", "52.6%", "5.3%"])
    field(page, "Name of class 2").fill("x")
    expect(page.get_by_text("Two classes are called “x”.")).to_be_visible()
    name = '<b>y</b>, "=1+1"'
    field(page, "Name of class 2").fill(name)
    press(page, "Add a class")
    field(page, f"truly class 4, predicted {name}").fill("7")
    field(page, "truly class 4, predicted class 4").fill("2")
    rows = [[8, 5, 3, 0], [10, 60, 30, 0], [1, 50, 200, 0], [0, 7, 0, 2]]
    expected = ConfusionMatrix(rows)
    expect_metrics(page, expected, "accuracy", "macro_f1")
    expect(page.locator(".class-matrix .right .share").last).to_have_text("100.0%")
    expect(field(page, "truly class 4, predicted class 4")).to_be_focused()
    page.reload()
    expect_cells(page, expected.one_vs_rest(1))
    expect(page.locator(".per-class tbody th")).to_have_text(["x", name, "z", "class 4"])
    press(page, "Remove class 4")
    expect(metric(page, "accuracy")).to_have_text("0.730")


def test_a_doubtful_heading_takes_one_tap_and_the_link_keeps_the_answer(visit):
    page = visit("classes", size=(390, 844), has_touch=True, is_mobile=True)
    field(page, "Gold").fill("Gold tags pos neg neu pos pos neg neu pos")
    field(page, "System A").fill("System tags pos neg neu pos pos pos neg neg")
    answer = page.get_by_role("button", name='"Gold tags", "System tags"')
    expect(answer).to_be_visible()
    expect(page.locator("[data-metric]")).to_have_count(0)
    answer.tap()
    expect(metric(page, "accuracy")).to_have_text("0.625")
    page.reload()
    expect(metric(page, "accuracy")).to_have_text("0.625")
