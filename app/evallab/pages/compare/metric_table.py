"""A table of systems and their metrics, in which each column is a part for `only=`."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from evallab.host.elements import tag
from evallab.host.elements.tables import table_markup


def metric_table(
    label: str, part: str, titles: Mapping[str, str], rows: Iterable[Sequence[object]]
) -> Markup:
    """`titles` are by part. A row is a system's name, then one entry for each title."""
    # The names are shown with any column.
    parts = [" ".join((part, *titles)), *titles]

    def in_parts(row: Sequence[object]) -> list[Markup]:
        return [tag("span", each, data_part=name) for name, each in zip(parts, row, strict=True)]

    table = table_markup(label, in_parts(["System", *titles.values()]), map(in_parts, rows))
    return tag("div", table, class_="metric-table", data_part=part)
