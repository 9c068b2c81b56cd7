"""The jobs that make the static site and a SCORM package."""

from itertools import count

from evallab.api.encoding import Payload
from evallab.api.request import File
from evallab.api.worker import report_progress
from evallab.core import hosting
from evallab.core.link import Link
from evallab.site.python_files import zipped
from evallab.site.runtime import Report
from evallab.site.scorm.package import scorm_package
from evallab.site.static_site import static_site
from evallab.teach.exports import made_view
from evallab.teach.sheet import SheetFile, refusing_faults

# Three make the runtime, and one prepares the pages.
_MOST_STEPS = 4


def _progress() -> Report:
    steps = count()
    return lambda _: report_progress(next(steps), _MOST_STEPS)


def site(url: str) -> tuple[Payload, File]:
    with refusing_faults():
        made = static_site(hosting.served_worksheets(), url, None, _progress())
    return made_view("evallab-site.zip", zipped(made.files), made.notices)


def scorm(sheet: SheetFile, link: Link) -> tuple[Payload, File]:
    with refusing_faults():
        made = scorm_package(sheet.load(), link.notation, None, _progress())
    return made_view(f"{sheet.name}-scorm.zip", made.content, made.notices)
