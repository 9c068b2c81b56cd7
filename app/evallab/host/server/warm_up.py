"""Does the first visitor's work at start-up, since that visitor may be a whole lecture hall."""

import gc
from importlib import import_module

from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import TRUTH_ROWS
from evallab.course.course import LESSONS
from evallab.course.data import lesson_bulk
from evallab.host.server.assets import compress_ahead
from evallab.host.sitemap import PAGES
from evallab.widgets.files import PACKAGE
from evallab.widgets.threshold.data import system_bulk
from evallab.worksheets.page.data import sheet_payload
from evallab.worksheets.serving.sheet_library import library


def warm_up() -> None:
    compress_ahead()
    for page in PAGES:
        for module in page.script.parent.glob("[!_]*.py"):
            if module != page.script:
                import_module(".".join(module.relative_to(PACKAGE.parent).with_suffix("").parts))
    for dataset in bundled_datasets().values():
        for system in dataset.scored[:1]:
            system_bulk(dataset, system)
    for sheet in library().sheets.values():
        sheet_payload(sheet, 0, TRUTH_ROWS)
    for lesson in LESSONS:
        lesson_bulk(lesson, TRUTH_ROWS.key)
    # What exists now is here to stay, so later collections need not walk through it.
    gc.freeze()
    # At Python's 700, a hall's sessions and variants are all walked through every second or so.
    gc.set_threshold(5_000)
