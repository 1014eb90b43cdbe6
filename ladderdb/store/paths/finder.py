"""Answering one connection's calls of `distance` and `ladder`.

A call searches from both of its ends, as `solve` does. In a join one word comes up again and again.
Once its calls have cost about as much as one search of its whole component, that search is made
and remembered, and the word's later calls only look their answers up.
"""

import sqlite3
import weakref
from collections import Counter
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.breadth_first import BidirectionalSearch
from ladderdb.core.budget import Budget
from ladderdb.core.errors import StoppedError
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.paths.graph import PatternGraph
from ladderdb.store.paths.memory import ENTRY_BYTES, Memory
from ladderdb.store.paths.whole import LETTER_BYTES, Component, WholeSearch

# What a search from both ends costs, counted in the words that a whole search reaches in that time.
_WORK_FOR_A_CALL, _WORK_FOR_A_WORD, _WORK_FOR_A_READ = 200, 3, 15


class PathFinder:
    """Shortest ladders between typed words. It keeps whole searches, by origin, in `remembered`."""

    def __init__(
        self,
        database: sqlite3.Connection,
        path: Path,
        *,
        budget: Budget,
        remembered: dict[object, WholeSearch],
    ) -> None:
        self._database, self._remembered = database, remembered
        self._lexicon = Lexicon(path).within(budget)
        self.speller = self._lexicon.speller
        # An engine's connection tells nobody that it has closed, but it lets go of this finder.
        self.close = weakref.finalize(self, self._lexicon.close)
        self._forget_everything()

    def distance(self, typed_start: str, typed_end: str) -> int | None:
        """The fewest steps between two typed words, if a ladder joins them."""
        start, end = self._prepare(typed_start, typed_end)
        if whole := self._remembered.get(start):
            return whole.distance(end)
        if whole := self._remembered.get(end):
            return whole.distance(start)
        search = self._search_from_both_ends(start, end)
        return search.steps if search else None

    def ladder(self, typed_start: str, typed_end: str) -> str | None:
        """The friendliest shortest ladder between two typed words, parted by spaces."""
        start, end = self._prepare(typed_start, typed_end)
        if whole := self._remembered.get(start):
            return whole.ladder(end, outward=True)
        if whole := self._remembered.get(end):
            return whole.ladder(start, outward=False)
        search = self._search_from_both_ends(start, end)
        if not (search and search.ladders):
            return None
        scores = self._graph.friendliness(search.ladders.onward)
        return " ".join(next(search.ladders.by_friendliness(scores)))

    def _prepare(self, typed_start: str, typed_end: str) -> tuple[str, str]:
        """A call's words as the list spells them. First it makes room, and may remember one."""
        self._lexicon.budget.check()
        start, end = map(self.speller.word, (typed_start, typed_end))
        if self._memory.graph > limits.SQL_MEMORY_BYTES // 2:
            self._forget_everything()
        if self._memory.searches > limits.REMEMBERED_BYTES:
            self._forget_searches_except(start, end)
        if start not in self._remembered and end not in self._remembered:
            self._remember_if_worthwhile(max(start, end, key=self._work.__getitem__))
        return start, end

    def _search_from_both_ends(self, start: str, end: str) -> BidirectionalSearch | None:
        component = self._graph.component_of(start)
        if component is None or component != self._graph.component_of(end):
            return None
        earlier_reads = self._graph.reads
        try:
            search = BidirectionalSearch(start, end, self._graph.neighbours, near=self._graph.near)
        except StoppedError:
            self._lexicon.budget.check()  # afresh, as how far one call got is no news of a query
            raise
        work = _WORK_FOR_A_CALL + _WORK_FOR_A_WORD * sum(len(side.seen) for side in search.sides)
        work += _WORK_FOR_A_READ * (self._graph.reads - earlier_reads)
        self._work[start] += work
        self._work[end] += work
        return search

    def _remember_if_worthwhile(self, word: str) -> None:
        if not self._work[word] or (number := self._graph.component_of(word)) is None:
            return
        size = self._graph.component_size(number)
        needed = size * (ENTRY_BYTES + len(word) * LETTER_BYTES)
        # A component that would crowd out the rest of the graph is only searched from both ends.
        if self._work[word] < size or needed > limits.SQL_MEMORY_BYTES // 4:
            return
        if number not in self._components:
            self._memory.add(graph=needed)
            self._components[number] = Component(self._graph.component_words(number), self._graph)
        component = self._components[number]
        steps = component.steps_from(word)
        if -1 not in steps:  # a user who deletes words may split a component
            self._remembered[word] = WholeSearch(steps, component, self._memory)
        del self._work[word]

    def _forget_searches_except(self, *wanted: str) -> None:
        for word in self._remembered.keys() - wanted:
            self._memory.searches -= self._remembered.pop(word).bytes

    def _forget_everything(self) -> None:
        self._remembered.clear()
        self._memory = Memory()
        self._graph = PatternGraph(self._database, self._lexicon, self._memory)
        self._components: dict[int, Component] = {}
        self._work: Counter[str] = Counter()
