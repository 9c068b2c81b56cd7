"""Worked rates, bars and captions."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from evalcore import CELLS, RATES, Counts, Value
from evallab.core.display.notation import Notation, decimal, short_name
from evallab.core.markup import fraction, metric_value, tag


def caption(*children: object) -> Markup:
    """What the frame shows, in words, which a screen reader hears on every move."""
    return tag("p", *children, class_="caption", role="status")


def metric(key: str, value: Value | Fraction) -> Markup:
    return metric_value(key, decimal(value))


def equation(name: object, *steps: object, result: object) -> Markup:
    sides = (tag("span", " = ", step) for step in (*steps, tag("b", result, class_="result")))
    return tag("p", tag("b", name), *sides, class_="equation", role="status")


def _side(weights: Mapping[str, int], written: Mapping[str, object]) -> Markup:
    terms = (
        Markup(f"{weight}·" * (weight != 1))
        + tag("span", written[cell], class_="term", data_kind=cell)
        for cell, weight in weights.items()
    )
    return Markup(" + ").join(terms)


def _worked(key: str, counts: Counts, notation: Notation) -> Markup:
    """Precision = TP/(TP + FP) = 3/(3 + 2) = 0.600."""
    rate = RATES[key]
    over_all = rate.denominator == dict.fromkeys(CELLS, 1)

    def quotient(written: Mapping[str, object], everything: object) -> Markup:
        bottom = everything if over_all else _side(rate.denominator, written)
        return fraction(_side(rate.numerator, written), bottom)

    steps = quotient(notation.symbols, "all"), quotient(vars(counts), counts.n)
    return equation(short_name(key), *steps, result=metric(key, counts.rate(key)))


def worked_rates(counts: Counts, notation: Notation, *keys: str) -> Markup:
    return Markup().join(_worked(key, counts, notation) for key in keys)


def bars(
    values: Mapping[str, Value | Fraction | None],
    *,
    strong: tuple[str, ...] = (),
    write: Callable[[Any], str] = decimal,
) -> Markup:
    """Each from 0 to 1. None is a value that is not shown yet."""

    def bar(label: str, value: Value | Fraction | None) -> Markup:
        length = tag("span", style=f"width:{0 if value is None else float(value):.1%}")
        return tag(
            "p",
            tag("span", label, " "),
            tag("b", "?" if value is None else write(value), " "),
            tag("span", length, class_="length"),
            class_="strong" if label in strong else None,
        )

    return tag("div", *(bar(*entry) for entry in values.items()), class_="bars", role="status")
