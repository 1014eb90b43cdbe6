"""The easiest ladder of each pair in a batch."""

from ladderdb.ladders.graph.scored import ScoredGraph
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.solving.easiest import cost_of, easiest_ladder
from ladderdb.store.lexicon import Lexicon


class EasiestSolver:
    """Solves one pair after another, and keeps the part of the graph that they have fetched."""

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self._lexicon, self._rules = lexicon, rules
        self._shared = ScoredGraph(lexicon, rules, ())

    def solve(self, start: str, end: str) -> tuple[Ladder, int, int]:
        """For two words that are joined: the ladder, its cost, and how many cost as little."""
        ends = {start, end}
        if len(self._lexicon.scores(ends, self._rules.words)) == len(ends):
            graph = self._shared
        else:  # an end that the rules leave out is no way through for another pair
            graph = ScoredGraph(self._lexicon, self._rules, ends)
        ladder, count = easiest_ladder(graph, start, end)
        return ladder, cost_of(graph, ladder), count
