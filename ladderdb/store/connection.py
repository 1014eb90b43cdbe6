"""Opening a database file and reading it, and telling what is wrong when that fails."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from ladderdb.core import limits
from ladderdb.core.budget import UNLIMITED, Budget
from ladderdb.core.errors import DatabaseError, ErrorCode
from ladderdb.core.messages import Call, Message
from ladderdb.files.sqlite_file import connect, error_code, has_sidecar, uri
from ladderdb.store import older_formats

APPLICATION_ID = int.from_bytes(b"LADR")
# The newest revision in migrations/. Revisions are four digits, so that older and newer can be
# told apart without loading Alembic.
REVISION = "0004"
OLDEST_SQLITE = (3, 26, 0)
# A copy counts towards a query's memory, so a larger file is attached as it is.
_LARGEST_COPY = limits.SQL_MEMORY_BYTES // 3
_INSTRUCTIONS_BETWEEN_LOOKS = 5_000

Values = Mapping[str, object] | Sequence[object]

_NOT_DAMAGE = {
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


def refusal(cause: str, code: ErrorCode, hint: str = "") -> DatabaseError:
    """An error in the choice or the state of the database."""
    return DatabaseError(cause, code=code, parameter="db", hint=hint)


def damaged(path: Path, cause: object) -> DatabaseError:
    """The error for a file that is not as ladderdb wrote it."""
    rebuild = Call("ingest_list", "LIST", force=True, db=str(path))
    hint = Message("Copy out any tables of your own, then build it again: {}", rebuild)
    return refusal(f"{path} is damaged ({cause}).", "damaged", hint)


def check_sqlite() -> None:
    """Refuse a SQLite library that cannot run ladderdb's queries."""
    lacks = None
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        lacks = "is too old"
    else:
        with closing(sqlite3.connect(":memory:")) as database:
            try:
                database.execute("SELECT * FROM json_each('[]')")
            except sqlite3.OperationalError:
                lacks = "was built without JSON"
    if lacks:
        oldest = ".".join(map(str, OLDEST_SQLITE[:2]))
        raise DatabaseError(
            f"This Python's SQLite, {sqlite3.sqlite_version}, {lacks}.",
            code="old_sqlite",
            hint=f"Use a Python that has SQLite {oldest} or newer, with its JSON functions.",
        )


@contextmanager
def reading_errors(path: Path) -> Iterator[None]:
    """Turn a failure to read the file into a DatabaseError."""
    try:
        yield
    except OSError as error:
        raise refusal(f"Cannot read {path}: {error.strerror}.", "unreadable") from error
    except sqlite3.ProgrammingError as error:
        raise refusal(f"Cannot read {path}: {error}", "unreadable") from error
    except UnicodeDecodeError as error:  # from SQLite's own message about a damaged name
        raise damaged(path, "its text is not UTF-8") from error
    except sqlite3.Error as error:
        raise _sqlite_fault(path, error) from error


def _sqlite_fault(path: Path, error: sqlite3.Error) -> DatabaseError:
    if error_code(error) == sqlite3.SQLITE_BUSY:
        return refusal(f"{path} is locked: another program is writing to it.", "locked")
    if _is_half_written(error):
        return refusal(
            f"A program died while it was writing to {path}. Nothing is lost.",
            "unwritable",
            "Open it once with permission to write it and its folder, and it will repair itself.",
        )
    if error_code(error) in _NOT_DAMAGE:
        cause = error if os.access(path, os.R_OK) else "Permission denied"
        return refusal(f"Cannot read {path}: {cause}.", "unreadable")
    return damaged(path, error)


