"""The search for a fill to improve on. In most grids, a short try finds a good one at once."""

import math
from collections.abc import Callable, Collection

from ladderdb.core.chance import Chance
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.backtracking import Backtracker
from ladderdb.grids.cells import Cell
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.merit import Merits
from ladderdb.grids.turns import Method, in_turns
from ladderdb.search.bitsets import WordBits, Words

# The dead ends allowed for a fill of the best words.
_BEST_EFFORT = 150
# Those allowed for one of any passable words: so many for each cell, up to a limit.
_EFFORT_A_CELL, _MOST_EFFORT = 5, 1_000
# A further attempt keeps what the one before had filled, but for some rings round the empty cells.
_RINGS_UNDONE = 2


class FirstFill:
    """Fills some cells in a way that `accepts` allows. `latest` tells how far it got."""

    def __init__(
        self,
        draft: Draft,
        cells: Collection[Cell],
        *,
        merits: Merits,
        chance: Chance,
        accepts: Callable[[CellTiles], bool] = lambda letters: True,
        on_progress: Callable[[float], None] = lambda fraction: None,
    ) -> None:
        self._draft, self._cells, self._merits = draft, cells, merits
        self._chance, self._accepts, self._on_progress = chance, accepts, on_progress
        self.latest: Attempt | None = None

    def good(self) -> CellTiles | None:
        """A fill of common words with no two names crossing, if a little work finds one."""
        draft, merits = self._draft, self._merits
        letters: CellTiles = draft.given
        cells, guarded = self._cells, draft.through.keys()
        # Among the best words there is no merit to weigh, and backtracking is quicker to start.
        found = self._run(
            Attempt(draft, letters, cells, guarded=guarded), merits.best, _BEST_EFFORT
        )
        while not found:
            attempt = Attempt(draft, letters, cells, guarded=guarded)
            effort = min(_MOST_EFFORT, _EFFORT_A_CELL * len(cells))
            found = self._run(attempt, merits.passable, effort, method=in_turns(merits))
            letters = attempt.partial()
            rest = draft.around(set(cells).difference(letters), _RINGS_UNDONE, self._cells)
            if len(rest) >= len(cells):
                break
            cells = rest
        return found

    def any(self) -> CellTiles | None:
        """A fill of any words, however long that takes. None if there is none."""
        attempt = Attempt(self._draft, self._draft.given, self._cells)
        return self._run(attempt, lambda bits: bits.every, math.inf, method=in_turns(self._merits))

    def _run(
        self,
        attempt: Attempt,
        wanted: Callable[[WordBits], Words],
        effort: float,
        *,
        method: Method = Backtracker.run,
    ) -> CellTiles | None:
        self.latest = attempt
        return attempt.run(
            self._chance,
            effort,
            wanted=lambda slot: wanted(self._draft.bits(slot)),
            accepts=self._accepts,
            method=method,
            on_progress=self._on_progress,
        )
