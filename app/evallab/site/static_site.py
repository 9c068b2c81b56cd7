"""The static site: which sheets it offers, and all of its files."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from evallab.api.encoding import Payload
from evallab.core import hosting
from evallab.host.bridge.document import menu_entry
from evallab.host.sitemap import PAGES, TOPICS
from evallab.site.documents import document, shared_files
from evallab.site.prepared import PreparedPages
from evallab.site.python_files import python_files
from evallab.site.render import ROUTES, addresses, render
from evallab.site.runtime import Report, runtime_files
from evallab.widgets.files import PACKAGE
from evallab.worksheets import Library, Worksheet, open_copies
from evallab.worksheets.export.edition import ExportError
from evallab.worksheets.serving.hidden_bundled_sheets import library_without_hidden
from evallab.worksheets.serving.sheet_library import offering_only

_WIDGET_FOLDERS = ("widgets", "pages", "course", "worksheets")


class Site(NamedTuple):
    files: dict[str, bytes]
    notices: list[str]


def _left_out(library: Library) -> Iterator[tuple[str, str]]:
    """The names of the sheets that the site must not hold, each with the reason."""
    for name in sorted(library.hidden - library.sheets.keys()):
        yield name, "a sheet with this name has withheld its solutions"
    for sheet in library.sheets.values():
        if sheet.withhold:
            yield sheet.name, "it withholds its solutions, and a site holds every key"
            for copy in open_copies(sheet, library):
                yield copy.name, f"it shows the solutions to an exercise of “{sheet.name}”"


def _app_address(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if url and not (parts.scheme in ("http", "https") and parts.netloc and url == parts.geturl()):
        raise ExportError("The app's address must look like https://example.org/evallab/.")
    return url and f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


def _widgets_of(elements: Sequence[Payload]) -> Iterator[str]:
    for each in elements:
        if "module" in each:
            yield f"{each['module']}.js"
        yield from _widgets_of(each.get("elements", ()))


def _documents(url: str, settings: Payload) -> dict[str, bytes]:
    """Each holds its own page's widgets. Those of the other pages are fetched on the way there."""
    files = addresses(url)
    pages = [
        {**menu_entry(each), "address": files[each.route]} for each in PAGES if each.route in files
    ]
    topics = [topic for topic in TOPICS if any(page["group"] == topic for page in pages)]
    definitions = {"pages": pages, "topics": topics, "site": settings}
    scripts = (path for name in _WIDGET_FOLDERS for path in sorted((PACKAGE / name).rglob("*.js")))
    widgets = [
        path.relative_to(PACKAGE).as_posix()
        for path in scripts
        if b"export default" in path.read_bytes()
    ]
    documents = shared_files(widgets)
    for route in ROUTES:
        shown = render(route, {"lesson": "1"} if route == "learn" else {}, url).elements
        inline = _widgets_of(shown)
        documents[files[route]] = document("evallab", "site/site.js", inline, widgets, definitions)
    return documents


def static_site(folder: Path | None, url: str, cache: Path | None, report: Report) -> Site:
    """`folder` has the lecturer's sheets, `url` is the app's, and `cache` has the runtime."""
    url = _app_address(url)
    library = library_without_hidden(hosting.state_path(), folder, set())
    left_out = dict(_left_out(library))
    offered: Mapping[str, Worksheet] = {
        name: sheet for name, sheet in library.sheets.items() if name not in left_out
    }
    own = [sheet for sheet in offered.values() if sheet.name in library.own]
    bundled = [sheet for sheet in offered.values() if sheet.name not in library.own]
    python = python_files(runtime_files(cache, report), own, bundled)

    report("Preparing the pages…")
    prepared = PreparedPages(url)
    with offering_only(Library(offered, (), own=library.own)):
        prepared.add_common_links()
        documents = _documents(url, {**python.settings, "url": url, "prepared": prepared.index})
    pages = {f"pages/{name}": content for name, content in prepared.files.items()}
    notices = [f"The sheet “{name}” is left out: {why}." for name, why in left_out.items()]
    notices += [f"Left out because of an error: {fault}" for fault in library.faults]
    return Site(documents | pages | python.files, notices)
