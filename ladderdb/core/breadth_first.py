"""Breadth-first search, from one word or from two. It knows only functions that give neighbours."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from functools import cached_property, partial

from ladderdb.core.budget import UNLIMITED, in_pieces
from ladderdb.core.errors import StoppedError
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.core.messages import counted, joined

Adjacency = dict[str, list[str]]
# Gives the neighbours of each of some words. It may have those of other words too.
Neighbours = Callable[[Collection[str]], Mapping[str, Sequence[str]]]
# Gives the neighbours of some words all together, in a new set. It may have those words too.
Near = Callable[[Collection[str]], set[str]]

# Words whose neighbours are fetched at once, which bounds the memory.
BATCH = 10_000


def pooled(neighbours: Neighbours, words: Collection[str]) -> set[str]:
    """The neighbours of some words, all together."""
    reached: set[str] = set()
    for batch in in_pieces(words, BATCH, UNLIMITED):
        reached.update(*map(neighbours(batch).__getitem__, batch))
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
        while forward.frontier.isdisjoint(backward.frontier):
            side = forward if len(forward.frontier) <= len(backward.frontier) else backward
            if not side.frontier:
                break
            self.expanded += len(side.frontier)
            try:
                side.advance()
            except StoppedError as stop:
                fewest = counted(self._depth() + 1, "step")
                stop.cause = joined(stop.cause, f"No ladder has fewer than {fewest}.")
                raise

    def _depth(self) -> int:
        forward, backward = self.sides
        return len(forward.levels) + len(backward.levels) - 2

    @property
    def steps(self) -> int | None:
        """The fewest steps, or None if a side ran out of words."""
        forward, backward = self.sides
        return None if forward.frontier.isdisjoint(backward.frontier) else self._depth()

    @cached_property
    def ladders(self) -> LadderGraph | None:
        """All the shortest ladders, or None if a side ran out of words."""
        forward, backward = self.sides
        meeting = forward.frontier & backward.frontier
        if not meeting:
            return None
        onward = self._steps_to_end(meeting) | self._steps_from_start(meeting)
        return LadderGraph(forward.origin, backward.origin, onward)

    def _steps_to_end(self, words: Collection[str]) -> Adjacency:
        """The steps of every shortest way from some of the backward frontier, the last first."""
        _, backward = self.sides
        onward: Adjacency = {}
        for level in reversed(backward.levels[:-1]):
            near = self._neighbours(words)
            following: set[str] = set()
            for word in words:
                onward[word] = nearer = [*level.intersection(near[word])]
                following.update(nearer)
            words = following
        onward[backward.origin] = []
        return dict(reversed(onward.items()))

    def _steps_from_start(self, words: Collection[str]) -> Adjacency:
        """The steps of every shortest way to some of the forward frontier, the last first."""
        forward, _ = self.sides
        onward: Adjacency = {}
        for level in reversed(forward.levels[:-1]):
            near = self._neighbours(words)
            earlier: Adjacency = {}
            for word in words:
                for parent in level.intersection(near[word]):
                    earlier.setdefault(parent, []).append(word)
            onward |= earlier
            words = earlier
        return onward
