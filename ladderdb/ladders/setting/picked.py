"""What a picker of ladders gives, whether their ends are related or not."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.ladders.rules import Ladder

# The worth of a word that an answer may not use: less than any number of scores can make up.
BARRED = -(10**6)
# A seed keeps this share of the words, and of the related pairs, for puzzles that stand in for
# banned ones. Others take them last, so a stand-in seldom takes what a later day would have had.
SPARE_SHARE = 0.1


class PickedPuzzle(NamedTuple):
    """A puzzle's answer, all its shortest ladders, and how its ends belong together, if they do."""

    ladder: Ladder
    shortest: LadderGraph
    relation: str | None = None

    @property
    def ends(self) -> tuple[str, str]:
        """The start and the end."""
        return self.ladder[0], self.ladder[-1]


# Orders puzzles that would all do. The least is the best.
Cost = Callable[[PickedPuzzle], Any]


def no_cost(puzzle: PickedPuzzle) -> int:
    """The cost by which all puzzles are as good."""
    return 0


def steps_from(par: int) -> Cost:
    """The cost by which the puzzles nearest to a par are best."""
    return lambda puzzle: abs(puzzle.shortest.steps - par)
