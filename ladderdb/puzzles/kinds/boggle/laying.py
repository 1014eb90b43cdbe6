"""Laying words on an empty board so that each can be traced, sharing tiles where they can."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from ladderdb.core.chance import Chance

# The search for one word's path gives up after trying this many cells, or this many whole paths.
_MOST_TRIES, _MOST_PLACES = 400, 8


def tiles_of(letters: str) -> list[str]:
    """A word as the dice spell it.

    >>> tiles_of("quiz")
    ['qu', 'i', 'z']
    """
    return re.findall("qu|.", letters)


class Layout:
    """A square board's tiles in reading order. A cell that no word needs is empty."""

    def __init__(self, size: int, chance: Chance) -> None:
        self.tiles = [""] * (size * size)
        self._cells = chance.shuffled(range(size * size))
        self._around = {
            cell: [other for other in chance.shuffled(self._cells) if _touch(cell, other, size)]
            for cell in self._cells
        }

    def empty_cells(self) -> list[int]:
        """The cells that no word needs."""
        return [cell for cell, tile in enumerate(self.tiles) if not tile]

    def tiles_lacking(self, letters: str) -> int:
        """How many of a word's tiles are nowhere on the board yet."""
        return (Counter(tiles_of(letters)) - Counter(self.tiles)).total()

    def lay(self, letters: str, is_fit: Callable[[list[str]], bool], keeping_empty: int) -> bool:
        """Add a word with as few new tiles as leave the board fit, and say whether that worked."""
        for tiles in islice(self._with_word(tiles_of(letters), keeping_empty), _MOST_PLACES):
            if is_fit(tiles):
                self.tiles = tiles
                return True
        return False

    def _with_word(self, word: list[str], keeping_empty: int) -> Iterator[list[str]]:
        """The board's tiles with a word laid in one place after another."""
        room = min(len(self.empty_cells()) - keeping_empty, len(word))
        for new_tiles in range(self.tiles_lacking("".join(word)), room + 1):
            for path in islice(self._paths(word, (), new_tiles), _MOST_TRIES):
                if len(path) == len(word):
                    laid = dict(zip(path, word, strict=True))
                    yield [laid.get(cell, tile) for cell, tile in enumerate(self.tiles)]

    def _paths(
        self, tiles: list[str], path: tuple[int, ...], new_tiles: int
    ) -> Iterator[tuple[int, ...]]:
        """A path and, depth first, all that go on from it with at most so many new tiles."""
        yield path
        if len(path) == len(tiles):
            return
        for cell in self._around[path[-1]] if path else self._cells:
            if cell in path:
                continue
            if self.tiles[cell] == tiles[len(path)]:
                yield from self._paths(tiles, (*path, cell), new_tiles)
            elif new_tiles and not self.tiles[cell]:
                yield from self._paths(tiles, (*path, cell), new_tiles - 1)


def _touch(cell: int, other: int, size: int) -> bool:
    return max(abs(cell // size - other // size), abs(cell % size - other % size)) == 1
