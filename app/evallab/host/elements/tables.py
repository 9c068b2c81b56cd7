"""DataFrames as plain tables. `st.table` reads cells as Markdown, and no cover could hide one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from markupsafe import Markup

from evallab.core.markup import tag
from evallab.host.elements.text import html

if TYPE_CHECKING:
    import pandas as pd


def table(frame: "pd.DataFrame", label: str, style: str = "") -> None:
    """The index heads the rows. It scrolls sideways by itself on a narrow screen.

    Build the frame with `dtype=object` if cells hold what `tag` made, or they become plain text.
    """
    cells = frame.to_numpy(dtype=object)
    rows = ((name, *row) for name, row in zip(frame.index, cells, strict=True))
    html(table_markup(label, (frame.index.name or "", *frame.columns), rows), style=style)


def table_markup(label: str, heads: Iterable[object], rows: Iterable[Iterable[object]]) -> Markup:
    """Returns a table in which each row's first entry heads it."""
    head = tag("tr", *(tag("th", each, scope="col") for each in heads))
    body = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    whole = tag("table", tag("thead", head), tag("tbody", *body), class_="table")
    return tag("div", whole, class_="scrolls", tabindex=0, role="group", aria_label=label)
