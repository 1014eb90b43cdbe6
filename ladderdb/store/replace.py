"""Putting a new database in place of an old one, without losing anything."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from ladderdb.core.messages import Message, Option, remedies
from ladderdb.files.sqlite_file import has_sidecar, sidecar
from ladderdb.files.writing import check_writable, drafting
from ladderdb.store import connection
from ladderdb.store.additions import additions
from ladderdb.store.connection import refusal

_FORCE = remedies(
    Message("choose another {}", Option("db")),
    Message("add {} to replace it", Option("force", True)),
)
_WINDOWS_FILE_IN_USE = (5, 32)


@contextmanager
def writing_errors(path: Path) -> Iterator[None]:
    """Turn a failure to write the database into a DatabaseError."""
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        hint = "Check the free space, the permissions, and that no other program is writing to it."
        if sys.platform == "win32" and getattr(error, "winerror", 0) in _WINDOWS_FILE_IN_USE:
            hint = "Windows cannot replace an open file, so close the programs that have it open."
        message = f"Cannot write {path}: {cause}. Nothing was changed."
        raise refusal(message, "unwritable", hint) from error


@contextmanager
def database_draft(path: Path) -> Iterator[Path]:
    """A private file that takes the database's place if the block succeeds."""
    connection.check_sqlite()
    with writing_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafting(path) as draft:
            yield draft
            # SQLite would apply the old file's journal to the new one. The old file gets it
            # first, in case the rename fails.
            connection.roll_back(path)
            for suffix in ("-journal", "-wal", "-shm"):
                sidecar(path, suffix).unlink(missing_ok=True)


def check_replaceable(path: Path, force: bool) -> None:
    """Refuse to replace a file that holds anything that ingest would not make again."""
    with writing_errors(path):
        if path.exists() and not path.is_file():
            kind = "a folder" if path.is_dir() else "not a regular file"
            hint = Message("Give {} a file's path or a name.", Option("db"))
            raise refusal(f"{path} is {kind}.", "foreign", hint)
        check_writable(path)
    with connection.reading_errors(path):
        if force or not path.exists() or not path.stat().st_size:
            return
        if not connection.is_ours(path):
            raise refusal(f"{path} exists and is not a ladderdb database.", "foreign", _FORCE)
        _check_idle(path)
        if added := additions(path, connection.revision_of(path)):
            raise refusal(
                f"{path} holds your own {', '.join(map(str, added))}.", "would_lose_data", _FORCE
            )


def _check_idle(path: Path) -> None:
    """Refuse a database with changes that another program has yet to finish."""
    if not os.access(path.resolve().parent, os.W_OK):
        return  # no journal can be removed, and the draft will fail for the true reason
    connection.roll_back(path)  # which also folds in the write-ahead log of one that has died
    for suffix in ("-journal", "-wal"):
        if has_sidecar(path, suffix):
            name = sidecar(path, suffix).name
            cause = f"Another program has unfinished changes to {path}, in {name}."
            raise refusal(cause, "locked", "Close that program first.")
