"""Scores from a list's own numbers, or from English."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from itertools import compress, filterfalse

from ladderdb.core import bundled, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.word_list import WordList

# (last rank, score): about how many English words are so well known or better, by SCOWL's levels.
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


def scores_of(
    listed: WordList,
    spellings: Sequence[str | None],
    words: Set[str],
    options: ReadOptions,
    *,
    overrides: bool,
) -> tuple[str, dict[str, int]]:
    """Where a list's scores come from ('own', 'counts', 'scowl' or 'none'), and the scores."""
    choice = None if overrides else options.scores
    if listed.values is not None and choice in (None, "own"):
        totals: dict[str, float] = defaultdict(float)
        for word, value in zip(spellings, listed.values, strict=True):
            if word and value is not None:
                totals[word] = max(totals[word], value) if listed.scored else totals[word] + value
        return (
            ("own", on_our_scale(totals)) if listed.scored else ("counts", scores_by_rank(totals))
        )
    if choice == "own":
        cause = Message("The list has no numbers, which {} needs.", Option("scores", "own"))
        raise InputError(cause, parameter="scores")
    english = listed.language == "en"
    if choice == "english" or (choice is None and english):
        return "scowl", english_scores(words)
    return "none", {}


def on_our_scale(scores: Mapping[str, float]) -> dict[str, int]:
    """Whole numbers from 0 to 100. Fractions from 0 to 1 are scaled, and the rest are clamped."""
    fractions = max(scores.values(), default=0) <= 1 and any(0 < n < 1 for n in scores.values())
    scale = 100 if fractions else 1
    ours = {score: round(min(100.0, max(0.0, score * scale))) for score in set(scores.values())}
    return {word: ours[score] for word, score in scores.items()}


def english_scores(words: Set[str]) -> dict[str, int]:
    """The scores that english has for some words. It spells its own without accents."""
    english = bundled.plain_scores()
    scores = dict(compress(english.items(), map(words.__contains__, english)))
    for word in filterfalse(str.isascii, words):
        if (folded := spelling.without_accents(word)) in english:
            scores[word] = english[folded]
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
