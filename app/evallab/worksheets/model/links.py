"""Addresses that open a question's numbers in a live page."""

from collections.abc import Iterable, Sequence
from urllib.parse import quote, urlencode

from evalcore import CELLS, Counts
from evallab.core.naive_bayes import FOUR_WORDS, NaiveBayes
from evallab.worksheets.model.facts import Facts, View, score_text


def _link(page: str, parameters: dict[str, object]) -> str:
    return f"{page}?{urlencode(parameters, safe=',', quote_via=quote)}"


def _listed(values: Iterable[object]) -> str:
    return ",".join(map(str, values))


def matrix_link(view: View, counts: Counts | None = None, pins: Sequence[Counts] = ()) -> str:
    """The view's own counts, or others of its classes."""
    counts = view.counts if counts is None else counts
    parameters: dict[str, object] = {cell: getattr(counts, cell) for cell in CELLS}
    if (view.positive, view.negative) != ("positive", "negative"):
        parameters |= {"positive": view.positive, "negative": view.negative}
    if pins:
        parameters["pins"] = "_".join(".".join(str(getattr(p, c)) for c in CELLS) for p in pins)
    return _link("matrix", parameters)


def _scored_items(facts: Facts, system: str) -> dict[str, object]:
    if facts.dataset:
        return {"data": facts.dataset.key, "system": system}
    scored = facts.scored(system)
    gold, scores = _listed(map(int, scored.is_positive)), _listed(map(score_text, scored.scores))
    return {"gold": gold, "scores": scores}


def threshold_link(facts: Facts, system: str, threshold: float) -> str:
    return _link("threshold", _scored_items(facts, system) | {"t": score_text(threshold)})


def calibration_link(view: View) -> str:
    return _link("calibration", _scored_items(view.facts, view.system))


def bayes_link(model: NaiveBayes, text: str) -> str:
    """Empty unless these are the counts that the page has."""
    if (model.messages, model.counts) != (FOUR_WORDS.messages, FOUR_WORDS.counts):
        return ""
    plain: dict[str, object] = {} if model.add_one else {"add": 0}
    return _link("bayes", {"model": "four-words", "text": text, **plain})


def view_link(view: View, *, averages: bool = False) -> str:
    """Empty where no page could show these numbers truthfully."""
    facts = view.facts
    if not facts.tn_known:
        return ""
    if view.threshold is not None and view.positive == facts.positive:
        return threshold_link(facts, view.system, view.threshold)
    labels = next((system.labels for system in facts.systems if system.name == view.system), ())
    if len(view.classes) == 2 and view.is_two_by_two and not labels:
        return matrix_link(view)
    if any("," in name for name in view.classes):
        return matrix_link(view) if view.is_two_by_two else ""
    parameters: dict[str, object] = (
        {"gold": _listed(facts.gold), "a": _listed(labels)}
        if labels
        else {"names": _listed(view.classes), "cells": _listed(map(_listed, view.matrix.rows))}
    )
    parameters |= {"more": 1} if averages else {}
    positive = view.label or facts.positive
    return _link("classes", parameters | ({"class": positive} if positive else {}))
