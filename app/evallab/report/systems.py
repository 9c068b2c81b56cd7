"""One system's metrics."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations

from evalcore import (
    COUNTS_METRICS,
    MATRIX_METRICS,
    SWEEP_METRICS,
    ConfusionMatrix,
    Counts,
    Interval,
    Undefined,
    Value,
)
from evallab.core.data.dataset import NO_CLASS, Dataset, LabellingSystem, ScoredSystem
from evallab.core.data.projects import Annotators, Entities, LabelSets, Queries
from evallab.core.data.used_classes import on_real_classes, on_used_classes
from evallab.report import projects
from evallab.report.projects import CLASS_RATES

# The number of pairs grows with the square of this.
MOST_ANNOTATORS = 20


@dataclass(frozen=True, eq=False)
class SystemReport:
    # A scored one has the threshold at which its labels were taken.
    system: ScoredSystem | LabellingSystem
    # The class that `counts` sets against the rest.
    positive: str | None
    # A negative item that got no answer is in none of its cells.
    counts: Counts | None
    # Of a system that names classes.
    matrix: ConfusionMatrix | None
    # What each metric of labels is taken from.
    sources: Mapping[str, Counts | ConfusionMatrix]
    values: Mapping[str, Value]
    intervals: Mapping[str, Interval | Undefined] = field(default_factory=dict)
    # The counts of each type of entity, or of each of several labels.
    details: Mapping[str, Counts] = field(default_factory=dict)
    # Of two annotators: the one in the rows of `matrix`, and the one in its columns.
    people: tuple[LabellingSystem, LabellingSystem] | None = None

    @property
    def name(self) -> str:
        return " and ".join(each.name for each in self.people or [self.system])

    @property
    def scored(self) -> ScoredSystem | None:
        return self.system if isinstance(self.system, ScoredSystem) else None

    @property
    def rule(self) -> str:
        """`≥ 0.5`, or nothing for a system that names classes."""
        if not (scored := self.scored):
            return ""
        return f"{'≤' if scored.lower_is_positive else '≥'} {scored.threshold:.15g}"

    @property
    def unanswered(self) -> int:
        matrix = self.matrix
        return matrix.predicted_totals[-1] if matrix and NO_CLASS in matrix.classes else 0

    @property
    def is_two_class(self) -> bool:
        """Whether `counts` says it all."""
        is_small = self.matrix is None or len(self.matrix.classes) == 2
        return self.counts is not None and is_small and not self.unanswered


def of_scores(system: ScoredSystem) -> SystemReport:
    counts = system.at(system.threshold)
    values = counts.metrics
    areas = {key: getattr(system.sweep, key) for key in SWEEP_METRICS}
    sources = dict.fromkeys(values, counts)
    return SystemReport(system, system.positive, counts, None, sources, values | areas)


def of_labels(dataset: Dataset, system: LabellingSystem, positive: str | None) -> SystemReport:
    matrix = on_real_classes(dataset.matrix(system))
    used = on_used_classes(matrix)
    sources: dict[str, Counts | ConfusionMatrix] = dict.fromkeys(MATRIX_METRICS, used)
    counts = None if positive is None else matrix.one_vs_rest(positive)
    if NO_CLASS in matrix.classes:
        # These would take NO_CLASS for a class, or would no longer be other names for accuracy.
        sources = {key: used for key in sources if not key.startswith(("mcc", "micro_"))}
        if counts:
            missed = matrix.rows[matrix.classes.index(positive)][-1]
            counts = replace(counts, tn=counts.tn - (matrix.predicted_totals[-1] - missed))
            # These alone do not depend on what an unanswered negative is taken for.
            sources |= dict.fromkeys((*CLASS_RATES, "fnr"), counts)
    elif counts and len(matrix.classes) == 2:
        sources = {
            key: counts if key in COUNTS_METRICS else used for key in (*COUNTS_METRICS, *sources)
        }
    elif counts:
        # Among many classes, accuracy and its kin stay those of the whole matrix.
        sources |= {key: counts for key in COUNTS_METRICS if key not in sources}
    measured = {source: source.metrics for source in (used, counts) if source}
    values = {key: measured[source][key] for key, source in sources.items()}
    return SystemReport(system, positive, counts, matrix, sources, values)


def _of_pair(dataset: Dataset, a: LabellingSystem, b: LabellingSystem) -> SystemReport:
    size = len(dataset.real_classes)
    rows = replace(dataset, gold=a.predicted).matrix(b).rows
    matrix = ConfusionMatrix([row[:size] for row in rows[:size]], dataset.real_classes)
    values: dict[str, Value] = {"accuracy": matrix.accuracy, "kappa": matrix.kappa}
    if not matrix.n:
        values = dict.fromkeys(values, Undefined("no item was labelled by both people"))
    elif isinstance(matrix.kappa, Undefined):
        values["kappa"] = Undefined("both gave every item the same label")
    return SystemReport(b, None, None, matrix, {}, values, people=(a, b))


def _of_system(
    dataset: Dataset, system: ScoredSystem | LabellingSystem, positive: str | None
) -> SystemReport:
    if isinstance(system, ScoredSystem):
        found = of_scores(system)
    else:
        found = of_labels(dataset, system, positive)
    match dataset.project, system:
        case Entities() as tagged, LabellingSystem(predicted=predicted):
            types = projects.entity_counts(tagged, dataset.classes, dataset.gold, predicted)
            pooled = projects.added_up(types.values())
            values = {f"entity_{key}": pooled.rate(key) for key in CLASS_RATES}
            return replace(found, values={**values, **found.values}, details=types)
        case Queries() as queries, ScoredSystem() as scored:
            mean = projects.mean_average_precision(queries, scored)
            return replace(found, values={"mean_average_precision": mean, **found.values})
        case LabelSets(labels), _:
            has = (dataset.gold == dataset.classes.index("yes")).reshape(-1, len(labels))
            right = dataset.is_right(system).reshape(has.shape)
            counts = projects.label_counts(labels, has, has == right)
            averages = projects.label_averages(counts, right)
            return SystemReport(system, None, None, None, {}, averages, details=counts)
    return found


def of_all(dataset: Dataset, positive: str | None) -> list[SystemReport]:
    """With a positive class, the score columns of the other classes are passed over."""
    if isinstance(dataset.project, Annotators):
        pairs = combinations(dataset.labelling[:MOST_ANNOTATORS], 2)
        return [_of_pair(dataset, a, b) for a, b in pairs]
    scored = [each for each in dataset.scored if positive in (None, each.positive)]
    systems: list[ScoredSystem | LabellingSystem] = [*scored, *dataset.labelling]
    if len({each.positive for each in dataset.scored}) > 1:
        given = [each for each in dataset.labelling if not each.is_derived]
        derived = [each for each in dataset.labelling if each.is_derived]
        systems = [*given, *derived, *scored] if positive is None else [*given, *scored, *derived]
    return [_of_system(dataset, each, positive) for each in systems]
