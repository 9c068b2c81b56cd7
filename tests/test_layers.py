"""Imports run one way, from the command line down to evalcore, in Python and JavaScript alike."""

import ast
import re
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "app/evallab"
TOP_TO_BOTTOM = [
    "evallab.__main__",
    "evallab.cli",
    "evallab.__init__",
    "evallab.views",
    "evallab.host.server",
    "evallab.teach",
    "evallab.site",
    "evallab.polls.projector",
    "evallab.tours",
    "evallab.polls",
    "evallab.your_data",
    "evallab.pages",
    "evallab.course",
    "evallab.worksheets.page",
    "evallab.host.shell",
    "evallab.host.elements",
    "evallab.host.bridge",
    "evallab.host",
    "evallab.widgets",
    "evallab.api",
    "evallab.worksheets.serving",
    "evallab.worksheets.export",
    "evallab.worksheets.__init__",
    "evallab.worksheets.marking",
    "evallab.worksheets.loading",
    "evallab.worksheets.variants",
    "evallab.worksheets.kinds",
    "evallab.worksheets.model",
    "evallab.report",
    "evallab.importing",
    "evallab.core",
    "evalcore",
]
SHEET_ENGINE = ("marking", "loading", "variants", "kinds", "model")
WITHOUT_STREAMLIT = ("api", "core", "importing", "polls", "report", "site", "tours", "widgets")
# What Streamlit documents, besides the commands of `st`.
STREAMLITS_TYPES = ("streamlit.delta_generator", "streamlit.typing")


def imports(path, package):
    """Every dotted name that a file imports, inside functions too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def dotted(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


@pytest.fixture(scope="module")
def edges():
    found = set()
    for source_root, package in ((ROOT / "app", "evallab"), (ROOT, "evalcore")):
        for path in (source_root / package).rglob("*.py"):
            parts = path.relative_to(source_root).with_suffix("").parts
            found |= {(".".join(parts), name) for name in imports(path, ".".join(parts[:-1]))}
    for path in PACKAGE.rglob("*.js"):
        for target in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', path.read_text()):
            found.add((dotted(path), dotted((path.parent / target).resolve())))
    assert ("evallab.widgets.strip.strip", "evallab.widgets.core.drag") in found
    assert ("evalcore.sweep", "numpy") in found
    assert ("evallab.core.display.notation", "evalcore.Ratio") in found
    return found


def within(name, package):
    return f"{name}.".startswith(f"{package}.")


def depth(name):
    return next((i for i, layer in enumerate(TOP_TO_BOTTOM) if within(name, layer)), None)


def test_every_module_is_in_a_layer(edges):
    assert {module for module, _ in edges if depth(module) is None} == set()


def test_no_module_imports_from_a_layer_above(edges):
    placed = {edge for edge in edges if None not in map(depth, edge)}
    assert {(module, name) for module, name in placed if depth(name) < depth(module)} == set()


def test_the_lower_layers_do_not_import_streamlit(edges):
    users = {module.split(".")[1] for module, name in edges if within(name, "streamlit")}
    assert "host" in users
    assert users.isdisjoint(WITHOUT_STREAMLIT)


def test_a_topic_page_uses_no_other(edges):
    among_pages = [edge for edge in edges if all(within(end, "evallab.pages") for end in edge)]
    pairs = {tuple(end.split(".")[2] for end in edge) for edge in among_pages}
    assert {other for page, other in pairs if page != other} == {"shared"}


def test_kinds_of_question_use_each_other_only_through_shared(edges):
    kinds = "evallab.worksheets.kinds"
    used = {name for module, name in edges if within(module, kinds) and within(name, kinds)}
    assert {name for name in used if not within(name, f"{kinds}.shared")} == set()


def test_other_features_use_the_worksheet_engine_through_its_package(edges):
    engine = tuple(f"evallab.worksheets.{name}." for name in SHEET_ENGINE)
    users = {module for module, name in edges if name.startswith(engine)}
    assert {user.split(".")[1] for user in users} == {"worksheets", "cli"}


def test_nothing_imports_streamlits_runtime(edges):
    assert {edge for edge in edges if within(edge[1], "streamlit.runtime")} == set()


@pytest.mark.parametrize("feature", ["course", "worksheets.page"])
def test_answers_are_checked_without_streamlit_pandas_or_pyarrow(feature):
    """None of the three runs in a browser."""
    code = f"import sys, evallab.{feature}.requests; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "evalcore" in loaded
    assert {"streamlit", "pandas", "pyarrow", "plotly"}.isdisjoint(loaded)


def test_only_the_bridge_knows_streamlits_internals(edges):
    internal = {
        module
        for module, name in edges
        if name.startswith("streamlit.") and not name.startswith(STREAMLITS_TYPES)
    }
    markup = {
        dotted(path)
        for suffix in ("js", "css")
        for path in PACKAGE.rglob(f"*.{suffix}")
        if re.search(r"\.st[A-Z]|data-testid|_stcore|__streamlit", path.read_text())
    }
    assert "evallab.host.bridge.markup" in markup
    assert {
        module for module in internal | markup if not within(module, "evallab.host.bridge")
    } == set()


def test_evalcore_needs_only_numpy_and_the_standard_library(edges):
    used = {name.partition(".")[0] for module, name in edges if within(module, "evalcore")}
    assert used - sys.stdlib_module_names == {"evalcore", "numpy"}


def test_the_app_does_not_import_the_tests_oracles(edges):
    assert {edge for edge in edges if edge[1].partition(".")[0] in ("sklearn", "scipy")} == set()
