"""Where a mini's blocks may go: in the corners, and symmetrically, as in a newspaper."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from ladderdb.grids.cells import BLOCK, EMPTY, Cell

SIDE = 5
LENGTHS = range(3, SIDE + 1)

# The rows of a grid with no letters yet.
Pattern = tuple[str, ...]

# Common words seldom fill a grid with fewer blocks than this, and one with more looks mean.
_BLOCKS = range(2, 7)
# The blocks that the top left corner may have. The other corners reflect them.
_CORNERS: tuple[tuple[Cell, ...], ...] = (
    (),
    ((0, 0),),
    ((0, 0), (0, 1)),
    ((0, 0), (1, 0)),
    ((0, 0), (0, 1), (1, 0)),
)


@cache
def patterns() -> list[Pattern]:
    """Every pattern in which each row and each column is one entry."""
    every = (_with_corners(*corners) for corners in product(_CORNERS, repeat=4))
    return [
        rows
        for rows in every
        if "".join(rows).count(BLOCK) in _BLOCKS
        and all(line.count(EMPTY) in LENGTHS for line in rows + _transposed(rows))
        and _is_symmetrical(rows)
    ]


def _with_corners(*corners: Iterable[Cell]) -> Pattern:
    blocks = {
        (abs(corner_row - row), abs(corner_column - column))
        for (corner_row, corner_column), cells in zip(
            product((0, SIDE - 1), repeat=2), corners, strict=True
        )
        for row, column in cells
    }
    return tuple(
        "".join(BLOCK if (row, column) in blocks else EMPTY for column in range(SIDE))
        for row in range(SIDE)
    )


def _is_symmetrical(rows: Pattern) -> bool:
    """Whether it looks the same after a half turn, or in some mirror."""
    mirrored = tuple(row[::-1] for row in rows)
    turned = mirrored[::-1]
    return rows in (turned, mirrored, rows[::-1], _transposed(rows), _transposed(turned))


def _transposed(rows: Sequence[str]) -> Pattern:
    return tuple("".join(column) for column in zip(*rows, strict=True))
