"""From data as written to facts: the sheet's own numbers, or a draw from its ranges.

The order in which numbers are taken at random is part of what a seed means. Keep it.
"""

from evalcore import CELLS, ConfusionMatrix, Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.worksheets.model.errors import FieldError, unknown
from evallab.worksheets.model.facts import Facts, System, two_by_two
from evallab.worksheets.model.schema.data import (
    AnyData,
    Cells,
    CountsData,
    DatasetData,
    GroupsData,
    LabelsData,
    MatrixData,
    ScoresData,
    WordsData,
)
from evallab.worksheets.model.schema.parts import Amount
from evallab.worksheets.variants.drawing_lists import labels_facts, scores_facts
from evallab.worksheets.variants.number_source import NumberSource

_MOST_ITEMS_LISTED = 40


def draw_facts(data: AnyData, numbers: NumberSource) -> Facts:
    match data:
        case CountsData():
            return _counts_facts(data, numbers)
        case MatrixData():
            facts = _matrix_facts(data, numbers)
        case LabelsData():
            facts = labels_facts(data, numbers)
        case ScoresData():
            return scores_facts(data, numbers)
        case DatasetData():
            facts = _dataset_facts(data)
        case GroupsData():
            return _groups_facts(data, numbers)
        case WordsData():
            return _words_facts(data, numbers)
    if facts.positive is not None and facts.positive not in facts.sizes:
        raise FieldError(unknown("class", facts.positive, facts.sizes), "positive")
    return facts


def _row(
    cells: Cells, names: tuple[str, str], total: int | None, numbers: NumberSource
) -> tuple[int, int | None]:
    """One true class's flagged and unflagged items; the second is None if nothing tells it."""
    flagged, unflagged = (_take(getattr(cells, name), numbers) for name in names)
    given = [count for count in (flagged, unflagged) if count is not None]
    if total is not None and given:
        rest = total - sum(given)
        if rest < 0 or (rest and len(given) == 2):
            raise FieldError(
                f"{' and '.join(names)} cannot add up to their class's size.", names[0]
            )
        flagged = rest if flagged is None else flagged
        unflagged = total - flagged
    if flagged is None:
        raise FieldError("This is missing.", names[0])
    return flagged, unflagged


def _take(amount: Amount | None, numbers: NumberSource) -> int | None:
    return None if amount is None else numbers.take(amount)


def _counts_facts(data: CountsData, numbers: NumberSource) -> Facts:
    if data.positive == data.negative:
        raise FieldError("The two classes need different names.", "negative")
    if data.systems and any(getattr(data, cell) is not None for cell in CELLS):
        raise FieldError(
            "Give the cells here or under each system, but not in both places.", "systems"
        )
    positives, negatives = _take(data.positives, numbers), _take(data.negatives, numbers)
    classes = (data.negative, data.positive)
    systems, knows_tn = [], set()
    for name, cells in (data.systems or {"": data}).items():
        try:
            tp, fn = _row(cells, ("tp", "fn"), positives, numbers)
            fp, tn = _row(cells, ("fp", "tn"), negatives, numbers)
            if fn is None:
                raise FieldError("Give fn, or the number of positives.", "fn")
        except FieldError as error:
            raise (error.within("systems", name) if name else error) from None
        knows_tn.add(tn is not None)
        counts = Counts(tp=tp, fp=fp, fn=fn, tn=tn or 0)
        systems.append((counts, System(name, two_by_two(counts, classes))))
    if len(knows_tn) > 1:
        raise FieldError("Give tn for every system or for none.", "systems")
    first = systems[0][0]
    sizes = {data.negative: first.negatives, data.positive: first.positives}
    return Facts(sizes, tuple(s for _, s in systems), data.positive, tn_known=knows_tn.pop())


def _matrix_facts(data: MatrixData, numbers: NumberSource) -> Facts:
    rows = [tuple(numbers.take(amount) for amount in row) for row in data.rows]
    try:
        matrix = ConfusionMatrix(rows, data.classes)
    except ValueError as error:
        repeated = len(set(data.classes)) < len(data.classes)
        raise FieldError(str(error), "classes" if repeated else "rows") from None
    if data.rows_are == "system":
        matrix = ConfusionMatrix(zip(*rows, strict=True), data.classes)
    sizes = dict(zip(data.classes, matrix.gold_totals, strict=True))
    return Facts(sizes, (System("", matrix),), data.positive)


def _dataset_facts(data: DatasetData) -> Facts:
    datasets = bundled_datasets()
    if data.name not in datasets:
        raise FieldError(unknown("bundled dataset", data.name, datasets), "name")
    dataset = datasets[data.name]
    listed = slice(None if dataset.n <= _MOST_ITEMS_LISTED else 0)
    systems = [System(system.name, system) for system in dataset.scored]
    for system in dataset.labelling:
        labels = tuple(dataset.classes[code] for code in system.predicted[listed])
        systems.append(System(system.name, dataset.matrix(system), labels))
    positive = dataset.scored[0].positive if dataset.scored else data.positive
    if data.positive not in (None, positive):
        raise FieldError(f'The scores of this dataset are for the class "{positive}".', "positive")
    return Facts(
        dataset.class_sizes,
        tuple(systems),
        positive,
        gold=tuple(dataset.classes[code] for code in dataset.gold[listed]),
        threshold=None if data.threshold is None else float(data.threshold),
        dataset=dataset,
    )


def _groups_facts(data: GroupsData, numbers: NumberSource) -> Facts:
    sizes = {name: numbers.take(amount) for name, amount in data.sizes.items()}
    if not any(sizes.values()):
        raise FieldError("At least one group needs a member.", "sizes")
    for event, groups in data.events.items():
        if event in sizes:
            raise FieldError("A group has this name already.", "events", event)
        if unlisted := [group for group in groups if group not in sizes]:
            raise FieldError(unknown("group", unlisted[0], sizes), "events", event)
    return Facts(sizes, events=data.events)


def _words_facts(data: WordsData, numbers: NumberSource) -> Facts:
    if data.positive == data.negative:
        raise FieldError("The two classes need different names.", "negative")
    positives, negatives = numbers.take(data.positives), numbers.take(data.negatives)
    if not (positives and negatives):
        empty = "negatives" if positives else "positives"
        raise FieldError("Each class needs at least one message.", empty)
    words = {word: tuple(map(numbers.take, counts)) for word, counts in data.words.items()}
    sizes = {data.positive: positives, data.negative: negatives}
    return Facts(sizes, positive=data.positive, words=words)
