"""Answers the bundled questions from the paper alone, with neither evalcore nor a key."""

import operator
import tomllib
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from importlib.resources import files
from itertools import product
from math import e, log, prod
from statistics import mean

from tests.worksheets.bundled import arithmetic
from tests.worksheets.bundled.arithmetic import Cells, measure, share
from tests.worksheets.bundled.paper import classes_of_cells, read

FOLDER = files("evallab_data") / "worksheets"
NAMES = sorted(p.name.removesuffix(".toml") for p in FOLDER.iterdir() if p.name.endswith(".toml"))

_SIGNS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


@dataclass
class Worked:
    # A number, a word, a dict of numbers by field, or a list of options.
    right: object
    # By the name that the marking must give them, and then a number if there are several.
    mistakes: dict = field(default_factory=dict)
    also_right: list = field(default_factory=list)
    # Wrong, though not by a known mistake.
    wrong: list = field(default_factory=list)


@cache
def written(name):
    return tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"), parse_float=Fraction)


def look(name, position, exercise):
    own = written(name)["exercise"][position]
    data = own.get("data", {})
    return read(exercise, own, written(name)["data"][data] if isinstance(data, str) else data)


def work(name, position, exercise):
    """Yields each question of the exercise with its worked answers."""
    seen, specs = look(name, position, exercise), written(name)["exercise"][position]["question"]
    for spec, question in zip(specs, exercise.questions, strict=True):
        solve = _baseline if "baseline" in spec else _SOLVERS.get(spec["ask"], _metric)
        yield question, solve(spec, seen, question.input)


def _of_system(spec, by_system):
    if "system" in spec:
        return by_system[spec["system"]]
    (only,) = by_system.values()
    return only


def _positive(spec, seen):
    return str(spec.get("class", seen.positive))


def tally_for(spec, seen, flags=operator.ge):
    if not seen.scored:
        return _of_system(spec, seen.tallies)
    cut = spec.get("threshold", seen.threshold)
    items = _of_system(spec, seen.scored)
    return Counter((gold, seen.positive if flags(score, cut) else "") for gold, score in items)


def cells_for(spec, seen, flags=operator.ge):
    return Cells.of(tally_for(spec, seen, flags), _positive(spec, seen))


def _with_strict(compute, seen, mistakes):
    """Adds > for >=, where an item on the threshold makes it matter."""
    right = compute(operator.ge)
    if seen.scored and (strict := compute(operator.gt)) != right:
        mistakes["strict-threshold"] = strict
    return Worked(right, mistakes)


def _metric(spec, seen, _input):
    key, beta, cells = spec["ask"], Fraction(spec.get("beta", 1)), cells_for(spec, seen)
    if key == "fpr" and not seen.knows_tn:
        return Worked("unknown", {"tn-as-zero": measure(key, cells)})
    if measure(key, cells, beta) is None:
        return Worked("undefined", wrong=[Fraction(0), Fraction(1)])
    mistakes = arithmetic.mistakes(key, cells, beta, seen.knows_tn)
    return _with_strict(
        lambda flags: measure(key, cells_for(spec, seen, flags), beta), seen, mistakes
    )


def _accuracy(spec, seen, _input):
    def compute(flags):
        if seen.scored:
            return measure("accuracy", cells_for(spec, seen, flags))
        return arithmetic.accuracy(tally_for(spec, seen))

    if not seen.knows_tn:
        return Worked("unknown", {"tn-as-zero": compute(operator.ge)})
    return _with_strict(compute, seen, {"complement": 1 - compute(operator.ge)})


def _error_rate(spec, seen, _input):
    accuracy = arithmetic.accuracy(tally_for(spec, seen))
    return Worked(1 - accuracy, {"complement": accuracy})


def _average(spec, seen, _input):
    way, key = spec["ask"].split("_")
    tally = tally_for(spec, seen)
    other = "micro" if way == "macro" else "macro"
    mistakes = {"other-average": arithmetic.average(other, key, tally)}
    if spec["ask"] == "macro_f1":
        p, r = (arithmetic.average("macro", rate, tally) for rate in ("precision", "recall"))
        mistakes["f1-of-averages"] = 2 * p * r / (p + r) if p and r else None
    return Worked(arithmetic.average(way, key, tally), mistakes)


