"""Weka's ARFF files, as "Visualize classifier errors" and AddClassification save them."""

import re

import numpy as np

from evallab.importing.delimited import split_text
from evallab.importing.dialect import Dialect
from evallab.importing.grid import Progress
from evallab.importing.limits import ReadingError, check_shape
from evallab.importing.names import Role
from evallab.importing.table import Table, unique_names

_ATTRIBUTE = re.compile(
    r"""(?im)^[ \t]*@attribute[ \t]+(?:'((?:\\.|[^'\\\n])*)'|"([^"\n]*)"|([^\s{]+))(.*)$"""
)


def is_arff(start: str) -> bool:
    first = next((line for line in map(str.strip, start.split("\n")) if line[:1] not in "%"), "")
    return first.casefold().startswith("@relation")


def _stated_roles(kinds: dict[str, str]) -> dict[str, Role]:
    """AddClassification declares its prediction with the values of the class."""
    alike = [name for name, kind in kinds.items() if kind == kinds.get("classification")]
    if len(alike) < 2 or alike[-1] != "classification":
        return {}
    return {alike[-1]: Role.PREDICTION} | ({alike[0]: Role.FLAGGED_GOLD} if len(alike) == 2 else {})


def read_arff(text: str, name: str, progress: Progress) -> Table:
    if not (data := re.search(r"(?im)^[ \t]*@data[ \t]*$", text)):
        raise ReadingError("The ARFF file has no @data line.")
    attributes = _ATTRIBUTE.findall(text, 0, data.start())
    check_shape(0, len(attributes))
    names = unique_names(["".join(spellings) for *spellings, _ in attributes])
    kinds = {name: found[-1].strip() for name, found in zip(names, attributes, strict=True)}
    # Empty lines stand for the declarations and comments, so that rows keep their line numbers.
    body = "\n" * text.count("\n", 0, data.end()) + re.sub(
        r"(?m)^[ \t]*%.*", "", text[data.end() :]
    )
    if re.search(r"(?m)^[ \t]*\{", body):
        raise ReadingError("The ARFF file is sparse. Apply Weka's filter SparseToNonSparse first.")
    quote = re.search(r"""(?m)(?:^|,) *(['"])""", body)
    grid = split_text(body, progress, Dialect(",", quote[1] if quote else "'", "\\"))
    items = np.flatnonzero(grid.widths)
    if len(odd := items[grid.widths[items] != len(names)]):
        raise ReadingError(
            f"Line {grid.lines[odd[0]]} has {grid.widths[odd[0]]} values, but the file declares "
            f"{len(names)} attributes."
        )
    columns = {name: grid.column(index, items) for index, name in enumerate(names)}
    return Table(name, columns, grid.lines[items], grid.notices, stated_roles=_stated_roles(kinds))
