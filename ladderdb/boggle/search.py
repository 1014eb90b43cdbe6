"""Tracing words on a board: depth first, stopping wherever no unfound word has the prefix."""

import operator
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ladderdb.boggle.board import BLOCKED, TileRow
from ladderdb.core.budget import Budget, in_pieces
from ladderdb.core.errors import StoppedError

Path = tuple[tuple[int, int], ...]

_TILES_BETWEEN_CHECKS = 5
_MOST_DICE = 36
# A board with one letter on more tiles than this has so many paths that it is quicker to drop the
# impossible words first, with `plausible`.
_MOST_OF_ONE_LETTER = 8
_AFTER_ANY_LETTER = "\U0010ffff"


class Prefix:
    """A node of a trie that grows only where a search goes. Its words are distinct and sorted."""

    __slots__ = ("children", "depth", "word", "words")

    def __init__(self, words: list[str], depth: int = 0) -> None:
        self.words = words
        self.depth = depth
        self.word = ""  # the word that is just this prefix, once the node has grown
        self.children: dict[str, Prefix] | None = None

    def grow(self) -> dict[str, "Prefix"]:
        """Part this prefix's words by their next letter."""
        words, depth, start = self.words, self.depth, 0
        if words and len(words[0]) == depth:
            self.word, start = words[0], 1
        children: dict[str, Prefix] = {}
        while start < len(words):
            longer = words[start][: depth + 1]
            end = bisect(words, longer + _AFTER_ANY_LETTER, start)
            children[longer[-1]] = Prefix(words[start:end], depth + 1)
            start = end
        if (q := children.get("q")) and (qu := q.after("u")):
            children["qu"] = qu
        self.children = children
        return children

    def after(self, tile: str) -> "Prefix | None":
        """The longer prefix that a tile of several letters makes, if any word has it."""
        node = self
        for letter in tile:
            children = node.grow() if node.children is None else node.children
            if letter not in children:
                return None
            node = children[letter]
        return node


def trie_of(words: Iterable[str]) -> Prefix:
    """The root of some words' trie."""
    # Words often come nearly sorted, and a set would lose that.
    return Prefix(sorted(dict.fromkeys(words)))


@lru_cache(8)
def _layout(is_open: tuple[tuple[bool, ...], ...]) -> tuple[Path, list[tuple[int, ...]]]:
    """A shape's open cells, and the numbers of those that each touches."""
    cells = tuple((r, c) for r, row in enumerate(is_open) for c, one in enumerate(row) if one)
    numbers = {cell: number for number, cell in enumerate(cells)}
    moves = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
    near = (((row + r, column + c) for r, c in moves) for row, column in cells)
    return cells, [tuple(numbers[cell] for cell in some if cell in numbers) for some in near]


class Tracer:
    """A board's open cells, numbered in reading order, with the cells that each one touches."""

    def __init__(self, rows: Sequence[TileRow], budget: Budget) -> None:
        self._budget = budget
        is_open = tuple(tuple([tile != BLOCKED for tile in row]) for row in rows)
        self.cells, self.around = _layout(is_open)
        self.tiles = [tile for row in rows for tile in row if tile != BLOCKED]
        self.letters = "".join(self.tiles)

    @cached_property
    def _touching(self) -> list[list[tuple[int, str]]]:
        return [[(cell, self.tiles[cell]) for cell in near] for near in self.around]

    def is_ordinary(self) -> bool:
        """Whether it is as dice make it: small, varied, and with no long tile but Qu."""
        return (
            len(self.tiles) <= _MOST_DICE
            and len(self.letters) - len(self.tiles) == self.tiles.count("qu")
            and max(map(self.letters.count, set(self.letters)), default=0) <= _MOST_OF_ONE_LETTER
        )

    def trace_ordinary(self, root: Prefix) -> dict[str, Path]:
        """As `trace`, but three times as fast, since it does not track which words are unfound."""
        paths: dict[str, Path] = {}
        free: list[Any] = list(self.tiles)  # None while a cell is in the path
        around, steps = self.around, [(cell,) for cell in self.cells]

        def extend(children: dict[str, Prefix], cells: Iterable[int], path: Path) -> None:
            for cell in cells:
                if free[cell] in children:
                    tile = free[cell]
                    node, longer = children[tile], path + steps[cell]
                    if (onward := node.children) is None:
                        onward = node.grow()
                    if node.word and node.word not in paths:
                        paths[node.word] = longer
                    if onward:
                        free[cell] = None
                        extend(onward, around[cell], longer)
                        free[cell] = tile

        extend(root.grow() if root.children is None else root.children, range(len(free)), ())
        return paths

    def plausible(self, words: Iterable[str]) -> list[str]:
        """The words whose letters the board has often enough, and side by side where they must be.

        Otherwise a word that a monotonous board almost has would be tried along every path.
        """
        pairs = {tile[at : at + 2] for tile in self.tiles for at in range(len(tile) - 1)}
        for tile, touching in zip(self.tiles, self._touching, strict=True):
            pairs.update(tile[-1] + other[0] for _, other in touching)
        supply = Counter(self.letters)
        return [
            word
            for piece in in_pieces(words, 5_000, self._budget)
            for word in piece
            if pairs.issuperset(map(operator.add, word, word[1:]))
            and all(word.count(letter) <= supply[letter] for letter in word)
        ]

    def trace(self, root: Prefix) -> dict[str, Path]:
        """Each word of the trie that is on the board, with its first path in reading order."""
        paths: dict[str, Path] = {}
        found_below: dict[Prefix, int] = {}
        finished: set[Prefix] = set()
        path: list[int] = []
        used = [False] * len(self.tiles)
        tiles, touching = self.tiles, self._touching

        def extend(node: Prefix, options: Iterable[tuple[int, str]]) -> int:
            """Search on from a prefix; give the number of new words found."""
            children = node.grow() if node.children is None else node.children
            found = 0
            if len(path) % _TILES_BETWEEN_CHECKS == 1:
                self._budget.check()
            if node.word and node.word not in paths:
                paths[node.word] = tuple(self.cells[cell] for cell in path)
                found = 1
            for cell, tile in options:
                child = children.get(tile) or (node.after(tile) if len(tile) > 1 else None)
                if child and not used[cell] and child not in finished:
                    used[cell] = True
                    path.append(cell)
                    found += extend(child, touching[cell])
                    path.pop()
                    used[cell] = False
            if found:
                found_below[node] = below = found_below.get(node, 0) + found
                if below == len(node.words):
                    finished.add(node)
            return found

        try:
            extend(root, enumerate(tiles))
        except StoppedError as stop:
            stop.found = paths
            raise
        return paths
