"""A part of the graph held in memory, for hundreds of breadth-first searches at once.

Each search is one bit. A wave is an array with a row of bits for every word, set for the
searches that reach that word at the wave's distance.
"""

from array import array
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.ladders.graph import Neighbours, WordGraph, in_batches

Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]
Wave = NDArray[np.uint64]
Value = TypeVar("Value", bound=np.generic)

_WAVE_BYTES = 4 * 2**20


class GraphTooLargeError(InputError):
    """The graph has more edges than may be held in memory."""


class BitGraph:
    """Everything that can be reached from some seed words, numbered from most neighbours down."""

    def __init__(
        self, seeds: Iterable[str], source: WordGraph, most_edges: int = limits.GRAPH_EDGES
    ) -> None:
        self.budget = source.budget
        words, degrees, targets = _explore(seeds, source.neighbours, most_edges)
        order = np.argsort(-degrees, kind="stable")
        self.words = [words[at] for at in order.tolist()]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.degrees: Numbers = degrees[order]
        self._offsets: Numbers = (np.cumsum(degrees) - degrees)[order]
        self._targets: Numbers = np.argsort(order)[targets]
        # Column k holds the k-th neighbour of the words that have one, which are the first rows.
        self._columns = [
            self._targets[self._offsets[self.degrees > k] + k]
            for k in range(self.degrees.max(initial=0))
        ]
        # Up to 512 searches: rows of 64 bytes keep a wave of a usual component in the cache.
        self.block = 64 * min(8, max(1, _WAVE_BYTES // (8 * len(words) or 1)))

    def number(self, words: Iterable[str]) -> Numbers:
        """The words' numbers."""
        return np.fromiter(map(self.numbers.__getitem__, words), np.intp)

    def flags(self, words: Iterable[str]) -> Flags:
        """True for each of these words."""
        flags = np.zeros(len(self.words), np.bool_)
        flags[self.number(words)] = True
        return flags

    def steps_from(self, words: Numbers) -> tuple[Numbers, Numbers]:
        """Every step from the words: the index it starts from in `words`, and its neighbour."""
        degrees = self.degrees[words]
        origins = np.repeat(np.arange(len(words)), degrees)
        shift = self._offsets[words] - (np.cumsum(degrees) - degrees)
        return origins, self._targets[np.arange(len(origins)) + shift[origins]]

    def neighbour_rows(self, values: NDArray[Value]) -> Iterator[NDArray[Value]]:
        """For k = 0, 1, ...: the values of each word's k-th neighbour, for the first words."""
        return (values.take(column, axis=0, mode="clip") for column in self._columns)

    def spread(self, wave: Wave) -> Wave:
        """For each word, the searches that any neighbour has."""
        self.budget.check()
        reached = np.zeros_like(wave)
        for rows in self.neighbour_rows(wave):
            reached[: len(rows)] |= rows
        return reached

    def spread_twice(self, wave: Wave) -> Wave:
        """For each word, the searches that two or more neighbours have."""
        once, twice = np.zeros_like(wave), np.zeros_like(wave)
        for rows in self.neighbour_rows(wave):
            twice[: len(rows)] |= once[: len(rows)] & rows
            once[: len(rows)] |= rows
        return twice

    def waves(self, sources: Numbers, passable: Flags | None = None) -> Iterator[Wave]:
        """The waves at distance 0, 1, ... from at most `block` distinct sources.

        A word that is not passable can be reached, or be a source, but no search goes through it.
        """
        searches = np.arange(len(sources))
        wave = np.zeros((len(self.words), (len(sources) + 63) // 64), np.uint64)
        wave[sources, searches >> 6] = _bit(searches)
        unseen = ~wave
        for distance in count():
            if not wave.any():
                return
            yield wave
            if distance and passable is not None:
                wave = wave * passable[:, None]
            wave = self.spread(wave)
            wave &= unseen
            unseen ^= wave


def _bit(searches: Numbers) -> Wave:
    return np.uint64(1) << (searches & 63).astype(np.uint64)


def has_bit(wave: Wave, words: Numbers, searches: Numbers) -> Flags:
    """For each word and search in turn, whether the wave has that bit."""
    cells = wave.ravel().take(words * wave.shape[1] + (searches >> 6))
    return np.asarray(cells & _bit(searches), np.bool_)


def searches_in(wave: Wave) -> Numbers:
    """The searches that have a bit anywhere in the wave."""
    anywhere = np.bitwise_or.reduce(wave, axis=0).astype("<u8")
    return np.flatnonzero(np.unpackbits(anywhere.view(np.uint8), bitorder="little"))


def words_in(wave: Wave, search: int) -> Numbers:
    """The words at which one search has a bit."""
    return np.flatnonzero(wave[:, search >> 6] & np.uint64(1 << (search & 63)))


def _explore(
    seeds: Iterable[str], neighbours: Neighbours, most_edges: int
) -> tuple[list[str], Numbers, Numbers]:
    """The reachable words in order of discovery, their degrees, and all their neighbours."""
    numbers = {word: number for number, word in enumerate(dict.fromkeys(seeds))}
    words = list(numbers)
    degrees, targets = array("i"), array("i")
    while frontier := words[len(degrees) :]:
        for _, found in in_batches(neighbours, frontier):
            for word in found:
                if word not in numbers:
                    numbers[word] = len(words)
                    words.append(word)
            degrees.append(len(found))
            targets.extend(map(numbers.__getitem__, found))
            if len(targets) > 2 * most_edges:
                raise GraphTooLargeError(
                    f"This needs the graph in memory, and it is over the limit of"
                    f" {most_edges:,} edges.",
                    code="over_limit",
                )
    return words, np.array(degrees, np.intp), np.array(targets, np.intp)
