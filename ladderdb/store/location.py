"""From a database's name to its path."""

import os
import sys
from pathlib import Path

from ladderdb.core import bundled
from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted

Location = str | os.PathLike[str] | None

_BUILT_ON_FIRST_USE = {"default": bundled.DEFAULT_LIST} | {name: name for name in bundled.LISTS}


def chosen_location(db: Location) -> str | os.PathLike[str]:
    """The name or path that is meant, which None leaves to the environment."""
    return (os.environ.get("LADDERDB_DB") or "default") if db is None else db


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
    """The file that a name or path stands for. None means $LADDERDB_DB, or else `default`.

    A string with no separator and no suffix is a name in the user's data folder.
    """
    db = chosen_location(db)
    if "\0" in os.fspath(db):
        raise InputError(f"No file can be called {quoted(db)}.", parameter="db")
    if not isinstance(db, str) or any(mark in db for mark in (".", "/", os.sep)):
        return _expanded(db)
    if not db.strip():
        hint = "Give a name such as 'modern', or a path."
        raise InputError("The database name is empty.", parameter="db", hint=hint)
    return data_folder() / f"{db}.db"


def first_use_list(db: Location) -> str | None:
    """The bundled list to build this database from if it is missing, if its name has one."""
    db = chosen_location(db)
    return _BUILT_ON_FIRST_USE.get(db) if isinstance(db, str) else None
