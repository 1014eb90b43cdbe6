"""What a user has added to a database, and keeping it as it is through an upgrade."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ladderdb.files.sqlite_file import connect, error_code, quoted_name
from ladderdb.store import connection, schema


@dataclass(frozen=True)
class Addition:
    """A table, view, index, trigger or column that is not ladderdb's. A column has no `sql`."""

    kind: str
    name: str
    sql: str = ""

    def __str__(self) -> str:
        return f"{self.kind} {self.name!r}"

    @property
    def is_virtual(self) -> bool:
        """Whether it is a virtual table. SQLite stores these words in capitals."""
        return self.sql.startswith("CREATE VIRTUAL TABLE")


def additions(path: Path, revision: str) -> list[Addition]:
    """All that a user has added to a file of some revision."""
    ours = schema.names(revision)
    with connection.reading_errors(path), closing(connect(path)) as database:
        return _added_objects(database, ours) + _added_columns(database, ours)


def _added_objects(database: sqlite3.Connection, ours: set[str]) -> list[Addition]:
    """In the order of their making, which decides the order in which triggers fire."""
    rows = database.execute(
        "SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
    )
    # Triggers' names are apart, so a user's trigger may share its name with one of our tables.
    return [
        Addition(kind, name, sql)
        for kind, name, sql in rows
        if name not in (schema.TRIGGERS if kind == "trigger" else ours)
    ]


def _added_columns(database: sqlite3.Connection, ours: set[str]) -> list[Addition]:
    names = [
        f"{table}.{column}"
        for table in sorted(ours & schema.metadata.tables.keys())
        for (column,) in database.execute("SELECT name FROM pragma_table_info(?)", (table,))
    ]
    return [Addition("column", name) for name in names if name not in ours]


@contextmanager
def keeping_additions(database: sqlite3.Connection) -> Iterator[None]:
    """Shield a user's triggers, views and indexes from the block's migrations.

    Triggers are dropped meanwhile, so that none fires. So are views, which would stop a revision
    from rebuilding a table. Indexes stay, and are made again only if a rebuild lost them.

    Call it inside a transaction, whose rollback puts everything back if the block fails.
    """
    ours = schema.names(connection.REVISION)
    before = _added_objects(database, ours)
    working_views = [one for one in before if one.kind == "view" and not view_fault(database, one)]
    for addition in reversed(before):
        if addition.kind in ("trigger", "view"):
            _drop(database, addition)
    yield
    untouched = set(_added_objects(database, ours))
    for addition in before:
        if addition.kind != "table" and addition not in untouched:
            _drop(database, addition)  # Alembic may have made a near copy of an index
            database.execute(addition.sql)
    for view in working_views:
        if fault := view_fault(database, view):
            cause = f"The upgrade would break your own {view} ({fault}). Nothing was changed."
            hint = "Name each of its columns in full, as in words.word, and try again."
            raise connection.refusal(cause, "would_lose_data", hint)


def _drop(database: sqlite3.Connection, addition: Addition) -> None:
    database.execute(f"DROP {addition.kind} IF EXISTS {quoted_name(addition.name)}")


def view_fault(database: sqlite3.Connection, view: Addition) -> str | None:
    """Why a view cannot be read, as when a new column makes one of its names ambiguous."""
    try:
        database.execute(f"SELECT * FROM {quoted_name(view.name)} LIMIT 0").fetchall()
    except sqlite3.OperationalError as error:
        if error_code(error) != sqlite3.SQLITE_ERROR:
            raise
        return str(error)
    return None
