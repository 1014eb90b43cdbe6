"""The crossword helper."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from operator import attrgetter

from ladderdb.core import limits
from ladderdb.core.budget import in_pieces
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import Message, Option
from ladderdb.core.speller import Speller
from ladderdb.search.matcher import FEW_WAYS, Matcher
from ladderdb.search.ordering import Sort, ordered
from ladderdb.search.pattern import Cell, Segment, parse_pattern
from ladderdb.store.lexicon import Lexicon

Length = int | tuple[int | None, int | None] | None


@dataclass(frozen=True, slots=True)
class Match:
    """A word that fits a pattern."""

    word: str
    score: int
    display: str


def crossword(
    lexicon: Lexicon,
    pattern: str,
    *,
    length: Length = None,
    with_letters: str = "",
    without_letters: str = "",
    allowed: WordFilter = EVERY_WORD,
    sort: Sort = "alpha",
    few_ways: int = FEW_WAYS,
) -> list[Match]:
    """The words that fit. SQL narrows them by length and by the pattern's two ends."""
    with blaming("pattern"):
        segments = parse_pattern(lexicon.speller.tiles(pattern))
    needed = Counter(lexicon.speller.letters(with_letters, "with_letters"))
    banned = lexicon.speller.letters(without_letters, "without_letters")
    candidates = lexicon.matching(
        _lengths(segments, length),
        allowed,
        prefixes=["".join(takewhile(str.isalpha, map(_glob_cell, segments[0])))],
        glob=_glob(segments),
        not_glob=f"*[{banned}]*" if banned else "",
    )
    matcher = Matcher(segments, lexicon.budget, few_ways)

    def matches() -> Iterator[Match]:
        for piece in in_pieces(candidates, 500, lexicon.budget):
            for letter, times in needed.items():
                piece = [item for item in piece if item[0].count(letter) >= times]
            fitting = set(matcher.fitting(tiles for tiles, _, _ in piece))
            scores = {word: score for tiles, word, score in piece if tiles in fitting}
            shown = lexicon.displays(scores) if scores else {}
            yield from (Match(word, score, shown.get(word, word)) for word, score in scores.items())

    return ordered(matches(), sort, attrgetter("word", "score"))


def contradiction(
    pattern: str, *, length: Length, with_letters: str, without_letters: str, language: str
) -> str | None:
    """Why no word of any list could fit, if the pattern and its options are at odds."""
    speller = Speller(language)
    segments = parse_pattern(speller.tiles(pattern))
    needed = Counter(speller.letters(with_letters, "with_letters"))
    given = Counter(cell for segment in segments for cell in segment if cell.isalpha())
    having, lacking = Option("with_letters"), Option("without_letters")
    for letter in speller.letters(without_letters, "without_letters"):
        if letter in needed or letter in given:
            asker = having if letter in needed else "The pattern"
            return Message("{} asks for '{}', which {} bans.", asker, letter, lacking)
    if not (lengths := _lengths(segments, length)):
        return Message("The pattern cannot have the length that {} asks for.", Option("length"))
    if (needed | given).total() > lengths[-1]:
        return Message("The pattern has no room for all the letters that {} asks for.", having)
    return None


def _lengths(segments: list[Segment], length: Length) -> range:
    shortest, longest = (length, length) if isinstance(length, int | None) else length
    for bound in (shortest, longest):
        if bound is not None:
            limits.check_range("length", bound, 1, limits.WORD_LETTERS)
    shortest, longest = shortest or 1, longest or limits.WORD_LETTERS
    if shortest > longest:
        hint = f"Write {longest}-{shortest}."
        raise InputError("The lengths run backwards.", parameter="length", hint=hint)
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
    """A letter stands for itself; the matcher judges the rest."""
    return cell if cell.isalpha() else "?"
