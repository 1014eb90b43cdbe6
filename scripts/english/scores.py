"""Scores for the long tail, which the word book has not judged. None is high enough for common."""

from collections.abc import Mapping

from english.book import HIGHEST_UNJUDGED
from english.words import HIGHEST_LEVEL, Entry, squashed
from ladderdb.core import spelling
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE

# (SCOWL's last level, score)
_BY_LEVEL = ((35, HIGHEST_UNJUDGED), (50, 35), (60, 30), (HIGHEST_LEVEL, 20))


def tail_score(entry: Entry, judged: Mapping[str, int]) -> int:
    """By SCOWL's level. A phrase goes by the least known of its parts."""
    if entry.kind == "phrase":
        rarest = min(judged.get(squashed(part), 0) for part in spelling.parts(entry.display))
        return 35 if rarest >= EVERYDAY_SCORE else 25 if rarest >= COMMON_SCORE else 5
    only_in_wordnet = 10 if entry.kind == "plain" else 5
    return next((score for level, score in _BY_LEVEL if entry.level <= level), only_in_wordnet)
