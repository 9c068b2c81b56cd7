"""The polls' SQLite file: its tables, and a connection that follows the file on the disk."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from json import JSONDecodeError
from pathlib import Path
from typing import Any

# A version that older releases would misread gets a new file. A further table needs none.
FILE_NAME = "polls-1.sqlite"
FILE_ERRORS = (OSError, sqlite3.Error, JSONDecodeError, UnicodeDecodeError)
_SMALLEST_PAGE = 512

# NORMAL commits to the operating system: a killed server loses nothing, a power cut may.
_SETUP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS room (
    code TEXT PRIMARY KEY, presenter TEXT NOT NULL, asked_at REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS lecturers_room (code TEXT PRIMARY KEY REFERENCES room ON DELETE CASCADE);
CREATE TABLE IF NOT EXISTS ended_room (code TEXT PRIMARY KEY REFERENCES room ON DELETE CASCADE);
CREATE TABLE IF NOT EXISTS poll (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
    number INTEGER NOT NULL, round INTEGER NOT NULL, state TEXT NOT NULL,
    form TEXT NOT NULL, request TEXT NOT NULL, shown TEXT NOT NULL, results TEXT
);
CREATE INDEX IF NOT EXISTS poll_of_room ON poll (room, id, state);
CREATE TABLE IF NOT EXISTS answer (
    poll INTEGER NOT NULL REFERENCES poll ON DELETE CASCADE,
    voter TEXT NOT NULL, turn INTEGER NOT NULL, answer TEXT NOT NULL,
    label TEXT, is_right INTEGER,
    PRIMARY KEY (poll, voter)
) WITHOUT ROWID;
-- Fails on a read-only file, so that the projector hears of it and not only the phones.
DELETE FROM room WHERE 0;
"""


def explain_file_error(error: Exception, file: object) -> str:
    """Says what one of FILE_ERRORS means, and what to do about it."""
    # An error has no code if SQLite could read the file, and what it read is wrong.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if not isinstance(error, OSError) and code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return (
            f"The polls' file {file} is damaged. Delete it, and ask again. "
            "It holds only the last day's polls."
        )
    return (
        f"The polls' file {file} cannot be written: {getattr(error, 'strerror', error)}. Allow "
        f"the server to write to that folder and to {FILE_NAME}*. Check that the disk is not "
        "full. Or start evallab with another --state folder."
    )


class Database:
    """A connection that threads can share, to a file that processes can share.

    SQLite goes on using a file that was deleted or overwritten, and what it then commits is lost.
    So the file is opened again whenever it has changed on the disk.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = threading.RLock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._opened: object = None

    def _on_disk(self) -> list[tuple[int, int, int]]:
        found = []
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                file = Path(f"{self._path}{suffix}").stat()
                # Every commit writes to the other two.
                found.append((file.st_ino, file.st_mode, 0 if suffix else file.st_mtime_ns))
        return found

    def _connection(self) -> sqlite3.Connection:
        if self._opened and (self._db.in_transaction or self._opened == self._on_disk()):
            return self._db
        self._opened = None
        self._db.close()
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._path.exists() or not self._path.stat().st_size:
            # Another replica may still hold this index of the earlier file.
            Path(f"{self._path}-shm").unlink(missing_ok=True)
        self._db = sqlite3.connect(
            self._path, timeout=10, isolation_level=None, check_same_thread=False
        )
        self._db.executescript(_SETUP)
        # SQLite reads a page that was cut short as zeros, and answers would go missing unnoticed.
        is_cut = self._path.stat().st_size % _SMALLEST_PAGE
        if is_cut or self._db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError
        self._opened = self._on_disk()
        return self._db

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._connection().execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._lock, self._connection() as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    def used_bytes(self) -> int:
        query = """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return int(self.rows(query)[0][0])
