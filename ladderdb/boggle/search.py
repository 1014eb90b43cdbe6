"""Tracing words on a board: depth first, stopping wherever no unfound word has the prefix."""

from collections import Counter
from collections.abc import Iterable

from ladderdb.boggle.board import BLOCKED, Row
from ladderdb.core.budget import Budget, in_pieces
from ladderdb.core.errors import StoppedError

Path = tuple[tuple[int, int], ...]

_TILES_BETWEEN_CHECKS = 5


class Prefix:
    """A node of a trie that grows only where a search goes."""

    __slots__ = ("children", "depth", "word", "words")

    def __init__(self, words: list[str], depth: int = 0) -> None:
        self.words = words
        self.depth = depth
        self.word = ""  # the word that is just this prefix, once the node has grown
        self.children: dict[str, Prefix] | None = None

    def grow(self) -> dict[str, "Prefix"]:
        """Sort this prefix's words by their next letter."""
        depth = self.depth
        children: dict[str, Prefix] = {}
        for word in self.words:
            if len(word) == depth:
                self.word = word
            elif child := children.get(letter := word[depth]):
                child.words.append(word)
            else:
                children[letter] = Prefix([word], depth + 1)
        self.children = children
        return children

    def after(self, tile: str) -> "Prefix | None":
        """The longer prefix that a tile of several letters makes, if any word has it."""
        node: Prefix | None = self
        for letter in tile:
            node = node and (node.grow() if node.children is None else node.children).get(letter)
        return node


class Grid:
    """A board's open cells, numbered in reading order, with the cells that each one touches."""

    def __init__(self, rows: Iterable[Row], budget: Budget) -> None:
        self._budget = budget
        tiles = {(r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != BLOCKED}
        self._cells = list(tiles)
        self._tiles = list(tiles.values())
        numbered = {cell: (number, tiles[cell]) for number, cell in enumerate(tiles)}
        around = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
        self._touching = [
            [numbered[row + r, column + c] for r, c in around if (row + r, column + c) in tiles]
            for row, column in tiles
        ]
        self.letters = "".join(self._tiles)

    def plausible(self, words: Iterable[str]) -> list[str]:
        """The words whose letters the board has often enough, and side by side where they must be.

        Otherwise a word that a monotonous board almost has would be tried along every path.
        """
        pairs = {tile[at : at + 2] for tile in self._tiles for at in range(len(tile) - 1)}
        for tile, touching in zip(self._tiles, self._touching, strict=True):
            pairs.update(tile[-1] + other[0] for _, other in touching)
        supply = Counter(self.letters)
        return [
            word
            for piece in in_pieces(words, 5_000, self._budget)
            for word in piece
            if pairs.issuperset(map(str.__add__, word, word[1:]))
            and all(word.count(letter) <= supply[letter] for letter in word)
        ]

    def trace(self, root: Prefix) -> dict[str, Path]:
        """Each word of the trie that is on the board, with its first path in reading order."""
        paths: dict[str, Path] = {}
        found_below: dict[Prefix, int] = {}
        finished: set[Prefix] = set()
        path: list[int] = []
        used = [False] * len(self._tiles)
        tiles, touching = self._tiles, self._touching

        def extend(node: Prefix, options: Iterable[tuple[int, str]]) -> int:
            """Search on from a prefix; give the number of new words found."""
            children = node.grow() if node.children is None else node.children
            found = 0
            if len(path) % _TILES_BETWEEN_CHECKS == 1:
                self._budget.check()
            if node.word and node.word not in paths:
                paths[node.word] = tuple(self._cells[cell] for cell in path)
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
