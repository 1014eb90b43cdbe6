"""Running a user's SQL: read-only, streamed and with a time-out."""

import math
import sqlite3
import time
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from ladderdb.core.errors import InputError
from ladderdb.store import connection

Params = Mapping[str, object] | Sequence[object]

_READS = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_DESCRIBING_PRAGMAS = (
    "table_info",
    "table_xinfo",
    "table_list",
    "index_list",
    "index_info",
    "index_xinfo",
    "foreign_key_list",
    "integrity_check",
    "quick_check",
)
_FILE_FAULTS = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_BUSY}


class Rows:
    """The result of a query: `columns`, and an iterator of tuples read as they are needed."""

    def __init__(self, path: Path, query: str, params: Params, timeout: float) -> None:
        if not timeout >= 0:
            raise InputError(f"The time-out must be 0 (none) or more seconds, not {timeout}.")
        self._path = path
        self._timeout = timeout
        self._deadline = deadline = time.monotonic() + (timeout or math.inf)
        self._denied: list[int] = []
        # Its own connection, so that the authorizer and the time-out touch nothing else.
        database = connection.open_current(path)
        self._close = weakref.finalize(self, database.close)
        with self._explained():
            _allow_only_reading(database, self._denied)
            database.set_progress_handler(lambda: time.monotonic() > deadline, 1_000)
            self._cursor = database.execute(
                query, dict(params) if isinstance(params, Mapping) else params
            )
        if self._cursor.description is None:
            self._close()
            raise InputError("There is no query to run. Try: SELECT word FROM words LIMIT 5")
        self.columns: tuple[str, ...] = tuple(column[0] for column in self._cursor.description)
        self._batch: Iterator[tuple[Any, ...]] = iter(())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop reading. Reading the last row does this too."""
        self._batch = iter(())
        self._close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> tuple[Any, ...]:
        row = next(self._batch, None)
        if row is None and self._close.alive:
            with self._explained():
                self._batch = iter(self._cursor.fetchmany(100))
            row = next(self._batch, None)
        if row is None:
            self._close()
            raise StopIteration
        return row

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, OverflowError) as error:
            self._close()
            code = getattr(error, "sqlite_errorcode", None)
            if code in _FILE_FAULTS:
                with connection.explained(self._path):
                    raise
            if code == sqlite3.SQLITE_INTERRUPT and time.monotonic() <= self._deadline:
                # sqlite3 swallows a Ctrl-C that arrives inside the progress handler.
                raise KeyboardInterrupt from None
            raise InputError(self._message(code, error)) from error

    def _message(self, code: int | None, error: Exception) -> str:
        if code == sqlite3.SQLITE_INTERRUPT:
            return f"The query passed its time-out of {self._timeout:g} s. Raise it with --timeout."
        if self._denied or "may not be modified" in str(error) or "cannot modify" in str(error):
            return "SQL here is read-only: use SELECT. To change the file, open it with sqlite3."
        hint = "Give it with --param name=value." if "binding" in str(error) else ""
        if "no such table" in str(error) or "no such column" in str(error):
            hint = "'ladderdb schema' shows the tables."
        return f"SQL error: {str(error).rstrip('.')}. {hint}".rstrip()


def _allow_only_reading(database: sqlite3.Connection, denied: list[int]) -> None:
    """Deny all but reading, since `mode=ro` still lets ATTACH and VACUUM INTO write files."""
    # A table-valued function registers itself on first use, which the authorizer would deny.
    functions = ["json_each('1')", "json_tree('1')", *(f"pragma_{p}" for p in _DESCRIBING_PRAGMAS)]
    for function in functions:
        try:
            database.execute(f"SELECT 1 FROM {function} LIMIT 0")
        except sqlite3.OperationalError:
            continue  # an older SQLite lacks it

    def authorize(action: int, name: str | None, *_: str | None) -> int:
        describes = action == sqlite3.SQLITE_PRAGMA and str(name).lower() in _DESCRIBING_PRAGMAS
        if action in _READS or describes:
            return sqlite3.SQLITE_OK
        denied.append(action)
        return sqlite3.SQLITE_DENY

    database.set_authorizer(authorize)
