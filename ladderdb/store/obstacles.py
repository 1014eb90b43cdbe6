"""Which of a user's additions would be wrong in a database with other words."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from ladderdb.files.sqlite_file import connect, quoted_name
from ladderdb.store import connection, schema
from ladderdb.store.additions import Addition, additions

# Each addition that cannot be carried over, and why.
Obstacles = dict[Addition, str]

# Every ingest numbers these rows afresh.
_NUMBERED = {"words": "id", "senses": "id", "entries": "position"}
_USUAL_REFERENCES = {"word_id": "words.id", "sense_id": "senses.id"}
_FULL_TEXT_CONTENT = re.compile(
    r"""\bUSING\s+fts\d\b.*\bcontent\s*=\s*(?:["'`\[]([^"'`\]]*)|(\w+))""",
    re.IGNORECASE | re.DOTALL,
)


def obstacles(path: Path) -> Obstacles:
    """Those that are known before the new database is built."""
    revision = connection.revision_of(path)
    ours, needed = schema.names(revision), schema.names(connection.REVISION)
    found = {}
    with connection.reading_errors(path), closing(connect(path)) as database:
        for addition in additions(path, revision):
            if addition.kind == "column":
                found[addition] = "it is on one of ladderdb's tables"
            elif addition.kind != "trigger" and addition.name.lower() in needed:
                found[addition] = "ladderdb now needs its name"
            elif addition.kind == "table" and (why := _dependence(database, addition, ours)):
                found[addition] = why
    return found


def _dependence(database: sqlite3.Connection, table: Addition, ours: set[str]) -> str | None:
    """How a table depends on the numbers of our rows, if it does."""
    if table.is_virtual:
        content = _FULL_TEXT_CONTENT.search(table.sql)
        indexed = content and _tables_behind(database, content[1] or content[2]) & ours
        return f"it indexes the rows of {min(indexed)}, which change" if indexed else None
    target = _numbers_referred_to(database, table.name, ours)
    return f"it refers to {target}, which changes" if target else None


def _numbers_referred_to(database: sqlite3.Connection, table: str, ours: set[str]) -> str | None:
    """A reference may be declared, or be plain from a column's name and its numbers."""
    keys = database.execute(
        'SELECT lower("from"), lower("table"), lower("to") FROM pragma_foreign_key_list(?)',
        (table,),
    ).fetchall()
    for _, parent, key in keys:
        if parent in ours and parent in _NUMBERED and key in (None, _NUMBERED[parent]):
            return f"{parent}.{_NUMBERED[parent]}"
    declared = {column for column, parent, _ in keys if parent not in ours}
    columns = database.execute("SELECT lower(name) FROM pragma_table_info(?)", (table,)).fetchall()
    for (column,) in columns:
        if column in _USUAL_REFERENCES and column not in declared:
            numbers = f"SELECT 1 FROM {quoted_name(table)} WHERE {column} GLOB '[0-9]*' LIMIT 1"
            if database.execute(numbers).fetchall():
                return _USUAL_REFERENCES[column]
    return None


def _tables_behind(database: sqlite3.Connection, name: str | None) -> set[str]:
    """A table, or a view with all that it reads."""
    found = set()

    def note_read(action: int, table: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_READ and table:
            found.add(table.lower())
        return sqlite3.SQLITE_OK

    if name:
        database.set_authorizer(note_read)
        try:
            database.execute(f"SELECT * FROM {quoted_name(name)} LIMIT 0")
        except sqlite3.OperationalError:
            found.add(name.lower())  # it needs a function that only the user's program has
        database.set_authorizer(None)
    return found
