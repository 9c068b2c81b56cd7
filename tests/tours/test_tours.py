import pytest

from evallab.tours.tour_file import TourError, load_tour, open_tours

ROUTES = ["", "matrix", "threshold"]
VERSION_1 = 'format = 1\ntitle = "T"\n[[step]]\nlink = "matrix?tp=7"\ncaption = "Größe?"\n'


def test_version_1_opens_also_as_windows_saves_it():
    tour = load_tour(VERSION_1.replace("\n", "\r\n").encode("utf-8-sig"), ROUTES)
    assert [(step.link, step.caption) for step in tour.steps] == [("matrix?tp=7", "Größe?")]


def test_a_pasted_link_keeps_only_its_page_and_view():
    pasted = "https://example.org/evallab/threshold?t=0.2&present=1&tour=other&step=4"
    tour = load_tour(VERSION_1.replace("matrix?tp=7", pasted).encode(), ROUTES)
    assert tour.steps[0].link == "threshold?t=0.2"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("caption", "captoin", "step 1 caption"),
        ("matrix", "matirx", 'step 1 link.*Did you mean "matrix"'),
        ("format = 1", "format = 3", "reads only format"),
        ('"T"', "T", "line 2"),
        ('"T"', '"T"\n#' + "x" * 100_000, "100 kB"),
    ],
    ids=["key", "page", "version", "syntax", "size"],
)
def test_a_fault_is_named(old, new, message):
    with pytest.raises(TourError, match=message):
        load_tour(VERSION_1.replace(old, new).encode(), ROUTES)


def test_a_link_out_of_the_folder_is_not_read(tmp_path):
    (tmp_path / "elsewhere.toml").write_text(VERSION_1)
    (tmp_path / "sheets/tours").mkdir(parents=True)
    (tmp_path / "sheets/tours/linked.toml").symlink_to(tmp_path / "elsewhere.toml")
    tours = open_tours(tmp_path / "sheets", ROUTES)
    assert "linked" not in tours.by_name
    assert any("linked.toml: This is not a file within" in problem for problem in tours.problems)
