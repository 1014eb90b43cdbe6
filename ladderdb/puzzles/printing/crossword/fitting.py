"""Choosing the sizes of the cells and of the type, so that a crossword fits one page if it can.

Lengths are in millimetres, and agree with `sheet.css`.
"""

import textwrap
import unicodedata
from collections.abc import Sequence
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from ladderdb.grids.grid import Grid
from ladderdb.puzzles.printing.crossword.printout import Line

_WIDTH, _HEIGHT = 182, 251
_COLUMNS, _COLUMN_WIDTH, _GAP = 4, 42.5, 4
_LARGEST_CELL, _SMALLEST_CELL_BESIDE_CLUES = 14, 7.5
_TALLEST_GRID = 205
_POINT = 25.4 / 72
_TYPE_SIZES, _SIZE_TO_RUN_ON = (11, 10, 9, 8, 7), 9
# In ems: the measures of a clue, and Arial's mean letters with a little to spare.
_LINE, _NUMBER, _BELOW_CLUE = 1.15, 2.1, 0.25
_SMALL_LETTER, _CAPITAL, _WIDE_LETTER = 0.46, 0.7, 1.0


class Fit(NamedTuple):
    """The side of a cell, the clues' size in points, and how many of them go beside the grid."""

    cell: float
    points: int
    beside: int


def fit_of(grid: Grid, lines: Sequence[Line], other_texts: Sequence[str]) -> Fit:
    """The largest type in which the clues share a page with the grid and the other texts."""
    width, height = grid.width, len(grid.rows)
    beside_clues = (_WIDTH - _COLUMN_WIDTH - _GAP - 1) / max(width, height)
    has_side = _SMALLEST_CELL_BESIDE_CLUES <= beside_clues <= _LARGEST_CELL
    alone = min(_LARGEST_CELL, (_WIDTH - 1) / width, _TALLEST_GRID / height)
    cell = beside_clues if has_side else alone
    room = _HEIGHT - _height_of_rest(other_texts)

    def fit_in(cell: float, points: int) -> tuple[Fit, float]:
        """The fit, and the height of the grid with the columns beneath it."""
        heights = [_height_of(line, points) for line in lines]
        beside = sum(end <= cell * height for end in accumulate(heights)) if has_side else 0
        beneath = heights[beside:]
        # A clue is never split, so a column may be longer than its share by part of one.
        columns = sum(beneath) / _COLUMNS + max(beneath, default=0) / 2
        return Fit(cell, points, beside), cell * height + columns

    choices = [fit_in(cell, points) for points in _TYPE_SIZES]
    if has_side:  # as a last resort, the grid gives up some room
        choices.append(fit_in(cell * 0.75, min(_TYPE_SIZES)))
    fitting = (fit for fit, needed in choices if needed <= room)
    return next(fitting, fit_in(cell, _SIZE_TO_RUN_ON)[0])


def _height_of(line: Line, points: int) -> float:
    em = points * _POINT
    letters = int((_COLUMN_WIDTH / em - _NUMBER) / fmean(map(_width_of, line.text or " ")))
    long_number = " " * (len(line.number) - 3)
    wrapped = textwrap.wrap(line.text, letters, initial_indent=long_number)
    rows = max(1, len(wrapped)) + (2 if line.heading else 0)
    return (rows * _LINE + _BELOW_CLUE) * em


def _width_of(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return _WIDE_LETTER
    return _CAPITAL if letter.isupper() or not letter.isascii() else _SMALL_LETTER


def _height_of_rest(texts: Sequence[str]) -> float:
    """The height of the title, the gaps, and the lines of the author, notes and copyright."""
    return 18 + 4.5 * sum(len(textwrap.wrap(text, 110)) for text in texts)
