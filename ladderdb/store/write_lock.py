"""Keeping other programs from writing to a database that is about to be replaced."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ladderdb.core.errors import DatabaseError
from ladderdb.files.sqlite_file import connect, error_code, has_sidecar, sidecar
from ladderdb.store import connection

_UNUSABLE = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)


def check_idle(path: Path) -> None:
    """Refuse a database to which another program could write without seeing it replaced."""
    if not os.access(path.resolve().parent, os.W_OK):
        return  # no journal can be removed, and the draft will fail for the true reason
    connection.roll_back(path)  # which also folds in the write-ahead log of one that has died
    for suffix in ("-journal", "-wal"):
        if has_sidecar(path, suffix):
            name = sidecar(path, suffix).name
            raise _busy(f"Another program has unfinished changes to {path}, in {name}.")
    if sidecar(path, "-wal").exists():
        raise _busy(f"Another program has {path} open in WAL mode.")


def _busy(cause: str) -> DatabaseError:
    return connection.refusal(cause, "locked", "Close that program first.")


@contextmanager
def write_lock(path: Path) -> Iterator[None]:
    """Shut out writers for a block in which a new file may take the file's place.

    Afterwards SQLite refuses a write from a program that still has the old file open. In WAL mode
    it would take the write and lose it. So the old file leaves that mode, which it can do only if
    nobody has it open, and afterwards whichever file is there goes back into it.
    """
    was_wal = False
    try:
        while True:
            file = path.stat()
            with closing(connect(path, "rw")) as database:
                with _lock_errors(path):
                    was_wal |= _leave_wal(database)
                    database.execute("BEGIN IMMEDIATE")
                # Another ingest may have replaced the file while we waited.
                if os.path.samestat(file, path.stat()):
                    if sys.platform == "win32":
                        database.close()  # Windows replaces no file that any program has open
                    yield
                    return
    finally:
        if was_wal:
            with suppress(sqlite3.Error), closing(connect(path, "rw")) as database:
                database.execute("PRAGMA journal_mode = WAL")


def _leave_wal(database: sqlite3.Connection) -> bool:
    """Whether the file was in WAL mode."""
    (mode,) = database.execute("PRAGMA journal_mode").fetchone()
    database.execute("PRAGMA journal_mode = DELETE").fetchall()
    return bool(mode == "wal")


@contextmanager
def _lock_errors(path: Path) -> Iterator[None]:
    """A file that is damaged, or is no database, needs no lock: nobody can write to it."""
    try:
        with suppress(UnicodeError):
            yield
    except sqlite3.Error as error:
        if error_code(error) == sqlite3.SQLITE_BUSY:
            raise _busy(f"Another program is using {path}.") from error
        if error_code(error) not in _UNUSABLE:
            raise
