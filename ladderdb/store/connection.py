"""Opening a database file read-only, and telling whether this version can use it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ladderdb.core.errors import DatabaseError

APPLICATION_ID = int.from_bytes(b"LADR")
# The newest revision in migrations/. Revisions are four digits, so that older and newer can be
# told apart without loading Alembic.
REVISION = "0001"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to read the file into a DatabaseError."""
    try:
        yield
    except OSError as error:
        raise DatabaseError(f"Cannot read {path}: {error.strerror}.") from error
    except sqlite3.ProgrammingError as error:
        raise DatabaseError(f"Cannot read {path}: {error}") from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise DatabaseError(f"{path} is locked: another program is writing to it.") from error
        raise _damaged(path, error) from error


def _damaged(path: Path, cause: object) -> DatabaseError:
    fix = _command("ingest LIST --force", path)
    return DatabaseError(f"{path} is damaged ({cause}). Build it again: {fix}")


def _command(words: str, path: Path) -> str:
    """A command for this file. Without --db it would act on the default database."""
    import shlex

    return f"ladderdb {words} --db {shlex.quote(str(path))}"


def connect(path: Path) -> sqlite3.Connection:
    """A read-only connection, which never creates the file."""
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, check_same_thread=False)


def is_ours(path: Path) -> bool:
    """Whether the file's header says that ladderdb made it, even if the rest is damaged."""
    return _header(path)[68:72] == APPLICATION_ID.to_bytes(4)


def _header(path: Path) -> bytes:
    with explained(path):
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(100)


def revision_of(path: Path) -> str:
    """The format revision of a ladderdb database that is no newer than this program."""
    with explained(path):
        if not path.exists():
            raise DatabaseError(
                f"There is no database at {path}. Make one: {_command('ingest LIST', path)}"
            )
        if path.is_dir():
            raise DatabaseError(f"{path} is a folder, not a database.")
        if not is_ours(path):
            raise DatabaseError(
                f"{path} is not a ladderdb database. 'ladderdb ingest' makes one from a word list."
            )
        with closing(connect(path)) as database:
            # SQLite notices missing pages, but reads a partly missing last page as zeros.
            if path.stat().st_size % database.execute("PRAGMA page_size").fetchone()[0]:
                raise _damaged(path, "it is cut short")
            row = database.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if row[0] is None:
        raise _damaged(path, "it has no format revision")
    revision = str(row[0])
    if revision > REVISION:
        raise DatabaseError(
            f"{path} was made by a newer ladderdb (format {revision}; this one reads {REVISION})."
            " Install the newer version."
        )
    return revision


def open_current(path: Path) -> sqlite3.Connection:
    """A read-only connection to a ladderdb database in today's format."""
    revision = revision_of(path)
    if revision != REVISION:
        raise DatabaseError(
            f"{path} was made by an older ladderdb (format {revision}; this one reads {REVISION})."
            f" Bring it up to date: {_command('upgrade', path)}"
        )
    with explained(path):
        database = connect(path)
        database.execute("PRAGMA cache_size = -32768")  # KiB, taken only as pages are read
    return database
