"""Work that release 0d2c0cb stored and marked, before the sheets and lessons were reworded.

make_stored_work.py wrote the file with that release's code. Never update it: add one for a later
release. Release 20fe3f3 writes the same digests, answers and verdicts, so it needs none.
"""

import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple


class Stored(NamedTuple):
    fingerprint: str
    substance: str
    # Each is an answer, its verdict, and the keys of its mistakes. The first is the right answer.
    tries: list


def _read():
    papers = defaultdict(dict)
    for line in Path(__file__).with_name("stored-work-0d2c0cb.jsonl").read_text().splitlines():
        folder, sheet, seed, question, fingerprint, substance, *tries = json.loads(line)
        papers[folder, sheet, seed][question] = Stored(fingerprint, substance, tries)
    return dict(papers)


# By folder ("worksheets" or "lessons"), sheet and seed, then by question id.
STORED = _read()
