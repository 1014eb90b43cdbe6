"""A part of the graph held in memory, for hundreds of breadth-first searches at once.

Each search is one bit. A wave is an array with a row of bits for every word, set for the
searches that reach that word at the wave's distance.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ladderdb.core.arrays import Flags, Numbers, spans
from ladderdb.core.budget import Budget
from ladderdb.ladders.graph.loading import LoadedGraph

Wave = NDArray[np.uint64]
Value = TypeVar("Value", bound=np.generic)

_WAVE_BYTES = 2 * 2**20


class BitGraph:
    """A loaded graph, with its words numbered from most neighbours down."""

    def __init__(self, loaded: LoadedGraph, budget: Budget) -> None:
        self.budget = budget
        words, degrees = loaded.words, np.bincount(loaded.origins, minlength=len(loaded.words))
        order = np.argsort(-degrees, kind="stable")
        self.words = [words[at] for at in order.tolist()]
        self.numbers = dict(zip(self.words, count()))
        self.degrees: Numbers = degrees[order]
        self._offsets: Numbers = np.cumsum(self.degrees) - self.degrees
        number = np.argsort(order)
        steps = np.sort(number[loaded.origins] * len(words) + number[loaded.targets])
        self._targets: Numbers = steps % (len(words) or 1)
        # Column k holds the k-th neighbour of the words that have one, which are the first rows.
        self._columns = [
            self._targets[self._offsets[self.degrees > k] + k]
            for k in range(self.degrees.max(initial=0))
        ]
        # Up to 1,024 searches, or as many as keep a wave in the processor's cache.
        self.block = 64 * min(16, max(1, _WAVE_BYTES // (8 * len(words) or 1)))

    def number(self, words: Iterable[str]) -> Numbers:
        """The words' numbers."""
        return np.array([self.numbers[word] for word in words], np.intp)

    def flags(self, words: Iterable[str]) -> Flags:
        """True for each of these words."""
        flags = np.zeros(len(self.words), np.bool_)
        flags[self.number(words)] = True
        return flags

    def neighbours_of(self, word: str) -> list[str]:
        """The words that are one step from a word."""
        number = self.numbers[word]
        found = self._targets[self._offsets[number] :][: self.degrees[number]]
        return [self.words[at] for at in found.tolist()]

    def steps_from(self, words: Numbers) -> tuple[Numbers, Numbers]:
        """Every step from the words: the index it starts from in `words`, and its neighbour."""
        origins, places = spans(self._offsets[words], self.degrees[words])
        return origins, self._targets[places]

    def steps_into(self, wave: Wave, words: Numbers, searches: Numbers) -> tuple[Numbers, Numbers]:
        """As `steps_from`, but only to the neighbours at which the wave has each word's search."""
        degrees, octets = self.degrees[words], _octets(wave)
        ends = np.cumsum(degrees)
        places = np.repeat(self._offsets[words] - ends + degrees, degrees)
        places += np.arange(len(places))
        reached = self._targets.take(places)
        np.multiply(reached, octets.shape[1], out=places)
        places += np.repeat(searches >> 3, degrees)
        bits = np.repeat((1 << (searches & 7)).astype(np.uint8), degrees)
        kept = np.flatnonzero((octets.ravel().take(places) & bits) != 0)
        return np.repeat(np.arange(len(words)), degrees)[kept], reached[kept]

    def neighbour_rows(self, values: NDArray[Value]) -> Iterator[NDArray[Value]]:
        """For k = 0, 1, ...: the values of each word's k-th neighbour, for the first words.

        Each array is overwritten by the next.
        """
        rows = np.empty_like(values)  # fresh memory for each would cost more than filling it
        return (values.take(c, axis=0, out=rows[: len(c)], mode="clip") for c in self._columns)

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
            if not wave.max(initial=0):  # several times quicker than `any`
                return
            yield wave
            if distance and passable is not None:
                wave = wave * passable[:, None]
            wave = self.spread(wave)
            wave &= unseen
            unseen ^= wave


def _bit(searches: Numbers) -> Wave:
    return np.uint64(1) << (searches & 63).astype(np.uint64)


def _octets(wave: Wave) -> NDArray[np.uint8]:
    """A wave as bytes, which makes an eighth of the memory to pass over."""
    return wave.astype("<u8", copy=False).view(np.uint8)


def has_bit(wave: Wave, words: Numbers, searches: Numbers) -> Flags:
    """For each word and search in turn, whether the wave has that bit."""
    octets = _octets(wave)
    found = octets.ravel().take(words * octets.shape[1] + (searches >> 3))
    return np.asarray(found >> (searches & 7).astype(np.uint8) & 1, np.bool_)


def searches_in(wave: Wave) -> Numbers:
    """The searches that have a bit anywhere in the wave."""
    anywhere = np.bitwise_or.reduce(wave, axis=0).astype("<u8")
    return np.flatnonzero(np.unpackbits(anywhere.view(np.uint8), bitorder="little"))


def words_in(wave: Wave, search: int) -> Numbers:
    """The words at which one search has a bit."""
    return np.flatnonzero(wave[:, search >> 6] & np.uint64(1 << (search & 63)))
