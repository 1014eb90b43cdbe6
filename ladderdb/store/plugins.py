"""The plug-in that gives Datasette and sqlite-utils the SQL functions. Only they import it."""

import sqlite3
from contextlib import suppress

from pluggy import HookimplMarker  # both tools depend on it

from ladderdb.core.errors import DatabaseError
from ladderdb.store.functions import add_functions


@HookimplMarker("datasette")
@HookimplMarker("sqlite_utils")
def prepare_connection(conn: sqlite3.Connection) -> None:
    """The tools call this for every database, so what is wrong with one is left to them to tell."""
    with suppress(conn.Error, DatabaseError, UnicodeError):
        add_functions(conn)
