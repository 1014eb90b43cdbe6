"""The files that hold a day's games. An upgrade never rewrites them, so their form must stay."""

import base64
import hashlib
import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date
from itertools import cycle
from pathlib import Path
from typing import Any

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, printable
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.declaration import GameKind
from ladderdb.puzzles.document import Document, Game

_FORMAT = 1

# The bytes of each file, by its path in the site.
Files = dict[str, bytes]
# Each game's puzzles by day.
Published = dict[str, dict[date, Document]]


def day_name(day: date, game: str) -> str:
    """The path in a site of one day's game.

    >>> day_name(date(2027, 1, 1), "ladder")
    'days/2027-01-01-ladder.json'
    """
    return f"days/{day}-{game}.json"


def files_of(kind: GameKind, day: date, game: Game, *, replaces_one: bool) -> Files:
    """A day's file, and the file of its words if other days have the same ones."""
    files: Files = {}
    content: dict[str, object] = {"puzzle": game.puzzle}
    if kind.shares_words:
        words = _compact(list(game.words))
        words_name = f"words/{hashlib.sha256(words).hexdigest()[:16]}.json"
        files[words_name], content["words_file"] = words, words_name
    else:
        content["words"] = list(game.words)
    if replaces_one:
        # A browser saves moves under the edition, so those of the old puzzle never meet the new.
        content["edition"] = hashlib.sha256(_compact(kind.identity(game.puzzle))).hexdigest()[:8]
    return files | day_file(day, kind.name, content)


def day_file(day: date, game: str, content: Mapping[str, object]) -> Files:
    """The one file that has this content."""
    name = day_name(day, game)
    return {name: _compact({"format": _FORMAT, "sealed": sealed(content, Path(name).stem)})}


def days_with_files(folder: Path, game: str) -> set[date]:
    """The days on which a game has a file, whether or not site.json lists them."""
    days = set()
    for path in folder.glob(f"days/????-??-??-{game}.json"):
        with suppress(ValueError):  # a file of the host's
            days.add(date.fromisoformat(path.name.removesuffix(f"-{game}.json")))
    return days


def published_in(folder: Path, *, redone: Mapping[str, Collection[date]]) -> Published:
    """The puzzles that have a file. Only one that is to be `redone` may be damaged."""
    published: Published = {game: {} for game in GAMES}
    for game, puzzles in published.items():
        for day in sorted(days_with_files(folder, game)):
            try:
                puzzles[day] = read_day(folder, day, game)["puzzle"]
            except InputError:
                if day not in redone.get(game, ()):
                    raise
    return published


def read_day(folder: Path, day: date, game: str) -> dict[str, Any]:
    """The content of a published day's file, or an error if a player could not load it."""
    name = day_name(day, game)
    path = folder / name
    hint = Message("Restore it from a copy, or give {}.", Option("redo", f"{day}:{game}"))
    try:
        content = dict(unsealed(json.loads(path.read_bytes())["sealed"], path.stem))
        GAMES[game].identity(content["puzzle"])
        words_path = folder / content.get("words_file", name)
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path} is damaged.", code="damaged", hint=hint) from error
    if not words_path.is_file():
        cause = printable(f"{words_path} is missing, and {name} needs it.")
        raise InputError(cause, code="damaged", hint=hint)
    return content


def sealed(value: object, key: str) -> str:
    """JSON that cannot be read at a glance. It is no secret from anyone who tries.

    >>> unsealed(sealed(["cold"], "key"), "key")
    ['cold']
    """
    return base64.b64encode(_masked(_compact(value), key)).decode()


def unsealed(text: str, key: str) -> Any:
    """The value that was sealed."""
    return json.loads(_masked(base64.b64decode(text), key))


def _masked(data: bytes, key: str) -> bytes:
    return bytes(byte ^ mask for byte, mask in zip(data, cycle(key.encode())))


def _compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
