"""Guessers and systems in one table, with bars for one metric and a line at the best guess."""

from collections.abc import Mapping

from markupsafe import Markup

from evalcore import Undefined
from evalcore.values import Exact
from evallab.core.display.notation import decimal, short_name
from evallab.host.elements import tag
from evallab.host.elements.control_markup import radio
from evallab.pages.baselines.comparison import Comparison
from evallab.pages.baselines.significance import verdict

_ROW_NAME = {"data_with_parts": True}


def class_sizes(sizes: Mapping[str, int]) -> Markup:
    blocks = (
        tag("span", style=f"flex-grow: {size}", title=f"{name}: {size:,}")
        for name, size in sizes.items()
    )
    words = ", ".join(f"{size:,} “{name}”" for name, size in sizes.items())
    caption = tag("p", f"True classes: {words}.", class_="note")
    bar = tag("div", *blocks, aria_hidden="true")
    return tag("div", bar, caption, class_="split-bar class-sizes", data_part="sizes")


def _bar(comparison: Comparison, metric: str, position: int) -> Markup:
    value, best = comparison.scores[metric][position], comparison.best_guess(metric)
    system = position - len(comparison.guessers)
    bar = tag(
        "span",
        float(value) > 0 and tag("i", style=f"width: {float(value):.3%}"),
        best is not None and tag("b", style=f"left: {float(best):.3%}"),
        class_="gauge guessing" if system < 0 else "gauge",
        data_covers=metric,
    )
    if system < 0:
        return bar
    outcome = verdict(comparison, system, metric).outcome
    style = f"outcome {outcome.name.lower()}"
    return bar + tag("span", outcome.value, class_=style, data_covers=metric)


def _value(key: str, value: Exact) -> Markup:
    reason = value.reason if isinstance(value, Undefined) else None
    return tag("span", decimal(value), data_metric=key, title=reason)


def scoreboard(comparison: Comparison, metric: str, part: str, chosen: int | None = None) -> Markup:
    """With `chosen`, a row's position, the link's `row` chooses one, and each column is a part."""
    columns = {
        key: {
            "class_": "chosen" if key == metric else "other",
            "data_part": chosen is not None and key,
        }
        for key in comparison.keys
    }
    head = tag(
        "tr",
        tag("th", tag("span", "Guesser or system", class_="unseen"), scope="col", **_ROW_NAME),
        tag("th", f"{short_name(metric)}, 0 to 1", scope="col", class_="scale"),
        *(tag("th", short_name(key), scope="col", **columns[key]) for key in columns),
    )
    rows = []
    for i, (name, how, *_) in enumerate(comparison.classifiers):
        if chosen is not None:
            small_print = bool(how) and tag("small", " ", how)
            name = radio("row", comparison.rows[i], name, small_print, checked=i == chosen)
        bar = tag("td", _bar(comparison, metric, i))
        cells = (tag("td", _value(k, comparison.scores[k][i]), **columns[k]) for k in columns)
        rows.append(tag("tr", tag("th", name, scope="row", **_ROW_NAME), bar, *cells))
    table = tag("table", tag("thead", head), tag("tbody", *rows), class_="table")
    scrolling = {"tabindex": 0, "role": "group", "aria_label": "Guessers and systems"}
    return tag("div", table, class_="scoreboard scrolls", data_part=part, **scrolling)
