"""What a browser needs besides a widget's data: scripts, styles and definitions."""

import dataclasses
from collections.abc import Iterable
from pathlib import Path

from evalcore import METRICS, RATES
from evallab.api.encoding import Payload
from evallab.core.display.notation import (
    CELL_NAMES,
    CELL_NICKNAMES,
    NOTATIONS,
    TOTAL_CELLS,
    short_name,
)
from evallab.core.display.palette import PALETTE
from evallab.widgets.core.covers import equivalent_metrics
from evallab.widgets.worked.values import rate_definition

# A widget's module is a path below this folder.
PACKAGE = Path(__file__).parent.parent
# Those that others are built from come first, so that the others' rules win.
_BASIC = ("core", "controls", "chart", "matrix", "worked", "strip", "item_picture")


def definitions() -> Payload:
    """A host sets `globalThis.evallabDefinitions` to this before it imports a widget."""
    return {
        "rates": {key: rate_definition(rate) for key, rate in RATES.items()},
        "names": {key: short_name(key) for key in METRICS},
        "equivalentMetrics": equivalent_metrics(),
        "notations": {key: dataclasses.asdict(notation) for key, notation in NOTATIONS.items()},
        "cellNames": CELL_NAMES,
        "cellNicknames": CELL_NICKNAMES,
        "totalCells": TOTAL_CELLS,
    }


def styles_in(folders: Iterable[Path]) -> str:
    sheets = (sheet for folder in folders for sheet in sorted(folder.rglob("*.css")))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def colours(*, dark: bool) -> str:
    """The palette, as declarations."""
    return "".join(f"--{name}:{pair[dark]};" for name, pair in PALETTE.items())


def widget_styles() -> str:
    here = Path(__file__).parent
    basic = [here / name for name in _BASIC]
    others = sorted(folder for folder in here.iterdir() if folder.is_dir() and folder not in basic)
    return styles_in(basic + others)


def palette() -> str:
    in_the_dark = f"@media screen and (prefers-color-scheme:dark){{:root{{{colours(dark=True)}}}}}"
    return f":root,.on-paper{{{colours(dark=False)}}}{in_the_dark}"


def stylesheet() -> str:
    return f"{palette()}\n{widget_styles()}"
