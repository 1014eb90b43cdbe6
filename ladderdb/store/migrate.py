"""Bringing an older database up to date."""

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Engine

from ladderdb.core import bundled
from ladderdb.core.arguments import checked
from ladderdb.files.writing import check_writable
from ladderdb.store import connection, schema
from ladderdb.store.location import Location, database_path
from ladderdb.store.replace import additions, writing_errors


@checked
def upgrade(db: Location = None) -> bool:
    """Migrate the database in one transaction. False if it was already up to date.

    Working in place, under SQLite's locks, keeps whatever other programs write meanwhile.
    """
    path = database_path(db)
    if (revision := connection.revision_of(path)) == connection.REVISION:
        return False
    for name, yours in additions(path, revision).items():
        if name.lower() in schema.names(connection.REVISION):
            cause = f"The upgrade needs the name of your own {yours} in {path}."
            raise connection.refusal(cause, "would_lose_data", "Rename yours, and try again.")
    with writing_errors(path):
        check_writable(path)
        try:
            migrate(schema.writing_engine(path))
        except CommandError as error:
            cause = f"Cannot upgrade {path}: {error}. Nothing was changed."
            raise connection.refusal(cause, "damaged") from error
    return True


def migrate(engine: Engine) -> None:
    """Run every revision that the database lacks, or none."""
    config = Config()
    config.set_main_option("script_location", str(bundled.folder("migrations")).replace("%", "%%"))
    with engine.begin() as database:
        database.exec_driver_sql("BEGIN IMMEDIATE")  # sqlite3 would begin none for a new table
        config.attributes["connection"] = database
        command.upgrade(config, "head")
