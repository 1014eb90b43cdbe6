"""Which English words suit which audience. Each is stricter than the one before."""

from functools import cache
from typing import Literal

from ladderdb.core import bundled
from ladderdb.core.english import offensive_words

Audience = Literal["any", "clean", "family", "kids"]

ADULT_FILE, FAMILY_FILE = "adult.txt", "english-family.txt"


@cache
def barred_words(audience: Audience) -> frozenset[str]:
    """The words that are named as unfit for an audience. Children are spared many others too."""
    if audience == "any":
        return frozenset()
    if audience == "clean":
        return offensive_words()
    return offensive_words().union(bundled.lines(ADULT_FILE))


@cache
def barred_by_accident(audience: Audience) -> frozenset[str]:
    """What no board, wheel or run of letters may spell for an audience, listed or not.

    Most barred words are not here: ECT would make a poor answer, but nobody minds it in a grid.
    """
    if audience in ("any", "clean"):
        return barred_words(audience)
    rows = (line.split("\t") for line in bundled.lines("word-book/by-accident.txt"))
    return offensive_words().union(word for word, level in rows if level in ("family", audience))


@cache
def judged_words(audience: Audience) -> frozenset[str]:
    """The words that were judged fit for `family` or `kids`.

    No list of words to bar could make a dictionary safe, so these audiences choose from them.
    """
    if audience == "family":
        return frozenset(bundled.lines(FAMILY_FILE))
    from ladderdb.core.word_book import childrens_words

    return childrens_words()


def is_judged_fit(word: str, audience: Audience) -> bool:
    """Whether a word is one of an audience's `judged_words`."""
    return word in judged_words(audience)


def suits(word: str, audience: Audience) -> bool:
    """Whether an English word that a user chose is fit for an audience.

    >>> suits("orgy", "clean"), suits("orgy", "family"), suits("pizza", "kids")
    (True, False, True)
    """
    return is_judged_fit(word, "kids") if audience == "kids" else word not in barred_words(audience)


def strictest_audience(word: str) -> Audience:
    """The strictest audience that an English word suits."""
    from ladderdb.core.word_book import entry_for

    entry = entry_for(word)
    if entry and entry.audience == "kids":
        return "kids"
    if suits(word, "family"):
        return "family"
    return "clean" if suits(word, "clean") else "any"