def _is_half_written(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_ROLLBACK


def roll_back(path: Path) -> None:
    """Undo the changes of a writer that died, if there are any, and remove its journal."""
    with suppress(sqlite3.Error, UnicodeError), closing(connect(path, "rw", wait=0)) as database:
        database.execute("PRAGMA schema_version")  # any read undoes what reached the file
        if has_sidecar(path, "-journal"):
            # If nothing reached the file, SQLite leaves the journal for the next write. So begin
            # one and abandon it. A writer that is alive holds the lock, and keeps its journal.
            database.execute("BEGIN IMMEDIATE")
            database.execute("PRAGMA user_version = 0")
            database.rollback()


def execute(
    database: sqlite3.Connection, path: Path, sql: str, values: Values = ()
) -> sqlite3.Cursor:
    """Run a statement on a read-only connection, which cannot itself undo a dead writer's work."""
    try:
        return database.execute(sql, values)
    except sqlite3.Error as error:
        if not _is_half_written(error):
            raise
    roll_back(path)
    return database.execute(sql, values)


@contextmanager
def stopped_by(database: sqlite3.Connection, budget: Budget) -> Iterator[None]:
    """Let the budget stop the block's statements, with a StoppedError."""
    if budget is UNLIMITED:
        yield
        return
    budget.check()
    database.set_progress_handler(lambda: budget.spent, _INSTRUCTIONS_BETWEEN_LOOKS)
    try:
        yield
    except sqlite3.OperationalError as error:
        if error_code(error) != sqlite3.SQLITE_INTERRUPT:
            raise
        budget.check()
        # sqlite3 swallows a Ctrl-C that arrives inside the progress handler.
        raise KeyboardInterrupt from None
    finally:
        database.set_progress_handler(None, 0)


def _one_value(database: sqlite3.Connection, path: Path, sql: str) -> Any:
    return execute(database, path, sql).fetchone()[0]


def is_ours(path: Path) -> bool:
    """Whether the file's header says that ladderdb made it, even if the rest is damaged."""
    with reading_errors(path):
        if not path.is_file():
            return False
        with closing(connect(path)) as database:
            try:
                database.execute("PRAGMA writable_schema = ON")  # lets a cut file's header be read
                return bool(_one_value(database, path, "PRAGMA application_id") == APPLICATION_ID)
            except sqlite3.Error as error:
                if error_code(error) != sqlite3.SQLITE_NOTADB:
                    raise
                return False


def revision_of(path: Path) -> str:
    """The format revision of a ladderdb database that is no newer than this program."""
    check_sqlite()
    with reading_errors(path):
        try:
            path.stat()
        except FileNotFoundError:
            hint = Message("Make one: {}", Call("ingest_list", "LIST", db=str(path)))
            raise refusal(f"There is no database at {path}.", "missing", hint) from None
        if path.is_dir():
            raise refusal(f"{path} is a folder, not a database.", "foreign")
        if not is_ours(path):
            hint = Message("'{}' makes one from a word list.", Call("ingest_list"))
            raise refusal(f"{path} is not a ladderdb database.", "foreign", hint)
        with closing(connect(path)) as database:
            database.execute("BEGIN")  # keeps writers out until the size has been read
            revision = _one_value(database, path, "SELECT max(version_num) FROM alembic_version")
            if _is_cut_short(database, path):
                raise damaged(path, "it is cut short")
    if not (isinstance(revision, str) and revision.isdigit() and revision >= "0001"):
        raise damaged(path, "it has no format revision")
    if revision > REVISION:
        cause = f"{path} was made by a newer ladderdb (format {revision}; this reads {REVISION})."
        raise refusal(cause, "newer", "Install the newer version.")
    return revision


def _is_cut_short(database: sqlite3.Connection, path: Path) -> bool:
    """SQLite notices missing pages, but reads a partly missing last page as zeros.

    A write that ran out of room also leaves part of a page, and that is no damage. So ask only
    after a read, which undoes such a write. A write-ahead log still holds the whole page.
    """
    page_size = _one_value(database, path, "PRAGMA page_size")
    return path.stat().st_size % page_size != 0 and not has_sidecar(path, "-wal")


def open_reader(
    path: Path, *, for_user: bool = False, temp_store: str = "DEFAULT"
) -> sqlite3.Connection:
    """A read-only connection, on which a database of any released format reads as a current one.

    `for_user` is for a connection that runs the user's queries, and not ladderdb's.
    """
    revision = revision_of(path)
    with reading_errors(path), ExitStack() as on_failure:
        database = on_failure.enter_context(closing(connect(path)))
        database.execute("PRAGMA cache_size = -32768")  # KiB, taken only as pages are read
        database.execute(f"PRAGMA temp_store = {temp_store}")  # later, it would empty TEMP
        older_formats.stand_in(database, revision, for_user=for_user)
        on_failure.pop_all()
    return database


def attach(database: sqlite3.Connection, name: str, *, path: Path, query: str) -> None:
    """Attach a database of any released format, read-only, for one of the user's queries."""
    revision = revision_of(path)
    if older_formats.is_needed(revision, query) and path.stat().st_size <= _LARGEST_COPY:
        with reading_errors(path), closing(connect(path)) as file:
            older_formats.attach_copy(database, name, file=file, revision=revision)
    else:
        database.execute("ATTACH ? AS ?", (f"{uri(path)}?mode=ro", name))
