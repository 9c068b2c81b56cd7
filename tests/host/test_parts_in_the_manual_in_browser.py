"""The manual promises these names to links that lecturers keep."""

import re
from pathlib import Path

import pytest

from evallab.host.sitemap import PAGES, TOPICS

MANUAL = (Path(__file__).parents[2] / "docs/links.md").read_text(encoding="utf-8")
ROWS = dict(re.findall(r"^\| `/([\w-]+)` \| (.*) \|$", MANUAL.partition("## Parts")[2], re.M))


@pytest.mark.parametrize("route", [page.route for page in PAGES if page.group in TOPICS])
def test_a_topic_page_has_the_parts_that_the_manual_lists(visit, route):
    page, listed = visit(route), re.findall(r"`(\w+)`", ROWS[route])
    assert listed
    assert [name for name in listed if not page.locator(f'[data-part~="{name}"]').count()] == []
