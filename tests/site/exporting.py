"""Runs the exports, with one runtime that is kept beside the installed packages."""

import sys
from pathlib import Path

from click.testing import CliRunner, Result

from evallab.cli import main

RUNTIME = Path(sys.prefix) / "evallab-runtime"
# Until Python has started in the browser, on a busy machine.
PYTHON_MS = 120_000
SHEET = """
format = 1
title = "Week <1> & more"
[[exercise]]
id = "a"
title = "A"
data = { kind = "counts", tp = 61, fp = 39, fn = 19, tn = 881 }
question = [{ ask = "precision" }, { ask = "recall" }, { ask = "accuracy" }, { ask = "fpr" },
  { ask = "open", text = "Why?", answer = "Because." }]
"""


def evallab(*words: object) -> Result:
    return CliRunner().invoke(main, [*map(str, words), "--runtime", str(RUNTIME)])
