"""The right ways to work out a metric or a count from numbers that other questions ask for."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from evalcore import CELLS, RATES, ConfusionMatrix, Counts, Rate, Value
from evallab.core.display.notation import TOTAL_CELLS
from evallab.worksheets.model.answer_keys import Quantity, Way
from evallab.worksheets.model.facts import View, two_by_two
from evallab.worksheets.model.metric_text import COUNT_KEYS, RANKING_KEYS, exact
from evallab.worksheets.model.metric_values import is_of_whole_matrix, measure, of_counts
from evallab.worksheets.model.tables import matrix_cells

Numbers = Sequence[Fraction]
Combine = Callable[[Numbers], Fraction | None]
Measure = Callable[[Counts], Value | Fraction | int]

_COMPLEMENTS = {"accuracy": "error_rate", "recall": "fnr", "specificity": "fpr"}
_COMPLEMENTS |= {second: first for first, second in _COMPLEMENTS.items()}


def matrix_place(name: str, view: View) -> Quantity:
    """A cell or a total of the whole matrix, by `Cell.name`."""
    return Quantity(name, view.system, view.threshold)


def chance_quantity(part: set[str], whole: set[str]) -> Quantity:
    """Names the share of some groups among others, for follow-through."""
    return Quantity(f"{sorted(part)} of {sorted(whole)}")


def quantity(key: str, view: View) -> Quantity:
    if key in RANKING_KEYS:
        return Quantity(key, view.system)
    if key == "n" or is_of_whole_matrix(key, view):
        return matrix_place(key, view)
    if key in COUNT_KEYS and len(view.classes) == 2:
        # One class's false alarms are the other's misses.
        own = view.classes.index(view.positive)
        gold = f"g{own}", f"g{1 - own}"
        said = f"s{own}", f"s{1 - own}"
        cells = (one + other for other in said for one in gold)
        places = dict(zip(COUNT_KEYS, (*cells, *gold, *said), strict=False))
        return matrix_place(places[key], view)
    return Quantity(key, view.system, view.threshold, view.positive)


def _inputs(needed: Sequence[tuple[str, View]]) -> list[tuple[Quantity, Fraction | None]]:
    return [(quantity(key, view), exact(measure(key, view))) for key, view in needed]


def from_values(
    needed: Sequence[tuple[str, View]],
    combine: Combine,
    *,
    is_printed: bool = False,
    is_arithmetic: bool = True,
) -> Iterator[Way]:
    """No way at all if one of these metrics is undefined."""
    inputs = [(name, right) for name, right in _inputs(needed) if right is not None]
    if len(inputs) == len(needed):
        yield Way(tuple(inputs), combine, is_printed=is_printed, is_arithmetic=is_arithmetic)


def copied(key: str, view: View) -> Iterator[Way]:
    return from_values([(key, view)], lambda values: values[0], is_arithmetic=False)


def _counts(cells: Numbers) -> Counts:
    return Counts(**dict(zip(CELLS, map(int, cells), strict=True)))


def from_matrix(view: View, work: Callable[[ConfusionMatrix], Value | Fraction | int]) -> Way:
    size, right = range(len(view.classes)), matrix_cells(view.matrix)
    names = [f"g{gold}s{said}" for gold in size for said in size]

    def combine(cells: Numbers) -> Fraction | None:
        rows = [[int(cells[gold * len(size) + said]) for said in size] for gold in size]
        return exact(work(ConfusionMatrix(rows, view.classes)))

    return Way(tuple((matrix_place(name, view), Fraction(right[name])) for name in names), combine)


def from_cells(view: View, work: Measure) -> Iterator[Way]:
    """From the whole matrix, or from that of this class against the rest."""
    yield from_matrix(view, lambda matrix: work(matrix.one_vs_rest(view.positive)))
    if len(view.classes) > 2:
        needed = [(cell, view) for cell in CELLS]
        yield from from_values(needed, lambda cells: exact(work(_counts(cells))))


def _share(numbers: Numbers) -> Fraction | None:
    *parts, total = numbers
    return sum(parts) / total if total else None


def _from_total(rate: Rate, view: View) -> Iterator[Way]:
    for total, cells in TOTAL_CELLS.items():
        if rate.denominator == dict.fromkeys(cells, 1):
            for way in from_values([(key, view) for key in (*rate.numerator, total)], _share):
                # The data gives a class's size. How many are flagged goes with one's own cells.
                is_size = total in ("positives", "negatives")
                yield way if is_size else replace(way, needs=quantity(total, view))


def _from_size(key: str, view: View) -> Iterator[Way]:
    """Accuracy or error, over the student's own number of items."""
    part = view.matrix.correct if key == "accuracy" else view.matrix.n - view.matrix.correct
    return from_values([("n", view)], lambda size: _share([Fraction(part), *size]))


