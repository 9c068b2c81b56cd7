"""What a stylesheet must not do, because every drag would pay for it."""

import re
from pathlib import Path

import pytest

import evallab


def restyles_everything(selector):
    """It goes on after `:has(...)`, to elements other than rows, with no class to find them by."""
    flat = (
        re.sub(r"\[[^]]*]", ":attribute", selector).replace(":is(.", ".x(").replace(":has(", "§(")
    )
    while (shorter := re.sub(r"\([^()]*\)", "", flat)) != flat:
        flat = shorter
    for each in flat.split(","):
        *before, subject = re.split(r"\s*[>+~]\s*|\s+", each.strip())
        if any("§" in part for part in before) and not re.match(r"tr|.*\.", subject):
            return True
    return False


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("tr:has(.a) + tr > *", True),
        ('.page:has(.a) [class*="b"]', True),
        (".a, .table:has(input) tr > :not(:first-child)", True),
        (".bins:has(:focus) > div", True),
        (".table:has(input) :is(th, td)", True),
        ("tr:has(.a) + tr", False),
        (".page:has(.a, .b) .c", False),
        (".page > :has(.a)", False),
    ],
)
def test_the_check_knows_a_costly_selector(selector, expected):
    assert restyles_everything(selector) == expected


def test_no_rule_makes_a_drag_restyle_the_whole_page():
    sheets = Path(evallab.__file__).parent.rglob("*.css")
    css = re.sub(r"(?s)/\*.*?\*/", "", "".join(sheet.read_text("utf-8") for sheet in sheets))
    selectors = [each for each in re.findall(r"([^{};]+){", css) if ":has(" in each]
    assert len(selectors) > 10
    assert [each.strip() for each in selectors if restyles_everything(each)] == []
