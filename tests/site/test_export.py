"""What `evallab site` and `evallab export --format scorm` write, and what they refuse."""

import gzip
import io
import re
import shutil
import zipfile
from importlib.resources import files
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from evallab.cli import main
from evallab.site import runtime
from evallab.site.python_files import _sources
from evallab.site.render import ROUTES, render
from evallab.worksheets.export.edition import ExportError
from tests.api.calling import call
from tests.site.exporting import SHEET, evallab

pytestmark = pytest.mark.slow

WITHHELD = SHEET.replace("[[exercise]]", "withhold = true\n[[exercise]]", 1)
LUCK = (files("evallab_data") / "worksheets/luck.toml").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def own_state(tmp_path, monkeypatch):
    monkeypatch.setenv("EVALLAB_STATE", str(tmp_path / "state"))


def sheets_in(packed):
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))).namelist()
    return {found[1] for name in names if (found := re.search(r"sheets/(.+)\.toml", name))}


def test_a_sheet_that_becomes_withheld_leaves_no_trace(tmp_path):
    folder, site = tmp_path / "sheets", tmp_path / "site"
    folder.mkdir()
    site.mkdir()
    (site / "CNAME").write_text("example.org")
    (folder / "mine.toml").write_text(SHEET.replace("Week", "Wombat"))
    assert evallab("site", site, "--worksheets", folder).exit_code == 0
    assert any(b"Wombat" in path.read_bytes() for path in site.glob("pages/*"))

    (folder / "mine.toml").write_text(WITHHELD.replace("Week", "Wombat"))
    (folder / "handout.toml").write_text(WITHHELD)
    (folder / "exam.toml").write_text(f"withhold = true\n{LUCK}", encoding="utf-8")
    result = evallab("site", site, "--worksheets", folder, "--url", "https://example.org/lab")
    assert set(re.findall("“(.+?)” is left out", result.stderr)) == {
        "mine",
        "handout",
        "exam",
        "luck",
    }
    (packed,) = site.glob("python/evallab-*.bin")
    offered = sheets_in(packed.read_bytes())
    assert "edge-cases" in offered
    assert offered.isdisjoint({"mine", "handout", "exam", "luck"})
    texts = [path.read_bytes() for path in site.rglob("*") if path.suffix in (".html", ".json")]
    assert not any(b"Wombat" in text for text in texts)
    assert any(b"https://example.org/lab/classes" in text for text in texts)
    assert (site / "CNAME").exists()


def test_it_carries_the_licences_and_a_runtime_of_at_most_10_megabytes(site):
    licences = {path.name: path.read_text() for path in site.folder.glob("licences/*")}
    for holder in (
        "Mozilla Public",
        "Python Software",
        "NumPy Dev",
        "Pydantic",
        "Pallets",
        "SIL Open",
    ):
        assert any(holder in text for text in licences.values()), holder
    contents = [path.read_bytes() for path in site.folder.glob("python/*/*")]
    assert 5e6 < sum(len(gzip.compress(content, 6)) for content in contents) <= 10e6


def test_it_overwrites_nothing_else(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = evallab("site", tmp_path)
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (1, "mine")
    assert "Nothing was written" in result.stderr
    assert not (tmp_path / "python").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--worksheets", "."], "anyone could read"),
        (["--url", "example.org"], "must look like"),
        (["--url", "javascript://x/%0aalert(1)"], "must look like"),
    ],
)
def test_bad_options_are_refused(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    result = evallab("site", tmp_path, *options)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_missing_program_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = CliRunner().invoke(main, ["site", str(tmp_path / "site")])
    assert result.exit_code == 1
    assert "Install Node.js" in result.stderr


def test_a_runtime_with_another_digest_is_not_used(tmp_path, monkeypatch):
    def npm(_name, folder, *_command):
        (folder / f"pyodide-{runtime.PYODIDE}.tgz").write_bytes(b"something else")

    monkeypatch.setattr(runtime, "_run", npm)
    monkeypatch.setattr(shutil, "which", str)
    with pytest.raises(ExportError, match="not the real"):
        runtime.runtime_files(tmp_path, print)
    assert list(tmp_path.glob("pyodide*")) == []


@pytest.mark.parametrize("route", ROUTES)
def test_captions_hold_no_markdown_which_the_site_would_show_as_typed(route):
    leads = re.findall(r'class="lead">(.*?)</p>', str(render(route, {}, "").elements))
    assert not [lead for lead in leads if re.search(r"\*\w|\]\(|`", lead)]


def test_the_browser_gets_no_sheet_with_the_source():
    assert not [name for name, _ in _sources() if re.search(r"worksheets/.*\.toml|teach", name)]


def test_a_package_lists_its_files_and_holds_only_its_own_sheet(tmp_path):
    (tmp_path / "mine.toml").write_text(SHEET)
    result = evallab(
        "export", tmp_path / "mine.toml", "--format", "scorm", "-o", tmp_path / "a.zip"
    )
    size = (tmp_path / "a.zip").stat().st_size / 1e6
    assert f"has {size:.1f} MB" in result.stderr
    assert "upload limit" in result.stderr
    with zipfile.ZipFile(tmp_path / "a.zip") as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        listed = {each.get("href") for each in manifest.iterfind(".//{*}file")}
        assert listed == set(package.namelist()) - {"imsmanifest.xml"}
        (packed,) = (name for name in listed if name.startswith("python/evallab-"))
        assert sheets_in(package.read(packed)) == {"mine"}
    (item,) = manifest.iterfind(".//{*}item")
    # Moodle deletes students' data when this changes.
    assert item.get("identifier") == "evallab-sheet"
    assert item.findtext("{*}title") == "Week <1> & more"


def test_a_withheld_sheet_gets_no_package(tmp_path):
    (tmp_path / "mine.toml").write_text(WITHHELD)
    result = evallab(
        "export", tmp_path / "mine.toml", "--format", "scorm", "-o", tmp_path / "a.zip"
    )
    assert result.exit_code == 1
    assert "--format moodle" in result.stderr
    assert not (tmp_path / "a.zip").exists()


def test_on_teach_both_need_the_lecturers_key():
    package = {"sheet": {"name": "mine", "text": SHEET}, "kind": "scorm"}
    assert call("teach/export", package).status_code == 403
    assert call("teach/site").status_code == 403
