"""Each function of widgets/core/statistics.js, run in Node.js, against evalcore."""

import itertools
import json
import math
import subprocess
from fractions import Fraction

import numpy as np
import pytest

from evalcore import CELLS, RATES, Counts, Ratio, Sweep, f_beta_rate
from evallab.api.encoding import encode
from evallab.core.display.notation import TOTAL_CELLS, decimal
from evallab.pages.f_scores.means import MOST_ITEMS, arithmetic_mean
from evallab.widgets.files import PACKAGE
from evallab.widgets.worked.values import rate_definition

RUNNER = """
import { readFileSync } from "node:fs";
const statistics = await import(process.argv[1]);
const calls = JSON.parse(readFileSync(0, "utf8"));
const results = calls.map(([name, args]) => statistics[name](...args));
console.log(JSON.stringify({ names: Object.keys(statistics), results }));
"""
RANDOM = np.random.RandomState(0)
MATRICES = [
    Counts(**dict(zip(CELLS, cells, strict=True)))
    for cells in (
        *itertools.product((0, 1, 3), repeat=4),
        # FPR is 3/80, an exact half at three places.
        (7, 3, 13, 77),
        (MOST_ITEMS,) * 4,
        *RANDOM.randint(MOST_ITEMS, size=(30, 4)).tolist(),
    )
]
ALL_RATES = [*RATES.values(), *map(f_beta_rate, (0.1, 0.5, 2, 9.999))]
# Few values, so that many scores tie.
SCORES = [
    {
        "pos": (RANDOM.randint(6, size=p) / 5).tolist(),
        "neg": (RANDOM.randint(6, size=n) / 5).tolist(),
    }
    for p, n in itertools.product(range(1, 9), repeat=2)
]
# Positions in CELLS, which start with draws that meet few conditions.
DRAWS = [3, 3, 2, *RANDOM.randint(4, size=60).tolist()]


def number(value):
    """JSON has null for NaN."""
    return None if math.isnan(float(value)) else float(value)


def sweep_of(pos, neg):
    return Sweep.from_scores([1] * len(pos) + [0] * len(neg), [*pos, *neg])


def sizes(source):
    return {"positives": source.positives, "negatives": source.negatives}


def counts_of(draws):
    return Counts(**{cell: draws.count(i) for i, cell in enumerate(CELLS)})


def outcomes():
    for positive, flagged in itertools.product((True, False), repeat=2):
        # Beside one hit, since evalcore refuses labels that lack the positive class.
        counts = Counts.from_labels([True, positive], [True, flagged], positive=True)
        (cell,) = (c for c in CELLS if getattr(counts, c) > (c == "tp"))
        yield (positive, flagged), cell


def sides():
    for rate, counts in itertools.product(ALL_RATES, MATRICES):
        if isinstance(value := counts.rate(rate), Ratio):
            yield (rate.numerator, vars(counts)), value.numerator
            yield (rate.denominator, vars(counts)), value.denominator


def rates(write):
    for rate, counts in itertools.product(ALL_RATES, MATRICES):
        yield (rate_definition(rate), vars(counts)), write(counts.rate(rate))


def sweeps():
    for scores in SCORES:
        sweep = sweep_of(**scores)
        yield (scores,), [vars(sweep.at(threshold)) for threshold in sweep.thresholds]


def orders():
    for positive, negative in itertools.product((0.1, 0.2), repeat=2):
        auc = float(sweep_of([positive], [negative]).roc_auc)
        yield (positive, negative), {1: "right", 0.5: "tied", 0: "wrong"}[auc]


def pairs():
    for scores in SCORES:
        everyone = len(scores["pos"]) * len(scores["neg"])
        halves = int(2 * everyone * sweep_of(**scores).roc_auc.fraction)
        tied = sum(map(scores["neg"].count, scores["pos"]))
        right = (halves - tied) // 2
        wrong = everyone - right - tied
        yield (scores,), {"right": right, "tied": tied, "wrong": wrong, "halves": halves}


def areas():
    for scores in SCORES:
        gaps = np.subtract.outer(scores["pos"], scores["neg"])
        sweep = sweep_of(**scores)
        yield (int((np.sign(gaps) + 1).sum()), sizes(sweep)), decimal(sweep.roc_auc)


def populations():
    """Counts that have the three rates, as their sizes follow from the denominators."""
    for fractions in itertools.product([(29, 30), (1, 1000), (999, 1000)], repeat=3):
        size = math.prod(bottom for _, bottom in fractions)
        recall, specificity, prevalence = (Fraction(*each) for each in fractions)
        tp, tn = int(size * prevalence * recall), int(size * (1 - prevalence) * specificity)
        positives = int(size * prevalence)
        counts = Counts(tp=tp, fn=positives - tp, tn=tn, fp=size - positives - tn)
        assert (counts.recall, counts.specificity) == (recall, specificity)
        yield fractions, vars(counts)


def means():
    both = [rate_definition(RATES[key]) for key in ("precision", "recall")]
    for counts in MATRICES:
        yield (*both, vars(counts)), decimal(arithmetic_mean(counts))


def frequencies():
    for key in ("precision", "recall", "prevalence"):
        rate = RATES[key]
        wanted, given = ([*map(CELLS.index, side)] for side in (rate.numerator, rate.denominator))
        running = [number(counts_of(DRAWS[: n + 1]).rate(key)) for n in range(len(DRAWS))]
        yield (DRAWS, {"wanted": wanted, "given": given}), running


# For each function: its arguments, with what it must return.
CASES = {
    "outcome": outcomes,
    "countsFrom": lambda: ((({"tp": c.tp, "fp": c.fp}, sizes(c)), vars(c)) for c in MATRICES),
    "total": lambda: (
        ((cells, vars(counts)), getattr(counts, name))
        for (name, cells), counts in itertools.product(TOTAL_CELLS.items(), MATRICES)
    ),
    "weigh": sides,
    "share": lambda: rates(number),
    "rateText": lambda: rates(decimal),
    "meanText": means,
    "countsDownwards": sweeps,
    "pairOrder": orders,
    "pairCounts": pairs,
    "areaText": areas,
    "population": populations,
    "tally": lambda: (
        ((DRAWS[:n], 4), [getattr(counts_of(DRAWS[:n]), cell) for cell in CELLS])
        for n in (0, 1, len(DRAWS))
    ),
    "runningFrequency": frequencies,
}


def in_node(calls):
    module = (PACKAGE / "widgets/core/statistics.js").as_uri()
    command = ["node", "--input-type=module", "--eval", RUNNER, module]
    done = subprocess.run(command, input=encode(calls), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def test_every_function_has_cases():
    assert set(in_node([])["names"]) == set(CASES)


@pytest.mark.parametrize("name", CASES)
def test_the_browser_agrees_with_evalcore(name):
    arguments, expected = zip(*CASES[name](), strict=True)
    assert in_node([(name, each) for each in arguments])["results"] == list(expected)
