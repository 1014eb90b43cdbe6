"""How a search for a fill ended, as its caller is told."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from ladderdb.grids.cells import Cell, Direction, Slot
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.grid import Grid

FillStatus = Literal["filled", "impossible", "timed_out"]


@dataclass(frozen=True, slots=True)
class FillEntry:
    """A complete entry. `score` is None if it is not listed; `given` if the grid came with it."""

    number: int
    direction: Direction
    word: str
    score: int | None
    given: bool

    @property
    def name(self) -> str:
        """Its slot's name, such as 17A."""
        return Slot(self.number, self.direction, ()).name


@dataclass(frozen=True, slots=True)
class Fill:
    """How a fill ended. `grid` has it in capitals, with the title and the clues that still hold.

    `problem` says why it is not filled, or was not improved to the end. `slot` and `cell` are
    those at fault, if any are; a cell is a row and a column from 0. `notes` name the clues that
    were given and not used.
    """

    status: FillStatus
    rows: tuple[str, ...]
    entries: tuple[FillEntry, ...]
    mean_score: float | None
    problem: str | None
    slot: str | None
    cell: Cell | None
    grid: Grid
    notes: tuple[str, ...] = ()


def fill_of(
    draft: Draft,
    status: FillStatus,
    letters: CellTiles,
    problem: str | None,
    slot: Slot | None = None,
    cell: Cell | None = None,
) -> Fill:
    """The result that some letters in a draft make."""
    given: Collection[Slot] = draft.complete_entries(draft.given)
    entries = tuple(
        FillEntry(one.number, one.direction, *draft.listed(tiles), one in given)
        for one, tiles in draft.complete_entries(letters).items()
    )
    scores = [entry.score for entry in entries if entry.score is not None]
    mean = round(sum(scores) / len(scores), 2) if scores else None
    rows, grid = draft.rows(letters), _with_letters(draft, letters)
    return Fill(status, rows, entries, mean, problem, slot.name if slot else None, cell, grid)


def _with_letters(draft: Draft, letters: CellTiles) -> Grid:
    """The draft's grid in capitals. An entry that has gained a letter loses its clue."""
    grid, added = draft.grid, letters.keys() - draft.given.keys()
    capitals = {tile: draft.lexicon.speller.capital(tile) for tile in set(letters.values())}
    same = (slot.name for slot in grid.slots if added.isdisjoint(slot.cells))
    return replace(
        grid,
        rows=draft.rows({cell: capitals[tile] for cell, tile in letters.items()}),
        clues={name: grid.clues[name] for name in same if name in grid.clues},
    )
