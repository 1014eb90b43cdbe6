"""Sets of words as integers: a bit for each word of a length, and a set for each letter's place."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from operator import neg

from ladderdb.core.filters import WordFilter
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

Words = int
# Every bit of -1 is set, so `words & ALL_WORDS` keeps them all.
ALL_WORDS: Words = -1
# The words that have each tile at one position.
Column = dict[str, Words]


class WordBits:
    """The words of one length. The best take the low bits, so sets of good words are short.

    >>> bits = WordBits(3, {50: ["cot", "dog"], 90: ["cat"]})
    >>> [bits.words[at] for at in members(bits.columns[0]["c"])], bits.at_least(60)
    (['cat', 'cot'], 1)
    """

    def __init__(self, length: int, by_score: Mapping[int, Iterable[str]]) -> None:
        self.words: list[str] = []
        self.scores: list[int] = []
        for score in sorted(by_score, reverse=True):
            words = sorted(by_score[score])
            self.words += words
            self.scores += [score] * len(words)
        self.every: Words = (1 << len(self.words)) - 1
        backwards = "".join(reversed(self.words))
        self.alphabet = sorted(set(backwards))
        self.columns = [_column(backwards[at::length], self.alphabet) for at in range(length)]

    def at_least(self, score: float) -> Words:
        """The words with this score or more."""
        return (1 << bisect_right(self.scores, -score, key=neg)) - 1

    def few(self, words: Words) -> list[str]:
        """The words of a small set, worst first."""
        found = []
        while words:
            last = words.bit_length() - 1
            found.append(self.words[last])
            words ^= 1 << last
        return found

    def fitting(self, pattern: str) -> Words:
        """The words that fit a pattern of tiles and dots."""
        found = self.every
        for column, tile in zip(self.columns, pattern, strict=True):
            if tile != ".":
                found &= column.get(tile, 0)
        return found


def _column(tiles: str, alphabet: list[str]) -> Column:
    """Each pass over the text gives one bit of every tile's number, so 26 letters take five."""
    sets = [(1 << len(tiles)) - 1]
    for bit in range(len(alphabet).bit_length()):
        digits = {ord(tile): "01"[number >> bit & 1] for number, tile in enumerate(alphabet)}
        with_bit = int(tiles.translate(digits) or "0", 2)
        sets = [some & ~with_bit for some in sets] + [some & with_bit for some in sets]
    return {tile: words for tile, words in zip(alphabet, sets, strict=False) if words}


def members(words: Words) -> Iterator[int]:
    """The numbers of a set's words, best first."""
    digits = f"{words:b}"[::-1]  # the lowest bit first
    at = -1
    while (at := digits.find("1", at + 1)) >= 0:
        yield at


def load(
    lexicon: Lexicon,
    lengths: Collection[int],
    allowed: WordFilter,
    own: Mapping[str, int],
    *,
    only: Container[str] | None = None,
) -> dict[int, WordBits]:
    """The tiles of the allowed words of some lengths, with some `own` tiles at their scores.

    If there is an `only`, it takes from the list no tiles but those.
    """
    groups: dict[int, dict[int, list[str]]] = {length: defaultdict(list) for length in lengths}
    rescored = dict(own)
    for length, score, words in bulk.by_score(lexicon, sorted(lengths), allowed):
        if lexicon.has_variants:
            words = list(map(lexicon.speller.as_tiles, words))
        if only is not None:
            words = [tiles for tiles in words if tiles in only]
        if lexicon.has_variants:  # two words may then have the same tiles
            for tiles in words:
                rescored[tiles] = max(score, rescored.get(tiles, 0))
        else:
            groups[length][score] = [w for w in words if w not in own] if own else words
    for tiles, score in rescored.items():
        if len(tiles) in groups:
            groups[len(tiles)][score].append(tiles)
    return {length: WordBits(length, by_score) for length, by_score in groups.items()}
