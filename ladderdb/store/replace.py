"""Putting a new database in place of an old one, without losing anything."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from ladderdb.core.errors import DatabaseError
from ladderdb.files.writing import drafting
from ladderdb.store import connection, schema

_FORCE = "Choose another --db, or add --force to replace it."


@contextmanager
def database_draft(path: Path) -> Iterator[Path]:
    """A private file that takes the database's place if the block succeeds."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafting(path) as draft:
            yield draft
            # SQLite would apply the old file's journal to the new one.
            for suffix in ("-journal", "-wal", "-shm"):
                _sidecar(path, suffix).unlink(missing_ok=True)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        raise DatabaseError(
            f"Cannot write {path}: {cause}. Nothing was changed;"
            " check the free space and the folder's permissions."
        ) from error


def _sidecar(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")


def check_idle(path: Path) -> None:
    """Refuse a database with changes that another program has yet to finish."""
    for suffix in ("-journal", "-wal"):
        sidecar = _sidecar(path, suffix)
        if sidecar.exists() and sidecar.stat().st_size:
            raise DatabaseError(
                f"Another program has unfinished changes to {path}, in {sidecar.name}."
                " Close that program first."
            )


def check_replaceable(path: Path, force: bool) -> None:
    """Refuse to replace a file that holds anything that ingest would not make again."""
    with connection.explained(path):
        if path.exists() and not path.is_file():
            kind = "a folder" if path.is_dir() else "not a regular file"
            raise DatabaseError(f"{path} is {kind}. Give --db a file's path or a name.")
        if force or not path.exists() or not path.stat().st_size:
            return
        if not connection.is_ours(path):
            raise DatabaseError(f"{path} exists and is not a ladderdb database. {_FORCE}")
        check_idle(path)
        connection.revision_of(path)
        if added := _additions(path):
            raise DatabaseError(f"{path} holds your own {', '.join(added)}. {_FORCE}")


def _additions(path: Path) -> list[str]:
    """The tables, views, indexes, triggers and columns that are not ladderdb's."""
    tables = schema.metadata.tables
    ours = {"alembic_version", *tables, *schema.VIEWS}
    ours.update(str(index.name) for table in tables.values() for index in table.indexes)
    with closing(connection.connect(path)) as database:
        objects = database.execute(
            "SELECT type, name FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'"
        )
        added = [f"{kind} {name!r}" for kind, name in objects if name not in ours]
        for name, table in tables.items():
            columns = database.execute("SELECT name FROM pragma_table_info(?)", (name,))
            added += [f"column '{name}.{c}'" for (c,) in columns if c not in table.columns]
    return added
