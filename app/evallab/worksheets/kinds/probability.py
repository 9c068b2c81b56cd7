"""Find a probability by counting, with or without a condition."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from evalcore import CELLS, Counts, Rate, Ratio, Undefined
from evallab.core.display.formula_text import equation
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, number_key, one_number
from evallab.worksheets.kinds.shared.fraction_mistakes import upside_down
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.ways import chance_quantity, from_cells, quantity, ways_to
from evallab.worksheets.kinds.shared.wording import scope
from evallab.worksheets.model.answer_keys import Hint, Lights, Mistake, Quantity, Way
from evallab.worksheets.model.errors import FieldError, unknown
from evallab.worksheets.model.facts import Facts, View
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.metric_text import exact
from evallab.worksheets.model.metric_values import rate_with
from evallab.worksheets.model.mistakes import PRIOR_FROM_WORDS, known_mistake
from evallab.worksheets.model.questions import NumberInput
from evallab.worksheets.model.schema.parts import Label
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec

_MATRIX_EVENTS = {
    "positive": ("tp", "fn"),
    "negative": ("fp", "tn"),
    "flagged": ("tp", "fp"),
    "unflagged": ("fn", "tn"),
    "right": ("tp", "tn"),
    "wrong": ("fp", "fn"),
}


class ProbabilitySpec(OneMatrixSpec):
    event: Label
    given: Label | None = None


@dataclass(frozen=True)
class _Space:
    """Equally likely cases, in groups; the groups of a matrix are its cells."""

    sizes: Mapping[str, int]
    events: Mapping[str, tuple[str, ...]]
    view: View | None = None

    def groups(self, event: str | None, field: str) -> set[str]:
        if event is not None and event not in self.events:
            raise FieldError(unknown("event", event, self.events), field)
        return set(self.sizes if event is None else self.events[event])

    def count(self, groups: Collection[str]) -> int:
        return sum(self.sizes[group] for group in groups)

    def share(self, part: set[str], whole: set[str]) -> Ratio | Undefined:
        cases = self.count(whole)
        return Ratio(self.count(part), cases) if cases else Undefined("the condition is never true")

    def lights(self, part: set[str], whole: set[str]) -> Lights:
        return self.view.lights(sorted(part), sorted(whole)) if self.view else Lights()


def _space(spec: ProbabilitySpec, setting: Setting) -> _Space:
    facts = setting.facts
    if not facts.systems:
        return _Space(facts.sizes, {**{name: (name,) for name in facts.sizes}, **facts.events})
    if not facts.tn_known:
        raise FieldError("A probability needs all four cells.", "ask")
    view = setting.view(spec)
    return _Space({cell: getattr(view.counts, cell) for cell in CELLS}, _MATRIX_EVENTS, view)


def _mistakes(
    spec: ProbabilitySpec, space: _Space, event: set[str], given: set[str]
) -> Iterator[Mistake]:
    both, everything = event & given, set(space.sizes)
    quotients = [
        ("complement", given - event, given, f'counts the cases that are not "{spec.event}".'),
        (
            "odds",
            both,
            given - event,
            "divides only by the other cases. Divide by all possible cases.",
        ),
    ]
    if spec.given:
        advice = f'Only the cases that are "{spec.given}" are still possible.'
        reverse = f"is P({spec.given} | {spec.event}), the reverse. {advice}"
        quotients += [
            ("condition-reversed", both, event, reverse),
            ("condition-ignored", event, everything, f"is just P({spec.event}). {advice}"),
            ("all-items", both, everything, f"has every case below the line. {advice}"),
        ]
    for key, part, whole, text in quotients:
        if (part, whole) != (both, given):
            yield from known_mistake(key, space.share(part, whole), text, space.lights(part, whole))


def _prior_from_words(facts: Facts, event: set[str]) -> Iterator[Mistake]:
    totals = {
        name: sum(counts[side] for counts in facts.words.values())
        for side, name in enumerate(facts.sizes)
    }
    if any(totals.values()):
        share = Ratio(sum(totals[name] for name in event), sum(totals.values()))
        yield from known_mistake("prior-from-words", share, PRIOR_FROM_WORDS)


def _as_rate(space: _Space, part: set[str], whole: set[str]) -> Rate | None:
    return rate_with(dict.fromkeys(part, 1), dict.fromkeys(whole, 1)) if space.view else None


def _quantity(space: _Space, part: set[str], whole: set[str]) -> Quantity:
    chance, rate = chance_quantity(part, whole), _as_rate(space, part, whole)
    return quantity((rate or chance).key, space.view) if space.view else chance


def _bayes(chances: Sequence[Fraction]) -> Fraction | None:
    reverse, event, given = chances
    return reverse * event / given if given else None


def _ways(space: _Space, event: set[str], given: set[str]) -> Iterator[Way]:
    both, everything = event & given, set(space.sizes)

    def of_counts(counts: Counts) -> Ratio | Undefined:
        return replace(space, sizes=vars(counts)).share(both, given)

    if space.view:
        rate = _as_rate(space, both, given)
        yield from ways_to(rate.key, space.view) if rate else from_cells(space.view, of_counts)
    needed = ((both, event), (event, everything), (given, everything))
    inputs = tuple(
        (_quantity(space, *sides), chance)
        for sides in needed
        if (chance := exact(space.share(*sides))) is not None
    )
    if given != everything and len(inputs) == len(needed):
        yield Way(inputs, _bayes)


def build_probability(spec: ProbabilitySpec, setting: Setting) -> Built:
    space = _space(spec, setting)
    event, given = space.groups(spec.event, "event"), space.groups(spec.given, "given")
    value, lights = space.share(event & given, given), space.lights(event & given, given)
    expected = expect(value)
    name = f"P({spec.event} | {spec.given})" if spec.given else f"P({spec.event})"
    possible = f'cases that are "{spec.given}"' if spec.given else "cases"
    idea = "When all cases are equally likely, a probability is a share of the cases."
    idea += " With a condition, you use only the cases that meet it." if spec.given else ""
    wanted = f'{possible} and "{spec.event}"' if spec.given else f'cases that are "{spec.event}"'
    counted = f"The number of {possible} is {space.count(given)}."
    hints = (
        Hint("Idea", idea),
        Hint("Formula", f"{name} = ({wanted})/({possible})"),
        Hint("Cells", counted, lights),
    )
    solution = (
        counted,
        f"The number of {wanted} is {space.count(event & given)}.",
        equation(name, value if isinstance(value, Undefined) else expected.text),
    )
    usual = *_mistakes(spec, space, event, given), *_prior_from_words(setting.facts, event)
    rule = one_number(expected, usual, upside_down(value))
    asked, ways = _quantity(space, event & given, given), partial(_ways, space, event, given)
    link = view_link(space.view) if space.view else ""
    return Built(
        f"You pick one at random. Find {name}{scope(space.view) if space.view else ''}.",
        NumberInput(name),
        number_key(rule, hints, solution, lights=lights, link=link, quantity=asked, ways=ways),
    )


KINDS = [
    QuestionKind(
        skill="probability",
        name="Probability",
        spec=ProbabilitySpec,
        build=build_probability,
        id_fields=(*MATRIX_FIELDS, "event", "given"),
        prefers_easy_fractions=True,
    )
]
