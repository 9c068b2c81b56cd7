"""A visitor's table, compressed to a third of its size or so, in case its reading is changed."""

from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq

from evallab.importing import Table

FIRST_ROWS = 5
# Parquet's writer holds about this many rows uncompressed.
_ROWS_AT_ONCE = 100_000


def _packed(cells: pa.Array) -> bytes:
    sink = pa.BufferOutputStream()
    pq.write_table(
        pa.table({"cells": cells}), sink, _ROWS_AT_ONCE, compression="zstd", write_statistics=False
    )
    return bytes(sink.getvalue())


def _unpacked(packed: bytes) -> pa.Array:
    file = pq.ParquetFile(pa.BufferReader(packed))
    return file.read(use_threads=False).column(0).combine_chunks()


class PackedTable:
    def __init__(
        self, table: Table, workbook: bytes | None = None, before_join: "PackedTable | None" = None
    ) -> None:
        """`before_join` is the table to which a file of true classes was joined to give this."""
        self.before_join = before_join
        # The file is kept only if there are other sheets to choose.
        self.workbook = workbook if len(table.sheets) > 1 else None
        self.name, self.lines, self.sheets = table.name, table.lines, table.sheets
        columns = table.columns.items()
        # The first cells of each column, by its name.
        self.head = {name: cells[:FIRST_ROWS].to_pylist() for name, cells in columns}
        self.unpacked_bytes: int = sum(cells.nbytes for _, cells in columns)
        self._columns = {name: _packed(cells) for name, cells in columns}
        self._without_columns = replace(table, columns={})

    def unpacked(self) -> Table:
        columns = {name: _unpacked(packed) for name, packed in self._columns.items()}
        return replace(self._without_columns, columns=columns)
