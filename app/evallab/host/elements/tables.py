"""DataFrames as plain tables. `st.table` reads cells as Markdown, and no cover could hide one."""

import pandas as pd
from markupsafe import Markup

from evallab.core.markup import tag
from evallab.host.elements.text import html


def table(frame: pd.DataFrame, label: str, style: str = "") -> None:
    """The index heads the rows. It scrolls sideways by itself on a narrow screen.

    Build the frame with `dtype=object` if cells hold what `tag` made, or they become plain text.
    """
    html(table_markup(frame, label), style=style)


def table_markup(frame: pd.DataFrame, label: str) -> Markup:
    heads = (tag("th", head, scope="col") for head in (frame.index.name or "", *frame.columns))
    rows = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        for name, cells in zip(frame.index, frame.to_numpy(dtype=object), strict=True)
    )
    whole = tag("table", tag("thead", tag("tr", *heads)), tag("tbody", *rows), class_="table")
    return tag("div", whole, class_="scrolls", tabindex=0, role="group", aria_label=label)
