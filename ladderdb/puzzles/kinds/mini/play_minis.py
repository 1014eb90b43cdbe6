"""Crosswords to play: fresh minis, and any grid that is finished.

A finished grid's document is a mini's. Where the grid has them, it adds `title`, `author`,
`copyright` and `notes`; `circles` and `voids` as [row, column]; `bars` as [row, column, direction];
and `rebus` as [row, column, letters].
"""

from collections.abc import Iterator

from ladderdb.core.errors import InputError
from ladderdb.core.filters import audience_of
from ladderdb.core.messages import counted
from ladderdb.core.spelling import normalise
from ladderdb.grids.cells import EMPTY, Slot, cell_name
from ladderdb.grids.cluing import with_clues
from ladderdb.grids.formats.ipuz.clues import clues_of, with_enumeration
from ladderdb.grids.formats.ipuz.document import Document as IpuzDocument
from ladderdb.grids.grid import Grid
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Answer, Document, Game
from ladderdb.puzzles.kinds.mini.set_minis import set_puzzles


def games(brief: Brief, count: int) -> Iterator[Game]:
    """Up to `count` minis, no two with the same entries."""
    for puzzle in set_puzzles(brief, count):
        yield Game(puzzle, [])


def game_of(brief: Brief, grid: Grid) -> Game:
    """The game of a finished grid. An entry with no clue takes the word book's, if that suits."""
    _check_finished(grid)
    audience, spelling = audience_of(brief.allowed), brief.allowed.spelling
    grid = with_clues(brief.lexicon, grid, audience=audience, spelling=spelling).grid
    clues = _clues_as_shown(grid)
    puzzle = {
        "kind": "mini",
        "rows": list(grid.rows),
        "entries": [_entry(grid, slot, clues[slot]) for slot in grid.slots],
        **_extras(grid),
        "used": [],
        "left_out": [],
        "quotes_dictionary": False,
    }
    return Game(puzzle, [])


def _check_finished(grid: Grid) -> None:
    if empty := grid.cells(EMPTY):
        cause = (
            "Only a finished grid can be played, and this one has "
            f"{counted(len(empty), 'empty cell')}, starting at {cell_name(empty[0])}."
        )
        raise InputError(cause, parameter="grid", hint="Fill the grid first.")
    if not grid.slots:
        raise InputError("The grid has no entries to solve.", parameter="grid")


def _clues_as_shown(grid: Grid) -> dict[Slot, str]:
    """Each entry's clue, with any enumeration that the grid's file has for it."""
    shown = {slot: grid.clues.get(slot.name, "").strip() for slot in grid.slots}
    if grid.original:
        # Writing the file again keeps only the enumerations that are still true.
        document = IpuzDocument.parse(grid.to_bytes("ipuz").decode())
        for clue in clues_of(document, grid.slots):
            for first in clue.slots[:1]:
                shown[first] = with_enumeration(shown[first], clue)
    return shown


def _entry(grid: Grid, slot: Slot, clue: str) -> Answer:
    word = normalise(grid.answer(slot))
    row, column = slot.cells[0]
    return {
        "number": slot.number,
        "direction": slot.direction,
        "row": row,
        "column": column,
        "word": word,
        "display": word,
        "clue": clue,
    }


def _extras(grid: Grid) -> Document:
    """What this grid has that a mini does not."""
    extras = {
        "title": grid.title,
        "author": grid.author,
        "copyright": grid.copyright,
        "notes": grid.notes,
        "circles": sorted(map(list, grid.circles)),
        "voids": sorted(map(list, grid.voids)),
        "bars": sorted(map(list, grid.bars)),
        "rebus": [[*cell, letters] for cell, letters in sorted(grid.rebus.items())],
    }
    return {key: value for key, value in extras.items() if value}
