"""The order in which a sweep settles the cells.

A slot's first letters multiply the partial fills, and its last ones thin them out. A sweep fails
where a long run of cells thins them to nothing, so a good order has no such run.
"""

from collections.abc import Iterator

from ladderdb.core.chance import Chance
from ladderdb.grids.task import Task

# Two letters of English words agree about one time in this many.
_LETTERS = 16
# A cell's growth is made up to this much greater, so that orders differ.
_NOISE = 0.35


def cell_orders(task: Task, chance: Chance) -> Iterator[dict[int, float]]:
    """An order from each start. It has each cell, and the partial fills that are needed there."""
    for start in chance.shuffled(task.cells):
        yield _needs(_growths(task, start, chance))


def _growths(task: Task, start: int, chance: Chance) -> dict[int, float]:
    """The cells, always taking next the one that multiplies the fills least, with that factor."""
    crossings, sizes, cells = task.crossings, task.root.sizes, task.cells
    slots_at = {cell: crossings.slots_at(cell) for cell in cells}
    noise = {cell: 1 + _NOISE * chance.fraction() for cell in cells}
    placed = [0] * len(sizes)
    choices = [_choices(size, 0) for size in sizes]

    def growth(cell: int) -> float:
        one, other = slots_at[cell][0], slots_at[cell][-1]
        return choices[one] if one == other else choices[one] * choices[other] / _LETTERS

    waiting = {cell: growth(cell) * noise[cell] for cell in cells} | {start: 0.0}
    order = {}
    while waiting:
        cell = min(waiting, key=waiting.__getitem__)
        del waiting[cell]
        order[cell] = growth(cell)
        for slot in slots_at[cell]:
            placed[slot] += 1
            choices[slot] = _choices(sizes[slot], placed[slot])
            for near in waiting.keys() & crossings.cells_of(slot):
                waiting[near] = growth(near) * noise[near]
    return order


def _choices(words: int, placed: int) -> float:
    """About how many tiles a slot allows in its next cell, once some have been placed.

    >>> [round(_choices(10_000, placed)) for placed in range(6)]
    [16, 16, 12, 3, 1, 1]
    """
    before, after = (1 / words + 1 / float(_LETTERS**count) for count in (placed, placed + 1))
    return before / after


def _needs(growths: dict[int, float]) -> dict[int, float]:
    """How many partial fills must be left after each cell, for one to be left after every other.

    >>> _needs({7: 16, 8: 0.5, 9: 0.1})
    {7: 20.0, 8: 10.0, 9: 1.0}
    """
    needs, needed = {}, 1.0
    for cell, growth in reversed(growths.items()):
        needs[cell] = needed
        needed = max(1.0, needed / growth)
    return dict(reversed(needs.items()))
