"""Systems that give labels, or scores cut at a threshold: their accuracy, and its luck."""

from evalcore import Interval
from evalcore.intervals import widened_wilson_interval
from evallab.core.data.dataset import Dataset, LabellingSystem, ScoredSystem
from evallab.core.data.used_classes import on_used_classes
from evallab.core.display.notation import decimal
from evallab.core.display.result_table import NO_INTERVAL
from evallab.core.link import Link
from evallab.host.elements import html, lead, menu, metric_value, note, row, section, tag
from evallab.host.elements.luck import WHAT_COUNTS, show_luck
from evallab.pages.compare.areas import OVERLAP, REPEATED_ITEMS
from evallab.pages.compare.batches import batch_in_view
from evallab.pages.compare.metric_table import metric_table
from evallab.report.pairs import System
from evallab.widgets.core.payload import cache_per_object
from evallab.widgets.luck.system_pairs import system_pair_on, systems_with_labels


@cache_per_object
def _row(dataset: Dataset, system: LabellingSystem) -> tuple[str, ...]:
    matrix = on_used_classes(dataset.matrix(system))
    interval = dataset.why_not_independent or widened_wilson_interval(matrix.correct, matrix.n)
    ends = " to ".join(map(decimal, interval)) if isinstance(interval, Interval) else NO_INTERVAL
    return (
        system.name,
        metric_value("accuracy", decimal(matrix.accuracy)),
        metric_value("accuracy_interval", ends),
        metric_value("macro_f1", decimal(matrix.macro_f1)),
    )


def show_label_scores(link: Link, dataset: Dataset) -> None:
    batch = batch_in_view(link, "labels_from", "Systems with labels", len(dataset.labelling), [])
    titles = {"accuracy": "Accuracy", "accuracy_interval": "95% interval", "macro_f1": "Macro F1"}
    rows = (_row(dataset, dataset.labelling[at]) for at in batch)
    html(
        metric_table("Systems that give labels", "labels", titles, rows), style="areas label-scores"
    )
    note(
        "These systems give labels, not scores, so they have no curves. ",
        REPEATED_ITEMS
        if dataset.why_not_independent
        else "The 95% interval is Wilson's interval for accuracy. It is made wider if there are "
        f"only one or two errors. {OVERLAP}",
    )


def _choose_pair(link: Link, dataset: Dataset, keys: tuple[str, str]) -> tuple[System, System]:
    systems = {system.name: system for system in systems_with_labels(dataset)}
    a = link.choice(keys[0], systems, next(iter(systems)))
    others = [name for name in systems if name != a]
    b = link.choice(keys[1], others, others[0])

    def put_first(name: str) -> dict[str, str | None]:
        return {keys[0]: name, "gap": None, "at": "luck"}

    def put_second(name: str) -> dict[str, str | None]:
        return {**put_first(a), keys[1]: name}

    with row():
        menu("System", keys[0], list(systems), a, changes=put_first, partner=keys[1])
        menu("Beside", keys[1], others, b, changes=put_second, needs=("data", keys[0]))
    return systems[a], systems[b]


def _rule(system: ScoredSystem) -> tuple[object, ...]:
    side = "≤" if system.lower_is_positive else "≥"
    flags = f"“{system.name}” predicts “{system.positive}” if score {side} {system.threshold:.15g}"
    return tag("bdi", flags), ". "


def show_label_test(
    link: Link, dataset: Dataset, by_auc: tuple[ScoredSystem, ScoredSystem] | None
) -> None:
    """Where all systems give scores, it takes `by_auc`, the pair whose AUCs were tested."""
    has_own_pair = bool(dataset.labelling) and len(systems_with_labels(dataset)) > 1
    if not (has_own_pair or by_auc):
        return
    with section("Is the gap in accuracy luck?" if by_auc else "Is it luck?", at="luck"):
        pair: tuple[System, System] | None = by_auc
        if has_own_pair or not pair:
            pair = _choose_pair(link, dataset, ("system", "versus") if by_auc else ("a", "b"))
        rules = (part for each in pair if isinstance(each, ScoredSystem) for part in _rule(each))
        lead(*rules, WHAT_COUNTS)
        show_luck(system_pair_on(dataset, *pair))
