"""The numbers behind a seed never change: links, printed sheets and hand-ins depend on them.

A failure here means that a range, a question or the engine has moved a released variant. Undo that
change. Only a new exercise adds lines to golden.json, with what `pinned` returns for it.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from evallab.worksheets import MAX_SEED, freeze
from evallab.worksheets.loading.library import sheet_from_argument
from tests.worksheets.bundled.student import NAMES, look

GOLDEN = Path(__file__).with_name("golden.json")
SEEDS = (1, 2, 3, MAX_SEED)
# A new reason to pass over a draw moves only some of the seeds.
MANY_SEEDS = range(1, 41)


def numbers(sheet, position, seed):
    """An exercise's tables, or the matrix that it describes."""
    exercise = freeze(sheet, seed).paper.exercises[position]
    rows = [[cell.text for cell in row] for table in exercise.tables for row in table.rows]
    if not rows:
        tallies = look(sheet.name, position, exercise).tallies.values()
        rows = [[str(tally[pair]) for pair in sorted(tally)] for tally in tallies]
    return " / ".join(map(" ".join, rows))


def pinned(name):
    """For each exercise that varies: a few seeds in full, and a digest of many."""
    sheet, found = sheet_from_argument(name), {}
    for position, spec in enumerate(sheet.spec.exercises):
        if sheet.exercise_varies(spec):
            found |= {f"{spec.id} {seed}": numbers(sheet, position, seed) for seed in SEEDS}
            many = "\n".join(numbers(sheet, position, seed) for seed in MANY_SEEDS)
            found[f"{spec.id} digest"] = sha256(many.encode()).hexdigest()[:16]
    return found


@pytest.mark.parametrize("name", NAMES)
def test_seeds_keep_their_numbers(name):
    assert pinned(name) == json.loads(GOLDEN.read_text("utf-8"))[name]
