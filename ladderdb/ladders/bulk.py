"""Solving many pairs in one graph: search from all their ends at once, then walk the ladders."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ladderdb.core import limits
from ladderdb.core.filters import restricts
from ladderdb.ladders.bits import BitGraph, Numbers, has_bit
from ladderdb.ladders.graph import WordGraph
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.walk import Walker, WaveRecord
from ladderdb.store.lexicon import Lexicon


class Engine(NamedTuple):
    """How a batch trades memory for time. Every engine gives the same answers."""

    # Pairs held at once. Each chunk searches its components again.
    chunk: int = 250_000
    # From about this many pairs, loading their component beats a search for each.
    bulk_pairs: int = 40
    # The most steps that one walk may hold; a walk that needs more is split in two.
    walk_steps: int = 2_000_000
    graph_edges: int = limits.GRAPH_EDGES


class Answers(NamedTuple):
    """Some pairs' places among those asked, their steps (-1 for none) and, if wanted, ladders."""

    places: Numbers
    steps: Numbers
    ladders: list[Ladder | None] | None


class BulkSolver:
    """The graph around some words, for solving pairs of them."""

    def __init__(self, lexicon: Lexicon, words: list[str], *, rules: Rules, engine: Engine) -> None:
        self._lexicon, self._engine = lexicon, engine
        source = WordGraph(lexicon, rules, words)
        self._graph = graph = BitGraph(sorted(words), source, engine.graph_edges)
        self._numbers = graph.number(words)
        # One pair's exempt end is no way through for another pair.
        exempts = restricts(rules.words) or rules.any_ends
        self._passable = graph.flags(lexicon.find(graph.words, rules.words)) if exempts else None

    def solve(self, starts: Numbers, ends: Numbers, steps_only: bool) -> Iterator[Answers]:
        """Answers, a block at a time, for pairs of different words given by their places."""
        starts, ends = self._numbers[starts], self._numbers[ends]
        if steps_only:
            # Steps are the same either way, so search from the end that more pairs share.
            uses = np.bincount(np.append(starts, ends))
            turned = uses[starts] > uses[ends]
            starts, ends = np.where(turned, ends, starts), np.where(turned, starts, ends)
        sources, searches = np.unique(ends, return_inverse=True)
        blocks, searches = np.divmod(searches, self._graph.block)
        walker = None if steps_only else self._walker()
        for block in range(blocks.max() + 1):
            places = np.flatnonzero(blocks == block)
            pairs = starts[places], searches[places]
            distances = WaveRecord() if walker else None
            steps = self._measure(
                sources[block * self._graph.block :][: self._graph.block], *pairs, distances
            )
            ladders = walker.ladders(distances, *pairs, steps) if walker and distances else None
            yield Answers(places, steps, ladders)

    def _walker(self) -> Walker:
        listed = self._lexicon.find(self._graph.words)
        scores = [listed[word].score if word in listed else 0 for word in self._graph.words]
        return Walker(
            self._graph,
            scores=np.array(scores, np.intp),
            passable=self._passable,
            most_steps=self._engine.walk_steps,
        )

    def _measure(
        self, ends: Numbers, starts: Numbers, searches: Numbers, distances: WaveRecord | None
    ) -> Numbers:
        """Each pair's steps."""
        steps = np.full(len(starts), -1)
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
