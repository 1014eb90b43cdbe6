"""Solving many pairs in one graph: search from all their ends at once, then walk the ladders."""

from collections.abc import Iterator, Sequence

import numpy as np

from ladderdb.filters import restricts
from ladderdb.ladders.bits import BitGraph, Numbers, has_bit
from ladderdb.ladders.graph import WordGraph
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.walk import Distances, Walker
from ladderdb.store.lexicon import Lexicon

Answer = tuple[int, int | None, Ladder | None]


class BulkSolver:
    """The graph around some pairs of ends, none of which may be equal."""

    def __init__(
        self, lexicon: Lexicon, starts: Sequence[str], ends: Sequence[str], rules: Rules
    ) -> None:
        self._lexicon = lexicon
        seeds = {*starts, *ends}
        self._graph = graph = BitGraph(seeds, WordGraph(lexicon, rules, seeds).neighbours)
        self._starts, self._ends = graph.number(starts), graph.number(ends)
        # One pair's exempt end is no way through for another pair.
        exempts = restricts(rules.words) or rules.any_ends
        self._passable = graph.flags(lexicon.find(graph.words, rules.words)) if exempts else None

    def solve(self, steps_only: bool) -> Iterator[list[Answer]]:
        """For each block of ends: (pair's index, steps, friendliest ladder) of its pairs."""
        sources, searches = np.unique(self._ends, return_inverse=True)
        blocks, searches = np.divmod(searches, self._graph.block)
        walker = None if steps_only else Walker(self._graph, self._scores(), self._passable)
        for block in range(blocks.max() + 1):
            pairs = np.flatnonzero(blocks == block)
            ends = sources[block * self._graph.block :][: self._graph.block]
            distances = None if steps_only else Distances()
            steps = self._measure(ends, self._starts[pairs], searches[pairs], distances)
            ladders: list[Ladder | None] = [None] * len(pairs)
            if walker and distances:
                ladders = walker.ladders(distances, self._starts[pairs], searches[pairs], steps)
            yield list(
                zip(pairs.tolist(), [n or None for n in steps.tolist()], ladders, strict=True)
            )

    def _scores(self) -> Numbers:
        listed = self._lexicon.find(self._graph.words)
        return np.array([listed[w].score if w in listed else 0 for w in self._graph.words], np.intp)

    def _measure(
        self, ends: Numbers, starts: Numbers, searches: Numbers, distances: Distances | None
    ) -> Numbers:
        """Each pair's steps, or 0 if it has no ladder."""
        steps = np.zeros(len(starts), np.intp)
        waiting = np.arange(len(starts))
        for distance, wave in enumerate(self._graph.waves(ends, self._passable)):
            if distances:
                distances.add(distance, wave)
            arrived = has_bit(wave, starts[waiting], searches[waiting])
            steps[waiting[arrived]] = distance
            waiting = waiting[~arrived]
            if not len(waiting):
                break
        return steps
