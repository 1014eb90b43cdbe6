"""The graph for a search that weighs words by how obscure they are."""

from collections.abc import Collection

from ladderdb.core.breadth_first import Adjacency
from ladderdb.core.filters import EVERYDAY_SCORE
from ladderdb.ladders.graph.cached_neighbours import cached_neighbours
from ladderdb.ladders.rules import Rules
from ladderdb.store.lexicon import Lexicon


class ScoredGraph:
    """The words that some rules allow, and the `named` ones, fetched as a search reaches them."""

    def __init__(self, lexicon: Lexicon, rules: Rules, named: Collection[str]) -> None:
        self.lexicon = lexicon
        self._fetch, _, self._barred = cached_neighbours(lexicon, rules, named)
        self.neighbours: Adjacency = {}
        self.scores = dict.fromkeys(named, 0) | lexicon.scores(named)

    def load(self, words: Collection[str]) -> None:
        """Fetch some words' neighbours, and the scores of those neighbours."""
        self.lexicon.budget.check()
        missing = [word for word in words if word not in self.neighbours]
        if not missing:
            return
        reached: set[str] = set()
        near = self._fetch(missing)
        for word in missing:
            allowed = [other for other in near[word] if other not in self._barred]
            self.neighbours[word] = allowed
            reached.update(allowed)
        self.scores |= self.lexicon.scores([word for word in reached if word not in self.scores])

    def obscurity(self, word: str) -> int:
        """The points by which a word's score is under that of an everyday word."""
        return max(0, EVERYDAY_SCORE - self.scores[word])
