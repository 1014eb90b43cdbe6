"""A crossword grid, and its numbered slots."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import BinaryIO, Literal, NamedTuple, Self

from ladderdb.core import limits, spelling
from ladderdb.core.arguments import check_fields, checked
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, counted, quoted

BLOCK, EMPTY = "#", "."
Direction = Literal["across", "down"]
GridFormat = Literal["text", "puz", "ipuz"]
# A row and a column, from 0.
Cell = tuple[int, int]

_RUN = re.compile(f"[^{BLOCK}]{{2,}}")
_OTHER_SIGNS = str.maketrans("?_-■█", EMPTY * 3 + BLOCK * 2)


class Slot(NamedTuple):
    """The place of an entry: two or more cells between blocks."""

    number: int
    direction: Direction
    cells: tuple[Cell, ...]

    @property
    def name(self) -> str:
        """Such as 17A."""
        return f"{self.number}{self.direction[0].upper()}"

    def read(self, rows: Sequence[Sequence[str]]) -> str:
        """What some rows have in the slot."""
        return "".join(rows[row][column] for row, column in self.cells)


@dataclass(frozen=True)
class Grid:
    """Rows of `#` for a block, `.` for an empty cell, and letters. `clues` are by slot, as 17A.

    >>> [slot.name for slot in Grid.parse("ab./.../..#").slots]
    ['1A', '4A', '5A', '1D', '2D', '3D']
    """

    rows: Sequence[str]
    _: KW_ONLY
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    clues: Mapping[str, str] = field(default_factory=dict, hash=False)
    circles: frozenset[Cell] = frozenset()

    def __post_init__(self) -> None:
        check_fields(self)
        if isinstance(self.rows, str):
            raise InputError(
                "Give a list of rows.", parameter="rows", hint="Grid.parse reads text."
            )
        object.__setattr__(self, "rows", tuple(self.rows))
        if not self.rows or not self.rows[0]:
            raise _bad_grid("The grid has no cells.")
        if max(len(self.rows), *map(len, self.rows)) > limits.GRID_SIDE:
            raise limits.over_limit("The grid", f"{limits.GRID_SIDE} by {limits.GRID_SIDE}", "grid")
        for row, column in self.circles:
            if not (0 <= row < len(self.rows) and 0 <= column < self.width):
                cause = f"The circle at {cell_name((row, column))} is outside the grid."
                raise InputError(cause, parameter="circles")
        for row, text in enumerate(self.rows):
            for column, sign in enumerate(text):
                if sign not in (BLOCK, EMPTY) and not spelling.is_letter(sign):
                    raise _bad_grid(f"The grid has {quoted(sign)} at {cell_name((row, column))}.")
            if len(text) != self.width:
                cells = counted(len(text), "cell")
                raise _bad_grid(f"Row {row + 1} has {cells}, but row 1 has {self.width}.")

    @classmethod
    @checked
    def parse(cls, text: str) -> Self:
        """A grid from rows that are parted by new lines or slashes. Spaces are ignored."""
        text = unicodedata.normalize("NFC", text).translate(_OTHER_SIGNS)
        rows = ("".join(line.split()) for line in re.split(r"[/\r\n]", text))
        return cls(tuple(filter(None, rows)))

    @classmethod
    @checked
    def read(cls, source: str | os.PathLike[str] | BinaryIO) -> "Grid":
        """A grid from a text, .puz or .ipuz file, which is told by its content."""
        from ladderdb.grids.files import read_grid

        return read_grid(source)

    @checked
    def to_bytes(self, format: GridFormat = "text") -> bytes:
        """The grid as a file. Text has only the rows."""
        from ladderdb.grids.files import WRITERS

        return WRITERS[format](self)

    def __str__(self) -> str:
        """The grid as it can be typed."""
        return "/".join(self.rows)

    @property
    def width(self) -> int:
        """The cells in a row."""
        return len(self.rows[0])

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """The across slots and then the down ones, by number."""
        columns = list(map("".join, zip(*self.rows, strict=True)))
        across = list(_runs(self.rows))
        down = sorted(tuple((row, column) for column, row in run) for run in _runs(columns))
        starts = sorted({cells[0] for cells in across + down})
        numbers = {start: number for number, start in enumerate(starts, 1)}
        return (
            *(Slot(numbers[cells[0]], "across", cells) for cells in across),
            *(Slot(numbers[cells[0]], "down", cells) for cells in down),
        )

    def cells(self, sign: str) -> list[Cell]:
        """The cells that have a sign."""
        return [(r, c) for r, row in enumerate(self.rows) for c, x in enumerate(row) if x == sign]


def _runs(lines: Sequence[str]) -> Iterator[tuple[Cell, ...]]:
    for at, line in enumerate(lines):
        for run in _RUN.finditer(line):
            yield tuple((at, along) for along in range(*run.span()))


def _bad_grid(cause: str) -> InputError:
    hint = "Write rows of one length: # for a block, . for an empty cell, and letters."
    return InputError(cause, parameter="grid", hint=hint)


def cell_name(cell: Cell) -> str:
    """A cell as people count."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def named_slot(grid: Grid, name: str) -> Slot:
    """The slot that a name such as 17A, 17-across or 3 down means."""
    found = re.fullmatch(r"\s*([0-9]{1,4})[\s-]*(a|across|d|down)\s*", name.lower())
    if not found:
        cause = Message("{} takes a slot such as 17A, not {}.", Option("slot"), quoted(name))
        raise InputError(cause, parameter="slot")
    numbered = {slot.direction[0]: slot for slot in grid.slots if slot.number == int(found[1])}
    if found[2][0] not in numbered:
        hint = "".join(f"It has {slot.name}." for slot in numbered.values())
        cause_text = f"The grid has no {int(found[1])}{found[2][0].upper()}."
        raise InputError(cause_text, parameter="slot", hint=hint)
    return numbered[found[2][0]]


def with_rows(grid: Grid, rows: Sequence[str]) -> Grid:
    """The grid with other letters, and the clues of the entries that are the same."""
    same = {slot.name for slot in grid.slots if slot.read(grid.rows) == slot.read(rows)}
    return replace(grid, rows=rows, clues={k: v for k, v in grid.clues.items() if k in same})
