"""A symmetric pattern of blocks round a theme, in which no entry is too short."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ladderdb.grids.cells import BLOCK, EMPTY, Cell
from ladderdb.grids.laying_out.size import SHORTEST_ENTRY, Size

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


@lru_cache(50_000)
def runs(line: str) -> tuple[tuple[int, int], ...]:
    """Where each stretch between blocks starts and stops."""
    return tuple(run.span() for run in re.finditer(f"[^{BLOCK}]+", line))


@lru_cache(50_000)
def _cramped(line: str) -> tuple[int, ...]:
    """The places of a line that lie in stretches too short for an entry."""
    short = (run for run in runs(line) if run[1] - run[0] < SHORTEST_ENTRY)
    return tuple(at for run in short for at in range(*run))


@lru_cache(50_000)
def _white_digits(row: str) -> str:
    return "".join("0" if sign == BLOCK else "1" for sign in row)


class Pattern:
    """`lines` has the rows and then the columns. `fixed` has the blocks that end theme entries."""

    def __init__(self, size: Size, lines: list[str], fixed: frozenset[Cell]) -> None:
        self.size, self.lines, self.fixed = size, lines, fixed

    @classmethod
    def of_rows(cls, rows: list[str]) -> "Pattern | None":
        """The rows with the blocks that their own force, or None if those spoil the grid."""
        size = Size(len(rows), len(rows[0]))
        lines = [*rows, *("".join(column) for column in zip(*rows, strict=True))]
        pattern = cls(size, lines, frozenset())
        pattern.fixed = frozenset(pattern.blocks())
        spares_theme = pattern._block_cramped_cells(list(range(len(lines))))
        return pattern if spares_theme and pattern.is_one_piece() else None

    @property
    def rows(self) -> tuple[str, ...]:
        """The grid, with the theme's letters."""
        return tuple(self.lines[: self.size.height])

    def sign(self, cell: Cell) -> str | None:
        """What a cell has, or None if it is outside the grid."""
        (row, column), (height, width) = cell, self.size
        return self.lines[row][column] if 0 <= row < height and 0 <= column < width else None

    def blocks(self) -> list[Cell]:
        """The cells that are blocks."""
        return [
            (row, x.start()) for row, text in enumerate(self.rows) for x in re.finditer(BLOCK, text)
        ]

    def changed(self, cleared: Iterable[Cell], blocked: Iterable[Cell]) -> "Pattern | None":
        """A copy with other blocks, and those that they force; or None if it harms the theme."""
        copy = Pattern(self.size, self.lines.copy(), self.fixed)
        touched: list[int] = []
        for cell in cleared:
            if cell in self.fixed:
                return None
            touched += copy._put(cell, EMPTY)
        for cell in blocked:
            if copy.sign(cell) == EMPTY:
                touched += copy._put(cell, BLOCK)
        return copy if copy._block_cramped_cells(touched) else None

    def is_one_piece(self) -> bool:
        """Whether there are white cells, and each can be reached from every other."""
        # A bit for each white cell. The block between rows keeps a step from wrapping round.
        white = int("0".join(map(_white_digits, self.rows)), 2)
        row_step = self.size.width + 1
        reached, grown = 0, white & -white
        while grown != reached:
            reached = grown
            grown |= grown << 1 | grown >> 1 | grown << row_step | grown >> row_step
            grown &= white
        return reached == white != 0

    def _put(self, cell: Cell, sign: str) -> tuple[int, int]:
        """Set a cell and the one opposite, and give the numbers of the cell's two lines."""
        lines, (height, width) = self.lines, self.size
        for row, column in (cell, (height - 1 - cell[0], width - 1 - cell[1])):
            across, down = lines[row], lines[height + column]
            lines[row] = across[:column] + sign + across[column + 1 :]
            lines[height + column] = down[:row] + sign + down[row + 1 :]
        return cell[0], height + cell[1]

    def _block_cramped_cells(self, waiting: list[int]) -> bool:
        """Block the short stretches of some lines, and so on; False if one has a letter."""
        height = self.size.height
        while waiting:
            number = waiting.pop()
            for at in _cramped(self.lines[number]):
                if self.lines[number][at] not in (EMPTY, BLOCK):
                    return False
                cell = (number, at) if number < height else (at, number - height)
                waiting += self._put(cell, BLOCK)
        return True
