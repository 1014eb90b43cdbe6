"""Backtracking over cells' tiles, in many short tries.

Restarting rescues the search from a bad early choice. Each try may go on a little longer than the
last, so in the end one proves that an impossible grid has no fill.

Dead ends add weight to their slots. Weighting cells instead was slower on the hardest weekday
grids. Once a grid proves hard, `odds.py` guides the choice of tiles, and every other try forgets
the weights. Together those took the open 6 by 6 grid from over 10 seconds to about 2.

In a large grid, short tries then take turns with those. They start from what `salvage.py` has kept
of the best try so far, and they branch much as Orca does.
"""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ladderdb.core.budget import Budget
from ladderdb.core.chance import Chance
from ladderdb.grids.propagate import Crossings, DeadEnd, State
from ladderdb.grids.salvage import Salvage

# A try ends after this many dead ends without getting further. Each try is allowed 3% more.
_FIRST_DEAD_END_LIMIT, _LIMIT_GROWTH = 60, 1.03
_NOISE = 6
# The share of a slot's added weight that is kept after a try.
_WEIGHT_KEPT = 0.9
# Every slot's weight in a try that starts afresh.
_FRESH_WEIGHT = 10.0
# Working out the odds takes about as long as one dead end for this many words in the slots.
_WORDS_A_DEAD_END = 1_000
# Once a grid proves hard, each try is followed by short ones, with some times its dead ends in all.
_SHORT_LIMIT, _SHORT_SHARE = 25, 4
# A short try counts the choices of this many cells. Counting is slow.
_CELLS_COMPARED = 6

# Gives the cell to settle next, from a state and the slots' weights; None if all are settled.
_Branching = Callable[[State, list[float]], int | None]


class _Outcome(NamedTuple):
    """A try's fill if it found one, whether it ruled out every other, and its fullest state."""

    found: State | None
    exhausted: bool
    deepest: State


