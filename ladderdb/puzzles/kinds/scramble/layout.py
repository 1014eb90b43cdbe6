"""How a scramble's items are laid out on one page. The sizes here are those of `sheet.css`."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.puzzles.document import Answer
from ladderdb.puzzles.word_bank import bank_height

LONGEST_WORD = 28


class Size(NamedTuple):
    """A class of the style sheet, with its measures in millimetres."""

    name: str
    box: float
    jumble_font: float
    clue_font: float


class Box(NamedTuple):
    """A place in an answer's row: a `box` for a letter, a `gap` between words, or a `mark`."""

    kind: str
    shown: str = ""


class Row(NamedTuple):
    """An item and its boxes. If `is_wide`, they go under the clue, and not beside it."""

    item: Answer
    boxes: list[Box]
    is_wide: bool


_SIZES = Size("large", 11, 6, 4), Size("medium", 9.5, 5, 3.5), Size("small", 8, 4, 3)
# Never set, but it leaves room for a clue to be made longer afterwards.
_SQUEEZED = Size("squeezed", 7, 3.6, 2.5)

_HEIGHT, _WIDTH, _WIDEST_CLUE, _NARROWEST_CLUE = 207, 169, 110, 50
_MOST_BOXES_BESIDE_A_CLUE = 14
_LINE_HEIGHT, _ROW_PADDING = 1.15, 1
# A letter's share of its font's size, with an allowance for the ragged ends of lines.
_LETTER_WIDTH = 0.6
_JUMBLED_LETTER_WIDTH = 0.9  # they are bold, and spaced out


def fits_a_page(items: Sequence[Answer]) -> bool:
    """Whether the items fit with boxes that are big enough to write in."""
    return size_for(items) != _SQUEEZED


def size_for(items: Sequence[Answer]) -> Size:
    """The largest size at which the items fit a page."""
    rows, room = rows_of(items), _HEIGHT - bank_height(items)
    return next((size for size in _SIZES if _height(rows, size) <= room), _SQUEEZED)


def rows_of(items: Sequence[Answer]) -> list[Row]:
    """Each item as the page draws it."""
    boxes = [_boxes(_written(item), given=_given(item, items)) for item in items]
    return [
        Row(item, own, len(own) > _MOST_BOXES_BESIDE_A_CLUE)
        for item, own in zip(items, boxes, strict=True)
    ]


def most_boxes_beside(rows: Sequence[Row]) -> int:
    """The length of the longest answer that is beside its clue. The clues have the other room."""
    return max((len(row.boxes) for row in rows if not row.is_wide), default=0)


def _written(item: Answer) -> str:
    """An answer with its breaks and marks, unless a list spells it otherwise, as ss for ß."""
    has_same_letters = len(spelling.squash(item["display"])) == len(item["word"])
    return str(item["display"] if has_same_letters else item["word"])


def _given(item: Answer, items: Sequence[Answer]) -> str:
    """The first letters that tell an answer from its anagrams, where their clues do not."""
    word = item["word"]
    alike = (other["word"] for other in items if other["clue"] == item["clue"])
    twins = [other for other in alike if other != word and sorted(other) == sorted(word)]
    needed = (spelling.changed_positions(word, twin)[0] + 1 for twin in twins)
    return str(word[: max(needed, default=0)])


def _boxes(display: str, *, given: str) -> list[Box]:
    """A row for an answer, with the given letters written in.

    >>> [box.shown or box.kind for box in _boxes("I'm in", given="i")]
    ['i', "'", 'box', 'gap', 'box', 'box']
    """
    letters = iter(given)
    boxes = []
    for character in display:
        if spelling.is_letter(character):
            boxes.append(Box("box", next(letters, "")))
        else:
            boxes.append(Box("gap") if character == " " else Box("mark", character))
    return boxes


def _height(rows: Sequence[Row], size: Size) -> float:
    """The most that the rows should take. It is endless if the boxes leave no room for clues."""
    clue_width = min(_WIDTH - most_boxes_beside(rows) * size.box, _WIDEST_CLUE)
    if clue_width < _NARROWEST_CLUE:
        return math.inf
    return sum(
        _text_height(row.item, size, clue_width) + size.box + 2 * _ROW_PADDING
        if row.is_wide
        else max(_text_height(row.item, size, clue_width), size.box) + _ROW_PADDING
        for row in rows
    )


def _text_height(item: Answer, size: Size, width: float) -> float:
    lines = math.ceil(len(item["clue"]) * size.clue_font * _LETTER_WIDTH / width)
    jumble_lines = math.ceil(len(item["word"]) * size.jumble_font * _JUMBLED_LETTER_WIDTH / width)
    return (jumble_lines * size.jumble_font + max(lines, 1) * size.clue_font) * _LINE_HEIGHT
