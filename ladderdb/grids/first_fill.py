"""The search for a fill to improve on. In most grids, a short try finds a good one at once."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from ladderdb.core.chance import Chance
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.cells import Cell, Slot
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.merit import PASSABLE, Merits
from ladderdb.grids.race import race
from ladderdb.search.bitsets import Words

# We try for a fill with no word under each of these merits, and give up after so many dead ends.
_FLOORS = {EVERYDAY_SCORE: 60, 60: 60, 55: 150, COMMON_SCORE: 150, 40: 200, PASSABLE: 200}
# Each try keeps what the one before had filled, but for some rings round the cells left empty.
_RINGS_UNDONE = 2


class FirstFill:
    """Fills some cells in a way that is not `taken`. `latest` tells how far it got."""

    def __init__(
        self,
        draft: Draft,
        cells: Collection[Cell],
        *,
        merits: Merits,
        chance: Chance,
        taken: Sequence[CellTiles] = (),
        on_progress: Callable[[float], None] = lambda fraction: None,
    ) -> None:
        self._draft, self._cells, self._merits = draft, cells, merits
        self._chance, self._taken, self._on_progress = chance, taken, on_progress
        self.latest = self._unrestricted = Attempt(draft, draft.given, cells)

    def good(self) -> CellTiles | None:
        """A fill of common words with no two names crossing, if a little work finds one.

        It fills what it can with words of high merit, and asks less and less of the rest.
        """
        draft, cells = self._draft, self._cells
        letters: CellTiles = draft.given
        for floor, effort in _FLOORS.items():
            self.latest = Attempt(draft, letters, cells, guarded=draft.through.keys())
            found = self.latest.run(
                self._chance,
                effort,
                wanted=partial(self._of_merit, floor),
                accepts=self._is_new,
                on_progress=self._on_progress,
            )
            if found:
                return found
            letters = self.latest.partial()
            cells = draft.around(set(cells).difference(letters), _RINGS_UNDONE, self._cells)
        return None

    def any(self) -> CellTiles | None:
        """A fill of any words, however long that takes. None if there is none."""
        self.latest = self._unrestricted
        own = self.latest.tries(self._chance, accepts=self._is_new, on_progress=self._on_progress)
        return race(own, self._draft, self._cells, chance=self._chance, taken=self._taken)

    def _is_new(self, letters: CellTiles) -> bool:
        return letters not in self._taken

    def _of_merit(self, floor: int, slot: Slot) -> Words:
        return self._merits.common(self._draft.bits(slot), floor)
