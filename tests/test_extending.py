"""Follows docs/extending.md to the letter, in a copy of the source."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from sklearn.metrics import roc_curve

from evallab.core.data.bundled import bundled_datasets

ROOT = Path(__file__).parent.parent
SHEET = """
format = 1
title = "Extended"
[[exercise]]
id = "a"
title = "A"
data = { kind = "counts", tp = 7, fp = 3, fn = 13, tn = 77 }
question = [{ ask = "errors" }, { ask = "youden_j" }]
"""
TRY_THEM = f"""
import json
from evalcore import Counts
from evallab.worksheets import freeze, load_sheet, mark
from tests.pages.opening import Opened

variant = freeze(load_sheet({SHEET!r}, "extended.toml"), 0)
marked = [mark(variant, {{"a.errors": typed, "a.youden_j": "0.3125"}}) for typed in ("16", "84")]
computed = Opened("matrix").data("matrix-editor")["computed"]
print(json.dumps({{
    "heights": Opened("youden").metric("height"),
    "value": float(Counts(tp=7, fp=3, fn=13, tn=77).youden_j),
    "working": next(each["formula"] for each in computed if each["key"] == "youden_j"),
    "verdicts": [[feedback.verdict for feedback in each.values()] for each in marked],
    "mistake": marked[1]["a.errors"].message,
    "glossary": "Youden's J" in Opened("glossary").html.get_text(),
}}))
"""


def insert(path, after, code):
    text = path.read_text()
    assert after in text
    path.write_text(text.replace(after, after + code, 1))


@pytest.mark.slow
def test_the_three_recipes_work(tmp_path):
    manual = (ROOT / "docs/extending.md").read_text()
    page, menu_line, metric, kind, kind_line = re.findall(r"```python\n(.*?)```", manual, re.S)
    package = shutil.copytree(ROOT / "app/evallab", tmp_path / "evallab")
    core = shutil.copytree(ROOT / "evalcore", tmp_path / "evalcore")
    (package / "pages/youden").mkdir()
    (package / "pages/youden/page.py").write_text(page)
    insert(package / "host/sitemap.py", "PAGES = (\n", menu_line)
    insert(core / "metrics.py", "_OTHERS = (\n", metric)
    (package / "worksheets/kinds/errors.py").write_text(kind)
    insert(package / "worksheets/kinds/__init__.py", "_MODULES = (\n", kind_line)

    paths = os.pathsep.join(map(str, (tmp_path, ROOT, ROOT / "datasets")))
    printed = subprocess.check_output(
        [sys.executable, "-c", TRY_THEM], cwd=tmp_path, env=os.environ | {"PYTHONPATH": paths}
    )
    found = json.loads(printed)
    curves = (roc_curve(s.is_positive, s.scores) for s in bundled_datasets()["spam"].scored)
    assert found["heights"] == [f"{max(tpr - fpr):.3f}" for fpr, tpr, _ in curves]
    assert found["value"] == 7 / 20 + 77 / 80 - 1
    assert found["working"].lower() == "recall + specificity − 1"
    assert found["verdicts"] == [["right", "right"], ["wrong", "right"]]
    assert found["mistake"] == "84 is how many it got right."
    assert found["glossary"]
