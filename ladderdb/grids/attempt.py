"""One search for letters to put in some cells, leaving the rest of the grid as it is."""

import math
from collections.abc import Callable, Collection, Hashable, Mapping, Set

from ladderdb.core.chance import Chance
from ladderdb.core.messages import quoted
from ladderdb.grids.backtracking import Backtracker
from ladderdb.grids.cells import EMPTY, Cell, Slot, cell_name
from ladderdb.grids.draft import CellTiles, Draft, pattern
from ladderdb.grids.propagate import Crossings, DeadEnd, State
from ladderdb.grids.task import Task
from ladderdb.grids.turns import Method
from ladderdb.search.bitsets import ALL_WORDS, Words

# What is wrong, and the slot and the cell at fault where there is one.
Failure = tuple[str, Slot | None, Cell | None]


class Attempt:
    """Clears some cells and fills them. It can be run again, and tells of its last run.

    A slot that leads out of those cells must stay possible, and so must those that cross it.
    Two names may not cross in any of the cells that are `guarded`.
    """

    def __init__(
        self,
        draft: Draft,
        letters: CellTiles,
        cells: Collection[Cell],
        *,
        guarded: Set[Cell] = frozenset(),
    ) -> None:
        self._draft, self._cells, self._guarded = draft, cells, guarded
        self._kept = kept = {cell: tile for cell, tile in letters.items() if cell not in cells}
        self._inner = inner = {slot: draft.fitting(slot, kept) for slot in draft.touching(cells)}
        empty = {cell for slot in inner for cell in slot.cells if cell not in kept}
        self._words = words = dict(inner)
        for slot in draft.touching(empty.difference(cells)):
            if slot not in words and (fitting := draft.fitting(slot, kept)):
                words[slot] = fitting
        self._complete_entries = draft.complete_entries(kept)
        bits = list(map(draft.bits, words))
        self._crossings = Crossings(list(words), bits, empty, self._uses)
        self._search: Backtracker | None = None
        # The most entries that it had at once, each with its slot.
        self._furthest: Mapping[str, int] = {}

    def run(
        self,
        chance: Chance,
        effort: float = math.inf,
        *,
        wanted: Callable[[Slot], Words] = lambda slot: ALL_WORDS,
        accepts: Callable[[CellTiles], bool] = lambda letters: True,
        method: Method = Backtracker.run,
        on_progress: Callable[[float], None] = lambda fraction: None,
    ) -> CellTiles | None:
        """The grid's letters, with `wanted` words in the cells, in a way that `accepts` allows."""
        self._words |= {slot: fitting & wanted(slot) for slot, fitting in self._inner.items()}
        self._search, self._furthest = None, {}
        crossings, root = self._crossings, self._start()
        if isinstance(root, DeadEnd):
            return None
        numbers = [at for at, cell in enumerate(crossings.cells) if cell in self._cells]

        def filled(state: State) -> CellTiles:
            return self._kept | {crossings.cells[at]: min(state.tiles[at]) for at in numbers}

        def is_wanted(state: State) -> bool:
            return accepts(filled(state))

        def on_entries(entries: Mapping[str, int]) -> None:
            if len(entries) > len(self._furthest):
                self._furthest = entries
                on_progress(len(entries) / len(self._draft.slots))

        task = Task(crossings, root, numbers, is_wanted, on_entries)
        self._search = Backtracker(task, chance, self._draft.lexicon.budget)
        found = method(self._search, effort)
        return found and filled(found)

    def _uses(self, slot: Slot, word: str) -> frozenset[Hashable]:
        """An entry uses up its roots. A name also uses up its cells, so that none crosses it."""
        roots: frozenset[Hashable] = self._draft.roots(word)
        if self._guarded and self._draft.is_name(word):
            return roots.union(cell for cell in slot.cells if cell in self._guarded)
        return roots

    def _start(self, thorough: bool = False) -> State | DeadEnd:
        words = list(self._words.values())
        if 0 in words:
            return DeadEnd((words.index(0),), None)
        return self._crossings.start(words, self._complete_entries, thorough=thorough)

    def partial(self) -> CellTiles:
        """The most entries that it had in the grid at once."""
        return self._kept | {
            cell: tile
            for word, slot in self._furthest.items()
            if slot >= 0
            for cell, tile in zip(self._crossings.slots[slot].cells, word, strict=True)
            if cell in self._cells
        }

    def hardest(self) -> Slot | None:
        """The slot in which the search went wrong most."""
        weights = self._search.weights if self._search else [1.0]
        return self._crossings.slots[weights.index(max(weights))] if max(weights) > 1 else None

    def why_no_fill(self) -> Failure:
        """Why there is no fill."""
        dead = self._start(thorough=True)
        if not isinstance(dead, DeadEnd):
            hardest = self.hardest()
            where = f" Most fail at {hardest.name}." if hardest else ""
            return f"Each slot has words, but no choice of them fits together.{where}", None, None
        slot, other = (self._crossings.slots[dead.slots[at]] for at in (0, -1))
        if dead.cell is not None:
            cell = self._crossings.cells[dead.cell]
            names = " and ".join(dict.fromkeys((slot.name, other.name)))
            return f"No letter at {cell_name(cell)} suits {names}.", slot, cell
        shown = pattern(slot, self._kept)
        if self._words[slot]:
            problem = f"The only allowed word for {slot.name} repeats another entry, or its root."
            return problem, slot, None
        if not shown.strip(EMPTY):
            problem = f"{slot.name} needs {len(shown)} letters, and no allowed word has that many."
            return problem, slot, None
        return f"No word fits {slot.name}, {quoted(shown)}.", slot, None
