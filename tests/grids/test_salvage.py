from ladderdb import Grid
from ladderdb.grids.propagate import Crossings
from ladderdb.grids.salvage import Salvage
from ladderdb.search.bitsets import WordBits

# A staircase of two-letter slots, each of which crosses only the one before and the one after.
STEPS = 10
STAIRS = Grid([("#" * row + "..").ljust(STEPS + 1, "#") for row in range(STEPS)])
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def stairs_with_all_but_the_last_cell_filled():
    """The crossings, the empty state and the nearly full one."""
    bits = WordBits(2, {0: [first + second for first in LETTERS for second in LETTERS]})
    bits_by_slot = [bits] * len(STAIRS.slots)
    crossings = Crossings(STAIRS.slots, bits_by_slot, STAIRS.cells("."), lambda *_: frozenset())
    root = stuck = crossings.start([bits.every] * len(STAIRS.slots), {})
    for cell, letter in zip(sorted(crossings.cells)[:-1], LETTERS, strict=False):
        stuck = crossings.narrowed(stuck, crossings.cells.index(cell), [letter])
    return crossings, root, stuck


def test_each_failure_undoes_more_around_the_open_slot_until_nothing_is_kept():
    crossings, root, stuck = stairs_with_all_but_the_last_cell_filled()
    salvage = Salvage(crossings, root, [1] * len(STAIRS.slots))
    salvage.offer(stuck)
    kept = []
    for _ in range(5):
        kept.append(sorted(salvage.start.entries))
        salvage.failed(exhausted=True)
    from_the_top = sorted(stuck.entries)
    assert kept == [from_the_top[:-rings] for rings in (1, 2, 3, 4)] + [[]]


def test_a_worse_try_does_not_replace_the_best():
    crossings, root, stuck = stairs_with_all_but_the_last_cell_filled()
    salvage = Salvage(crossings, root, [1] * len(STAIRS.slots))
    salvage.offer(stuck)
    start = salvage.start
    salvage.offer(start)
    assert salvage.start is start is not root
