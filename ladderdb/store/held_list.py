"""Which list a database holds, for an ingest that is about to replace it."""

import hashlib
import json
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ladderdb.core import bundled
from ladderdb.core.errors import DatabaseError
from ladderdb.files.sqlite_file import connect
from ladderdb.store import connection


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
        return HeldList(meta["source"], _own_sources(meta))
    except (DatabaseError, LookupError, TypeError, ValueError):
        return _UNKNOWN  # it is damaged, and can still be replaced


def _own_sources(meta: dict[str, str]) -> list[str]:
    """A user's file may have a bundled list's name, so those lists are told by their contents."""
    modern = hashlib.sha256(bundled.list_path("modern").read_bytes()).hexdigest()
    names = [
        source["name"]
        for source in json.loads(meta["sources"])
        if source["sha256"] not in (bundled.WEB2_SHA256, modern)
    ]
    # The contents of english change with each release, but no other list gives a plain graph.
    if meta.get("graph") == "plain":
        names.remove(bundled.ENGLISH)
    return names
