"""Putting a new database in place of an old one, without losing anything."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, count
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from ladderdb.core.errors import DatabaseError
from ladderdb.core.messages import Message, Option, remedies
from ladderdb.files.sqlite_file import sidecar
from ladderdb.files.writing import check_writable, drafting
from ladderdb.store import connection
from ladderdb.store.carry_over import carry_over
from ladderdb.store.connection import refusal
from ladderdb.store.obstacles import Obstacles, obstacles
from ladderdb.store.write_lock import check_idle, write_lock

_FORCE = remedies(
    Message("choose another {}", Option("db")),
    Message("add {} to replace it and keep the old file beside it", Option("force", True)),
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
    """Refuse to replace a file that is in use, or that holds what the new one could not."""
    with writing_errors(path):
        if path.exists() and not path.is_file():
            kind = "a folder" if path.is_dir() else "not a regular file"
            hint = Message("Give {} a file's path or a name.", Option("db"))
            raise refusal(f"{path} is {kind}.", "foreign", hint)
        check_writable(path)
    with connection.reading_errors(path):
        if force or not _holds_anything(path):
            return
        _check_ours(path)
        check_idle(path)
        _refuse_any(path, obstacles(path))


def _holds_anything(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _check_ours(path: Path) -> None:
    if not connection.is_ours(path):
        raise refusal(f"{path} exists and is not a ladderdb database.", "foreign", _FORCE)


def _refuse_any(path: Path, left: Obstacles) -> None:
    if left:
        named = ", ".join(f"{addition} ({why})" for addition, why in left.items())
        cause = f"{path} holds your own {named}, which ingest cannot carry over."
        raise refusal(cause, "would_lose_data", _FORCE)


class Replacement(ExitStack):
    """The old file's part in an ingest. Enter it before `database_draft`, so that it ends last.

    If `force` overrules a refusal, `old_file` is where the old file is kept, and `left_behind`
    names the additions that are only there.
    """

    def __init__(self, path: Path, force: bool) -> None:
        super().__init__()
        self._path, self._force = path, force
        self.old_file: Path | None = None
        self.left_behind: tuple[str, ...] = ()

    def lock(self) -> None:
        """Let nobody change the old file from now on."""
        if _holds_anything(self._path):
            self.enter_context(write_lock(self._path))

    def hand_over(self, draft: Path) -> None:
        """Give the draft the user's additions. Their triggers would fire on any later write."""
        if not _holds_anything(self._path):
            return
        try:
            _check_ours(self._path)
            left = carry_over(self._path, draft)
            self.left_behind = tuple(map(str, left))
            _refuse_any(self._path, left)
        except DatabaseError:
            if not self._force:
                raise
            self.old_file = self.enter_context(_keeping(self._path.resolve()))


@contextmanager
def _keeping(path: Path) -> Iterator[Path]:
    """A second name for a file that the block replaces. If the block fails, it has only its own."""
    labels = chain(["old"], (f"old-{number}" for number in count(2)))
    names = (path.with_stem(f"{path.stem}-{label}") for label in labels)
    kept = next(name for name in names if not os.path.lexists(name))
    try:
        kept.hardlink_to(path)
    except OSError:
        path.rename(kept)  # some file systems have no links
    try:
        yield kept
    except BaseException:
        if not path.exists():
            kept.rename(path)
        elif kept.samefile(path):
            kept.unlink()
        raise
