"""A crossword grid, with its title, clues and circles."""

import os
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import BinaryIO, Literal, Self

from ladderdb.core.arguments import check, check_fields, checked
from ladderdb.core.errors import InputError
from ladderdb.grids.cells import BLOCK as BLOCK
from ladderdb.grids.cells import EMPTY as EMPTY
from ladderdb.grids.cells import Cell as Cell
from ladderdb.grids.cells import Slot, cell_name, check_rows, parse_rows
from ladderdb.grids.formats.contents import Contents, Written

GridFormat = Literal["text", "puz", "ipuz"]


@dataclass(frozen=True)
class Grid(Contents):
    """Rows of `#` for a block, `.` for an empty cell, and letters. `clues` are by slot, as 17A.

    `rows` has the first letter of each `rebus` cell, and a block for each of the `voids`, which
    lie outside a shaped grid. `original` is the file that the grid was read from, and `remarks`
    are the notes from reading it. When blocks have changed, writing gives new numbers to the
    mentions in that file's clues, as in "See 17-Across", except in those named in `renumbered`.

    >>> [slot.name for slot in Grid.parse("ab./.../..#").slots]
    ['1A', '4A', '5A', '1D', '2D', '3D']
    """

    _: KW_ONLY
    original: bytes | None = field(default=None, compare=False, repr=False)
    remarks: tuple[str, ...] = field(default=(), compare=False, repr=False)
    renumbered: frozenset[str] = field(default=frozenset(), compare=False, repr=False)

    def __post_init__(self) -> None:
        check_fields(self)
        if isinstance(self.rows, str):
            cause = "A grid's rows must be a list of texts, but this is one text."
            raise InputError(cause, parameter="rows", hint="Use Grid.parse to read it.")
        object.__setattr__(self, "rows", tuple(self.rows))
        check_rows(self.rows)
        _check_marks(self)

    @classmethod
    @checked
    def parse(cls, text: str) -> Self:
        """A grid from rows that are parted by new lines or slashes. Spaces are ignored."""
        return cls(parse_rows(text))

    @classmethod
    @checked
    def read(cls, source: str | os.PathLike[str] | BinaryIO) -> "Grid":
        """A grid from a text, .puz or .ipuz file, which is told by its content."""
        from ladderdb.grids.formats import any_format

        reading, original = any_format.read(source)
        contents = {one.name: getattr(reading.contents, one.name) for one in fields(Contents)}
        return Grid(**contents, original=original, remarks=tuple(reading.remarks))

    @checked
    def to_bytes(self, format: GridFormat = "text") -> bytes:
        """The grid as a file. In the format of its `original`, only what differs is changed."""
        return _written(self, format).data

    @checked
    def dropped(self, format: GridFormat = "text") -> list[str]:
        """Each thing that `to_bytes` leaves out in this format, in plain words.

        >>> Grid(["AB"], title="Tiny").dropped("text")
        ['the title']
        """
        return _written(self, format).dropped

    def __str__(self) -> str:
        """The grid as it can be typed."""
        return "/".join(self.rows)

    @property
    def width(self) -> int:
        """The cells in a row."""
        return len(self.rows[0])

    def answer(self, slot: Slot) -> str:
        """A slot's entry, with all the letters of a rebus, and `.` for an empty cell.

        >>> grid = Grid(["SH", ".#"], rebus={(0, 1): "HEAR"})
        >>> [grid.answer(slot) for slot in grid.slots]
        ['SHEAR', 'S.']
        """
        return "".join(self.rebus.get((r, c), self.rows[r][c]) for r, c in slot.cells)

    def cells(self, sign: str) -> list[Cell]:
        """The cells that have a sign."""
        return [cell for cell, its_sign in self.signs.items() if its_sign == sign]


def _written(grid: Grid, format: GridFormat) -> Written:
    from ladderdb.grids.formats import any_format

    return any_format.write(grid, format, grid.original, grid.renumbered)


def _check_marks(grid: Grid) -> None:
    """Refuse circles, bars, rebus cells and voids that do not fit the rows."""
    check("clues", list(grid.clues.items()), list[tuple[str, str]])
    check("rebus", list(grid.rebus.items()), list[tuple[Cell, str]])
    signs = grid.signs
    for noun, parameter, cells in (
        ("circle", "circles", grid.circles),
        ("bar", "bars", [bar[:2] for bar in grid.bars]),
        ("rebus", "rebus", grid.rebus),
        ("void", "voids", grid.voids),
    ):
        for cell in cells:
            if cell not in signs:
                cause = f"The {noun} at {cell_name(cell)} is outside the grid."
                raise InputError(cause, parameter=parameter)
    for cell in grid.voids:
        if signs[cell] != BLOCK:
            cause = f"The void at {cell_name(cell)} needs a {BLOCK} in the rows."
            raise InputError(cause, parameter="voids")
    for cell, letters in grid.rebus.items():
        if not letters or signs[cell] in (BLOCK, EMPTY):
            cause = f"The rebus at {cell_name(cell)} needs its first letter in the rows."
            raise InputError(cause, parameter="rebus")
