"""How often the 95% intervals hold the true value, and how often a winner is false."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from benchmarks.equal_systems import RANKINGS, REPEATS, of_rankings, of_repeats
from evalcore import Bootstrap, Interval, Pairing, metric_intervals

SIZES = (20, 50, 200, 1000)
TEST_SETS = 1000
RESAMPLES = 2000

Cells = Mapping[tuple[int, int, int], int]


def _two_systems(rows: list[list[int]]) -> Cells:
    """The second system repeats the first on four items in five, and otherwise guesses."""
    cells: Counter[tuple[int, int, int]] = Counter()
    for (gold, first), items in np.ndenumerate(rows):
        cells[gold, first, first] += 4 * len(rows) * int(items)
        for second in range(len(rows)):
            cells[gold, first, second] += int(items)
    return cells


class Case(NamedTuple):
    cells: Cells
    positive: int | None
    metric: str
    is_difference: bool = False


_EVEN = _two_systems([[40, 10], [10, 40]])
_RARE = _two_systems([[93, 2], [2, 3]])
_NEARLY_PERFECT = _two_systems([[49, 1], [1, 49]])
_THREE = _two_systems([[40, 6, 4], [5, 20, 5], [3, 5, 12]])
_RARELY_FOUND = _two_systems([[175, 5], [17, 3]])
_ONE_SMALL_CLASS = _two_systems([[133, 6, 1], [8, 40, 2], [6, 2, 2]])

CASES = {
    "F1 0.8, even classes": Case(_EVEN, 1, "f1"),
    "MCC 0.6, even classes": Case(_EVEN, 1, "mcc"),
    "Macro F1 0.69, three classes": Case(_THREE, None, "macro_f1"),
    "F1 0.6, 5% positives": Case(_RARE, 1, "f1"),
    "F1 0.98": Case(_NEARLY_PERFECT, 1, "f1"),
    "Recall 0.98 (Wilson)": Case(_NEARLY_PERFECT, 1, "recall"),
    "Recall 0.992 (Wilson)": Case(_two_systems([[124, 1], [1, 124]]), 1, "recall"),
    "Kappa 0.17, 10% positives": Case(_RARELY_FOUND, 1, "kappa"),
    "Macro F1 0.67, a class of 5%": Case(_ONE_SMALL_CLASS, None, "macro_f1"),
    "Macro precision 0.71, a class of 5%": Case(_ONE_SMALL_CLASS, None, "macro_precision"),
    "Difference in accuracy": Case(_EVEN, 1, "accuracy", is_difference=True),
    "Difference in macro F1": Case(_THREE, None, "macro_f1", is_difference=True),
}


def coverage(
    case: Case, size: int, test_sets: int = TEST_SETS, widened: bool = False
) -> tuple[float, float]:
    """The share of the intervals given that hold the true value, and the share not given."""
    population = Pairing(case.cells, case.positive)
    whole = population if case.is_difference else population.first
    truth = float(Bootstrap(whole).observed(case.metric))
    shares = np.array(list(case.cells.values())) / sum(case.cells.values())
    held = []
    for seed, drawn in enumerate(np.random.default_rng(0).multinomial(size, shares, test_sets)):
        sample = Pairing(dict(zip(case.cells, drawn.tolist(), strict=True)), case.positive)
        if case.is_difference:
            interval = Bootstrap(sample, RESAMPLES, seed).interval(case.metric)
        else:
            found = metric_intervals(sample.first, resamples=RESAMPLES, seed=seed, widened=widened)
            interval = found[case.metric]
        if isinstance(interval, Interval):
            held.append(interval.low <= truth <= interval.high)
    return float(np.mean(held)), 1 - len(held) / test_sets


def _cell(case: Case, size: int) -> str:
    held, none = coverage(case, size)
    widened = "" if case.is_difference else f" → {coverage(case, size, widened=True)[0]:.0%}"
    return f"{held:.0%}{widened}" + f" ({none:.0%})" * (none >= 0.005)


def _row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    """After an arrow is the figure for what the pages and tables show."""
    _row("Items", *(f"{size:,}" for size in SIZES))
    for name, case in CASES.items():
        _row(name, *(_cell(case, size) for size in SIZES))
    _row("Positives / negatives, AUC", "False winners", "The interval holds")
    for name, ranking in RANKINGS.items():
        found = of_rankings(ranking, 2 * TEST_SETS)
        false = f"{found['delong_wins']:.1%} → {found['wins']:.1%}"
        _row(name, false, f"{found['delong_holds']:.0%} → {found['holds']:.0%}")
    _row("Repeats", "False winners by accuracy", "By AUC")
    for name, draw in REPEATS.items():
        wins = of_repeats(draw, TEST_SETS // 2)
        cells = (
            f"{wins['pooled', k]:.1%} → {wins['shown', k]:.1%}" for k in ("accuracy", "roc_auc")
        )
        _row(name, *cells)


if __name__ == "__main__":
    main()
