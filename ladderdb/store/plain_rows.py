"""Reading through a connection that someone else has set up."""

import sqlite3
from typing import Any

from ladderdb.store.connection import Values


def plain_rows(database: sqlite3.Connection, sql: str, values: Values = ()) -> list[Any]:
    """A query's rows as tuples with ordinary text, whatever factories the connection has."""
    cursor = database.cursor()
    cursor.row_factory = None
    owners_factory, database.text_factory = database.text_factory, str
    try:
        return cursor.execute(sql, values).fetchall()
    finally:
        database.text_factory = owners_factory
