"""A rack of tiles, and what blanks must supply for it to spell a word."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ladderdb.core import limits, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted
from ladderdb.core.speller import Speller

BLANK = "?"
_OTHER_BLANKS = re.compile("[._]")


class Play(NamedTuple):
    """The letters that blanks stand for, their places in a word, and whether it uses every tile."""

    lacking: str
    places: tuple[int, ...]
    pangram: bool


class Rack:
    """Typed letters and blanks. Commas or spaces set off a language's tiles of several letters."""

    def __init__(self, typed: str, speller: Speller, reuse: bool = False) -> None:
        long_tiles = set(map(speller.as_tiles, speller.language.tiles))
        pieces = _OTHER_BLANKS.sub(BLANK, speller.tiles(typed)).replace(",", " ").split()
        tiles = [tile for piece in pieces for tile in ([piece] if piece in long_tiles else piece)]
        for character in "".join(tiles):
            if character != BLANK and not spelling.is_letter(character):
                cause = f"A rack has letters, and ? for a blank, but not {quoted(character)}."
                raise InputError(cause, parameter="rack")
        if not tiles:
            raise InputError("The rack is empty.", parameter="rack", hint="Try one such as ancht.")
        if len(tiles) > limits.RACK_LETTERS:
            raise limits.over_limit("The rack", f"{limits.RACK_LETTERS} letters", "rack")
        self._reuse, self._size = reuse, len(tiles)
        self._supply = Counter(tile for tile in tiles if tile != BLANK)
        self._long = [tile for tile in self._supply if len(tile) > 1]
        self._is_long = re.compile("|".join(self._long) or "(?!)")
        self.blanks = tiles.count(BLANK)
        self.letters = "".join(self._supply.elements())

    def spell(self, word: str) -> Play:
        """The way to play a word that needs the fewest blanks."""
        if not self._long:
            return self._outcome(word)
        plays = map(self._outcome, self._cuts(word))
        return min(plays, key=lambda play: (len(play.lacking), not play.pangram))

    def _cuts(self, word: str) -> Iterator[Sequence[str]]:
        """The word as tiles, with each long tile that it could use taken or not."""
        if not (found := self._is_long.search(word)):
            yield word
            return
        before = word[: found.start()]
        yield from ((*before, found[0], *rest) for rest in self._cuts(word[found.end() :]))
        if not self._reuse:  # which would always rather take it
            after = word[found.start() + 1 :]
            yield from ((*before, found[0][0], *rest) for rest in self._cuts(after))

    def _outcome(self, tiles: Sequence[str]) -> Play:
        left, lacking, at = dict(self._supply), "", 0
        places: list[int] = []
        for tile in tiles:
            if not left.get(tile):
                places += range(at, at + len(tile))
                if not (self._reuse and tile in lacking):
                    lacking += tile
            elif not self._reuse:
                left[tile] -= 1
            at += len(tile)
        pangram = self._supply.keys() <= set(tiles) if self._reuse else len(tiles) == self._size
        return Play(lacking, tuple(places), pangram)