def _baseline(spec, seen, _input):
    shares = [Fraction(size, sum(seen.groups.values())) for size in seen.groups.values()]
    scores = {
        "majority": max(shares),
        "uniform": Fraction(1, len(shares)),
        "proportional": sum(part * part for part in shares),
    }
    if spec["ask"] == "error_rate":
        scores = {name: 1 - score for name, score in scores.items()}
    right = scores.pop(spec["baseline"])
    return Worked(right, {"complement": 1 - right, "other-baseline": next(iter(scores.values()))})


def _probability(spec, seen, _input):
    sizes, events = seen.groups, {name: {name} for name in seen.groups} | seen.events
    if not sizes:
        sizes = cells_for(spec, seen)._asdict()
        events = {"positive": {"tp", "fn"}, "flagged": {"tp", "fp"}}

    def chance(event, given):
        return share(sum(sizes[g] for g in event & given), sum(sizes[g] for g in given))

    event, given = events[str(spec["event"])], events.get(spec.get("given"), set(sizes))
    mistakes = {"complement": 1 - chance(event, given)}
    if "given" in spec:
        mistakes["condition-reversed"] = chance(given, event)
        mistakes["condition-ignored"] = chance(event, set(sizes))
    return Worked(chance(event, given), mistakes)


def _filled(table, tally):
    return {
        cell.name: sum(
            n for (g, s), n in tally.items() if gold in (g, "Total") and said in (s, "Total")
        )
        for cell, (gold, said) in classes_of_cells(table)
        if cell.is_blank
    }


def _filled_with_cells(table, cells, positive):
    (negative,) = set(table.row_labels) - {positive, "Total"}
    pairs = ((positive, positive), (negative, positive), (positive, negative), (negative, negative))
    return _filled(table, dict(zip(pairs, cells, strict=True)))


def _matrix(spec, seen, grid):
    if not (positive := _positive(spec, seen)):
        tally = tally_for(spec, seen)
        turned = {pair[::-1]: n for pair, n in tally.items()}
        return Worked(_filled(grid.table, tally), {"transposed": _filled(grid.table, turned)})

    def fill(cells):
        return _filled_with_cells(grid.table, cells, positive)

    cells = cells_for(spec, seen)
    mistakes = {"transposed": fill(cells.transposed), "other-class": fill(cells.other_class)}
    return _with_strict(lambda flags: fill(cells_for(spec, seen, flags)), seen, mistakes)


def _table(spec, seen, grid):
    def fill(flags):
        answer = {}
        for label, row in zip(grid.table.row_labels, grid.table.rows, strict=True):
            cells = cells_for(spec | {"threshold": Fraction(label)}, seen, flags)
            for heading, cell in zip(grid.table.column_labels, row, strict=True):
                value = measure(heading.lower(), cells)
                answer[cell.name] = "undefined" if value is None else value
        return answer

    right, (*_, one, other) = fill(operator.ge), zip(*grid.table.rows, strict=True)
    pairs = [*zip(one, other, strict=True), *zip(other, one, strict=True)]
    swapped = right | {cell.name: right[partner.name] for cell, partner in pairs}
    return _with_strict(fill, seen, {"columns-exchanged": swapped} if swapped != right else {})


def _matrices_on_curve(spec, seen, flags=operator.ge):
    if spec["ask"] == "roc_point":
        return [cells_for(spec, seen, flags)]
    if not seen.scored:
        return [cells_for({"system": name}, seen) for name in seen.tallies]
    scores = sorted({score for _, score in _of_system(spec, seen.scored)}, reverse=True)
    return [cells_for(spec | {"threshold": t}, seen, flags) for t in spec.get("thresholds", scores)]


