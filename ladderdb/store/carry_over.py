"""Copying a user's own tables, indexes, views and triggers into a new database."""

import re
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from ladderdb.files.sqlite_file import connect, error_code, quoted_name, uri
from ladderdb.store import connection, schema
from ladderdb.store.additions import Addition, additions, view_fault
from ladderdb.store.obstacles import Obstacles, obstacles

# Any other error, such as a full disk, is no fault of the addition.
_ITS_OWN_FAULT = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_CORRUPT)
_ROWID_NAMES = ("rowid", "_rowid_", "oid")
_FULL_TEXT_PARTS = ("data", "idx", "docsize", "config", "segments", "segdir", "stat")


def carry_over(old: Path, draft: Path) -> Obstacles:
    """Copy all that can be copied rightly, and give the rest."""
    left = obstacles(old)
    parts = {f"{one.name}_{part}" for one in left if one.is_virtual for part in _FULL_TEXT_PARTS}
    added = additions(old, connection.revision_of(old))
    wanted = [one for one in added if one not in left and one.name not in parts]

    def of_kind(kind: str) -> list[Addition]:
        return [one for one in wanted if one.kind == kind]

    with closing(connect(old)) as before, closing(_open_draft(draft)) as new:
        (version,) = before.execute("PRAGMA user_version").fetchone()
        new.execute(f"PRAGMA user_version = {version}")
        new.execute("ATTACH ? AS old", (f"{uri(old)}?mode=ro",))
        left |= _each(new, _copy_table, [one for one in of_kind("table") if not one.is_virtual])
        left |= _each(new, _declare, [one for one in of_kind("table") if one.is_virtual])

    # A new connection reads the virtual tables' declarations.
    with closing(connect(old)) as before, closing(_open_draft(draft)) as new:
        left |= _each(new, _create, of_kind("index") + of_kind("view"))
        for view in of_kind("view"):
            if (fault := view_fault(new, view)) and not view_fault(before, view):
                left[view] = fault
                new.execute(f"DROP VIEW IF EXISTS {quoted_name(view.name)}")
        # Triggers come last, so that none fires.
        left |= _triggers_that_need(left, of_kind("trigger"))
        left |= _each(new, _create, [one for one in of_kind("trigger") if one not in left])
    return left


def _open_draft(draft: Path) -> sqlite3.Connection:
    """One step can be undone, a large index may be sorted on disk, and rows go in unjudged."""
    database = schema.open_draft(draft)
    database.executescript(
        "PRAGMA journal_mode = MEMORY; PRAGMA temp_store = DEFAULT;"
        " PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON;"
    )
    return database


def _each(
    new: sqlite3.Connection,
    copy: Callable[[sqlite3.Connection, Addition], None],
    some: Iterable[Addition],
) -> Obstacles:
    """Copy each addition whole or not at all, and give those that SQLite refuses."""
    refused = {}
    for addition in some:
        try:
            with new:
                new.execute("BEGIN")
                copy(new, addition)
        except sqlite3.Error as error:
            if error_code(error) not in _ITS_OWN_FAULT:
                raise
            refused[addition] = str(error)
    return refused


def _create(new: sqlite3.Connection, addition: Addition) -> None:
    new.execute(addition.sql)


def _copy_table(new: sqlite3.Connection, table: Addition) -> None:
    _create(new, table)
    name, columns = quoted_name(table.name), ", ".join(_stored_columns(new, table.name))
    new.execute(f"INSERT OR ABORT INTO main.{name} ({columns}) SELECT {columns} FROM old.{name}")
    counters = "SELECT 1 FROM main.sqlite_master WHERE name = 'sqlite_sequence'"
    if new.execute(counters).fetchall():  # AUTOINCREMENT remembers the ids of deleted rows too
        new.execute("DELETE FROM main.sqlite_sequence WHERE name = ?", (table.name,))
        new.execute(
            "INSERT INTO main.sqlite_sequence SELECT * FROM old.sqlite_sequence WHERE name = ?",
            (table.name,),
        )


def _stored_columns(new: sqlite3.Connection, table: str) -> list[str]:
    """The rowid, if the table has one, and every column that is not generated."""
    rows = new.execute(
        "SELECT name, hidden FROM pragma_table_xinfo(?, 'main')", (table,)
    ).fetchall()
    columns = [quoted_name(name) for name, generated in rows if not generated]
    taken = {name.lower() for name, _ in rows}
    rowid = next((name for name in _ROWID_NAMES if name not in taken), None)
    if rowid is None:
        return columns
    try:
        new.execute(f"SELECT {rowid} FROM main.{quoted_name(table)}").fetchall()
    except sqlite3.OperationalError:  # it is WITHOUT ROWID
        return columns
    return [rowid, *columns]


def _declare(new: sqlite3.Connection, table: Addition) -> None:
    """Enter a virtual table in the schema, as SQLite's own dump does.

    Its contents are in ordinary tables, so it is copied whole even if we lack its extension.
    """
    new.execute("PRAGMA writable_schema = ON")
    new.execute(
        "INSERT INTO main.sqlite_master VALUES ('table', ?, ?, 0, ?)",
        (table.name, table.name, table.sql),
    )
    new.execute("PRAGMA writable_schema = OFF")


def _triggers_that_need(left: Obstacles, triggers: list[Addition]) -> Obstacles:
    """SQLite would accept them, and then fail every write that fires one."""
    found = {}
    for missing in left:
        name = missing.name.partition(".")[2] if missing.kind == "column" else missing.name
        for trigger in triggers:
            if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", trigger.sql, re.IGNORECASE):
                found[trigger] = f"it needs the {missing}"
    return found