def _f_score(weight: Fraction, rates: Numbers) -> Fraction:
    """A student's own precision and recall need not fit any matrix."""
    precision, recall = rates
    below = weight * precision + recall
    return (1 + weight) * precision * recall / below if below else Fraction(0)


def _f_ways(beta: Fraction, view: View) -> Iterator[Way]:
    mistakes: Mapping[str, Combine] = {
        "arithmetic-mean": lambda rates: _mean((1, 1), rates),
        "no-factor-2": lambda rates: _f_score(beta, rates) / 2,
        "beta-not-squared": partial(_f_score, beta),
        "beta-inverted": partial(_f_score, beta**-2),
    }
    needed = [("precision", view), ("recall", view)]
    for way in from_values(needed, partial(_f_score, beta**2), is_printed=True):
        yield way
        yield from (replace(way, combine=combine, mistake=key) for key, combine in mistakes.items())


def _mean(weights: Sequence[int], values: Numbers) -> Fraction:
    terms = (weight * value for weight, value in zip(weights, values, strict=True))
    return Fraction(sum(terms), sum(weights))


def _average_ways(how: str, rate: str, view: View) -> Iterator[Way]:
    each = [replace(view, label=label) for label in view.classes]
    each = [one for one in each if how != "weighted" or one.counts.positives]
    weights = [one.counts.positives if how == "weighted" else 1 for one in each]

    def of_cells(cells: Numbers) -> Fraction | None:
        size = len(CELLS)
        if how == "micro":
            return exact(_counts([Fraction(sum(cells[i::size])) for i in range(size)]).rate(rate))
        found = (_counts(cells[i : i + size]).rate(rate) for i in range(0, len(cells), size))
        values = [value for one in found if (value := exact(one)) is not None]
        return _mean(weights, values) if len(values) == len(each) else None

    def of_rates(rates: Numbers) -> Fraction:
        pairs = zip(rates[::2], rates[1::2], strict=True)
        return _mean(weights, [_f_score(Fraction(1), pair) for pair in pairs])

    if len(view.classes) > 2:
        yield from from_values([(cell, one) for one in each for cell in CELLS], of_cells)
    if how == "micro":
        yield from copied("accuracy", view)
        return
    yield from from_values([(rate, one) for one in each], partial(_mean, weights), is_printed=True)
    if rate == "f1":
        needed = [(key, one) for one in each for key in ("precision", "recall")]
        yield from from_values(needed, of_rates)


def _kappa_ways(view: View) -> Iterator[Way]:
    matrix = view.matrix if is_of_whole_matrix("kappa", view) else two_by_two(view.counts)
    totals = zip(matrix.gold_totals, matrix.predicted_totals, strict=True)
    chance = Fraction(sum(gold * said for gold, said in totals), matrix.n**2)
    return from_values([("accuracy", view)], lambda rates: (rates[0] - chance) / (1 - chance))


def _from_counts(metric: str | Rate, view: View) -> Iterator[Way]:
    if isinstance(metric, str) and is_of_whole_matrix(metric, view):
        yield from_matrix(view, lambda matrix: getattr(matrix, metric))
        yield from _from_size(metric, view) if metric in _COMPLEMENTS else ()
        return
    for way in from_cells(view, partial(of_counts, metric)):
        yield replace(way, is_arithmetic=metric not in COUNT_KEYS)
    if isinstance(metric, str) and metric in RATES:
        yield from _from_total(RATES[metric], view)


def _from_rates(key: str, view: View, beta: Fraction) -> Iterator[Way]:
    how, _, rate = key.partition("_")
    if key in _COMPLEMENTS:
        yield from from_values([(_COMPLEMENTS[key], view)], lambda rates: 1 - rates[0])
    elif key in ("f1", "f_beta"):
        yield from _f_ways(beta, view)
    elif how in ("macro", "micro", "weighted"):
        yield from _average_ways(how, rate, view)
    elif key == "balanced_accuracy" and is_of_whole_matrix(key, view):
        yield from _average_ways("macro", "recall", view)
    elif key == "balanced_accuracy":
        yield from from_values([("recall", view), ("specificity", view)], partial(_mean, (1, 1)))
        yield from from_values([("recall", view), ("fpr", view)], lambda r: (r[0] + 1 - r[1]) / 2)
    elif key == "kappa":
        yield from _kappa_ways(view)


def ways_to(metric: str | Rate, view: View, beta: Fraction = Fraction(1)) -> Iterator[Way]:
    yield from _from_counts(metric, view)
    if exact(measure(metric, view)) is not None:
        yield from _from_rates(metric if isinstance(metric, str) else metric.key, view, beta)
