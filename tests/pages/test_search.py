import pytest

from tests.pages.opening import Opened


def counts(page):
    return tuple(page.data("collection")["counts"][cell] for cell in ("tp", "fp", "fn", "tn"))


def test_the_examples_are_what_their_names_and_the_prompts_say():
    page = Opened("search")
    assert page.data("search")["photos"].count("boat") == 6
    assert "The 6 photos with a boat are relevant" in page.texts(".lead")[0]
    found = {
        name: counts(page.follow({"returned": ",".join(map(str, numbers)), "size": "1000"}))
        for name, numbers in page.data("search")["presets"].items()
    }
    assert found == {
        "5 photos": (3, 2, 3, 992),
        "16 photos": (5, 11, 1, 983),
        "Nothing": (0, 0, 6, 994),
        "All 30": (6, 24, 0, 970),
    }


def test_the_size_is_unknown_until_it_is_chosen():
    page = Opened("search?returned=99")
    assert "from 1 to 30" in page.notices[0]
    assert not page.data("collection")["sizeIsKnown"]
    page.choose("size", "100")
    assert (counts(page), page.query["size"]) == ((3, 2, 3, 92), "100")
    page.choose("size", "0")
    assert "size" not in page.query


@pytest.mark.parametrize(
    ("last", "size", "words"),
    [
        (29, 30, "30 photos in all, 1 is"),
        (30, 30, "0 are"),
        (30, 5000, "5,000 photos in all, 4,970"),
    ],
)
def test_the_verdict_counts_the_fourth_cell(last, size, words):
    returned = ",".join(map(str, range(1, last + 1)))
    assert words in Opened(f"search?returned={returned}&size={size}").texts(".note")[0]
