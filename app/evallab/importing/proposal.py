"""Step two: a whole proposal of how to read a table, with a question wherever it is a guess."""

from dataclasses import replace
from itertools import chain

from evallab.importing import metadata
from evallab.importing.choices import Choices, resolved
from evallab.importing.items import Items
from evallab.importing.label_sets import has_several_labels
from evallab.importing.labels import key_of
from evallab.importing.limits import MAX_CLASSES, MAX_GROUPS, ReadingError, quoted, some_listed
from evallab.importing.meaning import propose_for_classes, propose_for_label_sets
from evallab.importing.names import (
    ANNOTATOR,
    COUNT,
    QUERY,
    QUERY_LIKE,
    RELEVANT,
    SENTENCE,
    Role,
    says,
    says_only,
    says_part,
)
from evallab.importing.reading import Draft, Reading, names_of
from evallab.importing.rows import rows_to_leave_out
from evallab.importing.table import Table
from evallab.importing.truth import check_not_regression, choose_truth


def _annotators(draft: Draft) -> None:
    given, free = draft.given, draft.free
    people = [column for column in free if says(column.name, ANNOTATOR) and column.classes]
    is_open = not (given.gold or given.scores or given.predictions or given.annotators)
    if is_open and len(people) > 1 and all(c in people or not c.role for c in free):
        draft.choose(annotators=names_of(people))
    if len(given.annotators) == 1:
        raise ReadingError("To measure agreement, evallab needs at least two annotators.")


def _truth(draft: Draft) -> None:
    table, joined, eligible = draft.table, draft.table.joined.values(), draft.free
    # Beside a file of true classes, they are in that file, unless the files changed places.
    theirs = [c for c in eligible if c.name in joined and c.role is not Role.PREDICTION]
    flagged = [c for c in eligible if c.role is Role.FLAGGED_GOLD and c.name not in joined]
    is_exchanged = bool(joined) and bool(flagged or not theirs)
    outputs = [c for c in draft.besides("gold") if is_exchanged or c.name not in joined]
    truth, doubt = choose_truth(
        theirs if joined and not is_exchanged else eligible,
        [column for column in outputs if not column.is_bookkeeping],
        draft.given.positive or table.stated_positive,
    )
    draft.choose(gold=truth.name)
    if has_several_labels(truth) is False:
        check_not_regression(truth, draft.free)
    if table.is_truth_file_unclear or is_exchanged:
        doubt = (
            f"Which file holds the true classes? evallab suggests the column {quoted(truth.name)} "
            f"of the {'second' if truth.name in joined else 'first'} file."
        )
    if doubt:
        draft.ask("truth", doubt)


def _query(draft: Draft) -> None:
    words = QUERY_LIKE if says(draft.truth.name, RELEVANT) else QUERY
    named = [c for c in draft.besides() if says_only(c.name, words) and c.recurs]
    outputs = [c for c in draft.besides("gold") if c not in named and not c.is_bookkeeping]
    is_ranked = any(
        c.role is Role.SCORE or (c.is_numeric and len(set(c.values)) > 2) for c in outputs
    )
    draft.choose(query=named[0].name if named and is_ranked else "")


def _rows(draft: Draft) -> None:
    """Makes one proposal about the rows at a time, since what is left may call for another."""
    others, chosen = draft.besides("gold", "query"), draft.chosen
    for proposal in chain(
        rows_to_leave_out(draft.table, draft.truth, others, chosen),
        Items(draft.truth, others).proposals(chosen),
    ):
        if chosen.all_rows or proposal.column == chosen.by != "":
            draft.reading.caveats.append(f"{proposal.seen} All rows are counted, each as one item.")
            continue
        draft.reading.caveats.clear()
        draft.choose(**proposal.changes)
        if not proposal.is_certain:
            draft.ask("rows", f"{proposal.seen} {proposal.question}")
        if proposal.changes.keys() & {"only", "without", "visible_only"}:
            draft.select_rows()
        _rows(draft)
        return


def _several_labels(draft: Draft) -> None:
    several = has_several_labels(draft.truth)
    if several is None:
        draft.ask("labels", f"Does a cell of {quoted(draft.truth.name)} list several labels?")
    if several is not False:
        draft.choose(several_labels=True)


def _groups_and_text(draft: Draft) -> None:
    reading, given, unused = draft.reading, draft.given, draft.besides()
    text = metadata.text_among(unused) if given.text is None else given.text
    splitting = metadata.groups_among([column for column in unused if column.name != text])
    parts = {name: metadata.parts_of(draft.table, name, draft.chosen.repeats) for name in splitting}
    splitting = [name for name in parts if len(parts[name].unique()) <= MAX_GROUPS]
    by = next(filter(says_part, splitting), "") if given.by is None else given.by
    draft.choose(by=by, text=text)
    reading.groups = list(dict.fromkeys(filter(None, (by, *splitting))))
    reading.other_parts = [
        (name, value)
        for name, chosen in draft.chosen.only
        for value in draft.whole.columns[name].unique()[:MAX_CLASSES].to_pylist()
        if key_of(value) != key_of(chosen)
    ]
    filtering = dict((*draft.chosen.only, *draft.chosen.without))
    unused = [c for c in draft.besides() if c.role is not Role.ONE_HOT and c.name not in filtering]
    unused = [c for c in unused if not (reading.has_tags and says_only(c.name, SENTENCE))]
    if unused and None in (given.scores, given.predictions):
        reading.notices.append(f"Columns not used: {some_listed(names_of(unused))}.")
    reading.caveats += [
        f"The column {quoted(column.name)} is not used as a weight for the rows."
        for column in unused
        if says_only(column.name, COUNT) and len(set(column.values)) > 1
    ]


def _proposed(table: Table, given: Choices) -> Reading:
    draft = Draft(table, given)
    _annotators(draft)
    if not draft.chosen.annotators:
        if not given.gold:
            _truth(draft)
        if given.query is None:
            _query(draft)
        _rows(draft)
        if given.several_labels is None:
            _several_labels(draft)
        (propose_for_label_sets if draft.chosen.several_labels else propose_for_classes)(draft)
    _groups_and_text(draft)
    return draft.reading


def propose(table: Table, given: Choices | None = None) -> Reading:
    """Keeps the choices that are given, and proposes the others."""
    reading = _proposed(table, resolved(given or Choices(), table))
    # A question that only the answers would raise is asked at once.
    while reading.questions and (more := _proposed(table, reading.choices)).questions:
        reading = replace(more, questions=reading.questions + more.questions)
    return reading
