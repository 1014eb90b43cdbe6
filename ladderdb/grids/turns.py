"""Backtracking and the beam search in turns.

The beam search favours good words and is far stronger, but it takes as long as a few hundred dead
ends to start. Only backtracking can prove that there is no fill.
"""

from collections.abc import Callable
from functools import partial

from ladderdb.grids.backtracking import Backtracker
from ladderdb.grids.merit import Merits
from ladderdb.grids.propagate import State

# A way to do a backtracker's task within some effort, which is counted in dead ends.
Method = Callable[[Backtracker, float], State | None]

# Backtracking gets this share of the work that the sweeps have had.
_BACKTRACKING_SHARE = 0.15


def in_turns(merits: Merits) -> Method:
    """The method in which a beam search, weighing words by their merits, takes turns too."""
    return partial(_take_turns, merits)


def _take_turns(merits: Merits, backtracker: Backtracker, effort: float) -> State | None:
    found = backtracker.run(1)
    if found or backtracker.is_exhausted:
        return found
    from ladderdb.grids.beam.search import BeamSearch

    task, chance, budget = backtracker.task, backtracker.chance, backtracker.budget
    beam = BeamSearch(task, merits=merits, chance=chance, budget=budget)
    while not (found or backtracker.is_exhausted):
        # Only a whole try is a proof, so backtracking waits until its share pays for one.
        if backtracker.dead_ends + backtracker.dead_end_limit < _BACKTRACKING_SHARE * beam.work:
            found = backtracker.next_try()
        elif backtracker.dead_ends + beam.work < effort:
            found = beam.sweep()
        else:
            break
    return found
