"""A lecturer makes the site and a package on Teach."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from evallab.api.lecturer_key import lecturer_key
from tests.browser.harness import Server
from tests.site.exporting import RUNTIME, SHEET
from tests.site.test_export import WITHHELD, sheets_in
from tests.teach.test_teach_in_browser import download, editor
from tests.worksheets.browser_actions import press


@pytest.fixture(scope="module")
def course(site, tmp_path_factory):
    """`site` has made the runtime."""
    folder = tmp_path_factory.mktemp("sheets")
    (folder / "mine.toml").write_text(SHEET.replace("tp = 61", "tp = 62"))
    (folder / "exam.toml").write_text(WITHHELD)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EVALLAB_RUNTIME", str(RUNTIME))
        with Server("--worksheets", folder) as running:
            yield running


def sheets_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert "index.html" in archive.namelist()
        (packed,) = (name for name in archive.namelist() if name.startswith("python/evallab-"))
        return sheets_in(archive.read(packed))


def test_the_site_has_the_published_sheets_but_no_withheld_one(visit, course):
    page = visit(f"teach#key={lecturer_key(course.state)}", on=course)
    name, content = download(page, "Site (zip)")
    assert name == "evallab-site.zip"
    assert {"mine", "exam", "handout"} & sheets_of(content) == {"mine", "handout"}
    expect(page.get_by_text("“exam” is left out")).to_be_visible()


def test_the_package_has_the_sheet_in_the_editor(visit, course):
    page = visit(f"teach?sheet=mine#key={lecturer_key(course.state)}", on=course)
    name, content = download(page, "SCORM package")
    assert (name, sheets_of(content)) == ("mine-scorm.zip", {"mine"})
    expect(page.get_by_text("upload limit")).to_be_visible()
    editor(page).fill(WITHHELD)
    press(page, "SCORM package")
    expect(page.get_by_text("which keeps the key in Moodle")).to_be_visible()
