"""Puts the data's numbers where a text says {tp} or {A.recall}. Names are looked up, never run."""

import re

from evalcore import METRICS
from evallab.worksheets.model.errors import FieldError, unknown
from evallab.worksheets.model.facts import Facts, score_text
from evallab.worksheets.model.metric_text import COUNT_KEYS, exact, plain, rounded
from evallab.worksheets.model.metric_values import is_unknown_metric, measure

_NAME = r"[^\W\d][\w .-]{0,130}"
_PLACEHOLDER = re.compile(rf"\{{(\{{{_NAME}\}})\}}|\{{({_NAME})\}}")
_LONGEST_EXACT = 9


def fill_in(text: str, facts: Facts | None) -> str:
    found: dict[str, str] = {}

    def replacement(match: re.Match[str]) -> str:
        literal, name = match.groups()
        if literal:
            return str(literal)
        if name not in found:
            found[name] = _look_up(name, facts)
        return found[name]

    try:
        return _PLACEHOLDER.sub(replacement, text)
    except FieldError as error:
        raise FieldError(f"{error} (To show a word in braces, write {{{{word}}}}.)") from None


def _look_up(name: str, facts: Facts | None) -> str:
    if facts is None:
        raise FieldError(f"The text uses {{{name}}}, but the exercise has no data.")
    sizes = dict(facts.sizes) if facts.tn_known else {}
    sizes |= {event: sum(sizes[g] for g in set(groups)) for event, groups in facts.events.items()}
    system, _, key = name.rpartition(".")
    keys = (*COUNT_KEYS, *METRICS, "threshold") if facts.systems else ("n",)
    if key not in keys:
        if name not in sizes:
            raise FieldError(unknown("placeholder", name, (*keys, *sizes)))
        return str(sizes[name])
    if not facts.systems:
        return str(sum(facts.sizes.values()))
    is_shared = key in ("n", "positives", "negatives", "prevalence", "threshold")
    view = facts.view(system or (facts.systems[0].name if is_shared else None))
    if key == "threshold":
        if view.threshold is None:
            raise FieldError("Only data with scores has a threshold.")
        return score_text(view.threshold)
    if is_unknown_metric(key, view):
        return "unknown"
    value = exact(measure(key, view))
    if value is None:
        return "undefined"
    return plain(value) if len(plain(value)) <= _LONGEST_EXACT else rounded(value)
