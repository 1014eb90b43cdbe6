"""Where a mini's blocks may go: in the corners, and symmetrically, as in a newspaper."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from ladderdb.grids.cells import BLOCK, EMPTY, Slot, slots_of

SIDE = 5
LENGTHS = range(3, SIDE + 1)

# The rows of a grid with no letters yet.
Pattern = tuple[str, ...]

# Common words seldom fill a grid with fewer blocks than this, and one with more looks mean.
_BLOCKS = range(2, 7)
# The rows and columns that hold one entry.
_LINES = [
    (BLOCK * start + EMPTY * length).ljust(SIDE, BLOCK)
    for length in LENGTHS
    for start in range(SIDE - length + 1)
]


@cache
def patterns() -> list[Pattern]:
    """Every pattern in which each row and each column is one entry, and no corner is a square."""
    return [
        rows
        for rows in product(_LINES, repeat=SIDE)
        if "".join(rows).count(BLOCK) in _BLOCKS
        and not any(BLOCK in row[1:-1] for row in rows[1:-1])
        and all(column in _LINES for column in _transposed(rows))
        and _is_symmetrical(rows)
    ]


@cache
def places_for(length: int) -> list[tuple[Pattern, Slot]]:
    """Each pattern, with each of its slots that has a length."""
    return [
        (rows, slot) for rows in patterns() for slot in slots_of(rows) if len(slot.cells) == length
    ]


def _is_symmetrical(rows: Pattern) -> bool:
    """Whether it looks the same after a half turn, or in some mirror."""
    mirrored = tuple(row[::-1] for row in rows)
    turned = mirrored[::-1]
    return rows in (turned, mirrored, rows[::-1], _transposed(rows), _transposed(turned))


def _transposed(rows: Sequence[str]) -> Pattern:
    return tuple("".join(column) for column in zip(*rows, strict=True))
