"""Breadth-first search, from one word or from two. It knows only functions that give neighbours."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from functools import cached_property, partial

from ladderdb.core.budget import UNLIMITED, in_pieces
from ladderdb.core.errors import StoppedError
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.core.messages import counted, joined

Adjacency = dict[str, list[str]]
# Gives the neighbours of each of some words.
Neighbours = Callable[[Collection[str]], Mapping[str, Sequence[str]]]
# Gives the neighbours of some words all together, in a new set. It may have those words too.
Near = Callable[[Collection[str]], set[str]]

# Words whose neighbours are fetched at once, which bounds the memory.
BATCH = 10_000


def pooled(neighbours: Neighbours, words: Collection[str]) -> set[str]:
    """The neighbours of some words, all together."""
    if len(words) <= BATCH:  # as nearly always, and it saves copying them
        return set().union(*neighbours(words).values())
    reached: set[str] = set()
    for batch in in_pieces(words, BATCH, UNLIMITED):
        reached.update(*neighbours(batch).values())
    return reached


class Side:
    """A search from one word. `levels[n]` has the words n steps from the origin."""

    def __init__(self, origin: str, near: Near, barred: Set[str] = frozenset()) -> None:
        self.origin, self._near, self._barred = origin, near, barred
        self.frontier = {origin}
        self.levels = [self.frontier]

    @property
    def seen(self) -> set[str]:
        """The words of every level. Keeping this up to date would slow a search by a sixth."""
        return set().union(*self.levels)

    def advance(self) -> None:
        """Expand the whole frontier."""
        reached = self._near(self.frontier)
        reached.difference_update(*self.levels)
        if self._barred:
            reached -= reached & self._barred
        self.frontier = reached
        self.levels.append(reached)


def whole_search(origin: str, near: Near) -> Side:
    """A search from one word that has reached all that it can."""
    side = Side(origin, near)
    while side.frontier:
        side.advance()
    return side


class BidirectionalSearch:
    """A finished search between two words, which always expanded its smaller side.

    A graph gives `near` if it has a quicker way than pooling its words' neighbours.
    """

    def __init__(
        self,
        start: str,
        end: str,
        neighbours: Neighbours,
        barred: Set[str] = frozenset(),
        *,
        near: Near | None = None,
    ) -> None:
        self._neighbours = neighbours
        near = near or partial(pooled, neighbours)
        self.sides = forward, backward = Side(start, near, barred), Side(end, near, barred)
        self.expanded = 0
        while forward.frontier and backward.frontier and not self._sides_meet():
            side = forward if len(forward.frontier) <= len(backward.frontier) else backward
            self.expanded += len(side.frontier)
            try:
                side.advance()
            except StoppedError as stop:
                fewest = counted(self._depth() + 1, "step")
                stop.cause = joined(stop.cause, f"No ladder has fewer than {fewest}.")
                raise

    def _sides_meet(self) -> bool:
        forward, backward = self.sides
        return not forward.frontier.isdisjoint(backward.frontier)

    def _depth(self) -> int:
        forward, backward = self.sides
        return len(forward.levels) + len(backward.levels) - 2

    @property
    def steps(self) -> int | None:
        """The fewest steps, or None if a side ran out of words."""
        return self._depth() if self._sides_meet() else None

    @cached_property
    def ladders(self) -> LadderGraph | None:
        """All the shortest ladders, or None if a side ran out of words."""
        forward, backward = self.sides
        meeting = forward.frontier & backward.frontier
        if not meeting:
            return None
        onward = self._parents(backward, meeting)
        for word, parents in self._parents(forward, meeting).items():
            for parent in parents:
                onward.setdefault(parent, []).append(word)
        return LadderGraph(forward.origin, backward.origin, onward)

    def _parents(self, side: Side, words: Set[str]) -> Adjacency:
        """The steps along every shortest way from some of a side's frontier to its origin."""
        parents: Adjacency = {side.origin: []}
        for level in reversed(side.levels[:-1]):
            nearer: set[str] = set()
            for word, near in self._neighbours(words).items():
                parents[word] = list(level.intersection(near))
                nearer.update(parents[word])
            words = nearer
        return parents
