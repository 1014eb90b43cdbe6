"""How words with gaps are laid out on one page. The sizes here are those of `sheet.css`."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ladderdb.puzzles.document import Answer
from ladderdb.puzzles.word_bank import bank_height

LONGEST_WORD = 28


class Size(NamedTuple):
    """A class of the style sheet, with its measures in millimetres.

    width: what a word and its clue have. In one column, the rest is a line to write the word on.
    """

    name: str
    columns: int
    width: float
    box: float
    clue_font: float


_SIZES = (
    Size("large", columns=1, width=112, box=11, clue_font=4),
    Size("medium", columns=1, width=112, box=8, clue_font=3.4),
    Size("small", columns=2, width=80, box=6.5, clue_font=3),
    Size("longest", columns=1, width=172, box=6, clue_font=3),
)
# Never set, but it leaves room for a clue to be made longer afterwards.
_SQUEEZED = Size("squeezed", columns=2, width=80, box=5, clue_font=2.5)

_HEIGHT, _LINE_HEIGHT, _ROW_PADDING = 207, 1.15, 1.5
# A printed letter's share of a box, and a clue's letter's share of its font's size.
_GIVEN_WIDTH, _LETTER_WIDTH = 0.65, 0.6


def fits_a_page(items: Sequence[Answer]) -> bool:
    """Whether the items fit with boxes that are big enough to write in."""
    return size_for(items) != _SQUEEZED


def size_for(items: Sequence[Answer]) -> Size:
    """The largest size at which the items fit a page."""
    room = _HEIGHT - bank_height(items)
    return next((size for size in _SIZES if _height(items, size) <= room), _SQUEEZED)


def _height(items: Sequence[Answer], size: Size) -> float:
    """The most that the items should take, in any order."""
    heights = [_height_of(item, size) for item in items]
    return sum(heights) if size.columns == 1 else (sum(heights) + max(heights)) / size.columns


def _height_of(item: Answer, size: Size) -> float:
    """It is endless if the word is too wide."""
    boxes = sum(1 if character == "_" else _GIVEN_WIDTH for character in item["shown"])
    if boxes * size.box > size.width:
        return math.inf
    lines = math.ceil(len(item["clue"]) * size.clue_font * _LETTER_WIDTH / size.width)
    return size.box + max(lines, 1) * size.clue_font * _LINE_HEIGHT + _ROW_PADDING
