"""A grid's rows of blocks, empty cells and letters, and how its slots are numbered."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple, TypeVar

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import counted, quoted

T = TypeVar("T")

BLOCK, EMPTY = "#", "."
Direction = Literal["across", "down"]
# A row and a column, from 0.
Cell = tuple[int, int]
# A bar at a cell's right side ends an entry across, and one beneath it ends an entry down.
Bar = tuple[int, int, Direction]

_OTHER_SIGNS = str.maketrans(dict.fromkeys("?_-", EMPTY) | dict.fromkeys("■█", BLOCK))


class Slot(NamedTuple):
    """The place of an entry: two or more cells between blocks or bars."""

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


def cell_name(cell: Cell) -> str:
    """A cell as people count, such as "row 1, column 3" for (0, 2)."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def by_cell(table: Iterable[Iterable[T]]) -> dict[Cell, T]:
    """What some rows have in each cell, row by row."""
    return {(r, c): value for r, row in enumerate(table) for c, value in enumerate(row)}


def parse_rows(text: str) -> tuple[str, ...]:
    """The rows of a typed grid, which new lines or slashes separate. Spaces are ignored."""
    text = unicodedata.normalize("NFC", text).translate(_OTHER_SIGNS)
    rows = ("".join(line.split()) for line in re.split(r"[/\r\n]", text))
    return tuple(row for row in rows if row)


def check_rows(rows: Sequence[str]) -> None:
    """Refuse anything but a rectangle of blocks, empty cells and letters."""
    if not rows or not rows[0]:
        raise _bad_grid("The grid has no cells.")
    if max(len(rows), *map(len, rows)) > limits.GRID_SIDE:
        raise limits.over_limit("The grid", f"{limits.GRID_SIDE} by {limits.GRID_SIDE}", "grid")
    width = len(rows[0])
    for row, text in enumerate(rows):
        for column, sign in enumerate(text):
            if sign not in (BLOCK, EMPTY) and not spelling.is_letter(sign):
                raise _bad_grid(f"The grid has {quoted(sign)} at {cell_name((row, column))}.")
        if len(text) != width:
            cells = counted(len(text), "cell")
            raise _bad_grid(f"Row {row + 1} has {cells}, but row 1 has {width}.")


def _bad_grid(cause: str) -> InputError:
    hint = "Write rows of one length: # for a block, . for an empty cell, and letters."
    return InputError(cause, parameter="grid", hint=hint)


def slots_of(rows: Sequence[str], bars: Collection[Bar] = ()) -> tuple[Slot, ...]:
    """The across slots and then the down ones, by number."""
    height, width = len(rows), len(rows[0]) if rows else 0
    lines = [[(row, column) for column in range(width)] for row in range(height)]
    across = [run for line in lines for run in _runs(line, "across", rows, bars)]
    columns = zip(*lines, strict=True)
    down = sorted(run for line in columns for run in _runs(line, "down", rows, bars))
    starts = sorted({cells[0] for cells in across + down})
    numbers = {start: number for number, start in enumerate(starts, 1)}
    return (
        *(Slot(numbers[cells[0]], "across", cells) for cells in across),
        *(Slot(numbers[cells[0]], "down", cells) for cells in down),
    )


def _runs(
    line: Sequence[Cell], direction: Direction, rows: Sequence[str], bars: Collection[Bar]
) -> list[tuple[Cell, ...]]:
    """Each run of two or more open cells in a row or a column."""
    runs: list[list[Cell]] = [[]]
    for row, column in line:
        is_block = rows[row][column] == BLOCK
        if not is_block:
            runs[-1].append((row, column))
        if is_block or (row, column, direction) in bars:
            runs.append([])
    return [tuple(run) for run in runs if len(run) > 1]
