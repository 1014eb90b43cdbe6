"""Whether a grid's blocks, voids and bars are the same after a half turn, or in a mirror."""

from collections.abc import Callable, Iterator

from ladderdb.core.messages import counted
from ladderdb.grids.cells import BLOCK, Cell, cell_name
from ladderdb.grids.checking.report import GridProblem
from ladderdb.grids.grid import Grid

Image = Callable[[Cell], Cell]
# A block or a void with its cell, or a bar with the two cells that it parts.
Mark = tuple[str, tuple[Cell, ...]]


def symmetry_problems(grid: Grid) -> Iterator[GridProblem]:
    """Nothing if the grid has a symmetry; or else what spoils the one that it is nearest to."""
    marks = _marks(grid)
    unmatched = {name: _unmatched(marks, image) for name, image in _symmetries(grid).items()}
    nearest = min(unmatched, key=lambda name: len(unmatched[name]))
    if not (odd := unmatched[nearest]):
        return
    noun, (first, *_) = odd[0]
    subject = f"the {noun} at {cell_name(first)}"
    subject += f" and {counted(len(odd) - 1, 'other')} have" if len(odd) > 1 else " has"
    message = f"The grid is not symmetrical: {subject} no partner {nearest}."
    marked = sorted({cell for _, cells in odd for cell in cells})
    yield GridProblem("asymmetric", None, message, tuple(marked))


def _symmetries(grid: Grid) -> dict[str, Image]:
    """Those that editors accept, the usual one first."""
    bottom, right = len(grid.rows) - 1, grid.width - 1
    return {
        "after a half turn": lambda cell: (bottom - cell[0], right - cell[1]),
        "in a mirror from left to right": lambda cell: (cell[0], right - cell[1]),
        "in a mirror from top to bottom": lambda cell: (bottom - cell[0], cell[1]),
    }


def _marks(grid: Grid) -> set[Mark]:
    """The blocks, the voids, and the bars that part two open cells: any other bar does nothing."""
    marks: set[Mark] = {
        ("void" if cell in grid.voids else "block", (cell,)) for cell in grid.cells(BLOCK)
    }
    white = grid.signs.keys() - grid.cells(BLOCK)
    for row, column, direction in grid.bars:
        beyond = (row, column + 1) if direction == "across" else (row + 1, column)
        if (row, column) in white and beyond in white:
            marks.add(("bar", ((row, column), beyond)))
    return marks


def _unmatched(marks: set[Mark], image: Image) -> list[Mark]:
    """The marks whose image is no such mark, from the top of the grid."""
    odd = [
        (noun, cells)
        for noun, cells in marks
        if (noun, tuple(sorted(map(image, cells)))) not in marks
    ]
    return sorted(odd, key=lambda mark: mark[1])
