"""The table of the kinds of puzzle.

Each kind has a folder that holds:

- `setting.py`, whose `set_puzzles(brief, count, *, options...)` yields up to `count` documents;
- `sheet.html`, with the macros `how`, `body` and `key`, each of which takes a document;
- `sheet.css`, whose rules all begin with the folder's name as a class.
"""

from typing import NamedTuple

from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted


class Kind(NamedTuple):
    """A kind of puzzle. Its `name` is its command's, and its documents' `kind`."""

    name: str
    folder: str
    module: str
    title: str
    # Whether several go on one page. The template then has a macro `key_heading` too.
    shares_pages: bool = False


KINDS = {
    kind.name: kind
    for kind in (
        Kind("ladders", "ladders", "set_ladders", "Word ladders", shares_pages=True),
        Kind("boggle", "boggle", "set_boards", "Boggle", shares_pages=True),
        Kind("search", "word_search", "set_searches", "Word search"),
        Kind("crisscross", "crisscross", "set_crisscrosses", "Crisscross"),
        Kind("scramble", "scramble", "set_scrambles", "Word scramble"),
        Kind("long-ladder", "long_ladder", "set_long_ladders", "Long ladder"),
        Kind("builder", "builder", "set_wheels", "Word builder"),
        Kind("mini", "mini", "set_minis", "Mini crossword"),
    )
}


def kind_named(name: object) -> Kind:
    """A kind, or an error that lists the kinds."""
    if not isinstance(name, str) or name not in KINDS:
        cause = f"There is no kind of puzzle called {quoted(name)}."
        raise InputError(cause, parameter="kind", hint=f"The kinds are {', '.join(KINDS)}.")
    return KINDS[name]
