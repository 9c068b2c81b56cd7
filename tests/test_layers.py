"""Imports run one way, from the command line down to evalcore, in Python and JavaScript alike."""

import ast
import re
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
    "evallab.ui.server",
    "evallab.ui.vote",
    "evallab.ui.pages",
    "evallab.ui.dataset_picker",
    "evallab.ui.datasets",
    "evallab.ui.simulator",
    "evallab.ui.own_dataset",
    "evallab.ui.stored_dataset",
    "evallab.ui.linked_items",
    "evallab.ui.sheet_library",
    "evallab.ui.shell",
    "evallab.ui.elements",
    "evallab.ui.bridge",
    "evallab.ui.sitemap",
    "evallab.widgets",
    "evallab.api",
    "evallab.ui.link",
    "evallab.ui.hosting",
    "evallab.ui.__init__",
    "evallab.export",
    "evallab.classroom",
    "evallab.worksheets.__init__",
    "evallab.worksheets.marking",
    "evallab.worksheets.loading",
    "evallab.worksheets.variants",
    "evallab.worksheets.kinds",
    "evallab.worksheets.model",
    "evallab.findings",
    "evallab.importing",
    "evallab.data",
    "evallab.display",
    "evalcore",
]
# Teach previews a sheet and a lesson ends with one. The start page leads into the course.
PAGES_SHARING = {("teach", "worksheets"), ("learn", "worksheets"), ("start", "learn")}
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
    assert ("evallab.display.notation", "evalcore.Ratio") in found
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


def test_only_the_ui_imports_streamlit(edges):
    users = {module for module, name in edges if within(name, "streamlit")}
    assert {module for module in users if not within(module, "evallab.ui")} == set()


def test_a_page_keeps_to_its_own_folder(edges):
    among_pages = [edge for edge in edges if all(within(end, "evallab.ui.pages") for end in edge)]
    pairs = {tuple(end.split(".")[3] for end in edge) for edge in among_pages}
    assert {(page, other) for page, other in pairs if page != other} == PAGES_SHARING


def test_kinds_of_question_use_each_other_only_through_shared(edges):
    kinds = "evallab.worksheets.kinds"
    used = {name for module, name in edges if within(module, kinds) and within(name, kinds)}
    assert {name for name in used if not within(name, f"{kinds}.shared")} == set()


def test_other_layers_import_the_worksheets_from_their_package_alone(edges):
    sheets = "evallab.worksheets"
    used = {name for module, name in edges if within(name, sheets) and not within(module, sheets)}
    assert {name.rpartition(".")[0] for name in used} == {sheets}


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
    assert "evallab.ui.bridge.markup" in markup
    assert {
        module for module in internal | markup if not within(module, "evallab.ui.bridge")
    } == set()


def test_evalcore_needs_only_numpy_and_the_standard_library(edges):
    used = {name.partition(".")[0] for module, name in edges if within(module, "evalcore")}
    assert used - sys.stdlib_module_names == {"evalcore", "numpy"}


def test_the_app_does_not_import_the_tests_oracles(edges):
    assert {edge for edge in edges if edge[1].partition(".")[0] in ("sklearn", "scipy")} == set()
