"""A dataset's systems as confusion matrices, for all its classes or for one against the rest."""

from functools import cache

from evalcore import ConfusionMatrix, Counts
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.data.reference import noun_rule
from evallab.core.data.used_classes import on_used_classes
from evallab.core.link import Link
from evallab.pages.baselines.comparison import Classifier, Comparison, two_class_matrix
from evallab.widgets.core.payload import cache_per_object

# In place of a positive class. No class has this name, as an empty label is a missing one.
ALL_CLASSES = ""


def _sizes_in_gold(dataset: Dataset) -> dict[str, int]:
    """A guesser knows the gold standard's classes, not those that only some system names."""
    return {name: size for name, size in dataset.class_sizes.items() if size}


def positive_classes(dataset: Dataset) -> dict[str, str]:
    """Each choice with its title."""
    names = {name: name for name in _sizes_in_gold(dataset)}
    return {ALL_CLASSES: "None: all classes", **names} if len(dataset.classes) > 2 else names


def _opening_positive(dataset: Dataset) -> str:
    sizes = _sizes_in_gold(dataset)
    if len(dataset.classes) > 2 and dataset.labelling:
        return ALL_CLASSES
    smallest = min(reversed(sizes), key=sizes.__getitem__)
    return next((each.positive for each in dataset.scored if each.positive in sizes), smallest)


def positive_in(link: Link, dataset: Dataset) -> str:
    return link.choice("positive", positive_classes(dataset), _opening_positive(dataset))


def metric_and_row_in(link: Link, comparison: Comparison) -> tuple[str, int]:
    """The chosen metric, and the position of the chosen classifier."""
    metric = link.choice("metric", comparison.keys, "accuracy")
    return metric, comparison.rows.index(link.integer("row", 1, 1, len(comparison.classifiers)))


def _scored_for(dataset: Dataset, positive: str) -> list[ScoredSystem]:
    """Of two classes, a score for either decides both."""
    two = len(dataset.classes) == 2
    return [system for system in dataset.scored if two or system.positive == positive]


@cache_per_object
def _labelled(dataset: Dataset) -> list[Classifier]:
    return [
        Classifier(system.name, "", on_used_classes(dataset.matrix(system)))
        for system in dataset.labelling
    ]


def _at_its_threshold(system: ScoredSystem, classes: tuple[str, str]) -> Classifier:
    counts = system.at(system.threshold)
    if system.positive != classes[1]:
        counts = Counts(tp=counts.tn, fp=counts.fn, fn=counts.fp, tn=counts.tp)
    side = "≤" if system.lower_is_positive else "≥"
    how = f"predicts “{system.positive}” if score {side} {system.threshold:.15g}"
    return Classifier(system.name, how, two_class_matrix(counts, classes))


@cache_per_object
def comparison_on(dataset: Dataset, positive: str) -> Comparison:
    if positive == ALL_CLASSES:
        return Comparison(
            _sizes_in_gold(dataset), _labelled(dataset), None, dataset.why_not_independent
        )
    classes = (dataset.negative_name(positive), positive)

    def folded(matrix: ConfusionMatrix) -> ConfusionMatrix:
        return two_class_matrix(matrix.one_vs_rest(positive), classes)

    systems = [each._replace(matrix=folded(each.matrix)) for each in _labelled(dataset)]
    systems += [_at_its_threshold(system, classes) for system in _scored_for(dataset, positive)]
    positives = dataset.class_sizes[positive]
    sizes = dict(zip(classes, (dataset.n - positives, positives), strict=True))
    return Comparison(sizes, systems, positive, dataset.why_not_independent)


@cache
def noun_comparison() -> Comparison:
    rule = noun_rule()
    sizes = {"other": rule.counts.negatives, "noun": rule.counts.positives}
    classifier = Classifier(rule.name, "", two_class_matrix(rule.counts, ("other", "noun")))
    return Comparison(sizes, [classifier], "noun")
