"""`only=` on the pages of matrices and comparisons."""

import re

import pytest
from playwright.sync_api import expect

from evalcore import Counts
from tests.browser.actions import expect_cells, grab, metric, point_at
from tests.browser.screen import texts

PROJECTOR = (1024, 768)


def presented(visit, link):
    return visit(f"{link}&present=1", size=PROJECTOR)


def words(page):
    return " ".join(text.words for text in texts(page))


def test_four_labels_fill_the_screen_above_their_accuracy(visit):
    page = presented(visit, "classes?gold=1,0,-1,-1&a=1,-1,1,0&only=items,accuracy")
    assert " ".join(words(page).split()) == (
        "Item 1 2 3 4 Gold 1 0 -1 -1 System A 1 -1 1 0 Accuracy 1/4 = 0.250"
    )
    assert min(text.pixels for text in texts(page)) > 36


@pytest.mark.parametrize(
    ("link", "shown", "left_out"),
    [
        ("classes?only=matrix", "System A.*True class.*System B", "TP|FP|[Pp]recision|Accuracy"),
        ("classes?only=recall&class=0", "System A.*“0”.*1.000.*System B", "Precision|F1"),
        ("classes?names=a,b,c&only=macro_precision", "Macro precision.*0.600", "Micro|recall"),
        ("search?only=photos", "5 returned", "TP|FP|FN|[Pp]recision|[Rr]ecall"),
        ("search?only=photos,precision", "TP.*Precision.*0.600", "[Rr]ecall|F1"),
        ("matrix?only=specificity", "Specificity.*0.963", "Precision|More metrics"),
        ("compare?show=2,3&only=roc", "Logistic regression.*Amounts only", "Boosted|AUC"),
        ("compare?show=2&only=precision", "Precision.*Logistic regression", "Boosted|Recall"),
        ("compare?only=roc_auc", "AUC.*Boosted trees.*0.780", "interval|precision"),
    ],
)
def test_a_part_says_what_it_is_about_and_nothing_more(visit, link, shown, left_out):
    said = words(presented(visit, link))
    assert re.search(shown, said)
    assert not re.search(left_out, said)


def test_a_class_can_be_picked_among_parts(visit):
    page = presented(visit, "classes?only=class,one_class")
    page.get_by_role("button", name="1", exact=True).click()
    first = page.get_by_role("group", name="System A")
    expect_cells(first, Counts(tp=4, fp=1, fn=0, tn=3))
    expect(first.locator(".matrix")).to_be_in_viewport(ratio=1)


def test_beta_can_be_dragged_among_parts(visit):
    page = presented(visit, "f-scores?only=beta,means")
    slider = page.get_by_role("slider", name="β")
    grab(slider, 0.5)
    point_at(slider, 1, steps=4)
    # 101·7 / (101·7 + 100·13 + 3)
    expect(metric(page, "f_beta")).to_have_text("0.352")
    expect(metric(page, "f_beta")).to_be_in_viewport(ratio=1)
