"""Rebuilding a bundled list's database when the package has a newer edition, if nothing is lost."""

import json
import os
from collections.abc import Mapping
from contextlib import closing, suppress
from contextvars import Context
from functools import partial
from pathlib import Path

from ladderdb.core import bundled
from ladderdb.core.budget import Progress
from ladderdb.core.errors import DatabaseError
from ladderdb.core.messages import Call, Message
from ladderdb.files.writing import check_writable
from ladderdb.store import older_formats
from ladderdb.store.connection import refusal
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.write_lock import check_idle

# The options that ingest records for a bundled list although the user gave none.
_IMPLIED = {
    bundled.ENGLISH: {"spelling", "squash", "fold_accents"},
    bundled.MODERN: {"spelling", "fold_accents"},
    bundled.WEB2: {"spelling"},
}


def rebuild_if_safe(path: Path, meta: Mapping[str, str], progress: Progress | None) -> str | None:
    """Rebuild an outdated database or leave it as it is, and give any note for the user."""
    name = meta["source"]
    if _has_own_options(meta) or not _is_writable(path) or _was_left(path):
        return None
    try:
        check_idle(path)
        # In a context of its own, since the command has already noted the file as its input.
        Context().run(_rebuild, name, path, meta, progress)
    except DatabaseError as error:
        if error.code in ("locked", "conflict"):
            return None  # the next command tries again
        with suppress(OSError):
            _marker(path).write_text(_state(path), encoding="utf-8")
        return Message(
            "This ladderdb has a newer edition of {}, but the database was left as it is. {}",
            name,
            error.cause,
        )
    with suppress(OSError):
        _marker(path).unlink()
    return f"Rebuilt {path}, because this ladderdb has a newer edition of {name}."


def _rebuild(name: str, path: Path, meta: Mapping[str, str], progress: Progress | None) -> None:
    check = partial(_check_nothing_is_lost, path, meta)
    check()
    from ladderdb.ingest.pipeline import rebuild

    rebuild(name, path, check, progress)


def _has_own_options(meta: Mapping[str, str]) -> bool:
    given = {option for option, value in json.loads(meta["options"]).items() if value}
    return not given <= _IMPLIED[meta["source"]]


def _is_writable(path: Path) -> bool:
    try:
        check_writable(path)
    except OSError:
        return False
    return os.access(path.resolve().parent, os.W_OK)


def _check_nothing_is_lost(path: Path, meta: Mapping[str, str]) -> None:
    """Refuse to lose what an ingest may drop only because the user asked for it."""
    with closing(Lexicon(path)) as lexicon:
        if any(lexicon.meta.get(key) != meta.get(key) for key in ("sha256", "options", "edition")):
            raise refusal(f"{path} was built again meanwhile.", "conflict")
        if lexicon.rows("SELECT 1 FROM word_facts LIMIT 1"):
            lost = "the results of analyse"
        elif older_formats.was_changed_by_hand(meta, lexicon.rows):
            lost = "any changes that were made to its words in SQL"
        else:
            return
    again = Call("ingest_list", meta["source"], db=str(path))
    cause = Message("A rebuild would lose {}. To rebuild it anyway: {}", lost, again)
    raise refusal(cause, "would_lose_data")


def _marker(path: Path) -> Path:
    """It records a refusal, so that later commands neither spend the time nor repeat the note."""
    return path.with_name(f".{path.name}.left")


def _state(path: Path) -> str:
    status = path.stat()
    return f"{bundled.edition()} {status.st_mtime_ns} {status.st_size}"


def _was_left(path: Path) -> bool:
    try:
        return _marker(path).read_bytes() == _state(path).encode()
    except OSError:
        return False
