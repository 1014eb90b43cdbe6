"""The graph of the words of one length, found with NumPy and without listing its edges."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ladderdb.core.arrays import Letters, Numbers, as_grid, components
from ladderdb.core.speller import Speller

NO_FIGURES = (0, 0, 0, 0, 0)


@dataclass(frozen=True)
class LengthGraph:
    """Words are named by their index in the sorted list; a component by its first word."""

    inside: NDArray[np.bool_]
    letters: list[str]
    degrees: Numbers
    components: Numbers
    patterns: list[str]
    pattern_words: Numbers

    def figures(self) -> tuple[int, ...]:
        """The numbers of words, edges, components and isolated words, and the largest size."""
        sizes = np.bincount(self.components, self.inside, minlength=1)
        edges = self.degrees.sum() // 2
        found = (sizes.sum(), edges, np.count_nonzero(sizes), (sizes == 1).sum(), sizes.max())
        return tuple(map(int, found))


def length_graph(words: list[str], inside: NDArray[np.bool_], speller: Speller) -> LengthGraph:
    """The graph of distinct, sorted words of one length. Only those `inside` have neighbours."""
    text = "".join(words)
    grid = as_grid(text, len(words))
    degrees = np.zeros(len(words), np.intp)
    members, leaders, patterns = [], [], []
    for position, sharing, leader, size in _pattern_groups(grid, inside):
        degrees[sharing] += size - 1
        blanked = grid[sharing]
        blanked[:, position] = ord("_")
        members.append(sharing)
        leaders.append(leader)
        patterns.append(blanked)
    pattern_words = np.concatenate(members)
    by_word = np.argsort(pattern_words, kind="stable")
    return LengthGraph(
        inside=inside,
        letters=_sorted_letters(words, text, speller),
        degrees=degrees,
        components=components(len(words), pattern_words, np.concatenate(leaders)),
        patterns=_as_text(np.concatenate(patterns)[by_word]).tolist(),
        pattern_words=pattern_words[by_word],
    )


def _sorted_letters(words: list[str], text: str, speller: Speller) -> list[str]:
    if len(tiles := speller.as_tiles(text)) != len(text):
        return list(map(speller.sorted_letters, words))
    letters: list[str] = _as_text(np.sort(as_grid(tiles, len(words)), axis=1)).tolist()
    return letters


def _as_text(grid: Letters) -> NDArray[np.str_]:
    return np.ascontiguousarray(grid).view(f"<U{grid.shape[1]}").ravel()


def _shared_prefixes(grid: Letters) -> Numbers:
    """How many first letters each sorted row shares with the one before; -1 for the first."""
    return np.concatenate(([-1], (grid[1:] != grid[:-1]).argmax(axis=1)))


def _pattern_groups(
    grid: Letters, inside: NDArray[np.bool_]
) -> Iterator[tuple[int, Numbers, Numbers, Numbers]]:
    """For each position: the words that share a pattern, and each one's group leader and size.

    Two words share a pattern when they have the same prefix before the position and the same
    suffix after it. Sorting numbers the prefixes, and sorting the reversed words the suffixes.
    """
    count, length = grid.shape
    backwards = np.argsort(_as_text(grid[:, ::-1]))
    shared_prefix = _shared_prefixes(grid)
    shared_suffix = _shared_prefixes(grid[backwards, ::-1])
    rows, suffix = np.flatnonzero(inside), np.empty(count, np.int64)
    for position in range(length):
        new_prefix, new_suffix = shared_prefix < position, shared_suffix < length - 1 - position
        suffix[backwards] = np.cumsum(new_suffix)
        key = np.cumsum(new_prefix, dtype=np.int64)[rows] * (count + 1) + suffix[rows]
        _, first, group, size = np.unique(
            key, return_index=True, return_inverse=True, return_counts=True
        )
        shared = size[group] > 1
        yield position, rows[shared], rows[first[group[shared]]], size[group[shared]]
