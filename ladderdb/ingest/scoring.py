"""Scores from a list's own numbers, or from English."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Set
from itertools import filterfalse

from ladderdb.core import bundled, spelling

# (last rank, score): how many words of the modern list have each score or a higher one.
_BANDS = (
    (4_015, 90),
    (11_112, 80),
    (40_233, 65),
    (45_168, 60),
    (63_532, 50),
    (69_478, 45),
    (79_803, 40),
    (115_683, 30),
)
_COMMON_WORDS = 63_532


def clamped(score: float) -> int:
    """A list's own score as a whole number from 0 to 100."""
    return round(min(100.0, max(0.0, score)))


def english_scores(words: Set[str], fold_accents: bool) -> dict[str, int]:
    """The scores that the modern list has for some words."""
    modern = bundled.modern_scores()
    scores = {word: modern[word] for word in words & modern.keys()}
    for word in filterfalse(str.isascii, modern) if fold_accents else ():
        if (folded := spelling.normalise(word, fold_accents=True)) in words:
            scores[folded] = max(modern[word], scores.get(folded, 0))
    return scores


def scores_by_rank(counts: Mapping[str, float]) -> dict[str, int]:
    """Each word's score from its rank by count. Equal counts share their middle rank.

    A short frequency list is the top of a long one, so its words are all common; they are
    spread over the common bands, so that the more frequent are still preferred.
    """
    tally = Counter(counts.values())
    stretch = max(1.0, _COMMON_WORDS / (len(counts) or 1))
    last_ranks = [rank for rank, _ in _BANDS]
    score_of = {}
    above = 0
    for count in sorted(tally, reverse=True):
        band = bisect_left(last_ranks, (above + tally[count] / 2) * stretch)
        score_of[count] = _BANDS[band][1] if band < len(_BANDS) and count else 0
        above += tally[count]
    return {word: score_of[count] for word, count in counts.items()}
