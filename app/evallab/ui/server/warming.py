"""Does the first visitor's work at start-up, since that visitor may be a whole lecture hall."""

import gc
from importlib import import_module

from evallab.data.bundled import bundled_datasets
from evallab.display.notation import TRUTH_ROWS
from evallab.ui.pages.learn.course import LESSONS
from evallab.ui.pages.learn.data import lesson_bulk
from evallab.ui.pages.worksheets.data import sheet_payload
from evallab.ui.server.assets import compress_ahead
from evallab.ui.sheet_library import library
from evallab.widgets.files import PACKAGE
from evallab.widgets.threshold.data import system_bulk


def warm_up() -> None:
    compress_ahead()
    for module in PACKAGE.glob("ui/pages/*/*.py"):
        if module.stem != "page":
            import_module(f"evallab.ui.pages.{module.parent.name}.{module.stem}")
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
