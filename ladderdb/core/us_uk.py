"""American and British spellings: whose a word is, and how to write a text in either.

`data/word-book/spellings.txt` has the pairs. A star marks a form that is a word in both countries,
as tire is. Such a form is never left out or converted, and says nothing of who wrote it.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from ladderdb.core import bundled
from ladderdb.core.filters import USUAL_SPELLING, Spelling

PAIRS_FILE = "word-book/spellings.txt"
_IN_BOTH = "*"
_WORD = re.compile(r"[^\W\d_]+")
_CAPITAL_NEXT = re.compile(r"[ -][A-Z]")


@cache
def conversions(spelling: Spelling) -> Mapping[str, str]:
    """Each form that only the other country writes, with what this one writes instead."""
    forms = bundled.text(PAIRS_FILE).split()
    american, british = forms[::2], forms[1::2]
    theirs, ours = (british, american) if spelling == "us" else (american, british)
    return {
        their: our.removesuffix(_IN_BOTH)
        for their, our in zip(theirs, ours, strict=True)
        if not their.endswith(_IN_BOTH)
    }


def whose(word: str) -> Spelling | None:
    """The spelling of a word that only one country writes.

    >>> whose("tyre"), whose("color"), whose("tire")
    ('uk', 'us', None)
    """
    if word in conversions("us"):
        return "uk"
    return "us" if word in conversions("uk") else None


def prevailing(words: Iterable[str]) -> Spelling | None:
    """The spelling that has at least twice as many of some words as the other has."""
    found = [whose(word) for word in set(words)]
    american, british = found.count("us"), found.count("uk")
    if british and british >= 2 * american:
        return "uk"
    return "us" if american and american >= 2 * british else None


def respelled(text: str, spelling: Spelling) -> str:
    """A text in one spelling. Names and titles stay as they are.

    >>> respelled("Gray harbor, but not Pearl Harbor", "uk")
    'Grey harbour, but not Pearl Harbor'
    """
    forms = conversions(spelling)

    def converted(match: re.Match[str]) -> str:
        word = match[0]
        if word.islower():
            return forms.get(word, word)
        opens_text = not _WORD.search(text, 0, match.start())
        if word.istitle() and opens_text and not _CAPITAL_NEXT.match(text, match.end()):
            return forms.get(word.lower(), word).capitalize()
        return word

    return _WORD.sub(converted, text)


def respelled_clue(clue: str, answer: str, spelling: Spelling | None = None) -> str:
    """A clue in its answer's spelling, or else in its puzzle's."""
    return respelled(clue, whose(answer) or spelling or USUAL_SPELLING)
