"""Opening up a filled layout: small changes to its blocks, with a refill of the cells near each.

The search for a first fill pays in blocks to make all of a grid easy at once. With a fill in hand,
one place at a time can be made harder.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from ladderdb.core.chance import Chance
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.cells import EMPTY
from ladderdb.grids.draft import CellTiles, Draft
from ladderdb.grids.laying_out.annealing import neighbours
from ladderdb.grids.laying_out.costs import Judge
from ladderdb.grids.laying_out.pattern import Pattern
from ladderdb.search.bitsets import WordBits, Words

_CELLS_A_TRY = 3
_MOVES_A_CELL = 4
# A change may cost this much more than the best so far, since it may lead to a better one.
_SLACK = 2.0
# How many rings of crossings are cleared around a slot that has changed, and the most dead ends.
# Most changes cannot be filled, and two in three of the rest are filled within this effort.
_RINGS, _EFFORT = 2, 50


class Layout(NamedTuple):
    """A pattern, its draft, which has the theme, and the letters of its cells."""

    pattern: Pattern
    draft: Draft
    letters: CellTiles


def opened(
    layout: Layout,
    judge: Judge,
    *,
    draft_of: Callable[[Pattern], Draft],
    passable: Callable[[WordBits], Words],
    taken: Collection[tuple[str, ...]],
    chance: Chance,
) -> Layout:
    """The cheapest layout that a filled one leads to, by way of no pattern that is `taken`."""
    cells = layout.pattern.size.cells
    best, lowest, seen = layout, judge.verdict(layout.pattern).cost, set(taken)
    waiting: list[tuple[float, Pattern]] = []
    for _ in range(cells // _CELLS_A_TRY):
        if not waiting:
            near = neighbours(layout.pattern, _MOVES_A_CELL * cells, chance)
            waiting = _worth_a_try(near, judge, lowest + _SLACK, seen)
        if not waiting:
            break
        cost, pattern = waiting.pop()
        seen.add(pattern.rows)
        draft = draft_of(pattern)
        if letters := _refilled(layout, draft, passable, chance):
            layout, waiting = Layout(pattern, draft, letters), []
            if cost < lowest:
                best, lowest = layout, cost
    return best


def _worth_a_try(
    patterns: Iterator[Pattern], judge: Judge, limit: float, seen: Collection[tuple[str, ...]]
) -> list[tuple[float, Pattern]]:
    """The new and usable patterns that cost less than a limit, with their costs, cheapest last."""
    new = {pattern.rows: pattern for pattern in patterns if pattern.rows not in seen}
    found = []
    for pattern in new.values():
        cost, usable = judge.verdict(pattern)
        if usable and cost < limit and pattern.is_one_piece():
            found.append((cost, pattern))
    return sorted(found, key=lambda pair: -pair[0])


def _refilled(
    before: Layout, draft: Draft, passable: Callable[[WordBits], Words], chance: Chance
) -> CellTiles | None:
    """A fill of a changed pattern, with passable words near the change and old ones elsewhere."""
    old_slots = {slot.cells for slot in before.draft.slots}
    changed = (slot for slot in draft.slots if slot.cells not in old_slots)
    empty = set(draft.grid.cells(EMPTY))
    cleared = {cell for slot in changed for cell in draft.around(slot.cells, _RINGS, empty)}
    kept = {cell: before.letters[cell] for cell in empty - cleared}
    attempt = Attempt(draft, {**draft.given, **kept}, cleared, guarded=cleared)
    return attempt.run(chance, _EFFORT, wanted=lambda slot: passable(draft.bits(slot)))
