"""A table that is only kept in case its reading is changed, at a fraction of its size."""

from collections.abc import Iterator, Mapping

import pyarrow as pa
import pyarrow.parquet as pq

FIRST_ROWS = 5
# Parquet's writer holds about this many rows uncompressed.
_ROWS_AT_ONCE = 100_000


def _packed(cells: pa.Array) -> bytes:
    sink = pa.BufferOutputStream()
    pq.write_table(
        pa.table({"cells": cells}), sink, _ROWS_AT_ONCE, compression="zstd", write_statistics=False
    )
    return bytes(sink.getvalue())


class PackedColumns(Mapping[str, pa.Array]):
    """Each look-up unpacks a column, except in `first_rows`."""

    def __init__(self, columns: Mapping[str, pa.Array]) -> None:
        self._packed = {name: _packed(cells) for name, cells in columns.items()}
        self.first_rows = {name: cells[:FIRST_ROWS].to_pylist() for name, cells in columns.items()}
        self.unpacked_bytes: int = sum(cells.nbytes for cells in columns.values())

    def __getitem__(self, name: str) -> pa.Array:
        file = pq.ParquetFile(pa.BufferReader(self._packed[name]))
        return file.read(use_threads=False).column(0).combine_chunks()

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)
