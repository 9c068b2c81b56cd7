"""Predictions in one file and the true classes in another, joined by id."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from evallab.importing.grid import as_mask
from evallab.importing.labels import key_of
from evallab.importing.limits import ReadingError, listed, quoted, some_listed
from evallab.importing.names import QUERY, Role, says_id, says_only, words_in
from evallab.importing.profile import Profile, profiles
from evallab.importing.table import Table, unique_names

_MOST_ID_COLUMNS = 5
_COMPARED_ROWS = 5_000
_SOLUTION = {"solution", "solutions", "sol", "gold", "truth", "true", "key", "labels", "reference"}
_SUBMISSION = {"submission", "sub", "pred", "preds", "prediction", "predictions", "predicted"}


@dataclass(frozen=True)
class _Pairing:
    """Row numbers in the predictions, and the row of the truth for each."""

    own: NDArray[np.intp]
    truth: NDArray[np.intp]
    ids: tuple[str, ...]
    notices: tuple[str, ...]


def _is_row_names(column: Profile) -> bool:
    return column.role is Role.ROW_NAMES or words_in(column.name)[:1] in (["unnamed"], ["index"])


def _id_columns(table: Table) -> list[Profile]:
    """Columns named as ids, and others whose values hardly ever recur."""

    def is_id(column: Profile) -> bool:
        if says_id(column.name) or _is_row_names(column):
            return not column.has_fractions
        is_distinct = len(set(column.cells)) > max(2, 0.7 * len(column.cells))
        may_be = column.position == 0 or not column.is_numeric
        is_free = column.role in (None, Role.META, Role.BOOKKEEPING) and len(table.columns) > 1
        return is_distinct and may_be and is_free and not column.has_fractions

    return list(filter(is_id, profiles(table).values()))[:_MOST_ID_COLUMNS]


def _ids(column: Profile) -> pa.Array:
    """A spreadsheet drops the zeros of 007, and pandas may write 7.0."""
    return pc.replace_substring_regex(column.whole, r"^0*(\d+)(?:\.0+)?$", r"\1")


def _repeated(ids: pa.Array) -> NDArray[np.bool_]:
    codes = np.asarray(ids.dictionary_encode().indices)
    return np.asarray(np.bincount(codes)[codes] > 1)


def _left_out(column: Profile, rows: NDArray[np.bool_], one: str, many: str) -> Iterator[str]:
    if ids := column.whole.filter(rows).unique().to_pylist():
        cause = f"1 id {one}" if len(ids) == 1 else f"{len(ids):,} ids {many}"
        yield f"{cause}. Left out: {some_listed(ids)}."


def _by_id(own: Profile, other: Profile, names: tuple[str, str]) -> _Pairing:
    ours, theirs = _ids(own), _ids(other)
    twice, twice_there = _repeated(ours), _repeated(theirs)
    places = np.asarray(pc.index_in(ours, theirs).fill_null(-1))
    unknown = (places < 0) | as_mask(pc.equal(ours, ""))
    kept = np.flatnonzero(~unknown & ~twice & ~twice_there[places])
    by = quoted(own.name) + (f" and {quoted(other.name)}" if own.name != other.name else "")
    notices = [
        f"The rows were matched with {names[1]} by {by}. {len(kept):,} items are in both files."
    ]
    for name, column, alone, repeated in (
        (names[0], own, unknown, twice),
        (names[1], other, ~as_mask(pc.is_in(theirs, ours)), twice_there),
    ):
        notices += _left_out(column, alone, f"is only in {name}", f"are only in {name}")
        notices += _left_out(column, repeated, f"is repeated in {name}", f"are repeated in {name}")
    return _Pairing(kept, places[kept], (own.name, other.name), tuple(notices))


def _by_position(table: Table, truth: Table) -> _Pairing:
    if len(table) != len(truth):
        raise ReadingError(
            f"{table.name} has {len(table):,} rows and {truth.name} has {len(truth):,}. The files "
            "have no ids. Add a column of ids to both."
        )
    rows = np.arange(len(table))
    notice = (
        "The files have no ids, so each row was matched with the row at the same position in "
        f"{truth.name}."
    )
    return _Pairing(rows, rows, (), (notice,))


def _pair(table: Table, truth: Table) -> _Pairing:
    ours, theirs = _id_columns(table), _id_columns(truth)
    # Row numbers that merely count are no ids, and nor is a text that only one file has.
    telling = [
        [c for c in side if (says_id(c.name) or c.position == 0) and not _merely_counts(c)]
        for side in (ours, theirs)
    ]
    pairs = [(a, b) for a, b in product(ours, theirs) if not (_merely_counts(a) and b.is_numeric)]
    pairs = [(a, b) for a, b in pairs if a in telling[0] or not _merely_counts(b)]
    # A column that both files call "index" is an id, even where one of them has it in order.
    shared = [(a, b) for a, b in product(ours, theirs) if a.name == b.name and says_id(a.name)]
    pairs += [pair for pair in shared if pair not in pairs and not all(map(_merely_counts, pair))]
    named = [(a, b) for a, b in pairs if not (_is_row_names(a) or _is_row_names(b))]
    same = [(a, b) for a, b in named if words_in(a.name) == words_in(b.name)]
    tried = [_by_id(a, b, (table.name, truth.name)) for a, b in same or named or pairs]
    best = max(tried, key=lambda pairing: len(pairing.own), default=None)
    if best and len(best.own):
        return best
    if not any(telling):
        return _by_position(table, truth)
    found = (
        f"{file.name} has {quoted(side[0].name)}, with {listed(side[0].cells[:2])}"
        if side
        else f"{file.name} has no ids"
        for file, side in zip((table, truth), telling, strict=True)
    )
    raise ReadingError(
        "The files cannot be joined, because no id appears exactly once in both files: "
        f"{'; '.join(found)}. Add the same column of ids to both."
    )


def _pair_judgements(table: Table, truth: Table) -> _Pairing:
    """A relevant document that the run lacks would be left out, though it is a miss."""
    with suppress(ReadingError):
        if len((pairing := _pair(table, truth)).own) == len(truth):
            return pairing
    raise ReadingError(
        f"{truth.name} seems to hold the relevance judgements for a search. Some of them match no "
        "row of the search results. Put both in one table, with a row and a score for every "
        "relevant document."
    )


def _merely_counts(column: Profile) -> bool:
    return _is_row_names(column) and column.counts_rows and column.values[0] in (0, 1)


def _same_name_pair(table: Table, truth: dict[str, Profile], joined: Table) -> list[str]:
    """A submission names its predictions as the solution names the truth: those two columns."""
    own = {name.casefold(): name for name in table.columns}
    pairs = [
        (own[name.casefold()], title)
        for name, title in joined.joined.items()
        if name.casefold() in own
        and not truth[name].is_bookkeeping
        and (truth[name].classes or truth[name].is_probability or truth[name].role is Role.LABEL)
    ]
    # Features that both files carry are the same in both.
    if len(table.columns) > 2:
        pairs = [(a, b) for a, b in pairs if not _same_cells(joined.columns[a], joined.columns[b])]
    return list(pairs[0]) if len(pairs) == 1 else []


def _looks_true(file: Table) -> int:
    """1 for solution.csv, and -1 for submission.csv."""
    words = {*words_in(file.name), *("solution" for name in file.columns if name == "Usage")}
    return bool(words & _SOLUTION) - bool(words & _SUBMISSION)


def _same_cells(one: pa.Array, other: pa.Array) -> bool:
    first = (cells[:_COMPARED_ROWS].to_pylist() for cells in (one, other))
    return all(a == b or key_of(a) == key_of(b) for a, b in zip(*first, strict=True))


def _caveats(shared: int, table: Table, truth: Table) -> tuple[str, ...]:
    return tuple(
        f"Some rows of {file.name} do not match exactly one row of the other file. They are left "
        f"out: {len(file) - shared:,}."
        for file in (table, truth)
        if len(file) > shared
    )


def join(table: Table, truth: Table, *, is_named: bool = True) -> Table:
    """The items that are in both, with the columns of both.

    `is_named` says that the user has called the second one the truth.
    """
    theirs = profiles(truth)
    is_search = any(says_only(c.name, QUERY) and c.recurs for c in theirs.values())
    pairing = _pair_judgements(table, truth) if is_search else _pair(table, truth)
    taken = set(map(str.casefold, table.columns))
    brought = [name for name in truth.columns if name not in pairing.ids[1:]]
    titles = [f"{name} ({truth.name})" if name.casefold() in taken else name for name in brought]
    names = dict(
        zip(brought, unique_names([*table.columns, *titles])[len(table.columns) :], strict=True)
    )
    joined = replace(
        table,
        columns={name: cells.take(pairing.own) for name, cells in table.columns.items()}
        | {names[name]: truth.columns[name].take(pairing.truth) for name in brought},
        lines=table.lines[pairing.own],
        notices=(*table.notices, *(f"{truth.name}: {n}" for n in truth.notices), *pairing.notices),
        caveats=_caveats(len(pairing.own), table, truth),
        stated_positive=table.stated_positive or truth.stated_positive,
        joined=names,
    )
    lead = _looks_true(truth) - _looks_true(table)
    pair = _same_name_pair(table, theirs, joined)
    columns = profiles(joined)
    # Scores are never the truth.
    own, other = (columns[name].has_fractions for name in pair) if pair else (0, 0)
    lead = own - other or lead
    pair = pair[::-1] if lead < 0 else pair
    is_in_doubt = lead < 0 or not (lead or is_named)
    roles = {
        **{
            name: role for name, role in table.stated_roles.items() if role is not Role.FLAGGED_GOLD
        },
        **dict.fromkeys(pairing.ids[:1], Role.BOOKKEEPING),
        **{names[name]: role for name in brought if (role := theirs[name].role)},
        **dict(zip(pair, (Role.PREDICTION, Role.FLAGGED_GOLD), strict=False)),
    }
    return replace(joined, stated_roles=roles, is_truth_file_unclear=bool(pair) and is_in_doubt)
