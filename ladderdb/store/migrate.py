"""Changing a database in place, which first brings an older one up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from sqlalchemy import Connection

from ladderdb.core import bundled
from ladderdb.core.arguments import checked
from ladderdb.files.writing import check_writable
from ladderdb.store import connection, schema
from ladderdb.store.additions import additions, keeping_additions
from ladderdb.store.location import Location, database_path
from ladderdb.store.replace import writing_errors


@checked
def upgrade(db: Location = None) -> bool:
    """Migrate the database in one transaction. False if it was already up to date."""
    path = database_path(db)
    if connection.revision_of(path) == connection.REVISION:
        return False
    with changing(path):
        return True


def check_changeable(path: Path) -> None:
    """Refuse a file that cannot be written, or whose upgrade needs one of the user's names."""
    revision, needed = connection.revision_of(path), schema.names(connection.REVISION)
    for yours in additions(path, revision):
        if yours.kind != "trigger" and yours.name.lower() in needed:  # triggers' names are apart
            cause = f"The upgrade needs the name of your own {yours} in {path}."
            raise connection.refusal(cause, "would_lose_data", "Rename yours, and try again.")
    with writing_errors(path):
        check_writable(path)


@contextmanager
def changing(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction on the database, in the current format. If it fails, nothing is changed.

    Working in place, under SQLite's locks, keeps whatever other programs write meanwhile.
    """
    check_changeable(path)
    is_older = connection.revision_of(path) < connection.REVISION
    with writing_errors(path):
        try:
            with schema.writing_engine(path).begin() as database:
                # Where a build enforces them, a rebuilt table would cascade into a user's own.
                database.exec_driver_sql("PRAGMA foreign_keys = OFF")
                # With the changes held in memory, readers are shut out only during the commit.
                database.exec_driver_sql("PRAGMA cache_spill = OFF")
                database.exec_driver_sql("BEGIN IMMEDIATE")  # sqlite3 begins none for a new table
                if is_older:
                    migrate(database)
                yield _driver(database)
        finally:
            # A failed write leaves its journal to the next reader, who may not be allowed to write.
            connection.roll_back(path)


def migrate(database: Connection) -> None:
    """Run every revision that the database lacks, and leave a user's additions alone."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": database})
    config.set_main_option("script_location", str(bundled.folder("migrations")).replace("%", "%%"))
    try:
        with keeping_additions(_driver(database)):
            command.upgrade(config, "head")
    except CommandError as error:
        cause = f"Cannot upgrade the database: {error}. Nothing was changed."
        raise connection.refusal(cause, "damaged") from error


def _driver(database: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, database.connection.driver_connection)
