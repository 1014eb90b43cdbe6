"""Backtracking over cells' tiles, in many short tries.

Restarting rescues the search from a bad early choice. Each try may go on a little longer than the
last, so in the end one proves that an impossible grid has no fill.

Dead ends add weight to their slots. Weighting cells instead was slower on the hardest weekday
grids. Once a grid proves hard, `odds.py` guides the choice of tiles, and every other try forgets
the weights. Together those took the open 6 by 6 grid from over 10 seconds to about 2.
"""

import math
from collections.abc import Callable, Iterable

from ladderdb.core.budget import Budget
from ladderdb.core.chance import Chance
from ladderdb.grids.propagate import Crossings, DeadEnd, State

# A try ends after this many dead ends without getting further. Each try is allowed 3% more.
_FIRST_DEAD_END_LIMIT, _LIMIT_GROWTH = 60, 1.03
_NOISE = 6
# The share of a slot's added weight that is kept after a try.
_WEIGHT_KEPT = 0.9
# Every slot's weight in a try that starts afresh.
_FRESH_WEIGHT = 10.0
# Working out the odds takes about as long as one dead end for this many words in the slots.
_WORDS_A_DEAD_END = 1_000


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
        self._dead_ends = 0
        # The most entries that it had at once, each with its slot.
        self.furthest: dict[str, int] = {}
        # Each dead end adds to the weights of its slots, so that later tries fill those sooner.
        self.weights = [1.0] * len(crossings.slots)

    def run(self, root: State, effort: float) -> State | None:
        """A fill; or None if there is none, or none within an effort counted in dead ends."""
        dead_end_limit, afresh = float(_FIRST_DEAD_END_LIMIT), False
        while self._dead_ends < effort:
            weights = [_FRESH_WEIGHT] * len(self.weights) if afresh else self.weights
            found, exhausted = self._try(root, weights, dead_end_limit, effort)
            if found or exhausted:
                return found
            dead_end_limit *= _LIMIT_GROWTH
            self.weights = [1 + (weight - 1) * _WEIGHT_KEPT for weight in self.weights]
            if not self._odds and self._dead_ends > max(300, sum(root.sizes) / _WORDS_A_DEAD_END):
                from ladderdb.grids.odds import odds

                self._odds = odds(self._crossings, root, self._budget)
            afresh = bool(self._odds) and not afresh
        return None

    def _try(
        self, root: State, weights: list[float], dead_end_limit: float, effort: float
    ) -> tuple[State | None, bool]:
        """A fill if it finds one, and whether it ruled out every other."""
        untried: list[tuple[State, int, list[str]]] = []
        state: State | DeadEnd = root
        most_entries, give_up_at = -1, 0.0
        while True:
            self._budget.check()
            if isinstance(state, DeadEnd):
                self._dead_ends += 1
                for slot in state.slots:
                    weights[slot] += 1
                if not untried or self._dead_ends >= give_up_at:
                    return None, not untried
                state = self._crossings.narrowed(*untried.pop())
                continue
            if len(state.entries) > most_entries:
                most_entries = len(state.entries)
                give_up_at = min(effort, self._dead_ends + dead_end_limit)
            if most_entries > len(self.furthest):
                self.furthest = state.entries
                self._on_progress(state.sizes.count(1) / (len(state.sizes) or 1))
            if (cell := self._most_constrained_cell(state, weights)) is not None:
                tiles = sorted(state.tiles[cell])
                tile = self._least_constraining_tile(state, cell, tiles)
                tiles.remove(tile)
                untried.append((state, cell, tiles))
                state = self._crossings.narrowed(state, cell, [tile])
            elif self._is_wanted(state):
                return state, False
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

    def _least_constraining_tile(self, state: State, cell: int, tiles: list[str]) -> str:
        """The tile that leaves most words in the cell's slots, give or take some noise."""
        (one, _, mine), (other, _, theirs) = self._crossings.positions[cell]
        ours, others = state.words[one], state.words[other]
        odds = self._odds[cell] if self._odds else {}

        def room(tile: str) -> float:
            left = (ours & mine[tile]).bit_count() * (others & theirs[tile]).bit_count()
            return left * odds.get(tile, 1) * (1 + _NOISE * self._chance.fraction())

        return max(tiles, key=room)
