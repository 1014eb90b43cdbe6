"""Backtracking over cells' tiles, in many short tries.

Restarting rescues the search from a bad early choice. Each try may go on a little longer than the
last, so in the end one proves that an impossible grid has no fill.

Dead ends add weight to their slots. Weighting cells instead was slower on the hardest weekday
grids.
"""

import math

from ladderdb.core.budget import Budget
from ladderdb.core.chance import Chance
from ladderdb.grids.propagate import DeadEnd, State
from ladderdb.grids.task import Task

# A try ends after this many dead ends without getting further. Each try is allowed 3% more.
_FIRST_DEAD_END_LIMIT, _LIMIT_GROWTH = 60, 1.03
_NOISE = 6
# The share of a slot's added weight that is kept after a try.
_WEIGHT_KEPT = 0.9


class Backtracker:
    """Does a task. It can be run again with more effort, and keeps what it has learned."""

    def __init__(self, task: Task, chance: Chance, budget: Budget) -> None:
        self.task, self.chance, self.budget = task, chance, budget
        self._crossings = crossings = task.crossings
        self._cells = [
            (cell, *(position.slot for position in crossings.positions[cell]))
            for cell in task.cells
        ]
        self.dead_end_limit = float(_FIRST_DEAD_END_LIMIT)
        self.dead_ends = 0
        # Whether a try has ruled out every fill.
        self.is_exhausted = False
        # Each dead end adds to the weights of its slots, so that later tries fill those sooner.
        self.weights = [1.0] * len(crossings.slots)

    def run(self, effort: float) -> State | None:
        """A fill, if it finds one before it has met `effort` dead ends in all its runs."""
        found = None
        while not (found or self.is_exhausted) and self.dead_ends < effort:
            found = self.next_try(effort)
        return found

    def next_try(self, effort: float = math.inf) -> State | None:
        """A fill, if one more try finds it. The try is cut short at `effort` dead ends in all."""
        self.weights = [1 + (weight - 1) * _WEIGHT_KEPT for weight in self.weights]
        found = self._try(effort)
        self.dead_end_limit *= _LIMIT_GROWTH
        return found

    def _try(self, effort: float) -> State | None:
        untried: list[tuple[State, int, list[str]]] = []
        state: State | DeadEnd = self.task.root
        most_entries, progress_at = 0, self.dead_ends
        while True:
            self.budget.check()
            if isinstance(state, DeadEnd):
                self.dead_ends += 1
                for slot in state.slots:
                    self.weights[slot] += 1
                self.is_exhausted = not untried
                if not untried or self.dead_ends >= min(effort, progress_at + self.dead_end_limit):
                    return None
                state = self._crossings.narrowed(*untried.pop())
                continue
            if len(state.entries) > most_entries:
                most_entries, progress_at = len(state.entries), self.dead_ends
                self.task.on_entries(state.entries)
            if (cell := self._most_constrained_cell(state)) is not None:
                tiles = sorted(state.tiles[cell])
                tile = self._least_constraining_tile(state, cell, tiles)
                tiles.remove(tile)
                untried.append((state, cell, tiles))
                state = self._crossings.narrowed(state, cell, [tile])
            elif self.task.is_wanted(state):
                return state
            else:
                state = DeadEnd((), None)

    def _most_constrained_cell(self, state: State) -> int | None:
        """The open cell whose slots have fewest words, allowing for how often they go wrong."""
        room = [size / weight**2 for size, weight in zip(state.sizes, self.weights, strict=True)]
        tiles, chosen, least = state.tiles, None, math.inf
        for cell, one, other in self._cells:
            if room[one] * room[other] < least and len(tiles[cell]) > 1:
                chosen, least = cell, room[one] * room[other]
        return chosen

    def _least_constraining_tile(self, state: State, cell: int, tiles: list[str]) -> str:
        """The tile that leaves most pairs of words to cross in a cell, give or take some noise."""
        (one, _, mine), (other, _, theirs) = self._crossings.positions[cell]
        ours, others = state.words[one], state.words[other]

        def room(tile: str) -> float:
            pairs = (ours & mine[tile]).bit_count() * (others & theirs[tile]).bit_count()
            return pairs * (1 + _NOISE * self.chance.fraction())

        return max(tiles, key=room)
