"""The glossary's entries in their groups, from the vocabulary and evalcore's records."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from evalcore import (
    CELLS,
    COUNTS_METRICS,
    RATES,
    SWEEP_METRICS,
    ConfusionMatrix,
    Counts,
    Metric,
    Sweep,
    f_beta_rate,
)
from evalcore.metrics import F_BETA_IN_COUNTS, MATRIX_METRICS
from evallab.core.display.notation import NOTATIONS, Notation
from evallab.core.display.terms import TERMS, Term
from evallab.core.display.terms.concepts import (
    AVERAGING,
    BASICS,
    CALIBRATION,
    JUDGING,
    RANKING,
    SCORING,
    TESTING,
)
from evallab.core.display.working import work_counts, work_matrix, work_sweep
from evallab.host.elements import tag
from evallab.pages.glossary.articles import Entry, concept_entry, metric_entry

COUNTS = Counts(tp=7, fp=3, fn=13, tn=77)
LABELS = (1, 0, -1, 1, 1, 0, -1, 1), (1, 0, -1, 1, 1, 0, 1, 1)
_GOLD, _SCORES = (1, 1, 0, 1, 0, 0), (0.8, 0.4, 0.4, 0.4, 0.4, 0.1)


class Group(NamedTuple):
    title: str
    lead: str
    entries: list[Entry]
    style: str = "entries"

    @property
    def section(self) -> Markup:
        lead = bool(self.lead) and tag("p", self.lead, class_="lead prose")
        articles = tag("div", *(entry.article for entry in self.entries), class_=self.style)
        return tag("section", tag("h2", self.title), lead, articles, class_="section stack")


def _listed(values: tuple[float, ...], comma: str = ",") -> str:
    return comma.join(map(str, values))


def _f_beta(notation: Notation) -> Entry:
    """Defined for any β, and worked for β = 2."""
    f2 = f_beta_rate(2)
    general = Metric(
        key=f2.key,
        name="Fβ",
        aliases=("F-beta", "F2", "F0.5"),
        formula=F_BETA_IN_COUNTS,
        other_forms=f2.other_forms,
        meaning=f2.meaning,
        misleads=f2.misleads,
        sklearn=f2.sklearn,
    )
    example, link = work_counts(f2, COUNTS, notation), "f-scores?beta=2"
    return metric_entry(general, example, link, notation, given="with β = 2, ")


def _concepts(title: str, concepts: Iterable[Term], notation: Notation, lead: str = "") -> Group:
    return Group(title, lead, [concept_entry(each, notation) for each in concepts], "concepts")


def _outcomes(notation: Notation) -> Group:
    cells = (TERMS[cell] for cells in notation.grid for cell in cells)
    lead = (
        "“Positive” or “negative” is what the system predicted. “True” or “false” says if this "
        "was correct."
    )
    return _concepts("The four kinds of outcome", cells, notation, lead)


def _of_counts(notation: Notation) -> Group:
    link = f"matrix?{'&'.join(f'{cell}={count}' for cell, count in vars(COUNTS).items())}&more=1"
    entries = [
        metric_entry(metric, work_counts(key, COUNTS, notation), link, notation)
        for key, metric in COUNTS_METRICS.items()
    ]
    entries.insert(len(RATES), _f_beta(notation))
    counts = ", ".join(f"{notation.symbols[cell]} = {getattr(COUNTS, cell)}" for cell in CELLS)
    return Group("Metrics from the four counts", f"The examples use {counts}.", entries)


def _of_scores(notation: Notation) -> Group:
    sweep = Sweep.from_scores(_GOLD, _SCORES)
    items = f"gold={_listed(_GOLD)}&scores={_listed(_SCORES)}"
    links = dict.fromkeys(("brier", "log_loss"), f"calibration?{items}")
    gold, scores = (_listed(values, ", ") for values in (_GOLD, _SCORES))
    return Group(
        "Metrics from scores, without a threshold",
        f"The examples use the true classes {gold} with the scores {scores}.",
        [
            metric_entry(
                metric, work_sweep(key, sweep), links.get(key, f"threshold?{items}"), notation
            )
            for key, metric in SWEEP_METRICS.items()
        ],
    )


def _averages(notation: Notation) -> Group:
    matrix = ConfusionMatrix.from_labels(*LABELS)
    link = "classes?gold={}&a={}".format(*map(_listed, LABELS))
    gold, system = (_listed(values, ", ") for values in LABELS)
    return Group(
        "Metrics averaged over classes",
        f"The examples use the gold standard {gold} and the system output {system}.",
        [
            metric_entry(metric, work_matrix(key, matrix), link, notation)
            for key, metric in MATRIX_METRICS.items()
            if key not in COUNTS_METRICS
        ],
    )


@cache
def all_groups(notation_key: str) -> list[Group]:
    notation = NOTATIONS[notation_key]
    return [
        _concepts("The basics", BASICS, notation),
        _outcomes(notation),
        _of_counts(notation),
        _concepts("Where a score comes from", SCORING, notation),
        _concepts("Thresholds and curves", RANKING, notation),
        _of_scores(notation),
        _concepts("Baselines, base rates and costs", JUDGING, notation),
        _concepts("Averages", AVERAGING, notation),
        _averages(notation),
        _concepts("Testing fairly", TESTING, notation),
        _concepts("Calibration and groups", CALIBRATION, notation),
    ]
