"""The crossword helper."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from operator import attrgetter

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter
from ladderdb.core.spelling import as_tiles, as_written
from ladderdb.search.matcher import matching
from ladderdb.search.ordering import Sort, ordered
from ladderdb.search.pattern import Cell, Segment, parse_pattern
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
    segments = parse_pattern(lexicon.tiles(pattern))
    needed = Counter(lexicon.letters(with_letters, "--with"))
    banned = as_written(lexicon.letters(without_letters, "--without"))
    candidates = lexicon.matching(
        _lengths(segments, length),
        words,
        prefixes=["".join(takewhile(str.isalpha, map(_glob_cell, segments[0])))],
        glob=_glob(segments),
        not_glob=f"*[{banned}]*" if banned else "",
    )
    for letter, times in needed.items():
        candidates = [item for item in candidates if as_tiles(item[0]).count(letter) >= times]
    fitting = set(matching(segments, (as_tiles(word) for word, _ in candidates)))
    found = (Match(word, score) for word, score in candidates if as_tiles(word) in fitting)
    return ordered(found, sort, attrgetter("word", "score"))


def _lengths(segments: list[Segment], length: Length) -> range:
    shortest, longest = (length, length) if isinstance(length, int | None) else length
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
    return "*".join("".join(map(_glob_cell, segment)) for segment in kept)


def _glob_cell(cell: Cell) -> str:
    """A letter that is written in one way only stands for itself; the matcher judges the rest."""
    return cell if cell.isalpha() and as_written(cell) == cell else "?"
