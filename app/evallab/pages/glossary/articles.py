"""One entry of the glossary as HTML, with the names that it is found by."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from evalcore import CELLS, Metric
from evallab.core.display.notation import Notation
from evallab.core.display.terms import TERMS, Term
from evallab.core.display.working import Working, other_forms
from evallab.host.elements import link_to, metric_value, tag, term
from evallab.pages.glossary.examples import EXAMPLES
from evallab.pages.glossary.formulas import typeset
from evallab.pages.glossary.other_names import ALSO, ALSO_TYPED, GERMAN
from evallab.widgets.core.covers import metrics_in_working

_IN_COUNTS = (
    "You get this form if you put the counts into the formula above. It also works if there is no "
    "true positive. The formula above then gives 0/0."
)


class Entry(NamedTuple):
    # What it can be looked up by, its own name first.
    names: tuple[str, ...]
    article: Markup


def _names(key: str, shown: tuple[str, ...], notation: Notation) -> tuple[str, ...]:
    known = TERMS[key]
    spelt = (*known.notated.get(notation.key, ()), *known.of_symbol, *known.spellings)
    return (known.name, *GERMAN.get(key, ()), *shown, *spelt, *ALSO_TYPED.get(key, ()), key)


def _also(key: str, aliases: tuple[str, ...]) -> Markup:
    english = bool(aliases) and tag("p", f"Also: {', '.join(aliases)}", class_="note")
    words = tag("span", ", ".join(GERMAN.get(key, ())), lang="de")
    return tag("div", english, key in GERMAN and tag("p", "German: ", words, class_="note"))


def _facts(facts: Mapping[str, str]) -> Markup:
    return tag("dl", *(tag("dt", title) + tag("dd", fact) for title, fact in facts.items()))


def _link(link: str, label: str, name: str) -> Markup:
    return link_to(link, label, tag("span", f": {name}", class_="unseen"))


def concept_entry(concept: Term, notation: Notation) -> Entry:
    key, example, also = concept.key, EXAMPLES[concept.key], ALSO.get(concept.key, ())
    is_cell = key in CELLS
    see_it = bool(example.link) and _link(example.link, "See it", concept.name)
    article = tag(
        "article",
        tag("h3", is_cell and term(key, notation) + " ", concept.name),
        tag("p", concept.definition),
        bool(concept.of_symbol) and notation.key in concept.notated and _facts(concept.of_symbol),
        tag("p", example.text, " ", see_it, class_="example"),
        _also(key, also),
        class_="tinted-box stack concept",
        data_kind=is_cell and key,
        data_term=key,
    )
    return Entry(_names(key, also, notation), article)


def metric_entry(
    metric: Metric, example: Working, link: str, notation: Notation, given: str = ""
) -> Entry:
    key, (low, high) = metric.key, metric.range
    better = f"{metric.better} is better" if metric.better else "higher is not better or worse"
    steps = example.taught.parts[2] if example.taught else example.numbers
    numbers = tag("span", steps, data_covers=f"{key} {metrics_in_working(key)}")
    result = tag("b", metric_value(key, example.result))
    try_it = _link(link, "Try it", metric.name)
    worked: dict[str, str] = {
        "Formula": typeset((*other_forms(metric, notation), metric.formula)[0], notation)
    }
    if metric.other_forms:
        worked["In counts"] = typeset(metric.formula, notation) + tag(
            "p", _IN_COUNTS, class_="note"
        )
    worked["Example"] = tag("span", given, numbers, " = ", result, " ", try_it)
    worked["Range"] = f"{low} to {'∞' if math.isinf(high) else high}; {better}".replace("-", "−")
    article = tag(
        "article",
        tag("div", tag("h3", metric.name), tag("p", metric.meaning), _also(key, metric.aliases)),
        _facts(worked),
        _facts({"Be careful": metric.misleads, "scikit-learn": tag("code", metric.sklearn)}),
        class_="entry",
        data_term=key,
    )
    # Not where it borrows another's function, as specificity does recall_score.
    function = re.findall(r"^(\w+)\(gold, \w+\)", metric.sklearn)
    return Entry((*_names(key, metric.aliases, notation), *function), article)
