"""Solving many pairs in one graph: search from all their ends at once, then walk the ladders."""

import math
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from ladderdb.core.arrays import Numbers, components
from ladderdb.core.filters import restricts
from ladderdb.ladders.batch.walk import DistancesMod3, Spellings, Walker
from ladderdb.ladders.graph.bits import BitGraph, Wave, has_bit, words_in
from ladderdb.ladders.graph.loading import load
from ladderdb.ladders.rules import Rules
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

_MOST_THREADS = 4


class Wanted(NamedTuple):
    """What to find for each pair, beside its steps."""

    ladders: bool
    counts: bool


class Answers(NamedTuple):
    """Some pairs' places among those asked, their steps (-1 for none) and what else is wanted.

    `rungs` has the words of their ladders, one ladder after another.
    """

    places: Numbers
    steps: Numbers
    rungs: Sequence[Spellings] = ()
    counts: Sequence[int] = ()


class BulkSolver:
    """The graph around some words, for solving pairs of them."""

    def __init__(self, lexicon: Lexicon, words: list[str], rules: Rules) -> None:
        self._lexicon = lexicon
        self._graph = graph = BitGraph(load(lexicon, rules, words), lexicon.budget)
        self._components = components(
            len(graph.words), *graph.steps_from(np.arange(len(graph.words)))
        )
        self._numbers = graph.number(words)
        # One pair's exempt end is no way through for another pair.
        exempts = restricts(rules.words) or rules.any_ends
        self._passable = graph.flags(lexicon.scores(graph.words, rules.words)) if exempts else None

    def solve(self, starts: Numbers, ends: Numbers, wanted: Wanted) -> Iterator[Answers]:
        """Answers, a block at a time, for pairs of different words given by their places."""
        starts, ends = self._numbers[starts], self._numbers[ends]
        if not wanted.ladders:
            # Steps and counts are the same either way, so search from the end that more share.
            uses = np.bincount(np.append(starts, ends))
            turned = uses[starts] > uses[ends]
            starts, ends = np.where(turned, ends, starts), np.where(turned, starts, ends)
        joined = self._components[starts] == self._components[ends]
        apart, joined_places = np.flatnonzero(~joined), np.flatnonzero(joined)
        yield Answers(apart, np.full(len(apart), -1))
        sources, searches = self._sources(starts[joined], ends[joined])
        size = self._graph.block
        blocks, searches = np.divmod(searches, size)
        walker = self._walker() if wanted.ladders or wanted.counts else None

        def answers(block: int) -> Answers:
            in_block = np.flatnonzero(blocks == block)
            own, places = sources[block * size :][:size], joined_places[in_block]
            pairs = starts[places], searches[in_block]
            steps, waves = self._measure(own, *pairs, keeps_waves=walker is not None)
            rungs: list[Spellings] = []
            counts: list[int] = []
            if walker:
                for walk in walker.walks(DistancesMod3(own, waves), *pairs, steps):
                    if wanted.ladders:
                        rungs.append(walker.rungs(walk))
                    if wanted.counts:
                        counts += walker.counts(walk)
            return Answers(places, steps, rungs, counts)

        # NumPy lets go of the interpreter's lock, so blocks can share the cores.
        threads = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
        try:
            yield from threads.map(answers, range(math.ceil(len(sources) / size)))
        finally:
            threads.shutdown(cancel_futures=True)

    def _sources(self, starts: Numbers, ends: Numbers) -> tuple[Numbers, Numbers]:
        """The different ends, and each pair's place among them.

        A block searches until its longest ladder is found, so the ends that may have long ones
        go together. The way through the best-connected word shows which those are.
        """
        sources, searches = np.unique(ends, return_inverse=True)
        if len(sources) <= self._graph.block:
            return sources, searches
        from_hub = np.zeros(len(self._graph.words), np.intp)
        for distance, wave in enumerate(self._graph.waves(np.array([0]))):
            from_hub[words_in(wave, 0)] = distance
        longest = np.zeros(len(sources), np.intp)
        np.maximum.at(longest, searches, from_hub[starts] + from_hub[ends])
        order = np.argsort(-longest, kind="stable")
        return sources[order], np.argsort(order)[searches]

    def _walker(self) -> Walker:
        listed = self._lexicon.friendliness(
            bulk.column_of_many(self._lexicon, "score", self._graph.words)
        )
        scores = [listed.get(word, 0) for word in self._graph.words]
        return Walker(self._graph, scores=np.array(scores, np.intp), passable=self._passable)

    def _measure(
        self, ends: Numbers, starts: Numbers, searches: Numbers, *, keeps_waves: bool
    ) -> tuple[Numbers, Wave]:
        """Each pair's steps, and the waves that `DistancesMod3` describes."""
        steps = np.full(len(starts), -1)
        waiting = np.arange(len(starts))
        waves = np.zeros((3, len(self._graph.words), math.ceil(len(ends) / 64)), np.uint64)
        for distance, wave in enumerate(self._graph.waves(ends, self._passable)):
            if keeps_waves:
                waves[distance % 3] |= wave
            arrived = has_bit(wave, starts[waiting], searches[waiting])
            steps[waiting[arrived]] = distance
            waiting = waiting[~arrived]
            if not len(waiting):
                break
        return steps, waves
