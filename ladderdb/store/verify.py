"""Finding out whether a database is damaged, which a query may only stumble on."""

from ladderdb.files.sqlite_file import quoted_name
from ladderdb.store.connection import damaged
from ladderdb.store.lexicon import Lexicon

# SQLite checks its own structure, but not that a value has the type that its column declares.
_WRONG_TYPE = "typeof({name}) NOT IN ('null', '{kind}')"
_TABLES = ("words", "entries", "patterns", "length_stats")


def verify(lexicon: Lexicon) -> None:
    """Read the whole file, and raise a DatabaseError if it is damaged.

    >>> db.verify()
    """
    [(verdict,)] = lexicon.rows("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise damaged(lexicon.path, verdict.splitlines()[-1])
    for table in _TABLES:
        columns = lexicon.rows(
            '''SELECT name, type FROM pragma_table_info(:table, 'main') WHERE "notnull"''',
            table=table,
        )
        faults = (
            _WRONG_TYPE.format(name=quoted_name(name), kind="text" if kind == "TEXT" else "integer")
            for name, kind in columns
            if kind in ("TEXT", "INTEGER", "BOOLEAN")
        )
        if lexicon.rows(f"SELECT 1 FROM main.{table} WHERE {' OR '.join(faults) or 1} LIMIT 1"):
            raise damaged(lexicon.path, f"its table {table} has a value of the wrong type")
