"""Finding the friendliest ladders of thousands of pairs at once, given distances to their ends."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderdb.core.arrays import Flags, Numbers
from ladderdb.ladders.graph.bits import BitGraph, Wave

Spellings = NDArray[np.object_]

# The most steps that one walk may hold; a walk that needs more is split in two.
_MOST_STEPS = 2_000_000
_SHORT_OF_THE_END = -(2**32)
_LARGEST_NUMBER = np.iinfo(np.intp).max


class DistancesMod3(NamedTuple):
    """Each word's distance from each source of a block, modulo 3: a wave for each remainder.

    That is enough to walk by, since neighbours' distances differ by one at most. Only a ladder's
    exempt start can break that rule, and the ways that it lets in fall short of the end.
    """

    sources: Numbers
    waves: Wave


class _Layer(NamedTuple):
    """The places (a search and a word) at one distance from their ends.

    The `starting` pairs join at the places `joining`.
    The steps from place p lead to the places `onward[first[p] : first[p + 1]]` of the next layer.
    """

    words: Numbers
    starting: Numbers
    joining: Numbers
    first: Numbers
    onward: Numbers


class _Walk(NamedTuple):
    """Some pairs' steps, their layers from the furthest down, and the words that these lead to."""

    steps: Numbers
    layers: list[_Layer]
    last_words: Numbers
    is_end: Flags


class Walker:
    """Walks each pair's shortest-ladder graph forwards, then chooses or counts backwards."""

    def __init__(self, graph: BitGraph, *, scores: Numbers, passable: Flags | None) -> None:
        self._graph = graph
        self._scores = scores
        self._passable = passable
        self._spellings = np.array(graph.words, object)
        self._alphabetical = np.argsort(graph.number(sorted(graph.words)))

    def walks(
        self, distances: DistancesMod3, starts: Numbers, searches: Numbers, steps: Numbers
    ) -> Iterator[_Walk]:
        """The pairs in order, in as few walks as fit in memory. Steps of -1 mean no ladder."""
        if walk := self._walk(distances, starts, searches, steps):
            yield walk
            return
        half = len(steps) // 2
        for part in (slice(half), slice(half, None)):
            yield from self.walks(distances, starts[part], searches[part], steps[part])

    def _walk(
        self, distances: DistancesMod3, starts: Numbers, searches: Numbers, steps: Numbers
    ) -> _Walk | None:
        """One walk for all the pairs, or None if it would hold too many steps."""
        size = len(self._graph.words)
        layers: list[_Layer] = []
        held, reached_places = 0, np.zeros(0, np.intp)
        for distance in range(max(steps.max(), 0), -1, -1):
            starting = np.flatnonzero(steps == distance)
            named = np.append(reached_places, searches[starting] * size + starts[starting])
            places, numbers = np.unique(named, return_inverse=True)
            onward, joining = np.split(numbers, [len(reached_places)])
            if layers:
                layers[-1] = layers[-1]._replace(onward=onward)
            owners, words = np.divmod(places, size)
            if not distance:
                break
            if held + self._graph.degrees[words].sum() > _MOST_STEPS and len(steps) > 1:
                return None
            nearer = distances.waves[(distance - 1) % 3]
            origins, reached = self._graph.steps_into(nearer, words, owners)
            if distance > 1 and self._passable is not None:
                is_open = self._passable[reached]
                origins, reached = origins[is_open], reached[is_open]
            reached_places = owners[origins] * size + reached
            first = np.searchsorted(origins, np.arange(len(words)))
            layers.append(_Layer(words, starting, joining, first, reached_places))
            held += len(reached)
        return _Walk(steps, layers, words, words == distances.sources[owners])

    def _choices(self, layers: list[_Layer], ends: Numbers, is_end: Flags) -> list[Numbers]:
        """For each layer, the best next place from each place."""
        size = len(self._graph.words)
        choices = []
        words, totals = ends, np.where(is_end, 0, _SHORT_OF_THE_END)
        for layer in reversed(layers):
            # One number orders the next places by total score, then alphabetically.
            merit = (totals * size - self._alphabetical[words])[layer.onward]
            best = np.maximum.reduceat(merit, layer.first)
            counts = np.diff(layer.first, append=len(merit))
            choice = layer.onward[merit == np.repeat(best, counts)]
            choices.append(choice)
            words, totals = layer.words, self._scores[layer.words] + totals[choice]
        return choices[::-1]

    def counts(self, walk: _Walk) -> list[int]:
        """How many shortest ladders each pair has."""
        counts = np.zeros(len(walk.steps), object)
        most_neighbours = int(self._graph.degrees.max())
        ways = walk.is_end.astype(np.intp)  # from each place to its end
        for layer in reversed(walk.layers):
            if int(ways.max()) * most_neighbours > _LARGEST_NUMBER:
                ways = ways.astype(object)  # Python's integers are slower, but cannot overflow
            ways = np.add.reduceat(ways[layer.onward], layer.first)
            counts[layer.starting] = ways[layer.joining]
        return list(counts)

    def rungs(self, walk: _Walk) -> Spellings:
        """The words of the pairs' friendliest ladders, one ladder after another."""
        steps, layers, ends, is_end = walk
        grid = np.zeros((len(steps), len(layers) + 1), np.intp)  # ladders, aligned at their ends
        pairs = places = np.zeros(0, np.intp)
        for column, (layer, choice) in enumerate(
            zip(layers, self._choices(layers, ends, is_end), strict=True)
        ):
            pairs, places = np.append(pairs, layer.starting), np.append(places, layer.joining)
            grid[pairs, column] = layer.words[places]
            places = choice[places]
        grid[pairs, -1] = ends[places]
        is_rung = np.arange(len(layers), -1, -1) <= steps[:, None]
        return self._spellings.take(grid[is_rung])
