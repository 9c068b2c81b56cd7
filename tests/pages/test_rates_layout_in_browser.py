"""The pages on base rates, baselines, training and probability: on a phone, and part by part."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import wait_until_built

PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}
EDGES = """names => {
  const boxes = names.flatMap((name) => [...document.querySelectorAll(`[data-part~="${name}"]`)])
    .map((node) => node.getBoundingClientRect());
  return [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
}"""


def edges(page, parts):
    """The top of the highest part, and the bottom of the lowest."""
    for name in parts.split():
        expect(page.locator(f'[data-part~="{name}"]').first).to_be_visible()
    return page.evaluate(EDGES, parts.split())


def below_header(page):
    return page.locator(".masthead").bounding_box()["height"]


@pytest.mark.parametrize(
    ("link", "first_screen", "others"),
    [
        (
            "base-rates",
            "prevalence crowd precision npv accuracy recall specificity test",
            ["crowd reviewer words", "recall test curve"],
        ),
        (
            "train-test",
            "depth curves train_accuracy test_accuracy gap",
            [
                "size random_split split spread single",
                "choose choose_size choose_split choose_curves chosen",
                "choose choose_size validation averages",
                "k folds round mean fold_depth",
            ],
        ),
        ("train-test?data=spam", "messages curves train_accuracy test_accuracy gap split", []),
        ("probability", "event draws throws probability frequency", ["event draws curve"]),
        ("probability?part=condition", "condition probability matrix", ["condition words"]),
        (
            "baselines",
            "sizes",
            [
                "sizes scoreboard",
                "scoreboard matrix",
                "balance share balance_scores",
                "share majority",
            ],
        ),
    ],
)
def test_controls_share_a_phones_screen_with_what_they_change(visit, link, first_screen, others):
    page = visit(link, **PHONE)
    assert edges(page, first_screen)[1] <= 664
    for parts in others:
        top, bottom = edges(page, parts)
        assert bottom - top <= 664 - below_header(page), parts


@pytest.mark.parametrize(
    ("link", "parts_of_each"),
    [
        (
            "base-rates",
            ["prevalence crowd precision", "recall specificity test precision", "crowd precision"],
        ),
        (
            "train-test",
            [
                "depth curves test_accuracy",
                "random_split spread single",
                "depth curves test_accuracy",
                "choose chosen averages",
                "folds round mean",
                "messages curves test_accuracy",
            ],
        ),
        ("probability", ["draws throws probability frequency"] * 3),
        ("probability?part=condition", ["probability matrix"] * 3),
        ("baselines", ["scoreboard"] * 3 + ["balance share balance_scores"]),
    ],
)
def test_what_a_prompt_sets_up_is_above_its_bar(visit, link, parts_of_each):
    page = visit(link, **PHONE)
    bar = page.get_by_label("Your prompt")
    for nth, parts in enumerate(parts_of_each):
        page.get_by_role("link", name="Set it up").nth(nth).tap()
        expect(bar).to_be_visible()
        wait_until_built(page)
        page.wait_for_function(
            f"""([names, least]) => {{
              const [top, bottom] = ({EDGES})(names);
              const bar = document.querySelector(".prompt-bar").getBoundingClientRect();
              return Number.isFinite(top) && top >= least && bottom <= bar.top;
            }}""",
            arg=[parts.split(), below_header(page) - 1],
        )
        page.go_back()
        expect(bar).to_be_hidden()
        wait_until_built(page)


@pytest.mark.parametrize(
    ("link", "shown", "later_terms"),
    [
        ("probability?only=throws,probability,frequency", "Flip 10", "precision|recall|flagged"),
        ("probability?part=condition&only=items,matrix", "10 flagged", "precision|recall"),
        ("train-test?only=split,training_accuracy", "200 test items", "test accuracy|gap|overfit"),
        ("base-rates?only=crowd&reviewer=1", "false alarms", "precision|recall|prevalence"),
        ("baselines?only=scoreboard", "Majority class", "F1|kappa|balanced"),
        ("baselines?only=nouns", "written for this project", "precision|recall|accuracy"),
    ],
)
def test_a_part_names_no_term_beyond_its_idea(visit, link, shown, later_terms):
    stage = visit(link).locator("[data-stage]")
    expect(stage).to_contain_text(shown, use_inner_text=True)
    assert not re.search(later_terms, stage.inner_text(), re.IGNORECASE)
