"""Bidirectional breadth-first search. It knows no SQL, only a function that gives neighbours."""

from collections.abc import Callable, Collection, Iterator, Set
from functools import cached_property

from ladderdb.core.budget import UNLIMITED, in_pieces
from ladderdb.core.errors import StoppedError
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.core.messages import counted, joined

Adjacency = dict[str, list[str]]
Neighbours = Callable[[Collection[str]], Adjacency]

# Words whose neighbours are fetched at once, which bounds the memory.
BATCH = 10_000


class Side:
    """One half of the search. `levels[n]` has the words n steps from the origin."""

    def __init__(self, origin: str, neighbours: Neighbours, barred: Set[str] = frozenset()) -> None:
        self.origin, self._neighbours, self._barred = origin, neighbours, barred
        self.frontier = {origin}
        self.levels = [self.frontier]
        self.seen = {origin}

    def advance(self) -> None:
        """Expand the whole frontier."""
        reached: set[str] = set()
        for batch in in_pieces(self.frontier, BATCH, UNLIMITED):
            reached.update(*self._neighbours(batch).values())
        self.frontier = reached - self.seen
        self.frontier -= self.frontier & self._barred
        self.levels.append(self.frontier)
        self.seen |= self.frontier

    def links_back(self, words: Set[str]) -> Iterator[tuple[str, str]]:
        """(word, parent) along every shortest way from some of the frontier to the origin."""
        for level in reversed(self.levels[:-1]):
            found = self._neighbours(words).items()
            links = [(word, parent) for word, near in found for parent in level.intersection(near)]
            yield from links
            words = {parent for _, parent in links}


class BidirectionalSearch:
    """A finished search between two words, which always expanded its smaller side."""

    def __init__(
        self, start: str, end: str, neighbours: Neighbours, barred: Set[str] = frozenset()
    ) -> None:
        forward, backward = Side(start, neighbours, barred), Side(end, neighbours, barred)
        self.sides = forward, backward
        self.expanded = 0
        while forward.frontier and backward.frontier and not self._meeting():
            side = min(self.sides, key=lambda side: len(side.frontier))
            self.expanded += len(side.frontier)
            try:
                side.advance()
            except StoppedError as stop:
                fewest = counted(len(forward.levels) + len(backward.levels) - 1, "step")
                stop.cause = joined(stop.cause, f"No ladder has fewer than {fewest}.")
                raise

    def _meeting(self) -> set[str]:
        return self.sides[0].frontier & self.sides[1].frontier

    @cached_property
    def ladders(self) -> LadderGraph | None:
        """All the shortest ladders, or None if a side ran out of words."""
        (forward, backward), meeting = self.sides, self._meeting()
        if not meeting:
            return None
        steps = [(parent, word) for word, parent in forward.links_back(meeting)]
        return LadderGraph(forward.origin, backward.origin, [*steps, *backward.links_back(meeting)])
