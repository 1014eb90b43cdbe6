"""What a crossword's grid and its clue's (3,5) ask of an anagram."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, permutations, product
from typing import NamedTuple

from ladderdb.core.errors import InputError, blaming
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.search.queries.enumeration import Enumerations, Lengths, wanted_lengths
from ladderdb.search.queries.index import WordIndex
from ladderdb.search.queries.matcher import Matcher, Test
from ladderdb.search.queries.pattern import parse_pattern, part_bounds
from ladderdb.store.lexicon import Lexicon


class Written(NamedTuple):
    """A word in one of its displays, and that display's lengths if the shape has any."""

    word: str
    display: str
    lengths: Lengths


def pattern_test(lexicon: Lexicon, pattern: str | None) -> Test:
    """Whether some tiles fit a crossword pattern, as any do if there is none."""
    if pattern is None:
        return lambda tiles: True
    with blaming("pattern"):
        node = parse_pattern(lexicon.speller.tiles(pattern))
    return Matcher(WordIndex(lexicon, EVERY_WORD)).test(node)


class Shape:
    """A pattern for an anagram's letters in order, and the lengths of its parts."""

    def __init__(
        self,
        lexicon: Lexicon,
        pattern: str | None,
        lengths: Sequence[int] | None,
        *,
        size: int,
        allowed: WordFilter,
    ) -> None:
        self._lexicon, self._fits = lexicon, pattern_test(lexicon, pattern)
        parts = part_bounds(lexicon.speller.tiles(pattern)) if pattern else []
        if lengths is None and len(parts) > 1 and all(low == high for low, high in parts):
            lengths = [low for low, _ in parts]
        self._lengths = wanted_lengths(lengths) or ()
        self._enumerations = Enumerations(lexicon, allowed)
        self._ways: dict[str, list[Written]] = {}
        self._is_free = pattern is None and not self._lengths
        self._given: set[str] = set()
        self.parts = len(self._lengths)
        if self._lengths and sum(self._lengths) != size:
            cause = (
                f"The enumeration adds up to {sum(self._lengths)}, but there are {size} letters."
            )
            raise InputError(cause, code="conflict", parameter="lengths")

    def has_room_for(self, word: str, shown: Mapping[str, str]) -> bool:
        """Whether a word or a phrase, in any of its displays, could be some of the parts."""
        return not self._lengths or bool(self._ways_to_write(word, shown))

    def arrange(
        self, words: tuple[str, ...], shown: Mapping[str, str]
    ) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
        """The words and their displays in an order that has the shape, if one reads as new."""
        if self._is_free:
            return words, tuple(map(shown.get, words, words))
        for order in self._orders(words, shown):
            self._lexicon.budget.check()
            if tuple(chain.from_iterable(one.lengths for one in order)) != self._lengths:
                continue
            in_order = tuple(one.word for one in order)
            if self._fits(self._lexicon.speller.as_tiles("".join(in_order))):
                display = tuple(one.display for one in order)
                text = " ".join(display)
                is_new = text not in self._given  # ice cream is a phrase, and two words too
                self._given.add(text)
                return (in_order, display) if is_new else None
        return None

    def _orders(
        self, words: tuple[str, ...], shown: Mapping[str, str]
    ) -> Iterator[tuple[Written, ...]]:
        """Every order of the words in every choice of displays, the usual displays first."""
        choices = product(*(self._ways_to_write(word, shown) for word in words))
        return chain.from_iterable(map(permutations, choices))

    def _ways_to_write(self, word: str, shown: Mapping[str, str]) -> list[Written]:
        """The displays of a word that the shape has room for. Without lengths, the usual one."""
        if word not in self._ways:
            usual = shown.get(word, word)
            displays = self._enumerations.of(word, usual) if self._lengths else {(): usual}
            self._ways[word] = [
                Written(word, display, own)
                for own, display in displays.items()
                if any(self._lengths[at : at + len(own)] == own for at in range(self.parts + 1))
            ]
        return self._ways[word]
