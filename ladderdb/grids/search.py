"""Backtracking over cells' tiles, in many short tries. docs/fill.md gives the reasons."""

import math
from collections.abc import Callable, Iterable

from ladderdb.core.budget import Budget
from ladderdb.core.chance import Chance
from ladderdb.grids.propagate import Crossings, DeadEnd, State

# A try ends after this many dead ends without getting further. Each is a little more patient.
_PATIENCE, _GROWTH = 60, 1.03
_NOISE = 6
# What is left of a slot's weight after a try, and every slot's weight in a try that starts afresh.
_MEMORY, _FRESH_WEIGHT = 0.9, 10.0
# Working out the odds takes about as long as one dead end for this many words in the slots.
_WORDS_A_DEAD_END = 1_000


class Search:
    """Settles some cells. `on_state` sees each advance, and `is_wanted` may turn down a fill."""

    def __init__(
        self,
        crossings: Crossings,
        cells: Iterable[int],
        *,
        chance: Chance,
        budget: Budget,
        on_state: Callable[[State], None],
        is_wanted: Callable[[State], bool],
    ) -> None:
        self._crossings, self._chance, self._budget = crossings, chance, budget
        self._on_state, self._is_wanted = on_state, is_wanted
        self._cells = [(cell, *(way.slot for way in crossings.ways[cell])) for cell in cells]
        self._odds: list[dict[str, float]] = []
        self._dead_ends = 0
        # They grow for the slots in which the search goes wrong.
        self.weights = [1.0] * len(crossings.slots)

    def run(self, root: State, effort: float) -> State | None:
        """A fill; or None if there is none, or none within an effort counted in dead ends."""
        patience, afresh = float(_PATIENCE), False
        while self._dead_ends < effort:
            weights = [_FRESH_WEIGHT] * len(self.weights) if afresh else self.weights
            found, exhausted = self._try(root, weights, patience, effort)
            if found or exhausted:
                return found
            patience *= _GROWTH
            self.weights = [1 + (weight - 1) * _MEMORY for weight in self.weights]
            if not self._odds and self._dead_ends > max(300, sum(root.sizes) / _WORDS_A_DEAD_END):
                from ladderdb.grids.odds import odds

                self._odds = odds(self._crossings, root, self._budget)
            afresh = bool(self._odds) and not afresh
        return None

    def _try(
        self, root: State, weights: list[float], patience: float, effort: float
    ) -> tuple[State | None, bool]:
        """A fill if it finds one, and whether it ruled out every other."""
        untried: list[tuple[State, int, list[str]]] = []
        state: State | DeadEnd = root
        furthest, give_up_at = -1, 0.0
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
            if len(state.entries) > furthest:
                furthest, give_up_at = len(state.entries), min(effort, self._dead_ends + patience)
                self._on_state(state)
            if (cell := self._tightest(state, weights)) is not None:
                tiles = sorted(state.tiles[cell])
                tiles.remove(tile := self._roomiest(state, cell, tiles))
                untried.append((state, cell, tiles))
                state = self._crossings.narrowed(state, cell, [tile])
            elif self._is_wanted(state):
                return state, False
            else:
                state = DeadEnd((), None)

    def _tightest(self, state: State, weights: list[float]) -> int | None:
        """The open cell whose slots have fewest words, allowing for how often they go wrong."""
        room = [size / weight**2 for size, weight in zip(state.sizes, weights, strict=True)]
        tiles, chosen, least = state.tiles, None, math.inf
        for cell, one, other in self._cells:
            if room[one] * room[other] < least and len(tiles[cell]) > 1:
                chosen, least = cell, room[one] * room[other]
        return chosen

    def _roomiest(self, state: State, cell: int, tiles: list[str]) -> str:
        """The tile that leaves most words in the cell's slots, give or take some noise."""
        (one, _, mine), (other, _, theirs) = self._crossings.ways[cell]
        ours, others = state.words[one], state.words[other]
        odds = self._odds[cell] if self._odds else {}

        def room(tile: str) -> float:
            left = (ours & mine[tile]).bit_count() * (others & theirs[tile]).bit_count()
            return left * odds.get(tile, 1) * (1 + _NOISE * self._chance.fraction())

        return max(tiles, key=room)
