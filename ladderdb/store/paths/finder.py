"""Answering one connection's calls of `distance` and `ladder`.

A call searches from both of its ends, as `solve` does. In a join one word comes up again and again.
Once its calls have cost about as much as one search of its whole component, that search is made
and remembered, and the word's later calls only look their answers up.
"""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from ladderdb.core import limits
from ladderdb.core.breadth_first import Adjacency, BidirectionalSearch
from ladderdb.core.budget import Budget
from ladderdb.core.errors import InputError, StoppedError
from ladderdb.store.list_facts import ListFacts
from ladderdb.store.paths.graph import PatternGraph
from ladderdb.store.paths.memory import ENTRY_BYTES, Memory
from ladderdb.store.paths.whole import LETTER_BYTES, Component, WholeSearch

# What a search from both ends costs, counted in the words that a whole search reaches in that time.
_WORK_FOR_A_CALL, _WORK_FOR_A_WORD, _WORK_FOR_A_READ = 200, 3, 15


def _key(origin: str, lowest: int) -> object:
    """What a search is kept under. With no lowest score it is the word, which is quickest."""
    return (origin, lowest) if lowest else origin


class PathFinder:
    """Shortest ladders between typed words. It keeps whole searches, by origin, in `remembered`.

    `rows` runs a query on the asking connection. A `Lexicon` would open the file again, and could
    then find a newer file at that path, or be locked out by the very connection that is asking.
    """

    def __init__(
        self, rows: Callable[..., list[Any]], budget: Budget, remembered: dict[object, WholeSearch]
    ) -> None:
        self._rows, self._budget, self._remembered = rows, budget, remembered
        self._list = ListFacts(rows)
        self.speller = self._list.speller
        self._forget_everything()

    def distance(self, typed_start: str, typed_end: str, lowest: int) -> int | None:
        """The fewest steps between two typed words, through words that score `lowest` or more."""
        start, end = self._prepare(typed_start, typed_end, lowest)
        if whole := self._remembered.get(_key(start, lowest)):
            return whole.distance(end)
        if whole := self._remembered.get(_key(end, lowest)):
            return whole.distance(start)
        search = self._search_from_both_ends(start, end, lowest)
        return search.steps if search else None

    def ladder(self, typed_start: str, typed_end: str, lowest: int) -> str | None:
        """The friendliest of the ladders that `distance` measures, parted by spaces."""
        start, end = self._prepare(typed_start, typed_end, lowest)
        if whole := self._remembered.get(_key(start, lowest)):
            return whole.ladder(end, outward=True)
        if whole := self._remembered.get(_key(end, lowest)):
            return whole.ladder(start, outward=False)
        search = self._search_from_both_ends(start, end, lowest)
        if not (search and search.ladders):
            return None
        scores = self._graph.friendliness(search.ladders.onward)
        return " ".join(next(search.ladders.by_friendliness(scores)))

    def _prepare(self, typed_start: str, typed_end: str, lowest: int) -> tuple[str, str]:
        """A call's words as the list spells them. First it makes room, and may remember one."""
        self._budget.check()
        if lowest and not self._list.scored:
            raise InputError(
                "This list has no scores, so a lowest score would leave no words.",
                code="no_scores",
                parameter="query",
            )
        start, end = map(self.speller.word, (typed_start, typed_end))
        keys = _key(start, lowest), _key(end, lowest)
        if self._memory.graph > limits.SQL_MEMORY_BYTES // 2:
            self._forget_everything()
        if self._memory.searches > limits.REMEMBERED_BYTES:
            self._forget_searches_except(*keys)
        if self._remembered.keys().isdisjoint(keys):
            busier = max(start, end, key=lambda word: self._work[_key(word, lowest)])
            self._remember_if_worthwhile(busier, lowest)
        return start, end

    def _search_from_both_ends(
        self, start: str, end: str, lowest: int
    ) -> BidirectionalSearch | None:
        component = self._graph.component_of(start)
        if component is None or component != self._graph.component_of(end):
            return None

        def near(words: Collection[str]) -> set[str]:
            found = self._graph.near(words)
            return self._graph.scoring(found, lowest) | (found & {start, end}) if lowest else found

        def neighbours(words: Collection[str]) -> Adjacency:
            return {word: list(near([word])) for word in words}

        earlier_reads = self._graph.reads
        try:
            search = BidirectionalSearch(start, end, neighbours, near=near)
        except StoppedError:
            self._budget.check()  # afresh, as how far one call got is no news of a query
            raise
        seen = sum(len(level) for side in search.sides for level in side.levels)
        work = _WORK_FOR_A_CALL + _WORK_FOR_A_WORD * seen
        work += _WORK_FOR_A_READ * (self._graph.reads - earlier_reads)
        self._work[_key(start, lowest)] += work
        self._work[_key(end, lowest)] += work
        return search

    def _remember_if_worthwhile(self, word: str, lowest: int) -> None:
        key = _key(word, lowest)
        if not self._work[key] or (number := self._graph.component_of(word)) is None:
            return
        size = self._graph.component_size(number)
        needed = size * (ENTRY_BYTES + len(word) * LETTER_BYTES)
        # A component that would crowd out the rest of the graph is only searched from both ends.
        if self._work[key] < size or needed > limits.SQL_MEMORY_BYTES // 4:
            return
        if number not in self._components:
            self._memory.add(graph=needed)
            words = self._graph.component_words(number)
            self._components[number] = Component(words, self._graph, self._memory)
        component = self._components[number]
        dead_ends = component.obscure(lowest)
        steps = component.steps_from(word, dead_ends)
        if lowest or -1 not in steps:  # a user who deletes words may split a component
            self._remembered[key] = WholeSearch(
                steps, component, dead_ends=dead_ends, memory=self._memory
            )
        del self._work[key]

    def _forget_searches_except(self, *wanted: object) -> None:
        for key in self._remembered.keys() - wanted:
            self._memory.searches -= self._remembered.pop(key).bytes

    def _forget_everything(self) -> None:
        self._remembered.clear()
        self._memory = Memory()
        self._graph = PatternGraph(self._rows, self._list, memory=self._memory, budget=self._budget)
        self._components: dict[int, Component] = {}
        self._work: Counter[object] = Counter()
