"""Protecting a grid file that a command is about to replace."""

import io
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.files.sqlite_file import is_database
from ladderdb.files.writing import loss
from ladderdb.grids.cells import BLOCK, EMPTY, Cell
from ladderdb.grids.formats.any_format import reading_of
from ladderdb.grids.formats.contents import CREDITS, capitals
from ladderdb.grids.formats.puz.writing import storable
from ladderdb.grids.grid import Grid


def check_replaceable(
    path: Path,
    grid: Grid,
    is_same_puzzle: Callable[[Grid], bool],
    spare_clues: Callable[[Grid], Collection[str]],
) -> None:
    """Refuse to write a grid over a file that may hold somebody's work.

    That is a file that cannot be read as a grid, a different puzzle, or one with anything but
    letters and blocks that this grid lacks. The `spare_clues` of the file's grid are nobody's work.
    """
    if (existing := grid_in(path)) is None:
        return
    if not is_same_puzzle(existing):
        raise loss(f"{path} holds a different puzzle.")
    for work in _own_work(existing, grid, spare_clues(existing)):
        raise loss(f"{path} has {work}.")


def grid_in(path: Path) -> Grid | None:
    """The grid in a file that is to be replaced, or None if there is nothing to lose."""
    try:
        if not path.is_file() or not path.stat().st_size or is_database(path):
            return None  # writing will refuse a database
        with path.open("rb") as file:
            # A copy, since the file itself would count as an input, which nothing may replace.
            return Grid.read(io.BytesIO(file.read(limits.GRID_BYTES + 1)))
    except (InputError, OSError) as error:
        cause = f"{path} cannot be read as a grid, so it may hold work that would be lost."
        raise loss(cause) from error


def keeps_cells(old: Mapping[Cell, str], new: Mapping[Cell, str]) -> bool:
    """Whether the new cells differ from the old only by letters where the old were empty."""
    return old.keys() == new.keys() and all(
        old[cell] == new[cell] or (old[cell] == EMPTY and new[cell] != BLOCK) for cell in old
    )


def completes(grid: Grid, earlier: Grid, spell: Callable[[str], str] = capitals) -> bool:
    """Whether a grid has the blocks and all the letters of another, and perhaps more letters."""
    return keeps_cells(_cells(earlier, spell), _cells(grid, spell))


def _cells(grid: Grid, spell: Callable[[str], str]) -> dict[Cell, str]:
    signs = grid.signs.items()
    return {cell: sign if sign in (BLOCK, EMPTY) else spell(sign) for cell, sign in signs}


def _own_work(existing: Grid, grid: Grid, spare_clues: Collection[str]) -> Iterator[str]:
    """Each thing that a file's grid has and the new one lacks."""
    if set(existing.clues.values()) - {*grid.clues.values(), *spare_clues}:
        yield "clues of its own"
    for name in CREDITS:
        old, new = getattr(existing, name), getattr(grid, name)
        if old and old not in (new, storable(new)):
            yield f"its own {name}"
    for name, words in {"circles": "circles", "bars": "bars", "voids": "a shape"}.items():
        if not getattr(existing, name) <= getattr(grid, name):
            yield f"{words} of its own"
    if any(
        capitals(text) != capitals(grid.rebus.get(cell, ""))
        for cell, text in existing.rebus.items()
    ):
        yield "a rebus of its own"
    carried = reading_of(grid.original).extras
    for name, values in reading_of(existing.original).extras.items():
        if not values <= carried.get(name, set()):
            yield f"something that would be lost: {name}"
