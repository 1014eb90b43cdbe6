"""The page, scripts and styles that a site copies from the package."""

import hashlib
import os
from pathlib import Path

from ladderdb.puzzles.catalogue import GAMES, SCRIPT_PATH, catalogue_script
from ladderdb.puzzles.printing.render import environment
from ladderdb.puzzles.site.day_files import Files
from ladderdb.puzzles.site.stamps import PAGE, stamped

_PACKAGE = Path(__file__).parents[2]
_FOLDERS = ("players", "site/pages", *(f"kinds/{game.folder}" for game in GAMES.values()))
_SUFFIXES = (".js", ".css", ".svg")
HOSTS_STYLES = "custom.css"
_FIRST_STYLES = b"""\
/* This file is yours. ladderdb never changes it, and the page loads it after its own styles.
   The names of the colours are at the top of puzzles/players/theme.css. For example:

   :root { --accent: #7a1f5c; }
*/
"""


def code_files() -> Files:
    """The players and the pages' own files, at their paths in the package, and two that we make."""
    paths = (path for folder in _FOLDERS for path in (_PACKAGE / "puzzles" / folder).rglob("*"))
    copied = {
        path.relative_to(_PACKAGE).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.suffix in _SUFFIXES and path.name != "sheet.css"
    }
    hues = environment().get_template("site/hues.css.jinja").render(games=GAMES.values())
    return copied | {SCRIPT_PATH: catalogue_script(), "puzzles/site/pages/hues.css": hues.encode()}


def code_steps(folder: Path, code: Files, title: str) -> list[Files]:
    """The files to put in a site, in an order that never has a page load old code with new.

    Many files cannot be replaced at once. So while they are, the page loads a spare copy.
    """
    page = environment().get_template("site/pages/index.html").render(title=title)
    code = {name: stamped(name, data) for name, data in code.items()}
    styles = {} if os.path.lexists(folder / HOSTS_STYLES) else {HOSTS_STYLES: _FIRST_STYLES}
    steps = [code, {PAGE: stamped(PAGE, page.encode())}]
    present = [name for name in code if (folder / name).is_file()]
    if all((folder / name).read_bytes() == code[name] for name in present):
        return [styles, *steps]
    spare = "ladderdb-spare-" + hashlib.sha256(b"".join(code.values())).hexdigest()[:12]
    spare_code = {f"{spare}/{name}": data for name, data in code.items()}
    spare_page = page.replace('="puzzles/', f'="{spare}/puzzles/')
    return [styles, spare_code, {PAGE: stamped(PAGE, spare_page.encode())}, *steps]
