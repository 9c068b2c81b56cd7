"""A square of numbers with no header, whose rows may have labels."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from evallab.importing.labels import key_of
from evallab.importing.matrices.block import Block, Evidence
from evallab.importing.matrices.lines import Line, values_of
from evallab.importing.matrices.sides import end_in_counts, truth_of, without_side


def _square(lines: Sequence[Line], span: range) -> Block | None:
    run, size = lines[span.start : span.stop], len(span)
    if size < 2 or any(line.numbers < size for line in run):
        return None
    values = values_of([line.cells[-size:] for line in run])
    heads = [[cell for cell in line.cells[:-size] if cell] for line in run]
    if not any(heads):
        return Block(values, span, Evidence.SHAPE)
    sides, labels = zip(*(without_side(" ".join(head)) for head in heads), strict=True)
    if not all(labels) or len(set(map(key_of, labels))) < size or end_in_counts(labels):
        return None
    return Block(values, span, Evidence.SHAPE, labels, truth=truth_of(set(sides), set()))


def bare_tables(lines: Sequence[Line]) -> Iterator[Block]:
    for has_counts, run in groupby(range(len(lines)), lambda at: lines[at].numbers > 1):
        places = list(run)
        if has_counts and (block := _square(lines, range(places[0], places[-1] + 1))):
            yield block
