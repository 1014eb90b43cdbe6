from ladderdb import Budget, Grid, WordFilter
from ladderdb.grids.propagate import Crossings
from ladderdb.grids.salvage import Salvage
from ladderdb.search.bitsets import WordBits
from scripts.peers.fill_check import faults
from tests.support import FIXTURES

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


def test_a_grid_with_two_hard_corners_is_filled_and_its_seed_repeats(published_list):
    grid, good = Grid.read(FIXTURES / "grids" / "hard-68a.txt"), WordFilter(min_score=50)
    with published_list("spreadthewordlist.dict") as db:
        first, again = (db.fills(grid, words=good, seed=3, budget=Budget())[0] for _ in range(2))
        words = {word for (word,) in db.sql("SELECT word FROM words WHERE score >= 50")}
    assert faults(grid.rows, first.rows, words) == []
    assert again.rows == first.rows
