"""Guessers and systems in one table, with bars for one metric and a line at the best guess."""

from collections.abc import Mapping

from markupsafe import Markup

from evalcore import Undefined
from evalcore.values import Exact
from evallab.core.display.notation import decimal, short_name
from evallab.host.elements import tag
from evallab.host.elements.control_markup import radio
from evallab.host.elements.tables import table_markup
from evallab.pages.baselines.comparison import Comparison
from evallab.pages.baselines.significance import verdict


def class_sizes(sizes: Mapping[str, int]) -> Markup:
    blocks = (
        tag("span", style=f"flex-grow: {size}", title=f"{name}: {size:,}")
        for name, size in sizes.items()
    )
    words = ", ".join(f"{size:,} “{name}”" for name, size in sizes.items())
    caption = tag("p", f"Gold standard: {words}.", class_="note")
    return tag(
        "div", tag("div", *blocks, aria_hidden="true"), caption, class_="split-bar class-sizes"
    )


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


def _value(key: str, value: Exact, style: str) -> Markup:
    reason = value.reason if isinstance(value, Undefined) else None
    return tag("span", decimal(value), class_=style, data_metric=key, title=reason)


def scoreboard(comparison: Comparison, metric: str, chosen: int | None = None) -> Markup:
    """With `chosen`, the position of a row, each row can be chosen as the link's `row`."""
    styles = {key: "chosen" if key == metric else "other" for key in comparison.keys}
    heads = (
        tag("span", "Guesser or system", class_="unseen"),
        tag("span", f"{short_name(metric)}, 0 to 1", class_="other"),
        *(tag("span", short_name(key), class_=style) for key, style in styles.items()),
    )
    rows = []
    for i, (name, how, *_) in enumerate(comparison.classifiers):
        if chosen is not None:
            small_print = bool(how) and tag("small", " ", how)
            name = radio("row", comparison.rows[i], name, small_print, checked=i == chosen)
        values = (_value(key, comparison.scores[key][i], styles[key]) for key in styles)
        rows.append((name, _bar(comparison, metric, i), *values))
    return tag("div", table_markup("Guessers and systems", heads, rows), class_="scoreboard")
