"""One worksheet as a SCORM 1.2 package."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from evallab.core.display.notation import Notation
from evallab.site.documents import document, shared_files
from evallab.site.python_files import python_files, zipped
from evallab.site.runtime import Report, runtime_files
from evallab.worksheets import TextInput, Worksheet, freeze
from evallab.worksheets.export.edition import Export, ExportError

_START = "index.html"
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}
_LONGEST_TITLE = 200
_WITHHELD = (
    "This sheet withholds its solutions, but a SCORM package holds its key, where a student can "
    "read it. Export it as Moodle XML (--format moodle) for a quiz, which keeps the key in Moodle."
)
_NOTHING_TO_SCORE = "This sheet has only open questions, so a SCORM package would have no score."


def _manifest(title: str, files: list[str]) -> bytes:
    """The identifiers never change: Moodle deletes students' data when the item's does."""
    title = "".join(filter(str.isprintable, " ".join(title.split())))[:_LONGEST_TITLE]
    manifest = Element("manifest", _NAMESPACES, identifier="evallab", version="1")
    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(manifest, "organizations", default="evallab-course")
    organization = SubElement(organizations, "organization", identifier="evallab-course")
    SubElement(organization, "title").text = title
    item = SubElement(
        organization, "item", identifier="evallab-sheet", identifierref="evallab-page"
    )
    SubElement(item, "title").text = title
    about = {"identifier": "evallab-page", "type": "webcontent", "adlcp:scormtype": "sco"}
    resource = SubElement(SubElement(manifest, "resources"), "resource", about, href=_START)
    for name in files:
        SubElement(resource, "file", href=name)
    return bytes(tostring(manifest, "utf-8", xml_declaration=True))


def scorm_package(
    sheet: Worksheet, notation: Notation, cache: Path | None, report: Report
) -> Export:
    if sheet.withhold:
        raise ExportError(_WITHHELD)
    if all(isinstance(each.input, TextInput) for each in freeze(sheet, 0).paper.questions):
        raise ExportError(_NOTHING_TO_SCORE)
    python = python_files(runtime_files(cache, report), [sheet])
    settings = {**python.settings, "sheet": sheet.name, "notation": notation.key}
    definitions = {"pages": [{"route": "", "address": _START}], "topics": [], "site": settings}
    page = document(sheet.title, "site/scorm/scorm.js", (), (), definitions)
    files = {_START: page, **shared_files(()), **python.files}
    content = zipped({"imsmanifest.xml": _manifest(sheet.title, list(files)), **files})
    size = (
        f"The package has {len(content) / 1e6:.1f} MB. Your Moodle's upload limit may be lower, "
        "often 2 MB; its administrator can raise it."
    )
    key = "The package holds the sheet's key, so use it for practice and homework."
    return Export(content, (size, key), (), "")
