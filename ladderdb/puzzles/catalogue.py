"""Every kind of puzzle that a folder in `kinds/` declares, for Python and for a browser."""

import json
import pkgutil
from importlib import import_module
from typing import Any

from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.puzzles import kinds
from ladderdb.puzzles.declaration import GameKind, SheetKind

# Where `serve` and a site put `catalogue_script()`. The .d.ts file of that name has its types.
SCRIPT_PATH = "puzzles/players/catalogue.js"


def _declared(variable: str) -> dict[str, Any]:
    """The declarations that the kinds' folders keep in a variable, by name and in their order."""
    folders = pkgutil.iter_modules(kinds.__path__, prefix=f"{kinds.__name__}.")
    packages = [import_module(folder.name) for folder in folders]
    found = [getattr(package, variable) for package in packages if hasattr(package, variable)]
    return {kind.name: kind for kind in sorted(found, key=lambda kind: kind.place)}


SHEETS: dict[str, SheetKind] = _declared("SHEET")
GAMES: dict[str, GameKind] = _declared("GAME")


def sheet_named(name: object, *, parameter: str = "kind") -> SheetKind:
    """A kind of sheet, or an error that lists them."""
    if not isinstance(name, str) or name not in SHEETS:
        cause = f"There is no kind of puzzle called {quoted(name)}."
        raise InputError(cause, parameter=parameter, hint=f"The kinds are {', '.join(SHEETS)}.")
    return SHEETS[name]


def game_named(name: object, *, parameter: str) -> GameKind:
    """A game, or an error that lists them and blames a parameter."""
    if not isinstance(name, str) or name not in GAMES:
        cause = f"There is no game called {quoted(name)}."
        raise InputError(cause, parameter=parameter, hint=f"The games are {', '.join(GAMES)}.")
    return GAMES[name]


def catalogue_script() -> bytes:
    """The JavaScript module from which the pages learn the kinds."""
    sheets = {name: {"title": sheet.title} for name, sheet in SHEETS.items()}
    games = {
        name: {"title": game.title, "about": game.about, "folder": game.folder}
        for name, game in GAMES.items()
    }
    return (
        f"export const SHEETS = {json.dumps(sheets, indent=2)};\n"
        f"export const GAMES = {json.dumps(games, indent=2)};\n"
    ).encode()
