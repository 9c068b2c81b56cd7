"""Saved answers and hand-ins find their questions by these. If this fails, undo the edit,
or record the first wording in evallab_data/rewordings.toml.

A fingerprint takes in every digit of a story or a prompt, and every word of a choice or open
question. fingerprints.json was written by the first release; only a new question adds to it.
"""

import json
from pathlib import Path

import pytest

from evallab.worksheets import freeze
from evallab.worksheets.loading.library import sheet_from_argument

RELEASED = json.loads(Path(__file__).with_name("fingerprints.json").read_text("utf-8"))


@pytest.mark.parametrize("name", RELEASED)
def test_released_questions_keep_their_fingerprints(name):
    own, drawn = (freeze(sheet_from_argument(name), seed).paper.questions for seed in (0, 1))
    found = {a.id: f"{a.fingerprint} {b.fingerprint}" for a, b in zip(own, drawn, strict=True)}
    assert found.items() >= RELEASED[name].items()
