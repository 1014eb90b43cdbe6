"""Bringing an older database up to date."""

import shutil
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from ladderdb.core import bundled
from ladderdb.core.errors import DatabaseError
from ladderdb.store import connection, schema
from ladderdb.store.location import Location, database_path
from ladderdb.store.replace import check_idle, database_draft


def upgrade(db: Location = None) -> bool:
    """Migrate a copy of the database and swap it in. False if it was already up to date."""
    path = database_path(db)
    if connection.revision_of(path) == connection.REVISION:
        return False
    check_idle(path)
    with database_draft(path) as draft:
        shutil.copyfile(path, draft)
        try:
            migrate(draft)
        except CommandError as error:
            raise DatabaseError(f"Cannot upgrade {path}: {error}. Nothing was changed.") from error
        check_idle(path)
    return True


def migrate(path: Path) -> None:
    """Run every revision that the file lacks, in place."""
    config = Config()
    config.set_main_option("script_location", str(bundled.folder("migrations")).replace("%", "%%"))
    with schema.draft_engine(path).begin() as database:
        config.attributes["connection"] = database
        command.upgrade(config, "head")
