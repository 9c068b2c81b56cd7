"""What the topic pages can show of a user's dataset. They take each row as one answered item."""

from dataclasses import replace
from weakref import WeakKeyDictionary, ref

from evallab.core.data.dataset import NO_CLASS, Dataset
from evallab.core.data.projects import Entities, Queries

UNANSWERED = "Systems that left items unanswered are shown only on Your data."
# The pages that open on a project, and what they add to its story. They show no interval or test.
_PROJECTS: dict[type, tuple[tuple[str, ...], str]] = {
    Entities: (("classes",), "This page counts tokens, not entities."),
    Queries: (("threshold", "costs", "probability"), "This page counts all queries together."),
}
# Pages cache by a dataset's identity, so each gets the same copy.
_copies: WeakKeyDictionary[Dataset, Dataset] = WeakKeyDictionary()
_origins: WeakKeyDictionary[Dataset, ref[Dataset]] = WeakKeyDictionary()


def as_shown_on(route: str, dataset: Dataset) -> Dataset | None:
    """Drops the systems that left items unanswered. Returns None if the page would mislead."""
    if not dataset.project and NO_CLASS not in dataset.classes:
        return dataset
    routes, remark = _PROJECTS.get(type(dataset.project), ((), ""))
    if dataset.project and route not in routes:
        return None
    if dataset not in _copies:
        classes = dataset.real_classes
        kept = tuple(each for each in dataset.labelling if each.predicted.max() < len(classes))
        story = (dataset.story, remark, UNANSWERED * (kept != dataset.labelling))
        _copies[dataset] = replace(
            dataset, classes=classes, labelling=kept, story=" ".join(filter(None, story))
        )
        _origins[_copies[dataset]] = ref(dataset)
    return copy if (copy := _copies[dataset]).scored or copy.labelling else None


def origin_of(shown: Dataset) -> Dataset:
    """The dataset with all its systems, which `as_shown_on` was given."""
    whole = _origins.get(shown)
    return (whole and whole()) or shown
