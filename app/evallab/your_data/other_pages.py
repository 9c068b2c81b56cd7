"""Which of the other pages can show a visitor's data."""

from evallab.core.data.dataset import MOST_GROUPS_DRAWN, Dataset
from evallab.core.data.other_pages import as_shown_on

MAIN_PAGES = ("threshold", "compare", "classes", "baselines")
_OTHER_PAGES = ("costs", "probability", "calibration", "groups")


def _has_columns_for(route: str, dataset: Dataset) -> bool:
    is_scored = bool(dataset.scored)
    return {
        "compare": is_scored or len(dataset.labelling) > 1,
        "classes": bool(dataset.labelling),
        "baselines": True,
        "groups": is_scored and any(len(g.names) <= MOST_GROUPS_DRAWN for g in dataset.groups),
    }.get(route, is_scored)


def lack(route: str, dataset: Dataset) -> str:
    """Returns what the data lacks for this page, as a sentence, or ""."""
    if not _has_columns_for(route, dataset):
        lacking = {"classes": "a column of predictions", "compare": "scores, or a second system"}
        return f"This page needs {lacking.get(route, 'a column of scores')}."
    shown = as_shown_on(route, dataset)
    return (
        ""
        if shown and _has_columns_for(route, shown)
        else ("This page needs an answer for every item.")
    )


def suited_pages(dataset: Dataset) -> list[str]:
    """The routes that the menu opens on this data."""
    return [route for route in (*MAIN_PAGES, *_OTHER_PAGES) if not lack(route, dataset)]
