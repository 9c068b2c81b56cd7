"""Follows docs/extending.md to the letter, in a copy of the source."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from sklearn.metrics import roc_curve

from evallab.core.data.bundled import bundled_datasets
from tests.browser.harness import Server
from tests.worksheets.browser_actions import answer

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


def blocks(heading):
    manual = (ROOT / "docs/extending.md").read_text()
    section = manual.split(f"## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.S)


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)


def insert(path, after, code):
    text = path.read_text()
    assert after in text
    path.write_text(text.replace(after, after + code, 1))


def follow_the_recipes(package, core, data):
    plain, menu_line, linked = blocks("Add a page")
    shown, script = blocks("Add a widget")
    write(package / "pages/plain/page.py", plain)
    write(package / "pages/youden/page.py", linked + shown)
    write(package / "pages/youden/hits.js", script)
    both = menu_line + menu_line.replace('"youden"', '"plain"')
    insert(package / "host/sitemap.py", "PAGES = (\n", both)

    lesson, questions = blocks("Add a lesson")
    write(package / "course/lessons/misses.py", lesson)
    write(package / "course/lessons/misses.toml", questions)
    insert(package / "course/course.py", "lessons import (\n", "misses,")
    insert(package / "course/course.py", "calibration.LESSON,\n", "misses.LESSON,")

    table, entry = blocks("Add a dataset")
    write(data / "tables/apples.csv", table)
    write(data / "datasets.toml", (data / "datasets.toml").read_text() + entry)

    insert(core / "metrics.py", "_OTHERS = (\n", *blocks("Add a metric"))
    kind, kind_line = blocks("Add a kind of question")
    write(package / "worksheets/kinds/errors.py", kind)
    insert(package / "worksheets/kinds/__init__.py", "_MODULES = (\n", kind_line)


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    for folder in ("app", "evalcore", "datasets"):
        shutil.copytree(ROOT / folder, copy / folder)
    follow_the_recipes(copy / "app/evallab", copy / "evalcore", copy / "datasets/evallab_data")
    write(copy / "sheets/extended.toml", SHEET)
    paths = os.pathsep.join(map(str, (copy, copy / "app", copy / "datasets")))
    command = ("env", f"PYTHONPATH={paths}", sys.executable, "-m", "evallab")
    with Server("--worksheets", copy / "sheets", command=command) as server:
        yield server


def metric(page, key):
    return page.locator(f'[data-metric="{key}"]')


def test_the_page_in_plain_streamlit(extended, visit):
    page = visit("plain", on=extended)
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("above the diagonal")).to_contain_text(f"{8 / 20 - 3 / 80:.3f}")


def test_the_page_and_its_widget_live_in_the_link(extended, visit):
    page = visit("youden?hits=9", on=extended)
    curves = (roc_curve(s.is_positive, s.scores) for s in bundled_datasets()["spam"].scored)
    expect(metric(page, "height")).to_have_text([f"{max(tpr - fpr):.3f}" for fpr, tpr, _ in curves])
    expect(metric(page, "recall")).to_have_text("0.450")
    page.get_by_role("slider", name="Hits").press("ArrowRight")
    expect(metric(page, "recall")).to_have_text("0.500")
    expect(page).to_have_url(re.compile("hits=10"))


def test_the_lesson(extended, visit):
    page = visit("learn", on=extended)
    page.get_by_role("link", name="What does a miss cost?").click()
    page.get_by_role("button", name="It falls").click()
    page.get_by_role("button", name="After").click()
    expect(page.get_by_text("Recall falls")).to_contain_text("4/5 = 0.8 to 3/5 = 0.6")
    page.goto(f"{page.url}&all=1")
    answer(page, "check.recall", "6/8", "right")


def test_the_dataset(extended, visit):
    page = visit("threshold?data=apples", on=extended)
    expect(metric(page, "roc_auc").first).to_have_text("0.750")


def test_the_metric(extended, visit):
    page = visit("matrix?tp=8&fp=8&fn=12&tn=72", on=extended)
    expect(metric(page, "youden_j")).to_have_text(f"{8 / 20 + 72 / 80 - 1:.3f}")
    expect(visit("glossary", on=extended).get_by_text("Youden's J").first).to_be_attached()


def test_the_kind_of_question(extended, visit):
    page = visit("worksheets?sheet=extended", on=extended)
    expect(answer(page, "a.errors", "84", "wrong")).to_contain_text("84 is how many it got right.")
    answer(page, "a.errors", "16", "right")
    answer(page, "a.youden_j", "0.3125", "right")
