"""How dull a ladder is to climb, by its words and its steps. The setter keeps this low."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise

from ladderdb.core import word_book
from ladderdb.core.draws import Draw
from ladderdb.puzzles.kinds.long_ladder.graph import RungGraph
from ladderdb.puzzles.kinds.long_ladder.steps import step_between

_LUCK, _NOT_A_THING, _INFLECTED, _ONLY_THREE_LETTERS = 3.0, 1.5, 5.0, 0.6
_NOT_A_CHANGE, _SAME_PLACE_AGAIN = 0.6, 4.0


class Dullness:
    """The measure for one ladder. Each word has some luck, so that each ladder is different."""

    def __init__(self, graph: RungGraph, wanted: Collection[str], draw: Draw) -> None:
        self._graph, self._wanted, self._draw = graph, frozenset(wanted), draw
        self.of_word = cache(self._of_new_word)
        self._step_between = cache(step_between)

    def of_ladder(self, ladder: Sequence[str]) -> float:
        """The dullness of all the rungs."""
        return sum(self.of_rung(ladder[:at], ladder[at]) for at in range(1, len(ladder)))

    def of_rung(self, ladder: Sequence[str], word: str) -> float:
        """The dullness that one more word adds at the end of a ladder."""
        if word in self._wanted:
            return 0
        *earlier, step = (self._step_between(*pair) for pair in pairwise((*ladder[-3:], word)))
        dullness = self.of_word(word)
        if step.action != "change":
            dullness += _NOT_A_CHANGE
        for one in reversed(earlier):
            if one.place != step.place:
                break
            dullness += _SAME_PLACE_AGAIN
        return dullness

    def _of_new_word(self, word: str) -> float:
        dullness = _LUCK * self._draw.fraction(word)
        # The words that have a topic are things, whose clues a child gets most easily.
        if word not in word_book.topics_by_word():
            dullness += _NOT_A_THING
        if self._graph.is_inflected(word):
            dullness += _INFLECTED
        if len(word) <= 3:
            dullness += _ONLY_THREE_LETTERS
        return dullness
