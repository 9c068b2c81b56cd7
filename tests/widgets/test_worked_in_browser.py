"""The live rows of working."""

from playwright.sync_api import expect

from tests.browser.actions import cell_input, metric


def row(page, key):
    return page.locator(f'.metric[data-covers="{key}"]')


def test_f1_is_worked_as_it_is_taught_and_falls_back_on_the_counts(visit):
    page = visit("matrix?notation=truth-rows")
    expect(row(page, "f1")).to_have_text(
        "F1 2·precision·recall/(precision + recall) = 2·(7/10)·(7/20)/(7/10 + 7/20) = 0.467"
        " In counts: 2·TP/(2·TP+FP+FN) = 2·7/(2·7+3+13)"
    )
    counted = "F1 2·TP/(2·TP+FP+FN) = 2·0/(2·0+{}+13) = 0.000 {}, so we use the counts."
    cell_input(page, "tp").fill("0")
    expect(row(page, "f1")).to_have_text(counted.format(3, "Precision + recall is 0"))
    cell_input(page, "fp").fill("0")
    expect(row(page, "f1")).to_have_text(counted.format(0, "Precision is undefined"))
    cell_input(page, "tp").fill("1")
    expect(row(page, "f1")).to_contain_text("2·(1/1)·(1/14)/(1/1 + 1/14) = 0.133")


def test_f_beta_uses_p_and_r_where_they_are_free_and_keeps_a_cover(visit):
    page = visit("f-scores?beta=0.5&notation=system-rows&cover=precision")
    expect(row(page, "f_beta")).to_contain_text(
        "1.25·P·R/(0.25·P + R) = 1.25·(7/10)·(7/20)/(0.25·(7/10) + 7/20) = 0.583"
    )
    expect(row(page, "f_beta").locator(".of-rates")).to_have_css("visibility", "hidden")


def test_a_rate_that_only_rounds_to_0_or_1_does_not_equal_it(visit):
    page = visit("matrix?tp=5&fp=1&fn=0&tn=9999")
    expect(row(page, "fpr")).to_contain_text("≈ 0.000")
    expect(row(page, "accuracy")).to_contain_text("≈ 1.000")
    expect(row(page, "recall")).to_contain_text("= 1.000")


def test_an_area_that_only_rounds_to_1_says_so(visit):
    sign = "node => getComputedStyle(node, '::before').content"
    for separation, expected in ((4.5, '"≈"'), (6, "none")):
        area = metric(visit(f"threshold?data=simulated&separation={separation}"), "roc_auc")
        expect(area).to_have_text("1.000")
        assert area.evaluate(sign) == expected


def test_a_metric_that_python_works_out_follows_the_counts_and_only_rounds_to_1(visit):
    page = visit("matrix?tp=5&fp=0&fn=0&tn=9999&more=1")
    expect(row(page, "balanced_accuracy")).to_contain_text("= 1.000")
    cell_input(page, "fp").fill("1")
    expect(row(page, "balanced_accuracy")).to_contain_text("≈ 1.000")
