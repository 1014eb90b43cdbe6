"""What ladderdb knows of English whichever list is open: how to tell it, and its rude words."""

import re
from collections.abc import Set
from functools import cache

from ladderdb.core import bundled

_COMMONEST_SCORE = 90
# A rarer word, such as dato, is no sign of English: many other languages have it too.
_LEAST_TELLING_SCORE = 20
_TILE_POINTS = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
SCRABBLE_POINTS = {tile: points for points, tiles in _TILE_POINTS.items() for tile in tiles}


def looks_english(words: Set[str]) -> bool:
    """Whether half of a list is English, or it has nearly half of English's commonest words.

    The second test is for large lists of rare words: web2 has 59% of those.
    Only the commonest words that a list could have count: of its lengths, and between its ends.
    """
    english = bundled.plain_scores()
    shared = sum(english[word] >= _LEAST_TELLING_SCORE for word in english.keys() & words)
    if shared * 2 >= len(words):
        return bool(shared)
    if shared * 10 < len(words):
        return False
    lengths, first, last = set(map(len, words)), min(words), max(words)
    commonest = [
        word in words
        for word, score in english.items()
        if score >= _COMMONEST_SCORE and len(word) in lengths and first <= word <= last
    ]
    return sum(commonest) > 0.45 * len(commonest)


@cache
def offensive_words() -> frozenset[str]:
    """The slurs and obscenities that a clean search leaves out, with their inflections.

    >>> "queen" in offensive_words()
    False
    """
    return frozenset(bundled.lines("offensive.txt"))


def has_offensive_word(text: str) -> bool:
    """Whether any whole word of a text is offensive."""
    return not offensive_words().isdisjoint(re.findall(r"[^\W\d_]+", text.lower()))
