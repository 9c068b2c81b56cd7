"""A table of results on the page, with its notes and its ways into a report."""

from markupsafe import Markup

from evallab.core.display.result_table import Entry, Estimate, ResultTable, written
from evallab.host.elements import download_button, html, metric_value, tag
from evallab.host.elements.tables import table_markup
from evallab.report.table_files import TABLE_FORMATS
from evallab.your_data.tables import Part


def _cell(entry: Entry, is_main: bool) -> Markup:
    if not isinstance(entry, Estimate):
        return tag("span", written(entry), class_="words" if isinstance(entry, str) else None)
    margin = entry.margin and tag("span", entry.margin, class_="margin", data_covers=entry.key)
    if is_main:
        return tag("span", metric_value(entry.key, written(entry)), margin)
    return tag("span", tag("span", written(entry), data_covers=entry.key), margin)


def show_table(shown: ResultTable, style: str = "") -> None:
    if not shown.rows:
        return
    first, *heads = shown.heads
    marked = [
        tag("span", head, class_="words" if shown.is_text(at) else None)
        for at, head in enumerate(heads, 1)
    ]
    is_main = style.startswith("results")
    rows = ([written(name), *(_cell(each, is_main) for each in row)] for name, *row in shown.rows)
    html(table_markup(shown.title, [first, *marked], rows), style=f"result-table {style}")
    if notes := " ".join(shown.notes):
        html(tag("p", notes, class_="note", data_no_terms=""), style=style)


def show_titled(shown: ResultTable, style: str) -> None:
    html(tag("h3", shown.title))
    show_table(shown, style)


def offer_files(what: str, part: Part) -> None:
    buttons = (
        download_button(form.title, "your-data/tables", part=part, form=key)
        for key, form in TABLE_FORMATS.items()
    )
    html(tag("p", what, class_="note"), *buttons, style="row prose files")
