"""How a match is laid out on one page. The sizes here are those of `sheet.css`."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ladderdb.puzzles.document import Answer

LONGEST_WORD = 28


class Size(NamedTuple):
    """A class of the style sheet, with its measures in millimetres."""

    name: str
    row: float
    word_font: float
    clue_font: float


_SIZES = (
    Size("largest", 16, 7, 4.8),
    Size("large", 11, 6, 4.2),
    Size("medium", 8, 4.6, 3.6),
    Size("small", 5.8, 3.6, 3),
)
# Never set, but it leaves room for a clue to be made longer afterwards.
_SQUEEZED = Size("squeezed", 4.8, 3, 2.5)

_HEIGHT, _BETWEEN_GROUPS = 207, 3
# What the words and the clues share, once the dots and the room for lines are taken.
_WIDTH, _NARROWEST_CLUE = 148, 60
_LINE_HEIGHT, _ROW_PADDING = 1.15, 1
# A letter's share of its font's size, with an allowance for the ragged ends of lines.
_LETTER_WIDTH, _BOLD_LETTER_WIDTH = 0.6, 0.72


def fits_a_page(items: Sequence[Answer], groups: int) -> bool:
    """Whether the items fit, in so many groups, at a size that a child can read."""
    return size_for(items, groups) != _SQUEEZED


def size_for(items: Sequence[Answer], groups: int) -> Size:
    """The largest size at which the items fit a page."""
    room = _HEIGHT - groups * _BETWEEN_GROUPS
    return next((size for size in _SIZES if _height(items, size) <= room), _SQUEEZED)


def _height(items: Sequence[Answer], size: Size) -> float:
    """The most that the rows should take. It is endless if the words leave no room for clues."""
    longest = max(len(item["display"]) for item in items)
    width = _WIDTH - longest * size.word_font * _BOLD_LETTER_WIDTH
    if width < _NARROWEST_CLUE:
        return math.inf
    lines = (math.ceil(len(one["clue"]) * size.clue_font * _LETTER_WIDTH / width) for one in items)
    return sum(
        max(size.row, count * size.clue_font * _LINE_HEIGHT + _ROW_PADDING) for count in lines
    )
