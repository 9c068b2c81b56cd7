"""Guessers and systems in one table, with bars for one metric and a line at the best guess."""

from collections.abc import Mapping

import pandas as pd
from markupsafe import Markup

from evalcore import Undefined
from evalcore.values import Exact
from evallab.core.display.notation import decimal, short_name
from evallab.host.elements import tag
from evallab.host.elements.control_markup import radio
from evallab.host.elements.tables import table_markup
from evallab.pages.baselines.contest import Contest
from evallab.pages.baselines.standing import standings


def class_sizes(sizes: Mapping[str, int]) -> Markup:
    blocks = (
        tag("span", style=f"flex-grow: {size}", title=f"{name}: {size:,}")
        for name, size in sizes.items()
    )
    words = ", ".join(f"{size:,} “{name}”" for name, size in sizes.items())
    caption = tag("p", f"Gold standard: {words}.", class_="note")
    return tag("div", tag("div", *blocks, aria_hidden="true"), caption, class_="class-sizes")


def _bar(contest: Contest, metric: str, position: int) -> Markup:
    value, best = contest.scores[metric][position], contest.best_guess(metric)
    system = position - len(contest.guessers)
    bar = tag(
        "span",
        float(value) > 0 and tag("i", style=f"width: {float(value):.3%}"),
        best is not None and tag("b", style=f"left: {float(best):.3%}"),
        class_="bar guessing" if system < 0 else "bar",
        data_covers=metric,
    )
    if system < 0:
        return bar
    outcome = standings(contest, metric)[system].outcome
    style = f"outcome {outcome.name.lower()}"
    return bar + tag("span", outcome.value, class_=style, data_covers=metric)


def _value(key: str, value: Exact, style: str) -> Markup:
    reason = value.reason if isinstance(value, Undefined) else None
    return tag("span", decimal(value), class_=style, data_metric=key, title=reason)


def scoreboard(contest: Contest, metric: str, chosen: int | None = None) -> Markup:
    """With `chosen`, a position among the entrants, each row can be chosen as the link's `row`."""
    names = [
        name
        if chosen is None
        else radio(
            "row", contest.rows[i], name, bool(how) and tag("small", " ", how), checked=i == chosen
        )
        for i, (name, how, *_) in enumerate(contest.entrants)
    ]
    scale = tag("span", f"{short_name(metric)}, 0 to 1", class_="other")
    columns = {scale: [_bar(contest, metric, i) for i in range(len(names))]}
    for key, values in contest.scores.items():
        style = "chosen" if key == metric else "other"
        head = tag("span", short_name(key), class_=style)
        columns[head] = [_value(key, value, style) for value in values]
    corner = tag("span", "Guesser or system", class_="unseen")
    frame = pd.DataFrame(columns, pd.Index(names, dtype=object, name=corner), dtype=object)
    frame.columns = pd.Index(list(columns), dtype=object)
    return tag("div", table_markup(frame, "Guessers and systems"), class_="scoreboard")
