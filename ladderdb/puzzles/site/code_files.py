"""The page, scripts and styles that a site copies from the package."""

import base64
import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from ladderdb.puzzles.catalogue import GAMES, SCRIPT_PATH, catalogue_script
from ladderdb.puzzles.printing.render import environment
from ladderdb.puzzles.site.day_files import Files
from ladderdb.puzzles.site.stamps import PAGE, stamped

_PUZZLES = Path(__file__).parents[1]
_RENEW = _PUZZLES / "site/pages/renew.js"
_FOLDERS = ("players", "site/pages", *(f"kinds/{game.folder}" for game in GAMES.values()))
SUFFIXES = (".js", ".css", ".svg")
CODE = "puzzles"
HOSTS_STYLES = "custom.css"
_FIRST_STYLES = b"""\
/* This file is yours. ladderdb never changes it, and the page loads it after its own styles.
   The names of the colours are at the top of puzzles/HASH/players/theme.css. For example:

   :root { --accent: #7a1f5c; }
*/
"""


class Release(NamedTuple):
    """The scripts and styles as a site holds them. `name` is their folder's, within `CODE`."""

    name: str
    files: Files


def code_files() -> Files:
    """The players and the pages' own files, at their paths in `puzzles/`, and two that we make."""
    paths = (path for folder in _FOLDERS for path in (_PUZZLES / folder).rglob("*"))
    copied = {
        path.relative_to(_PUZZLES).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.suffix in SUFFIXES and path.name != "sheet.css" and path != _RENEW
    }
    hues = environment().get_template("site/hues.css.jinja").render(games=GAMES.values())
    catalogue = SCRIPT_PATH.removeprefix("puzzles/")
    return copied | {catalogue: catalogue_script(), "site/pages/hues.css": hues.encode()}


def release_of(code: Files) -> Release:
    """The code in a folder that is named by its hash, so that no cache can mix it with another."""
    # The page counts too, since a browser knows an old page by the name of its code.
    parts = [_page(title="", code=""), *(stamped(path, code[path]) for path in sorted(code))]
    name = hashlib.sha256(b"".join(parts)).hexdigest()[:12]
    placed = {f"{CODE}/{name}/{path}": data for path, data in code.items()}
    return Release(name, {path: stamped(path, data) for path, data in placed.items()})


def code_steps(folder: Path, release: Release, title: str) -> list[Files]:
    """The files to put in a site. The page goes last, so that its code is whole before it."""
    styles = {} if os.path.lexists(folder / HOSTS_STYLES) else {HOSTS_STYLES: _FIRST_STYLES}
    return [styles, release.files, {PAGE: _page(title=title, code=release.name)}]


def _page(*, title: str, code: str) -> bytes:
    renew = _RENEW.read_text(encoding="utf-8")
    renew_hash = base64.b64encode(hashlib.sha256(renew.encode()).digest()).decode()
    template = environment().get_template("site/pages/index.html")
    page = template.render(title=title, code=code, renew=renew, renew_hash=renew_hash)
    return stamped(PAGE, page.encode())
