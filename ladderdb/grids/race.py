"""Two searches for the fill of a hard grid, one on each of two cores.

How long a search takes is mostly luck, and two have twice the chances. The winner is the one that
meets fewer dead ends, not the one that ends first, so a seed repeats its fill on any machine.
"""

from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial

from ladderdb.core.chance import Chance
from ladderdb.grids.attempt import Attempt, Try
from ladderdb.grids.cells import Cell
from ladderdb.grids.draft import CellTiles, Draft

# The rival starts once our own search has met this many dead ends.
_HARD = 600
# It counts its own from this number, so that we do not wait for it while it starts.
_HEAD_START = 1_000
_SEEDS = 2**32


def race(
    own: Iterator[Try],
    draft: Draft,
    cells: Collection[Cell],
    *,
    chance: Chance,
    taken: Sequence[CellTiles],
) -> CellTiles | None:
    """The first fill that our `own` tries or a rival's find. None if either rules out them all."""
    with closing(_rival(draft, cells, chance, taken)) as rival:
        ours, theirs = next(own, None), next(rival, None)
        while ours and theirs:
            earlier = min(ours, theirs, key=lambda one: one.dead_ends)
            if earlier.letters is not None:
                return earlier.letters
            if earlier is ours:
                ours = next(own, None)
            else:
                theirs = next(rival, None)
    return None


def _rival(
    draft: Draft, cells: Collection[Cell], chance: Chance, taken: Sequence[CellTiles]
) -> Generator[Try, None, None]:
    yield Try(_HARD)
    from ladderdb.core.worker import in_worker

    search = partial(_tries_of_rival, draft, cells, chance.below(_SEEDS), taken)
    yield from in_worker(search, draft.lexicon.budget)


def _tries_of_rival(
    draft: Draft, cells: Collection[Cell], seed: int, taken: Sequence[CellTiles]
) -> Iterator[Try]:
    yield Try(_HEAD_START)
    attempt = Attempt(draft, draft.given, cells)
    for one in attempt.tries(Chance(seed), accepts=lambda letters: letters not in taken):
        yield Try(_HEAD_START + one.dead_ends, one.letters)
