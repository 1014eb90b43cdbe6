"""Running a user's SQL: read-only, streamed, and within limits of time, memory and disk."""

import re
import sqlite3
from collections.abc import Generator, Mapping
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, Self

from ladderdb.core import limits
from ladderdb.core.budget import UNLIMITED, Budget
from ladderdb.core.errors import InputError, LadderdbError
from ladderdb.core.memory import limit_memory
from ladderdb.core.messages import Call, Message, Option, quoted
from ladderdb.files.sqlite_file import error_code
from ladderdb.store import connection, temporary_files
from ladderdb.store.functions import PathFunctions

SqlRow = tuple[Any, ...]

_DESCRIBING_PRAGMAS = {
    *("table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo"),
    *("foreign_key_list", "integrity_check", "quick_check"),
}
# Full-text tables ask for these.
_PRAGMAS_TO_READ = {"data_version", "page_size"}
# ATTACH, which VACUUM INTO uses too, could write other files, and a transaction would hold a lock.
_DENIED = {sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_TRANSACTION, sqlite3.SQLITE_SAVEPOINT}
_FILE_FAULTS = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_BUSY}
_SIGNS_OF_WRITING = ("may not be modified", "cannot modify", "not authorized")


class Rows:
    """The result of a query: `columns`, and an iterator of tuples read as they are needed."""

    def __init__(self, header_and_rows: Generator[SqlRow, None, None]) -> None:
        self._rows = header_and_rows
        self.columns: tuple[str, ...] = next(self._rows)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop reading. Reading the last row does this too."""
        self._rows.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> SqlRow:
        return next(self._rows)


class SqlQuery(NamedTuple):
    """A statement and its values, for a database and some others that are attached by name."""

    path: Path
    attached: Mapping[str, Path]
    text: str
    params: connection.Values


def run_query(query: SqlQuery, *, budget: Budget, isolated: bool) -> Rows:
    """A query's rows. SQLite cannot be interrupted inside one function, but a process can be."""
    for name in query.attached:
        if not str(name).isidentifier() or name.lower() in ("main", "temp"):
            cause = f"An attached database needs a plain name of its own, not {quoted(name)}."
            raise InputError(cause, parameter="attach")
    if isinstance(query.params, Mapping):
        query = query._replace(params=dict(query.params))
    if not isolated:
        return Rows(_results(query, budget, use_files=True))
    from ladderdb.core.worker import in_worker

    return Rows(in_worker(partial(_results_in_worker, query), budget))


def _results_in_worker(query: SqlQuery) -> Generator[SqlRow, None, None]:
    limit_memory(limits.SQL_PROCESS_BYTES)
    heap_is_limited = _limit_sqlites_heap()
    # Where files cannot be measured, their contents stay in memory, provided that has a limit.
    use_files = temporary_files.can_be_measured() or not heap_is_limited
    for row in _results(query, UNLIMITED, use_files=use_files):
        size = sum([len(cell) for cell in row if type(cell) in (str, bytes)])
        if size > limits.SQL_ROW_CHARACTERS:  # showing it could take longer than finding it
            raise _too_large("A row of the result", limits.SQL_ROW_CHARACTERS)
        yield row


def _limit_sqlites_heap() -> bool:
    """Set SQLite's own limit, for the whole process, and say whether this build enforces it.

    The pragma is in SQLite from 3.31. A build that does not count its memory takes the limit and
    ignores it: https://sqlite.org/c3ref/hard_heap_limit64.html
    """
    with closing(sqlite3.connect(":memory:")) as database:
        taken = database.execute(f"PRAGMA hard_heap_limit = {limits.SQL_MEMORY_BYTES}").fetchall()
        options = [option for (option,) in database.execute("PRAGMA compile_options")]
    return bool(taken) and "DEFAULT_MEMSTATUS=0" not in options


def _results(query: SqlQuery, budget: Budget, *, use_files: bool) -> Generator[SqlRow, None, None]:
    path, expression = query.path, _Regexp()
    temp_store = "FILE" if use_files else "MEMORY"
    # Its own connection, so that the authorizer and the limits touch nothing else.
    with closing(connection.open_reader(path, for_user=True, temp_store=temp_store)) as database:
        try:
            for name, other in query.attached.items():
                connection.attach(database, name, path=other, query=query.text)
            database.create_function("regexp", 2, expression.matches, deterministic=True)
            database.execute("PRAGMA query_only = ON")
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.SQL_VALUE_BYTES)
            database.set_authorizer(_authorize)
            with (
                connection.stopped_by(database, budget),
                temporary_files.TemporaryFileLimit(database) as limit,
                PathFunctions(database, path, budget).for_one_query(),
            ):
                cursor = connection.execute(database, path, query.text, query.params)
                if cursor.description is None:
                    hint = "Try: SELECT word FROM words LIMIT 5"
                    raise _bad_query("There is no query to run.", hint)
                header = tuple(column[0] for column in cursor.description)
                for row in chain([header], cursor):
                    limit.paused = True
                    yield row
                    limit.paused = False
        except (sqlite3.Error, ValueError, OverflowError, MemoryError) as error:
            if error_code(error) in _FILE_FAULTS:
                with connection.reading_errors(path):
                    raise
            raise (expression.fault or _query_fault(error)) from error


class _Regexp:
    """SQL's REGEXP. SQLite drops a function's error, so this keeps it."""

    fault: InputError | None = None

    def matches(self, pattern: object, text: object) -> bool | None:
        if pattern is None or text is None:
            return None
        try:
            return re.search(str(pattern), str(text)) is not None
        except (re.error, OverflowError, RecursionError) as error:
            self.fault = _bad_query(f"{quoted(pattern)} is not a regular expression: {error}.")
            raise


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    """Deny what a read-only connection would still allow. Its writes fail by themselves."""
    if action == sqlite3.SQLITE_PRAGMA:
        name = str(first).lower()
        allowed = name in _DESCRIBING_PRAGMAS or (name in _PRAGMAS_TO_READ and second is None)
    else:
        takes_pointers = action == sqlite3.SQLITE_FUNCTION and second == "fts3_tokenizer"
        allowed = action not in _DENIED and not takes_pointers
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _bad_query(cause: str, hint: str = "") -> InputError:
    return InputError(cause, code="sql", parameter="query", hint=hint)


def _too_large(what: str, limit: int) -> InputError:
    return limits.over_limit(what, f"{limit // limits.MIB} MiB", "query")


def _query_fault(error: Exception) -> LadderdbError:
    code, text = error_code(error), str(error)
    if isinstance(error, MemoryError):
        return _too_large("The query's memory", limits.SQL_MEMORY_BYTES)
    if code == sqlite3.SQLITE_TOOBIG:
        return _too_large("A value in the query", limits.SQL_VALUE_BYTES)
    if code in (sqlite3.SQLITE_AUTH, sqlite3.SQLITE_READONLY) or any(
        sign in text for sign in _SIGNS_OF_WRITING
    ):
        hint = "To change the file, open it with sqlite3."
        return _bad_query("SQL here is read-only: use SELECT.", hint)
    hint = (
        Message("Give a value for each placeholder with {}.", Option("params"))
        if "binding" in text
        else ""
    )
    if "no such table" in text or "no such column" in text:
        hint = Message("'{}' shows the tables.", Call("schema"))
    return _bad_query(f"SQL error: {text.rstrip('.')}.", hint)
