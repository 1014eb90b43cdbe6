"""What a picker of ladders gives, whether their ends are related or not."""

from typing import NamedTuple

from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.ladders.rules import Ladder

# The worth of a word that an answer may not use: less than any number of scores can make up.
BARRED = -(10**6)


class PickedPuzzle(NamedTuple):
    """A puzzle's answer, all its shortest ladders, and how its ends belong together, if they do."""

    ladder: Ladder
    shortest: LadderGraph
    relation: str | None = None

    @property
    def ends(self) -> tuple[str, str]:
        """The start and the end."""
        return self.ladder[0], self.ladder[-1]
