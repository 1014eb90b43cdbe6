"""Which list a database holds, for an ingest that is about to replace it."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ladderdb.core.errors import DatabaseError
from ladderdb.files.sqlite_file import connect
from ladderdb.store import connection, older_formats


class HeldList(NamedTuple):
    """The names of all its sources as one text, and of those that are not bundled lists."""

    name: str
    own_sources: list[str]


_UNKNOWN = HeldList("an unknown source", ["an unknown source"])


def held_list(path: Path) -> HeldList | None:
    """The list in a file, or None if the file is missing or is not a ladderdb database."""
    try:
        if not connection.is_ours(path):
            return None
        with connection.reading_errors(path), closing(connect(path)) as database:
            meta = dict(connection.execute(database, path, "SELECT key, value FROM meta"))
        return HeldList(meta["source"], older_formats.own_sources(meta))
    except (DatabaseError, LookupError, TypeError, ValueError):
        return _UNKNOWN  # it is damaged, and can still be replaced
