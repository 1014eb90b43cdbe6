"""The crossword helper."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

from ladderdb import limits
from ladderdb.errors import InputError
from ladderdb.filters import WordFilter
from ladderdb.puzzles.matcher import matching
from ladderdb.puzzles.ordering import Sort, ordered
from ladderdb.puzzles.pattern import ANY, DIGITS, Segment, parse_pattern
from ladderdb.spelling import is_letter
from ladderdb.store.lexicon import Lexicon

Length = int | tuple[int | None, int | None] | None


@dataclass(frozen=True, slots=True)
class Match:
    """A word that fits a pattern."""

    word: str
    score: int


def crossword(
    lexicon: Lexicon,
    pattern: str,
    length: Length,
    with_letters: str,
    without_letters: str,
    words: WordFilter,
    sort: Sort,
) -> list[Match]:
    """The words that fit. SQL narrows them by length and by the pattern's two ends."""
    segments = parse_pattern(lexicon.normalise(pattern))
    needed = Counter(lexicon.letters(with_letters, "--with"))
    banned = lexicon.letters(without_letters, "--without")
    prefix = "".join(takewhile(lambda cell: len(cell) == 1 and is_letter(cell), segments[0]))
    scores = dict(
        lexicon.matching(
            _lengths(segments, length),
            words,
            prefixes=[prefix],
            glob=_glob(segments),
            not_glob=f"*[{banned}]*" if banned else "",
        )
    )
    candidates = list(scores)
    for letter, times in needed.items():
        candidates = [word for word in candidates if word.count(letter) >= times]
    found = ordered(matching(segments, candidates), sort, lambda word: (word, scores[word]))
    return [Match(word, scores[word]) for word in found]


def _lengths(segments: list[Segment], length: Length) -> range:
    shortest, longest = length if isinstance(length, tuple) else (length, length)
    for bound in (shortest, longest):
        if bound is not None:
            limits.check_range("length", bound, 1, limits.WORD_LETTERS)
    shortest, longest = shortest or 1, longest or limits.WORD_LETTERS
    if shortest > longest:
        raise InputError(f"The lengths run backwards. Write {longest}-{shortest}.")
    cells = sum(map(len, segments))
    return range(max(shortest, cells), (longest if segments[1:] else min(longest, cells)) + 1)


def _glob(segments: list[Segment]) -> str:
    """The first and last segments, and a piece of plain letters from between them.

    More runs than that could make GLOB backtrack.
    """
    inner = [segment for segment in segments[1:-1] if all(map(str.isalpha, segment))]
    kept = [segments[0], *sorted(inner, key=len)[-1:], *segments[1:][-1:]]
    return "*".join(
        "".join("?" if cell == ANY or cell in DIGITS else cell for cell in segment)
        for segment in kept
    )