def _points(spec, seen, _input):
    def placed(points):
        return {f"{a}{i}": v for i, p in enumerate(points) for a, v in zip("xy", p, strict=True)}

    def compute(flags):
        return placed(map(arithmetic.roc_point, _matrices_on_curve(spec, seen, flags)))

    each = _matrices_on_curve(spec, seen)
    swapped = [(share(c.fp, c.tp + c.fn), share(c.tp, c.fp + c.tn)) for c in each]
    mistakes = {
        "axes-exchanged": placed(arithmetic.roc_point(cells)[::-1] for cells in each),
        "swapped-denominators": placed(swapped),
        "other-class": placed(arithmetic.roc_point(cells.other_class) for cells in each),
    }
    return _with_strict(compute, seen, mistakes)


def _one_point(spec, seen):
    each = [cells_for(spec, seen)] if seen.scored else _matrices_on_curve(spec, seen)
    areas = (arithmetic.area_under([arithmetic.roc_point(cells)]) for cells in each)
    return {f"one-point {number}": area for number, area in enumerate(areas)}


def _roc_area(spec, seen, _input):
    def compute(flags):
        each = _matrices_on_curve(spec, seen, flags)
        return arithmetic.area_under(map(arithmetic.roc_point, each))

    return _with_strict(compute, seen, _one_point(spec, seen))


def _roc_auc(spec, seen, _input):
    area = arithmetic.roc_auc(_of_system(spec, seen.scored), seen.positive)
    if area is None:
        return Worked("undefined", wrong=[Fraction(1, 2), Fraction(1)])
    return Worked(area, _one_point(spec, seen) | {"complement": 1 - area})


def _average_precision(spec, seen, _input):
    return Worked(arithmetic.average_precision(_of_system(spec, seen.scored), seen.positive))


def _brier(spec, seen, _input):
    gaps = [abs(score - (gold == seen.positive)) for gold, score in _of_system(spec, seen.scored)]
    mistakes = {
        "sum-for-mean": sum(gap**2 for gap in gaps),
        "not-squared": mean(gaps),
        "other-class": mean((1 - gap) ** 2 for gap in gaps),
    }
    return Worked(mean(gap**2 for gap in gaps), mistakes)


def _log_loss(spec, seen, _input):
    def loss(probabilities, base=e):
        return Fraction(f"{-mean(log(each, base) for each in probabilities):.12f}")

    items = _of_system(spec, seen.scored)
    given = [score if gold == seen.positive else 1 - score for gold, score in items]
    mistakes = {
        "sum-for-mean": loss(given) * len(given),
        "other-class": loss(1 - each for each in given),
        "other-logarithm 10": loss(given, 10),
        "other-logarithm 2": loss(given, 2),
        "score-for-negatives": loss(score for _, score in items),
    }
    return Worked(loss(given), mistakes)


def _meets(spec, cells):
    return all(
        (value := measure(key, cells)) is not None and _SIGNS[sign](value, Fraction(bound))
        for key, sign, bound in map(str.split, spec.get("goal", ()))
    )


def _threshold(spec, seen, _input):
    cuts = {score for _, score in _of_system(spec, seen.scored)}
    matrices = {cut: cells_for(spec | {"threshold": cut}, seen) for cut in cuts}
    merits = {cut: measure(spec["best"], c) for cut, c in matrices.items() if _meets(spec, c)}
    best = sorted(cut for cut, merit in merits.items() if merit == max(merits.values()))
    return Worked(best[0], also_right=best[1:], wrong=sorted(cuts - set(best)))


def _edit(spec, seen, _input):
    start = cells_for(spec, seen)
    positives, negatives = start.tp + start.fn, start.fp + start.tn
    trials = (
        Cells(tp, fp, positives - tp, negatives - fp)
        for fp, tp in product(range(negatives + 1), range(positives + 1))
    )
    return Worked(next(c for c in trials if _meets(spec, c))._asdict(), wrong=[start._asdict()])


def _compare(spec, seen, choice):
    solve = _SOLVERS.get(spec["metric"], _metric)
    *systems, _equal = choice.options
    values = [solve(spec | {"ask": spec["metric"], "system": s}, seen, None).right for s in systems]
    best = min(values) if spec["metric"] == "fpr" else max(values)
    pick = len(systems) if values.count(best) > 1 else values.index(best)
    return Worked([pick], wrong=[[other] for other in range(len(choice.options)) if other != pick])


