"""The files that hold a day's games. They are never rewritten, so their form must stay."""

import base64
import hashlib
import json
from datetime import date
from itertools import cycle
from pathlib import Path
from typing import Any

from ladderdb.core.errors import InputError
from ladderdb.core.messages import printable
from ladderdb.puzzles.catalogue import GAMES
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


def files_of(name: str, game: Game, *, shares_words: bool) -> Files:
    """A day's file, and the file of its words if other days have the same ones."""
    files: Files = {}
    content: dict[str, object] = {"puzzle": game.puzzle}
    if shares_words:
        words = _compact(list(game.words))
        words_name = f"words/{hashlib.sha256(words).hexdigest()[:16]}.json"
        files[words_name], content["words_file"] = words, words_name
    else:
        content["words"] = list(game.words)
    files[name] = _compact({"format": _FORMAT, "sealed": sealed(content, Path(name).stem)})
    return files


def published_in(folder: Path) -> Published:
    """The puzzles that have a file, whether or not site.json lists them."""
    published: Published = {game: {} for game in GAMES}
    for game, puzzles in published.items():
        for path in sorted(folder.glob(f"days/????-??-??-{game}.json")):
            try:
                day = date.fromisoformat(path.name.removesuffix(f"-{game}.json"))
            except ValueError:  # a file of the host's
                continue
            puzzles[day] = read_puzzle(folder, day_name(day, game))
    return published


def read_puzzle(folder: Path, name: str) -> Document:
    """The puzzle in a published day's file, or an error if a player could not load it."""
    path = folder / name
    hint = f"Restore it from a copy, or delete {name} to have that game set again."
    try:
        content = unsealed(json.loads(path.read_bytes())["sealed"], path.stem)
        puzzle = dict(content["puzzle"])
        words_path = folder / content.get("words_file", name)
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path} is damaged.", code="damaged", hint=hint) from error
    if not words_path.is_file():
        cause = printable(f"{words_path} is missing, and {name} needs it.")
        raise InputError(cause, code="damaged", hint=hint)
    return puzzle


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
