"""Unchecked cells, which no entry crosses: how many a grid's conventions allow."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby

from ladderdb.grids.cells import BLOCK, Cell, Slot, cell_name
from ladderdb.grids.checking.report import Conventions, GridProblem
from ladderdb.grids.grid import Grid

# One slip in an American grid leaves this many unchecked cells, counting its symmetrical twin.
_STRAY_CELLS = 2
_MOST_IN_A_ROW = 2
_NAMES = {"british": "a British grid", "barred": "a barred grid"}


def unchecked_cells(grid: Grid) -> set[Cell]:
    """The cells that lie in just one entry."""
    entries = Counter(cell for slot in grid.slots for cell in slot.cells)
    return {cell for cell, count in entries.items() if count == 1}


def conventions_of(grid: Grid) -> Conventions:
    """Barred if bars outnumber blocks and voids; British if most entries have an unchecked cell.

    >>> conventions_of(Grid.parse("...../.#.#./...../.#.#./....."))
    'british'
    """
    if len(grid.bars) > len(grid.cells(BLOCK)):
        return "barred"
    unchecked = unchecked_cells(grid)
    latticed = [slot for slot in grid.slots if unchecked.intersection(slot.cells)]
    if len(unchecked) > _STRAY_CELLS and len(latticed) * 2 > len(grid.slots):
        return "british"
    return "american"


def unchecked_problems(grid: Grid, conventions: Conventions) -> Iterator[GridProblem]:
    """The entries that have too many unchecked cells, and the cells that are in no entry."""
    unchecked = unchecked_cells(grid)
    for slot in grid.slots:
        cells = tuple(cell for cell in slot.cells if cell in unchecked)
        if message := _objection(slot, cells, conventions):
            yield GridProblem("unchecked", slot.name, message, cells)
    in_entries = {cell for slot in grid.slots for cell in slot.cells}
    for cell in sorted(grid.signs.keys() - grid.cells(BLOCK) - in_entries):
        yield GridProblem("unchecked", None, f"No entry passes through {cell_name(cell)}.", (cell,))


def _objection(slot: Slot, unchecked: Collection[Cell], conventions: Conventions) -> str | None:
    """What is wrong with an entry's unchecked cells, if anything is."""
    if not unchecked:
        return None
    if conventions == "american":
        return f"No entry crosses {slot.name} at {' or at '.join(map(cell_name, unchecked))}."
    length, kind = len(slot.cells), _NAMES[conventions]
    most = _most_unchecked(length, conventions)
    if len(unchecked) > most:
        amount = f"{len(unchecked)} of its {length} cells"
        return f"{slot.name} has {amount} unchecked, and {kind} allows {most}."
    runs = groupby(slot.cells, key=lambda cell: cell in unchecked)
    longest = max(len(list(run)) for is_unchecked, run in runs if is_unchecked)
    if longest > _MOST_IN_A_ROW:
        amount = f"{longest} unchecked cells in a row"
        return f"{slot.name} has {amount}, and {kind} allows {_MOST_IN_A_ROW}."
    return None


def _most_unchecked(length: int, conventions: Conventions) -> int:
    """Half of a British entry, rounded up. A third of a barred one, but three cells of eight."""
    if conventions == "british":
        return math.ceil(length / 2)
    return 3 if length == 8 else max(1, length // 3)
