"""Finding the friendliest ladders of thousands of pairs at once, given distances to their ends."""

from typing import NamedTuple

import numpy as np

from ladderdb.ladders.bits import BitGraph, Flags, Numbers, Wave, has_bit
from ladderdb.ladders.rules import Ladder


class WaveRecord:
    """Each word's distance from each source of a block, as one wave for each binary digit."""

    def __init__(self) -> None:
        self._reached: Wave | None = None
        self._digits: list[Wave] = []

    def add(self, distance: int, wave: Wave) -> None:
        """Record the next wave."""
        if distance.bit_length() > len(self._digits):
            self._digits.append(np.zeros_like(wave))
        for place, digit in enumerate(self._digits):
            if distance >> place & 1:
                digit |= wave
        self._reached = wave if self._reached is None else self._reached | wave

    def wave(self, distance: int) -> Wave:
        """The wave that was recorded for a distance."""
        wave = np.array(self._reached)
        for place, digit in enumerate(self._digits):
            wave &= digit if distance >> place & 1 else ~digit
        return wave


class _Layer(NamedTuple):
    """The places (a pair and a word) at one distance from their ends; starting ones come last.

    The steps from place p lead to the places `onward[first[p] : first[p + 1]]` of the next layer.
    """

    words: Numbers
    starting: Numbers
    first: Numbers
    onward: Numbers


class Walker:
    """Walks each pair's shortest-ladder graph forwards, then chooses its best ladder backwards."""

    def __init__(
        self, graph: BitGraph, *, scores: Numbers, passable: Flags | None, most_steps: int
    ) -> None:
        self._most_steps = most_steps
        self._graph = graph
        self._scores = scores
        self._passable = passable
        self._spellings = np.array(graph.words, object)
        self._alphabetical = np.argsort(graph.number(sorted(graph.words)))

    def ladders(
        self, distances: WaveRecord, starts: Numbers, searches: Numbers, steps: Numbers
    ) -> list[Ladder | None]:
        """Each pair's friendliest ladder; None for a pair whose steps are -1."""
        if steps.max() < 0:
            return [None] * len(steps)
        if walked := self._layers(distances, starts, searches, steps):
            return self._follow(*walked, steps)
        half = len(steps) // 2
        return [
            ladder
            for part in (slice(half), slice(half, None))
            for ladder in self.ladders(distances, starts[part], searches[part], steps[part])
        ]

    def _layers(
        self, distances: WaveRecord, starts: Numbers, searches: Numbers, steps: Numbers
    ) -> tuple[list[_Layer], Numbers] | None:
        """The layers from the furthest down, and the ends; None if they would be too large."""
        size = len(self._graph.words)
        layers = []
        held = 0
        pairs = words = np.zeros(0, np.intp)
        for distance in range(steps.max(), 0, -1):
            starting = np.flatnonzero(steps == distance)
            pairs, words = np.append(pairs, starting), np.append(words, starts[starting])
            if held + self._graph.degrees[words].sum() > self._most_steps and len(steps) > 1:
                return None
            origins, reached = self._graph.steps_from(words)
            nearer = has_bit(distances.wave(distance - 1), reached, searches[pairs][origins])
            if distance > 1 and self._passable is not None:
                nearer &= self._passable[reached]
            origins, reached = origins[nearer], reached[nearer]
            places, onward = np.unique(pairs[origins] * size + reached, return_inverse=True)
            first = np.searchsorted(origins, np.arange(len(words)))
            layers.append(_Layer(words, starting, first, onward))
            held += len(onward)
            pairs, words = np.divmod(places, size)
        return layers, words

    def _choices(self, layers: list[_Layer], ends: Numbers) -> list[Numbers]:
        """For each layer, the best next place from each place."""
        size = len(self._graph.words)
        choices = []
        words, totals = ends, np.zeros(len(ends), np.intp)
        for layer in reversed(layers):
            # One number orders the next places by total score, then alphabetically.
            merit = (totals * size - self._alphabetical[words])[layer.onward]
            best = np.maximum.reduceat(merit, layer.first)
            counts = np.diff(layer.first, append=len(merit))
            choice = layer.onward[merit == np.repeat(best, counts)]
            choices.append(choice)
            words, totals = layer.words, self._scores[layer.words] + totals[choice]
        return choices[::-1]

    def _follow(self, layers: list[_Layer], ends: Numbers, steps: Numbers) -> list[Ladder | None]:
        grid = np.zeros((len(steps), len(layers) + 1), np.intp)  # ladders, aligned at their ends
        pairs = places = np.zeros(0, np.intp)
        for column, (layer, choice) in enumerate(
            zip(layers, self._choices(layers, ends), strict=True)
        ):
            starting = np.arange(len(layer.words) - len(layer.starting), len(layer.words))
            pairs, places = np.append(pairs, layer.starting), np.append(places, starting)
            grid[pairs, column] = layer.words[places]
            places = choice[places]
        grid[pairs, -1] = ends[places]
        rows = zip(self._spellings[grid].tolist(), steps.tolist(), strict=True)
        return [tuple(row[-count - 1 :]) if count > 0 else None for row, count in rows]
