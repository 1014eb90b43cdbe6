"""Jumbling words, so that each jumble is well mixed, harmless and no word itself."""

from collections.abc import Collection
from itertools import pairwise, permutations

from ladderdb.puzzles.brief import Brief

_LONGEST_TRIED_IN_FULL = 5
_SHUFFLES = 60


def jumbles_of(brief: Brief, word: str, *, others: Collection[str]) -> list[str]:
    """Orders of a word's letters that spell no word, listed or among `others`, best first."""
    speller = brief.lexicon.speller
    anagrams = brief.lexicon.with_letters([speller.sorted_letters(word)])
    words = {speller.as_tiles(one) for one in (word, *others, *(row[1] for row in anagrams))}
    rated = [
        (brief.unwelcome.count_in(order), _likeness(order, word), order)
        for order in _orders(brief, word)
        if speller.as_tiles(order) not in words and not brief.unwelcome.is_all_of(order)
    ]
    return [order for *_, order in sorted(rated, key=lambda rating: rating[:2])]


def _orders(brief: Brief, word: str) -> list[str]:
    """Every order of a short word's letters, or some of a long word's, in a random sequence."""
    if len(word) <= _LONGEST_TRIED_IN_FULL:
        return brief.chance.shuffled(sorted(set(map("".join, permutations(word)))))
    return ["".join(brief.chance.shuffled(word)) for _ in range(_SHUFFLES)]


def _likeness(jumble: str, word: str) -> int:
    """How much a jumble gives away: letters in their places, and neighbours still together.

    >>> _likeness("lihgt", "light"), _likeness("thgil", "light"), _likeness("gltih", "light")
    (9, 6, 0)
    """
    in_place = sum(mixed == own for mixed, own in zip(jumble, word, strict=True))
    forwards = sum(first + second in word for first, second in pairwise(jumble))
    backwards = sum(second + first in word for first, second in pairwise(jumble))
    return 2 * in_place + 2 * forwards + backwards
