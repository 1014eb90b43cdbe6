"""Which database is meant, and where it is."""

import os
import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Literal

from ladderdb.core import bundled
from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.store import older_formats
from ladderdb.store.lexicon import Lexicon

Location = str | os.PathLike[str] | None
# The bundled list that a command is made for, if it is not content with any.
Preference = Literal["english", "web2"] | None

DEFAULT = "default"


def chosen_location(db: Location, preferred: Preference = None) -> str | os.PathLike[str]:
    """The name or path of the list that answers.

    Unless another is named, it is the one that was last ingested as `default`. Until there is one,
    it is the preferred list, or else english. Whatever prefers english uses web2 only if told to.
    """
    if (named := named_location(db)) != DEFAULT:
        return named
    ingested = path_of(DEFAULT)
    if not os.path.lexists(ingested):  # a broken link is an error, and no cause to change lists
        return preferred or bundled.ENGLISH
    if preferred == bundled.ENGLISH and not is_chosen(db) and _holds_web2(ingested):
        return bundled.ENGLISH
    return DEFAULT


def stand_in_for(path: Path) -> Path | None:
    """The file that has taken the default list's edits, if this is to be the first default list."""
    if os.path.lexists(path) or path != path_of(DEFAULT):
        return None
    return path_of(bundled.ENGLISH)


def _holds_web2(path: Path) -> bool:
    with closing(Lexicon(path)) as lexicon:
        return lexicon.meta.get("sha256") == bundled.WEB2_SHA256


def is_outdated(location: Location, meta: Mapping[str, str]) -> bool:
    """Whether a bundled list's name, or `default`, leads to an older edition of that list."""
    held, edition = meta.get("source"), meta.get("edition", "0")
    if not bundled.list_named(held) or location not in (held, DEFAULT):
        return False
    is_earlier = edition.isdecimal() and int(edition) < bundled.edition()
    return is_earlier and not older_formats.own_sources(meta)


def named_location(db: Location) -> str | os.PathLike[str]:
    """The name or path that the user gave, or else `default`. It is where ingest writes."""
    return (os.environ.get("LADDERDB_DB") or DEFAULT) if db is None else db


def is_chosen(db: Location) -> bool:
    """Whether the user has named a database, by an argument or in the environment."""
    return db is not None or bool(os.environ.get("LADDERDB_DB"))


def _expanded(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111  (Path's raises on ~nobody)


def ignored_data_home() -> str:
    """XDG_DATA_HOME if it is a relative path, which the XDG standard says to ignore."""
    home = os.environ.get("XDG_DATA_HOME", "").strip()
    return "" if Path(home).is_absolute() or home.startswith("~") else home


def data_folder() -> Path:
    """Where named databases live."""
    # platformdirs ignores XDG_DATA_HOME on Windows, and on macOS in older releases. On Linux it
    # would add a fifteenth to a query's time, to give the folder that the XDG standard fixes.
    default = "~/.local/share" if sys.platform == "linux" else ""
    given = "" if ignored_data_home() else os.environ.get("XDG_DATA_HOME", "").strip()
    if home := given or default:
        return _expanded(home) / "ladderdb"
    import platformdirs

    return platformdirs.user_data_path("ladderdb", appauthor=False)


@checked
def database_path(db: Location = None) -> Path:
    """The file that `ladderdb.open` reads. None means $LADDERDB_DB, or else the default list."""
    return path_of(chosen_location(db))


def path_of(db: str | os.PathLike[str]) -> Path:
    """The file of a name or a path. A string with no separator and no suffix is a name."""
    if "\0" in os.fspath(db):
        raise InputError(f"No file can be called {quoted(db)}.", parameter="db")
    if not isinstance(db, str) or any(mark in db for mark in (".", "/", os.sep)):
        return _expanded(db)
    if not db.strip():
        hint = "Give a name such as 'modern', or a path."
        raise InputError("The database name is empty.", parameter="db", hint=hint)
    return data_folder() / f"{db}.db"