def _mean(spec, seen, _input):
    solve = _SOLVERS.get(spec["metric"], _metric)
    values = [solve({"ask": spec["metric"], "system": s}, seen, None).right for s in seen.tallies]
    return Worked(
        sum(values) / len(values), {"best-fold": max(values), "sum-for-mean": sum(values)}
    )


def _mcnemar(spec, seen, _input):
    if "groups" in spec:
        a, b = (seen.groups[name] for name in spec["groups"])
    else:
        pairs = Counter(zip(*seen.right.values(), strict=True))
        a, b = pairs[True, False], pairs[False, True]
    sequences = Counter(tosses.bit_count() for tosses in range(2 ** (a + b)))

    def chance(is_counted):
        return Fraction(sum(n for k, n in sequences.items() if is_counted(k)), 2 ** (a + b))

    mistakes = {
        "one-sided": chance(lambda heads: heads >= max(a, b)),
        "one-split": chance(lambda heads: heads in (a, b)),
        "share-for-p": Fraction(min(a, b), a + b),
    }
    return Worked(chance(lambda heads: not min(a, b) < heads < max(a, b)), mistakes)


def _word_chance(word, label, seen, above=1, below=1):
    total = sum(counts[label] + below for counts in seen.words.values())
    return Fraction(seen.words[word][label] + above, total)


def _word_probability(spec, seen, _input):
    word, label = spec["word"], spec.get("class", "spam")
    mistakes = {
        "one-above-only": _word_chance(word, label, seen, below=0),
        "condition-reversed": Fraction(seen.words[word][label], sum(seen.words[word].values())),
    }
    return Worked(_word_chance(word, label, seen), mistakes)


def _bayes_product(spec, seen, _input):
    words, label = spec["message"].split(), spec.get("class", "spam")
    prior, added = Fraction(seen.groups[label], sum(seen.groups.values())), spec.get("add_one", 1)
    chances = [_word_chance(word, label, seen, added, added) for word in words]
    mistakes = {
        "prior-left-out": prod(chances),
        "added": prior + sum(chances),
        "one-above-only": prior * prod(_word_chance(w, label, seen, below=0) for w in words),
    }
    return Worked(prior * prod(chances), mistakes)


def _bayes_score(spec, seen, _input):
    spam, genuine = (_bayes_product(spec | {"class": c}, seen, None) for c in ("spam", "genuine"))
    if not (spam.right or genuine.right):
        return Worked("undefined", wrong=[Fraction(0), Fraction(1, 2)])
    mistakes = {key: one / (one + genuine.mistakes[key]) for key, one in spam.mistakes.items()}
    mistakes["not-normalised"] = spam.right
    mistakes["condition-reversed"] = spam.mistakes["prior-left-out"]
    return Worked(spam.right / (spam.right + genuine.right), mistakes)


def _choice(spec, _seen, choice):
    is_right = {option["text"]: option.get("right") for option in spec["option"]}
    right = [position for position, text in enumerate(choice.options) if is_right[text]]
    singles = ([position] for position in range(len(choice.options)))
    return Worked(right, wrong=[single for single in singles if single != right])


_SOLVERS = {
    "accuracy": _accuracy,
    "error_rate": _error_rate,
    **dict.fromkeys(("macro_precision", "micro_precision", "macro_f1", "weighted_f1"), _average),
    **dict.fromkeys(("matrix", "totals", "recover"), _matrix),
    **dict.fromkeys(("roc_point", "roc_curve"), _points),
    "table": _table,
    "roc_area": _roc_area,
    "roc_auc": _roc_auc,
    "average_precision": _average_precision,
    "brier": _brier,
    "log_loss": _log_loss,
    "probability": _probability,
    "threshold": _threshold,
    "edit": _edit,
    "compare": _compare,
    "mean": _mean,
    "mcnemar": _mcnemar,
    "word_probability": _word_probability,
    "bayes_product": _bayes_product,
    "bayes_score": _bayes_score,
    "choice": _choice,
    "open": lambda *_: Worked("Some thoughts."),
}
