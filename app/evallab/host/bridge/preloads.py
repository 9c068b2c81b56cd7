"""The scripts that a page is going to need, which a browser finds only a round trip at a time."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from evallab.widgets.files import PACKAGE

_IMPORT = re.compile(r'\b(?:from|import) ?"(\.[^"]+\.js)"')
# The pages on which a whole hall arrives. Any other asks for its widgets when Python names them.
_WIDGETS = {
    "": ("pages/start/start",),
    "learn": ("course/lesson",),
    "matrix": ("widgets/matrix_editor/matrix-editor",),
    "threshold": (
        "widgets/threshold/threshold",
        "widgets/threshold/every-threshold",
        "widgets/threshold/items",
    ),
    "worksheets": ("worksheets/page/worksheets",),
}
# Of widgets and `st.html`. Streamlit would ask for them only after the page's first run.
_STREAMLIT_CHUNKS = ("BidiComponent", "Html")


@cache
def _imports(script: Path) -> list[Path]:
    names = _IMPORT.findall(script.read_text(encoding="utf-8"))
    return [(script.parent / name).resolve() for name in names]


def _with_imports(scripts: Iterable[Path], root: Path) -> list[str]:
    found = [script.resolve() for script in scripts]
    for script in found:
        found += [each for each in dict.fromkeys(_imports(script)) if each not in found]
    return [script.relative_to(root.resolve()).as_posix() for script in found]


def widget_scripts(route: str) -> list[str]:
    modules = _WIDGETS.get(route, ())
    return _with_imports((PACKAGE / f"{module}.js" for module in modules), PACKAGE)


def streamlit_scripts(root: Path) -> list[str]:
    chunks = (path for name in _STREAMLIT_CHUNKS for path in root.glob(f"static/js/{name}.*.js"))
    return _with_imports(chunks, root)
