"""The built wheel, installed on its own and run away from the checkout."""

import json
import math
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from sklearn import datasets, ensemble, metrics, model_selection

from evalcore import Counts
from tests.browser.actions import cell_input, expect_cells, metric
from tests.browser.file_host import FileHost
from tests.browser.harness import Server
from tests.site.exporting import PYTHON_MS, RUNTIME
from tests.views.view_hosts import (
    DARK_PAPER,
    LIGHT_PAPER,
    counted,
    drag_threshold,
    expect_paper,
    jupyter_lab,
    opened,
    plain_streamlit,
    saved_chart,
)
from tests.worksheets.browser_actions import question, type_in

ROOT = Path(__file__).parents[2]
NO_CHECKOUT = ["env", "-u", "PYTHONPATH"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An environment with the wheel in it."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = folder.glob("*.whl")
    tops = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if "dist-info" not in top} == {
        "evalcore",
        "evallab",
        "evallab_data",
    }

    home = folder / "home"
    venv.create(home)
    python = home / "bin/python"
    install = ["install", "--no-deps", "--no-index", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", "--python", python, *install], check=True)
    # Borrows the dependencies. A folder added like this does not bring its editable installs along.
    (packages,) = home.glob("lib/python*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = subprocess.check_output(
        [*NO_CHECKOUT, python, "-c", "import evallab; print(evallab.__file__)"], cwd=home, text=True
    )
    assert where.startswith(str(home))
    return home


def test_the_wheel_runs_with_its_data_and_theme(visit, home):
    command = [*NO_CHECKOUT, home / "bin/evallab"]
    subprocess.run(
        [*command, "export", "handout", "--format", "pdf", "-o", "out.pdf"], cwd=home, check=True
    )
    assert (home / "out.pdf").read_bytes().startswith(b"%PDF")
    with Server(command=command) as server:
        page = visit("threshold?data=spam", on=server)
        expect(metric(page, "roc_auc")).to_have_text("0.970")
        expect(page.locator(".stApp")).to_have_css("background-color", LIGHT_PAPER)


def test_the_wheel_makes_a_site_that_marks_an_answer(visit, home, tmp_path):
    command = [*NO_CHECKOUT, home / "bin/evallab", "site", tmp_path, "--runtime", RUNTIME]
    subprocess.run(command, cwd=home, check=True)
    assert (tmp_path / "licences/Pyodide.txt").exists()
    with FileHost(tmp_path) as host:
        page = visit("worksheets.html?sheet=handout", on=host)
        type_in(question(page, "a.precision"), "7/20")
        page.keyboard.press("Enter")
        expect(question(page, "a.precision")).to_contain_text("is recall", timeout=PYTHON_MS)


def test_the_example_script_under_plain_streamlit(browser, home):
    features, benign = datasets.load_breast_cancer(return_X_y=True)
    train, test, known, gold = model_selection.train_test_split(features, benign, random_state=0)
    forest = ensemble.RandomForestClassifier(30, random_state=0).fit(train, known == 0)
    counts = counted(gold == 0, forest.predict_proba(test)[:, 1], 0.8)

    python = [*NO_CHECKOUT, home / "bin/python"]
    with (
        plain_streamlit(python, ROOT / "examples/streamlit_script.py") as server,
        opened(browser, server.url) as page,
    ):
        expect(page.get_by_text("At 0.5, the forest misses")).to_be_visible(timeout=90_000)
        drag_threshold(page, 0.8)
        expect_cells(page, counts)
        page.mouse.up()
        expect(page.get_by_text(f"At 0.8, the forest misses {counts.fn} of")).to_be_visible()
        expect_paper(page, LIGHT_PAPER)
        assert "Traceback" not in server.log


def _notebooks_model():
    """The variables of the notebook's first cell, which only trains."""
    cells = json.loads((ROOT / "examples/notebook.ipynb").read_bytes())["cells"]
    variables = {}
    exec("".join(next(cell for cell in cells if cell["cell_type"] == "code")["source"]), variables)
    return variables["y_test"] == "malignant", variables["scores"]


def _command(page, name, **arguments):
    page.evaluate("([n, a]) => jupyterapp.commands.execute(n, a).then(() => {})", [name, arguments])


def test_the_example_notebook_in_jupyterlab_and_the_file_that_it_saves(browser, home, tmp_path):
    gold, scores = _notebooks_model()
    shutil.copy(ROOT / "examples/notebook.ipynb", tmp_path)
    with (
        jupyter_lab([*NO_CHECKOUT, home / "bin/python"], tmp_path) as lab,
        # Tall enough for all cells, and dark, which JupyterLab's own theme is not.
        opened(
            browser,
            f"{lab.url}/lab/tree/notebook.ipynb?token=test",
            size=(1366, 3600),
            color_scheme="dark",
        ) as page,
    ):
        expect(page.get_by_text("Python 3 | Idle")).to_be_visible(timeout=90_000)
        _command(page, "notebook:run-all-cells")
        page.evaluate("jupyterapp.serviceManager.kernels.shutdownAll()")
        threshold, matrix, compare = (
            page.frame_locator(f'iframe[title="{title}"]')
            for title in ("Threshold", "Confusion matrix", "Compare systems")
        )

        drag_threshold(threshold, 0.2)
        page.mouse.up()
        expect_cells(threshold, counted(gold, scores, 0.2))
        for name, count in vars(Counts(tp=7, fp=3, fn=13, tn=77)).items():
            cell_input(matrix, name).fill(str(count))
        expect(metric(matrix, "f1")).to_have_text("0.467")
        for key, score in (
            ("roc_auc", metrics.roc_auc_score),
            ("average_precision", metrics.average_precision_score),
        ):
            expect(metric(compare, key).first).to_have_text(f"{score(gold, scores):.3f}")

        matrix.get_by_text("More metrics").click()
        height = matrix.locator(".standalone").bounding_box()["height"]
        frame = page.locator('iframe[title="Confusion matrix"]')
        expect(frame).to_have_css("height", f"{math.ceil(height)}px")
        expect(page.get_by_text("This view runs in a trusted notebook")).to_have_count(0)
        assert saved_chart(threshold, "ROC curve", "PNG").startswith(b"\x89PNG")
        expect_paper(threshold, LIGHT_PAPER)
        _command(page, "apputils:change-theme", theme="JupyterLab Dark")
        expect_paper(threshold, DARK_PAPER)

    with opened(browser, (tmp_path / "threshold.html").as_uri(), offline=True) as page:
        drag_threshold(page, 0.7)
        expect_cells(page, counted(gold, scores, 0.7))
        page.mouse.up()
        assert b"True positive rate" in saved_chart(page, "ROC curve", "SVG")
