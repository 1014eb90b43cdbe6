"""Sweeps of one grid, each wider than the last and in another order."""

import math
from collections.abc import Mapping
from itertools import islice

from ladderdb.core.budget import Budget
from ladderdb.core.chance import Chance
from ladderdb.grids.beam.beliefs import Beliefs
from ladderdb.grids.beam.order import cell_orders
from ladderdb.grids.beam.sweep import Sweep
from ladderdb.grids.merit import Merits
from ladderdb.grids.propagate import DeadEnd, State
from ladderdb.grids.task import Task

# A sweep's width is the most partial fills that it keeps at a cell.
_FIRST_WIDTH, _WIDENING = 5_000, 1.6
# To bound the memory, the width times the number of tiles and slots is at most this.
_MOST_NUMBERS = 14_000_000
# A cell that needs few partial fills still keeps this share of the width.
_LEAST_SHARE = 0.05
# A wider sweep is worth a longer hunt for a good order.
_FEWEST_ORDERS, _WIDTH_AN_ORDER = 4, 1_000
# Settling a cell takes half as long as a dead end, and as long again for this many partial fills.
_WORK_A_CELL, _FILLS_A_DEAD_END = 0.5, 5_000
_FILLS_OFFERED = 20
# At first, a step of merit multiplies a word's weight by this. Each sweep is less choosy.
_FIRST_FAVOUR, _FAVOUR_KEPT = 3.0, 0.55
# The slots confer before each sweep, and this many more times before the first.
_EARLY_ROUNDS = 2


class BeamSearch:
    """Does a task. `work` is what its sweeps have cost, counted in dead ends of backtracking."""

    def __init__(self, task: Task, *, merits: Merits, chance: Chance, budget: Budget) -> None:
        crossings, root = task.crossings, task.root
        open_cells = [cell for cell in task.cells if len(root.tiles[cell]) > 1]
        if len(open_cells) < sum(len(tiles) > 1 for tiles in root.tiles):
            # A sweep does not check the cells beyond its own, so its partial fills may be unsound.
            task = task._replace(on_entries=lambda entries: None)
        self._task, self._chance, self._budget = task._replace(cells=open_cells), chance, budget
        self._beliefs, self._favour = Beliefs(crossings, root, merits, chance), _FIRST_FAVOUR
        for _ in range(_EARLY_ROUNDS):
            self._beliefs.confer(self._favour, budget)
        self._widest = _MOST_NUMBERS // (self._beliefs.tile_count + len(crossings.slots))
        self._width = min(_FIRST_WIDTH, self._widest)
        self.work = 0.0

    def sweep(self) -> State | None:
        """A fill, if one more sweep finds one."""
        self._beliefs.confer(self._favour, self._budget)
        sweep = Sweep(self._task, self._beliefs, self._favour)
        widths = self._widths()
        self.work += _WORK_A_CELL * len(widths) + sum(widths.values()) / _FILLS_A_DEAD_END
        self._width = min(int(self._width * _WIDENING), self._widest)
        self._favour = 1 + (self._favour - 1) * _FAVOUR_KEPT
        fills = islice(sweep.fills(widths, self._budget), _FILLS_OFFERED)
        return next(filter(None, map(self._checked, fills)), None)

    def _widths(self) -> dict[int, int]:
        """The cells in a good order, each with how many partial fills to keep there."""
        tries = _FEWEST_ORDERS + self._width // _WIDTH_AN_ORDER
        orders = cell_orders(self._task, self._chance)
        compared = []
        for order in islice(orders, tries):
            self._budget.check()
            compared.append(order)
        needs = min(compared, key=lambda order: sum(order.values()))
        greatest = max(needs.values())
        return {
            cell: math.ceil(self._width * max(_LEAST_SHARE, math.sqrt(need / greatest)))
            for cell, need in needs.items()
        }

    def _checked(self, words: Mapping[int, str]) -> State | None:
        """The state that has some slots' words, unless it breaks a rule that a sweep lets by."""
        crossings, state = self._task.crossings, self._task.root
        for cell in self._task.cells:
            slot, at, _ = crossings.positions[cell][0]
            if (tile := words[slot][at]) not in state.tiles[cell]:
                return None
            if isinstance(narrowed := crossings.narrowed(state, cell, [tile]), DeadEnd):
                return None
            state = narrowed
        return state if self._task.is_wanted(state) else None
