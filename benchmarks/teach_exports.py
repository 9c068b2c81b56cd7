"""CPU seconds of Teach's site and SCORM package, on a small and a ten times larger input.

They run in this process, so the network and the start of a worker do not count.
"""

import os
import tempfile
import time
from pathlib import Path

from benchmarks.class_work import long_sheet, write_sheets
from evallab.core.hosting import WORKSHEETS_VARIABLE
from evallab.core.link import Link
from evallab.teach import site_exports
from evallab.teach.sheet import SheetFile


def _site(sheets: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_sheets(Path(folder), sheets)
        os.environ[WORKSHEETS_VARIABLE] = folder
        site_exports.site("")


def _package(exercises: int) -> None:
    site_exports.scorm(SheetFile(name="long", text=long_sheet(exercises)), Link({}))


def main() -> None:
    for name, work, small in (("site, sheets", _site, 3), ("package, exercises", _package, 5)):
        work(1)
        for size in (small, 10 * small):
            start = time.process_time()
            work(size)
            print(f"{name}: {size}: {time.process_time() - start:.2f} s", flush=True)


if __name__ == "__main__":
    main()
