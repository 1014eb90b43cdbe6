"""The problems that a grid has whatever its letters are."""

from collections.abc import Iterator

from ladderdb.core.messages import counted
from ladderdb.grids.cells import BLOCK, Cell, cell_name
from ladderdb.grids.checking.report import Conventions, GridProblem, problem_in
from ladderdb.grids.checking.symmetry import symmetry_problems
from ladderdb.grids.checking.unchecked import unchecked_problems
from ladderdb.grids.grid import Grid

_SHORTEST = 3


def shape_problems(grid: Grid, conventions: Conventions) -> Iterator[GridProblem]:
    """Short entries, unchecked cells, a want of symmetry, and parts that are cut off."""
    for slot in grid.slots:
        if len(slot.cells) < _SHORTEST:
            message = f"{slot.name} has {len(slot.cells)} cells, and an entry needs {_SHORTEST}."
            yield problem_in("short", [slot], message)
    yield from unchecked_problems(grid, conventions)
    yield from symmetry_problems(grid)
    for part in _parts(grid)[1:]:
        where = f"{counted(len(part), 'cell')} at {cell_name(part[0])}"
        message = f"No entry joins the {where} to the rest of the grid."
        yield GridProblem("disconnected", None, message, part)


def _parts(grid: Grid) -> list[tuple[Cell, ...]]:
    """The groups of cells that entries join, the largest first."""
    part_of = {cell: frozenset([cell]) for cell, sign in grid.signs.items() if sign != BLOCK}
    for slot in grid.slots:
        joined = frozenset().union(*{part_of[cell] for cell in slot.cells})
        part_of |= dict.fromkeys(joined, joined)
    parts = (tuple(sorted(part)) for part in set(part_of.values()))
    return sorted(parts, key=lambda part: (-len(part), part))
