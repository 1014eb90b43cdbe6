"""How much of a page the bank of words without clues takes, when it is set in 10 points."""

import math
from collections.abc import Sequence

from ladderdb.puzzles.document import Answer, unclued_words

# In millimetres, from `.bank` in printing/sheet.css.
_WIDTH, _FRAME, _LINE, _LETTER, _GAP = 165, 13.5, 5.4, 2.1, 7


def bank_height(items: Sequence[Answer]) -> float:
    """The most millimetres that the bank for some items should take."""
    words = unclued_words({"items": items})
    length = sum(len(word) * _LETTER + _GAP for word in words)
    return _FRAME + math.ceil(length / _WIDTH) * _LINE if words else 0
