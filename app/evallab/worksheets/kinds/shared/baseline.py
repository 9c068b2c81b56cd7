"""Compute a metric of a system that only guesses."""

from collections.abc import Iterator
from functools import partial

from evalcore import Baseline, baselines
from evalcore.formulas import over
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, number_key, one_number
from evallab.worksheets.kinds.shared.metric_spec import MetricSpec
from evallab.worksheets.kinds.shared.one_value import (
    meaning,
    metric_of,
    quantity_of,
    ways_to_value,
    work,
)
from evallab.worksheets.kinds.shared.wording import forms, worked, worked_steps
from evallab.worksheets.model.answer_keys import Hint, Mistake
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import Facts, System, View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.metric_text import capitalised, in_words
from evallab.worksheets.model.metric_values import is_of_whole_matrix, measure
from evallab.worksheets.model.mistakes import known_mistake
from evallab.worksheets.model.questions import NumberInput
from evallab.worksheets.model.schema.parts import MAX_CLASSES

_GUESSERS = {
    "majority": "always predicts the largest class",
    "uniform": "guesses every class equally often",
    "proportional": "guesses each class as often as it occurs",
}
_OPPOSITES = {"accuracy": "error_rate", "error_rate": "accuracy"}


def build_baseline(spec: MetricSpec, guesser: str, setting: Setting) -> Built:
    facts, metric = setting.facts, metric_of(spec)
    if not facts.tn_known or not any(facts.sizes.values()) or len(facts.sizes) > MAX_CLASSES:
        raise FieldError(f"A baseline needs the sizes of 2 to {MAX_CLASSES} classes.", "baseline")
    every = baselines(facts.sizes)
    matrix, scale = every[guesser].matrix, every[guesser].scale
    # Its own facts and name, so that no real system's lists or cells stand in for it.
    name = f"{guesser} baseline"
    view = Facts(facts.sizes, (System(name, matrix),), facts.positive).view(name, spec.label)
    working, expected = work(metric, view, setting.notation), expect(measure(metric, view))
    is_whole = is_of_whole_matrix(metric, view)
    of_class = "" if is_whole or spec.skill in _OPPOSITES else f' for the class "{view.positive}"'
    sizes = "Class sizes: " + ", ".join(f"{label} {n}" for label, n in facts.sizes.items()) + "."
    hints = (
        Hint("Idea", f"{meaning(metric)} The {name} {_GUESSERS[guesser]}."),
        Hint("Formula", equation(working.name, joined(", which is ", forms(working)))),
        Hint("Cells", f"{sizes} How many of each class does it predict correctly?"),
    )
    steps = (
        [equation(working.name, worked(working))]
        if is_whole
        else worked_steps(working, view.counts)
    )
    solution = (sizes, _expectation(guesser, view, scale), *steps)
    rule = one_number(expected, () if spec.label else _mistakes(spec.skill, guesser, every))
    on_average = "" if guesser == "majority" else "expected "
    return Built(
        f"A baseline {_GUESSERS[guesser]}. Compute its {on_average}{in_words(metric)}{of_class}.",
        NumberInput(capitalised(in_words(metric))),
        number_key(
            rule,
            hints,
            solution,
            link=view_link(view),
            formula=(working.name, *forms(working)),
            quantity=quantity_of(spec, view),
            ways=partial(ways_to_value, spec, view),
        ),
    )


def _expectation(guesser: str, view: View, scale: int) -> str:
    sizes = view.facts.sizes
    if guesser == "majority":
        return f'It predicts "{max(sizes, key=sizes.__getitem__)}" for all {view.matrix.n} items.'
    shares = (
        FormulaText(over(1 if guesser == "uniform" else n, scale), f" of {n}")
        for n in sizes.values()
    )
    return FormulaText(
        "In each class, it can expect to be correct on ",
        joined(", ", shares),
        f". Below, every expected count is multiplied by {scale}, to get whole numbers.",
    )


def _mistakes(key: str, guesser: str, every: dict[str, Baseline]) -> Iterator[Mistake]:
    """Only for accuracy and error: in other metrics the guessers often agree by their nature."""
    if key not in _OPPOSITES:
        return
    own = every[guesser].matrix
    # A coin toss between two classes is wrong as often as right, whatever the numbers.
    if (guesser, len(own.classes)) != ("uniform", 2):
        opposite = _OPPOSITES[key]
        yield from known_mistake(
            "complement", getattr(own, opposite), f"is its {in_words(opposite)}."
        )
    if len(set(own.gold_totals)) > 1:
        for name, other in every.items():
            if name != guesser:
                text = f"is the score of a baseline that {_GUESSERS[name]}."
                yield from known_mistake("other-baseline", getattr(other.matrix, key), text)
