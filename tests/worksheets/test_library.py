from evallab.worksheets import open_library
from tests.worksheets.samples import sheet_text

GOOD = sheet_text('ask = "precision"', head="order = 0")


def test_the_bundled_sheets_have_no_faults():
    library = open_library()
    assert (library.faults, "handout" in library.sheets) == ((), True)


def test_a_broken_sheet_is_reported_and_the_others_work(tmp_path):
    (tmp_path / "good.toml").write_text(GOOD)
    (tmp_path / "bad.toml").write_text(GOOD.replace("precision", "precison"))
    (tmp_path / "notes.txt").write_text("not a sheet")
    library = open_library(tmp_path)
    assert next(iter(library.sheets)) == "good"
    (fault,) = library.faults
    assert fault.file == str(tmp_path / "bad.toml")
    assert 'Did you mean "precision"?' in fault.message


def test_an_edit_shows_at_the_next_listing(tmp_path):
    for title in ("Before", "After"):
        (tmp_path / "mine.toml").write_text(GOOD.replace("Test", title))
        assert open_library(tmp_path).sheets["mine"].title == title


def test_nothing_outside_the_folder_is_read(tmp_path):
    folder = tmp_path / "sheets"
    folder.mkdir()
    (tmp_path / "exam.toml").write_text(GOOD)
    (folder / "link.toml").symlink_to(tmp_path / "exam.toml")
    library = open_library(folder)
    assert library.sheets.keys() == open_library().sheets.keys()
    assert ["inside the folder" in fault.message for fault in library.faults] == [True]


def test_a_missing_folder_is_a_fault(tmp_path):
    assert "Cannot read the folder" in open_library(tmp_path / "gone").faults[0].message
