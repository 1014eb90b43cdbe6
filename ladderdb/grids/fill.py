"""Filling a grid: any fill first, so that there is one to show, and then a better one."""

from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from ladderdb.core import limits
from ladderdb.core.budget import Progress
from ladderdb.core.chance import Chance
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import joined
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.cells import Cell, Direction, Slot, cell_name
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.grid import Grid
from ladderdb.grids.improve import Improver
from ladderdb.grids.region import empty_cells

FillStatus = Literal["filled", "impossible", "timed_out"]


@dataclass(frozen=True, slots=True)
class FillEntry:
    """A complete entry. `score` is None if it is not listed; `given` if the grid came with it."""

    number: int
    direction: Direction
    word: str
    score: int | None
    given: bool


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


def fills(
    draft: Draft,
    *,
    count: int,
    allowed: WordFilter,
    only: Container[str] | None,
    prefer: Iterable[str],
    region: str | None,
    seed: int | None,
    progress: Progress,
) -> Iterator[Fill]:
    """Different fills, or as many as there are. If there is none, the one result says why."""
    limits.check_range("count", count, 1, limits.FILLS)
    cells, chance = empty_cells(draft.grid, region), Chance(seed)
    if not cells:
        yield fill_of(draft, "filled", draft.given, None)
        return
    if lone := sorted(cell for cell in cells if not draft.through[cell]):
        problem = f"No entry passes through {cell_name(lone[0])}."
        yield fill_of(draft, "impossible", draft.given, problem, None, lone[0])
        return
    earlier_fills: list[CellTiles] = []
    attempt = None

    def is_new(letters: CellTiles) -> bool:
        return letters not in earlier_fills

    try:
        draft.load(draft.slots, allowed, prefer, only)
        attempt = Attempt(draft, draft.given, cells)
        while len(earlier_fills) < count:
            first = attempt.run(chance, accepts=is_new, on_progress=partial(progress, "Filling"))
            if first is None:
                break
            improver = Improver(draft, first, cells, chance=chance, accepts=is_new)
            unfinished = improver.run(progress)
            earlier_fills.append(improver.letters)
            yield fill_of(draft, "filled", improver.letters, unfinished)
        if not earlier_fills:
            yield fill_of(draft, "impossible", draft.given, *attempt.why_no_fill())
    except StoppedError as stop:
        if not earlier_fills:
            hardest = attempt.hardest() if attempt else None
            where = f"It was hardest at {hardest.name}." if hardest else ""
            letters = attempt.partial() if attempt else draft.given
            yield fill_of(
                draft, "timed_out", letters, joined(stop.cause, where, stop.hint), hardest
            )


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
