"""Picking fair puzzles one at a time, using no word as an end twice while unused ones remain."""

import copy
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, starmap
from typing import Any, NamedTuple

import numpy as np

from ladderdb.core import limits
from ladderdb.core.arrays import Flags, Numbers
from ladderdb.core.breadth_first import Adjacency, BidirectionalSearch
from ladderdb.core.chance import Chance
from ladderdb.core.errors import InputError
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.ladders.graph.bits import BitGraph, Wave, words_in
from ladderdb.ladders.graph.loading import load
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.setting.puzzles import fair_waves
from ladderdb.ladders.setting.related import BARRED
from ladderdb.store.lexicon import Lexicon

_LONGEST = 100


class PickedPuzzle(NamedTuple):
    """A puzzle's answer, all its shortest ladders, and whether an end has been used before."""

    ladder: Ladder
    shortest: LadderGraph
    repeats: bool
    relation: str | None = None


def step_range(steps: int | tuple[int, int], fewest: int = 1) -> range:
    """The steps that a number, or (fewest, most), allows."""
    low, high = steps if isinstance(steps, tuple | list) else (steps, steps)
    for bound in (low, high):
        limits.check_range("steps", bound, fewest, _LONGEST)
    if low > high:
        cause = f"The steps {low}-{high} run backwards."
        raise InputError(cause, parameter="steps", hint=f"Write {high}-{low}.")
    return range(low, high + 1)


class PuzzleGraph:
    """The graph of all that a player may type, and the ends that have been used on it."""

    def __init__(
        self, lexicon: Lexicon, ends: Iterable[str], rules: Rules, seed: int | None
    ) -> None:
        """`rules` gives the moves, and the words that get a score and so may be in an answer."""
        self.graph = BitGraph(load(lexicon, Rules(moves=rules.moves), sorted(ends)), lexicon.budget)
        self.scores = lexicon.scores(self.graph.words, rules.words)
        self.chance = Chance(seed)
        self.uses = np.zeros(len(self.graph.words), np.intp)
        self.partners: dict[int, list[int]] = {}
        self._adjacent = cache(self._neighbours_of)

    def _neighbours_of(self, word: str) -> list[str]:
        _, found = self.graph.steps_from(self.graph.number([word]))
        return [self.graph.words[number] for number in found.tolist()]

    def neighbours(self, frontier: Collection[str]) -> Adjacency:
        """Each word's neighbours."""
        return {word: self._adjacent(word) for word in frontier}

    def copy(self, seed: int | None) -> "PuzzleGraph":
        """The same graph and used ends, on which picking leaves this one as it is."""
        other = copy.copy(self)
        other.chance, other.uses = Chance(seed), self.uses.copy()
        other.partners = copy.deepcopy(self.partners)
        return other

    def mark_used(self, *ends: str) -> None:
        """Count some words as having been ends together."""
        numbers = [self.graph.numbers[word] for word in ends if word in self.graph.numbers]
        for number in numbers:
            self.uses[number] += 1
            self.partners.setdefault(number, []).extend(numbers)


class PuzzlePicker:
    """Puzzles from some starts to some ends, with a shortest ladder through some inner words."""

    def __init__(
        self,
        puzzle_graph: PuzzleGraph,
        steps: range,
        *,
        starts: Iterable[str],
        ends: Iterable[str],
        inner: Collection[str],
    ) -> None:
        graph = puzzle_graph.graph
        self._puzzle_graph, self._steps = puzzle_graph, steps
        self._starts = graph.number(puzzle_graph.chance.shuffled(sorted(starts)))
        self._may_end, self._inner = graph.flags(ends), graph.flags(inner)
        # An answer is the ladder of highest worth, so it keeps to the inner words.
        self._worth = dict.fromkeys(graph.words, BARRED)
        for word in inner:
            self._worth[word] = puzzle_graph.scores.get(word, 0)
        self._waves = cache(self._block_waves)
        self._uses_allowed = 0  # how often an end may have been used already

    def _block_waves(self, block: int) -> list[Wave]:
        graph = self._puzzle_graph.graph
        sources = self._starts[block * graph.block :][: graph.block]
        return list(islice(fair_waves(graph, sources, self._inner, unique=False), self._steps[-1]))

    def pick(
        self,
        wanted: int,
        *,
        fresh_only: bool = False,
        tries: int = 1,
        cost: Callable[[PickedPuzzle], Any] = lambda puzzle: 0,
    ) -> PickedPuzzle | None:
        """A puzzle as near to some steps as fresh ends allow; None if no pair is left.

        Of so many `tries`, it is the one of least `cost`.
        """
        uses = self._puzzle_graph.uses
        nearest = sorted(self._steps, key=lambda steps: abs(steps - wanted))
        while not (fresh_only and self._uses_allowed):
            pairs = islice(self._pairs(nearest, uses <= self._uses_allowed), tries)
            if choices := list(starmap(self._solved, pairs)):
                picked = min(choices, key=cost)
                self._puzzle_graph.mark_used(picked.ladder[0], picked.ladder[-1])
                return picked
            if fresh_only or self._uses_allowed >= uses.max(initial=0):
                break
            self._uses_allowed += 1
        return None

    def _pairs(self, choices: Sequence[int], usable: Flags) -> Iterator[tuple[str, str]]:
        puzzle_graph, block = self._puzzle_graph, self._puzzle_graph.graph.block
        least_used = np.argsort(puzzle_graph.uses[self._starts], kind="stable")
        places = least_used[usable[self._starts[least_used]]].tolist()
        may_end = usable & self._may_end
        for steps in choices:
            puzzle_graph.graph.budget.check()
            for place in places:
                waves, start = self._waves(place // block), int(self._starts[place])
                if steps > len(waves):
                    continue
                ends = words_in(waves[steps - 1], place % block)
                if len(ends):
                    yield from self._with_an_end(start, ends[may_end[ends]])

    def _with_an_end(self, start: int, ends: Numbers) -> Iterator[tuple[str, str]]:
        puzzle_graph = self._puzzle_graph
        if start in puzzle_graph.partners:
            ends = ends[~np.isin(ends, puzzle_graph.partners[start])]
        if len(ends):
            freshest = ends[puzzle_graph.uses[ends] == puzzle_graph.uses[ends].min()]
            words = sorted(puzzle_graph.graph.words[end] for end in freshest.tolist())
            yield puzzle_graph.graph.words[start], words[puzzle_graph.chance.below(len(words))]

    def _solved(self, start: str, end: str) -> PickedPuzzle:
        puzzle_graph = self._puzzle_graph
        repeats = bool(puzzle_graph.uses[puzzle_graph.graph.number([start, end])].any())
        shortest = BidirectionalSearch(start, end, puzzle_graph.neighbours).ladders
        assert shortest  # the waves found one
        return PickedPuzzle(next(shortest.by_friendliness(self._worth)), shortest, repeats)
