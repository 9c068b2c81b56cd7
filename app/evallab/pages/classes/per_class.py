"""Each class's own precision, recall and F1."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st
from markupsafe import Markup

from evalcore import Counts, Ratio
from evallab.core.display.notation import decimal, short_name
from evallab.host.elements import html, metric_value, table, tag
from evallab.pages.classes.results import RATES, Results


def _entry(key: str, counts: Counts) -> Markup:
    value = counts.rate(key)
    result = metric_value(key, decimal(value))
    # F1 comes from the two columns beside it. Without a hit, only its count form is left.
    if key == "f1" and counts.tp:
        return result
    quotient = value if isinstance(value, Ratio) else "0/0"
    return tag("span", f"{quotient} = ", class_="note", data_covers=key) + result


def _each_class(system: Results, picked: str) -> pd.DataFrame:
    per_class = system.matrix.per_class
    rows = [
        {"In gold": counts.positives, **{short_name(key): _entry(key, counts) for key in RATES}}
        for counts in per_class.values()
    ]
    names = [tag("span", name, aria_current=name == picked and "true") for name in per_class]
    return pd.DataFrame(rows, pd.Index(names, dtype=object, name="Class"), dtype=object)


def show_classes(systems: Sequence[Results], picked: str) -> None:
    with st.container(key="each-class"):
        for system in systems:
            with st.container():
                html(tag("h3", system.name))
                table(_each_class(system, picked), f"Each class: {system.name}", style="per-class")