class Backtracker:
    """Settles some cells. `is_wanted` may turn down a fill."""

    def __init__(
        self,
        crossings: Crossings,
        cells: Iterable[int],
        *,
        chance: Chance,
        budget: Budget,
        on_progress: Callable[[float], None],
        is_wanted: Callable[[State], bool],
    ) -> None:
        self._crossings, self._chance, self._budget = crossings, chance, budget
        self._on_progress, self._is_wanted = on_progress, is_wanted
        self._cells = [
            (cell, *(position.slot for position in crossings.positions[cell])) for cell in cells
        ]
        self._odds: list[dict[str, float]] = []
        self.dead_ends = 0
        self._dead_ends_by_slot = [0] * len(crossings.slots)
        # The most entries that it had at once, each with its slot.
        self.furthest: dict[str, int] = {}
        # Each dead end adds to the weights of its slots, so that later tries fill those sooner.
        self.weights = [1.0] * len(crossings.slots)

    def tries(self, root: State, effort: float) -> Iterator[State | None]:
        """Each try's fill or None, until it has ruled out every fill or met `effort` dead ends."""
        dead_end_limit, afresh = float(_FIRST_DEAD_END_LIMIT), False
        salvage = Salvage(self._crossings, root, self._dead_ends_by_slot)
        while self.dead_ends < effort:
            before, weights = self.dead_ends, self._weights_for_a_try(afresh)
            outcome = self._try(root, weights, self._most_constrained_cell, dead_end_limit, effort)
            yield outcome.found
            if outcome.exhausted:
                return
            dead_end_limit *= _LIMIT_GROWTH
            if self._odds:
                salvage.offer(outcome.deepest)
                until = min(effort, self.dead_ends + _SHORT_SHARE * (self.dead_ends - before))
                while salvage.is_of_use and self.dead_ends < until:
                    yield self._short_try(salvage)
            elif self.dead_ends > max(300, sum(root.sizes) / _WORDS_A_DEAD_END):
                from ladderdb.grids.odds import odds

                self._odds = odds(self._crossings, root, self._budget)
            afresh = bool(self._odds) and not afresh

    def _short_try(self, salvage: Salvage) -> State | None:
        """A fill, if a try that builds on the best so far soon finds one."""
        weights = self._weights_for_a_try(afresh=False)
        found, exhausted, deepest = self._try(
            salvage.start, weights, self._cell_of_fewest_choices, _SHORT_LIMIT, math.inf
        )
        if not found:
            salvage.failed(exhausted=exhausted)
            salvage.offer(deepest)
        return found

    def _weights_for_a_try(self, afresh: bool) -> list[float]:
        self.weights = [1 + (weight - 1) * _WEIGHT_KEPT for weight in self.weights]
        return [_FRESH_WEIGHT] * len(self.weights) if afresh else self.weights

    def _try(
        self,
        root: State,
        weights: list[float],
        branching: _Branching,
        dead_end_limit: float,
        effort: float,
    ) -> _Outcome:
        untried: list[tuple[State, int, list[str]]] = []
        state: State | DeadEnd = root
        deepest, give_up_at = root, min(effort, self.dead_ends + dead_end_limit)
        while True:
            self._budget.check()
            if isinstance(state, DeadEnd):
                self.dead_ends += 1
                for slot in state.slots:
                    weights[slot] += 1
                    self._dead_ends_by_slot[slot] += 1
                if not untried or self.dead_ends >= give_up_at:
                    return _Outcome(None, not untried, deepest)
                state = self._crossings.narrowed(*untried.pop())
                continue
            if len(state.entries) > len(deepest.entries):
                deepest = state
                give_up_at = min(effort, self.dead_ends + dead_end_limit)
            if len(state.entries) > len(self.furthest):
                self.furthest = state.entries
                self._on_progress(state.sizes.count(1) / (len(state.sizes) or 1))
            if (cell := branching(state, weights)) is not None:
                tiles = sorted(state.tiles[cell])
                tile = self._least_constraining_tile(state, cell, tiles)
                tiles.remove(tile)
                untried.append((state, cell, tiles))
                state = self._crossings.narrowed(state, cell, [tile])
            elif self._is_wanted(state):
                return _Outcome(state, False, state)
            else:
                state = DeadEnd((), None)

    def _most_constrained_cell(self, state: State, weights: list[float]) -> int | None:
        """The open cell whose slots have fewest words, allowing for how often they go wrong."""
        room = [size / weight**2 for size, weight in zip(state.sizes, weights, strict=True)]
        tiles, chosen, least = state.tiles, None, math.inf
        for cell, one, other in self._cells:
            if room[one] * room[other] < least and len(tiles[cell]) > 1:
                chosen, least = cell, room[one] * room[other]
        return chosen

    def _cell_of_fewest_choices(self, state: State, weights: list[float]) -> int | None:
        """Of the most constrained cells, that where fewest pairs of words can cross, as in Orca."""
        room = [size / weight**2 for size, weight in zip(state.sizes, weights, strict=True)]
        open_cells = [
            (room[one] * room[other], cell)
            for cell, one, other in self._cells
            if len(state.tiles[cell]) > 1
        ]

        def choices(cell: int) -> float:
            one, other = self._crossings.positions[cell]
            pairs = self._pairs_by_tile(state, cell, state.tiles[cell])
            return sum(pairs.values()) / (weights[one.slot] * weights[other.slot]) ** 2

        likely = (cell for _, cell in heapq.nsmallest(_CELLS_COMPARED, open_cells))
        return min(likely, key=choices, default=None)

    def _pairs_by_tile(self, state: State, cell: int, tiles: Iterable[str]) -> dict[str, int]:
        """How many pairs of words could cross in a cell, with each of some tiles there."""
        (one, _, mine), (other, _, theirs) = self._crossings.positions[cell]
        ours, others = state.words[one], state.words[other]
        return {
            tile: (ours & mine[tile]).bit_count() * (others & theirs[tile]).bit_count()
            for tile in tiles
        }

    def _least_constraining_tile(self, state: State, cell: int, tiles: list[str]) -> str:
        """The tile that leaves most words in the cell's slots, give or take some noise."""
        pairs = self._pairs_by_tile(state, cell, tiles)
        odds = self._odds[cell] if self._odds else {}

        def room(tile: str) -> float:
            return pairs[tile] * odds.get(tile, 1) * (1 + _NOISE * self._chance.fraction())

        return max(tiles, key=room)
