"""A grid's size, and how many entries it may have."""

import re
from typing import NamedTuple

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted

SHORTEST_ENTRY = 3

# The cells and the most entries of the two sizes for which American editors set a limit.
_DAILY_CELLS, _DAILY_ENTRIES = 15 * 15, 78
_SUNDAY_CELLS, _SUNDAY_ENTRIES = 21 * 21, 140


class Size(NamedTuple):
    """The numbers of rows and columns."""

    height: int
    width: int

    def __str__(self) -> str:
        return f"{self.height} by {self.width}"

    @property
    def cells(self) -> int:
        """The number of cells."""
        return self.height * self.width

    @property
    def most_entries(self) -> int:
        """The limit on entries: between the two usual sizes by area, and beyond them to scale.

        >>> [Size(side, side).most_entries for side in (13, 15, 21, 23)]
        [62, 78, 140, 168]
        """
        if self.cells > _SUNDAY_CELLS:
            return round(_SUNDAY_ENTRIES * self.cells / _SUNDAY_CELLS)
        per_cell = (_SUNDAY_ENTRIES - _DAILY_ENTRIES) / (_SUNDAY_CELLS - _DAILY_CELLS)
        return round(_DAILY_ENTRIES + per_cell * (self.cells - _DAILY_CELLS))


def read_size(given: int | str) -> Size:
    """The size that a number or a text means.

    >>> read_size(15), read_size("15x16")
    (Size(height=15, width=15), Size(height=15, width=16))
    """
    typed = str(given).strip().lower()
    found = re.fullmatch(
        r"([0-9]{1,6})(?:\s*(?:x|\N{MULTIPLICATION SIGN}|by)\s*([0-9]{1,6}))?", typed
    )
    if not found:
        template = "{} takes a side such as 15, or rows and columns such as 15x16, not {}."
        raise InputError(Message(template, Option("size"), quoted(given)), parameter="size")
    size = Size(int(found[1]), int(found[2] or found[1]))
    for side in size:
        limits.check_range("size", side, SHORTEST_ENTRY, limits.GRID_SIDE)
    return size
