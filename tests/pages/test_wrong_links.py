"""Every parameter that any page reads, given wrong values of every kind."""

import pytest

from evallab.core.link import Link
from evallab.host.sitemap import ROUTES
from evallab.worksheets import freeze, open_library
from tests.pages.opening import Opened

WRONG = [
    *("", " ", "-1", "0", "-0", "1.5", "0.0001", "1,5", "7/10", "²", "٣", "1_0", "+-1"),
    *("nan", "inf", "-inf", "1e308", "-1e308", "1e-320", "1e999999999", "9**9**9", "9" * 5000),
    *("<b>x</b>", "../../pyproject", "\x00", "\ud7ff", '"', ",", ",,,", "[", "yours", "a" * 9000),
    *("1," * 2000 + "1", ",".join(map(str, range(900))), "0,0,0,0", "0.0.0.0", "1e308,-1e308"),
]
# Views whose parameters are read only in company.
COMPANY = {
    "threshold": ["data=simulated", "gold=1,0&scores=0.2,0.1"],
    "classes": ["data=reviews", "names=a,b&cells=1,2,3,4", "gold=a,b&a=a,a"],
    "compare": ["data=simulated"],
    "baselines": ["data=spam", "data=simulated"],
    "learn": ["lesson=6"],
    "calibration": ["gold=1,0&scores=0.2,0.1", "way=odds"],
    "costs": ["data=pandemic"],
    "probability": ["source=data", "part=condition"],
    "worksheets": ["sheet=handout"],
}
VIEWS = [f"{route}?{query}" for route in ROUTES for query in ["", *COMPANY.get(route, [])]]
# Read in one place for all pages, so tried on the first alone.
COMMON = {"notation", "present", "magnify", "cover", "tour"}


@pytest.fixture
def parsers(monkeypatch):
    """How each parameter that a page has read is parsed, by its name."""
    found, parsed = {}, Link.parsed

    def noting(self, name, parse, default):
        found[name] = parse
        return parsed(self, name, parse, default)

    monkeypatch.setattr(Link, "parsed", noting)
    return found


def is_accepted(parse, value):
    link = Link({})
    link.query["it"] = value
    link.parsed("it", parse, None)
    return not link.notices


@pytest.mark.parametrize("view", VIEWS)
def test_a_wrong_value_never_breaks_the_page(parsers, view):
    page = Opened(view)
    assert page.notices == []
    query, own = page.query, {n: p for n, p in parsers.items() if n not in COMMON or view == "?"}
    for name, parse in sorted(own.items()):
        # Every refused value leads to the same default, so one of them stands for all.
        for value in (value for value in WRONG if is_accepted(parse, value)):
            page.follow({**query, name: value})
            assert sum(len(each.proto.bytes) for each in page.app.get("bidi_component")) < 10**6
        assert page.follow({**query, name: "?" * 9000}).notices, f"no notice for {name}"


@pytest.mark.slow
def test_every_link_of_the_bundled_worksheets_opens_without_a_notice():
    variants = [freeze(sheet, seed) for sheet in open_library().sheets.values() for seed in (0, 1)]
    links = {one.link for v in variants for one in (*v.keys.values(), *v.paper.exercises)} - {""}
    assert len(links) > 50
    assert {link: notices for link in links if (notices := Opened(link).notices)} == {}
