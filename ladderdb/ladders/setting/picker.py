"""Picking fair puzzles one at a time, using no word as an end twice while unused ones remain."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import islice, starmap

import numpy as np

from ladderdb.core import limits
from ladderdb.core.arrays import Numbers
from ladderdb.core.breadth_first import Adjacency, BidirectionalSearch
from ladderdb.core.draws import Draw, fingerprint
from ladderdb.core.errors import InputError
from ladderdb.ladders.graph.bits import BitGraph, Wave, words_in
from ladderdb.ladders.graph.loading import load
from ladderdb.ladders.rules import Rules
from ladderdb.ladders.setting.picked import BARRED, SPARE_SHARE, Cost, PickedPuzzle, no_cost
from ladderdb.ladders.setting.puzzles import fair_waves
from ladderdb.store.lexicon import Lexicon

_LONGEST = 100
# A seed keeps this share of the words for starts, and all but the spare ones for ends. A puzzle
# that must change its end then takes no later one's start, which would change both of its words.
_SHARE_OF_STARTS = 1 / 3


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

    def __init__(self, lexicon: Lexicon, ends: Iterable[str], rules: Rules) -> None:
        """`rules` gives the moves, and the words that get a score and so may be in an answer."""
        self.graph = BitGraph(load(lexicon, Rules(moves=rules.moves), sorted(ends)), lexicon.budget)
        self.scores = lexicon.scores(self.graph.words, rules.words)
        self.uses = np.zeros(len(self.graph.words), np.intp)
        self.partners: dict[int, list[int]] = {}
        self._adjacent = cache(self.graph.neighbours_of)

    def neighbours(self, frontier: Collection[str]) -> Adjacency:
        """Each word's neighbours."""
        return {word: self._adjacent(word) for word in frontier}

    def mark_used(self, *ends: str) -> None:
        """Count some words as having been ends together."""
        numbers = [self.graph.numbers[word] for word in ends if word in self.graph.numbers]
        for number in numbers:
            self.uses[number] += 1
            self.partners.setdefault(number, []).extend(numbers)


class _Candidates:
    """The words for one role, start or end. A word's place is its index in `numbers`."""

    def __init__(self, graph: BitGraph, words: Iterable[str], draw: Draw, *, for_starts: bool):
        joined = [word for word in words if graph.degrees[graph.numbers[word]]]
        self.numbers = graph.number(joined)
        self._fingerprints = np.array([fingerprint(word) for word in joined], np.uint64)
        shares = np.array([draw.fraction(word) for word in joined])
        self._is_spare = shares >= 1 - SPARE_SHARE
        self._is_for_role = ((shares < _SHARE_OF_STARTS) == for_starts) & ~self._is_spare

    def in_order(self, places: Numbers, draw: Draw, uses: Numbers, *, spare: bool) -> Numbers:
        """Some places: the least used first, then those kept for this purpose, then as drawn."""
        places = places[np.argsort(draw.rank_of(self._fingerprints[places]))]
        is_kept = self._is_spare if spare else self._is_for_role
        return places[np.lexsort((~is_kept[places], uses[self.numbers[places]]))]


class PuzzlePicker:
    """Puzzles from some starts to some ends, with a shortest ladder through some inner words."""

    def __init__(
        self,
        puzzle_graph: PuzzleGraph,
        steps: range,
        *,
        draw: Draw,
        starts: Iterable[str],
        ends: Iterable[str],
        inner: Collection[str],
    ) -> None:
        graph = puzzle_graph.graph
        self._puzzle_graph, self._steps, self._draw = puzzle_graph, steps, draw
        self._starts = _Candidates(graph, starts, draw, for_starts=True)
        self._ends = _Candidates(graph, ends, draw, for_starts=False)
        self._inner = graph.flags(inner)
        # An answer is the ladder of highest worth, so it keeps to the inner words.
        self._worth = dict.fromkeys(graph.words, BARRED)
        for word in inner:
            self._worth[word] = puzzle_graph.scores.get(word, 0)
        self._waves = cache(self._block_waves)
        self._uses_allowed = 0  # how often an end may have been used already

    def _block_waves(self, block: int) -> dict[int, Wave]:
        """By their steps, the waves from a block of starts. They have a row only for each end."""
        graph = self._puzzle_graph.graph
        sources = self._starts.numbers[block * graph.block :][: graph.block]
        waves = islice(fair_waves(graph, sources, self._inner, unique=False), self._steps[-1])
        return {
            steps: wave[self._ends.numbers]
            for steps, wave in enumerate(waves, 1)
            if steps in self._steps
        }

    def pick(
        self,
        occasion: object,
        par: int,
        *,
        fresh_only: bool = False,
        spare: bool = False,
        tries: int = 1,
        cost: Cost = no_cost,
    ) -> PickedPuzzle | None:
        """The occasion's puzzle, as near to a par as fresh ends allow; None if no pair is left.

        Of so many `tries`, it is the one of least `cost`. With `spare`, the spare words come first.
        """
        draw, uses = self._draw.on(occasion), self._puzzle_graph.uses
        while not (fresh_only and self._uses_allowed):
            pairs = islice(self._pairs(draw, par, spare=spare), tries)
            if choices := list(starmap(self._solved, pairs)):
                picked = min(choices, key=cost)
                self._puzzle_graph.mark_used(*picked.ends)
                return picked
            if fresh_only or self._uses_allowed >= uses.max(initial=0):
                break
            self._uses_allowed += 1
        return None

    def _pairs(self, draw: Draw, par: int, *, spare: bool) -> Iterator[tuple[str, str]]:
        """Each usable start with its first end."""
        graph, uses = self._puzzle_graph.graph, self._puzzle_graph.uses
        usable = np.flatnonzero(uses[self._starts.numbers] <= self._uses_allowed)
        places = self._starts.in_order(usable, draw, uses, spare=spare).tolist()
        for steps in sorted(self._steps, key=lambda steps: abs(steps - par)):
            graph.budget.check()
            for place in places:
                block, search = divmod(place, graph.block)
                if (wave := self._waves(block).get(steps)) is None:
                    continue
                start = int(self._starts.numbers[place])
                if len(usable_ends := self._usable_ends(start, words_in(wave, search))):
                    first = self._ends.in_order(usable_ends, draw, uses, spare=spare)[0]
                    yield graph.words[start], graph.words[self._ends.numbers[first]]

    def _usable_ends(self, start: int, places: Numbers) -> Numbers:
        """Those of some places whose words are fresh enough, and new to this start."""
        uses, partners = self._puzzle_graph.uses, self._puzzle_graph.partners
        ends = self._ends.numbers
        places = places[uses[ends[places]] <= self._uses_allowed]
        if len(places) and start in partners:
            places = places[~np.isin(ends[places], partners[start])]
        return places

    def _solved(self, start: str, end: str) -> PickedPuzzle:
        shortest = BidirectionalSearch(start, end, self._puzzle_graph.neighbours).ladders
        assert shortest  # the waves found one
        return PickedPuzzle(next(shortest.by_friendliness(self._worth)), shortest)
