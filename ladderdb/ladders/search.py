"""Bidirectional breadth-first search. It knows no SQL, only a function that gives neighbours."""

from ladderdb.core.errors import StoppedError
from ladderdb.core.messages import counted, joined
from ladderdb.ladders.graph import Adjacency, Neighbours, in_batches
from ladderdb.ladders.shortest import LadderGraph


class Side:
    """One half of the search. `parents` holds each word's neighbours one step nearer the origin."""

    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.frontier = [origin]
        self.parents: Adjacency = {origin: []}

    def advance(self, neighbours: Neighbours) -> None:
        """Expand the whole frontier."""
        level: Adjacency = {}
        for word, found in in_batches(neighbours, self.frontier):
            for neighbour in found:
                if neighbour not in self.parents:
                    level.setdefault(neighbour, []).append(word)
        self.parents |= level
        self.frontier = list(level)

    def links_back(self, words: list[str]) -> list[tuple[str, str]]:
        """(word, parent) along every shortest way from these words to the origin."""
        links = []
        while words:
            step = [(word, parent) for word in words for parent in self.parents[word]]
            links += step
            words = list({parent for _, parent in step})
        return links


class Search:
    """A finished search between two words, which always expanded its smaller side.

    `ladders` is None if a side ran out of words. `levels` has the size of each new frontier.
    """

    def __init__(self, start: str, end: str, neighbours: Neighbours) -> None:
        self.sides = forward, backward = Side(start), Side(end)
        self.expanded = 0
        self.levels: list[tuple[Side, int]] = []
        meeting = [start] if start == end else []
        while not meeting and forward.frontier and backward.frontier:
            side, other = sorted(self.sides, key=lambda side: len(side.frontier))
            self.expanded += len(side.frontier)
            try:
                side.advance(neighbours)
            except StoppedError as stop:
                fewest = counted(len(self.levels) + 1, "step")
                stop.cause = joined(stop.cause, f"No ladder has fewer than {fewest}.")
                raise
            self.levels.append((side, len(side.frontier)))
            meeting = [word for word in side.frontier if word in other.parents]
        steps = [(parent, word) for word, parent in forward.links_back(meeting)]
        steps += backward.links_back(meeting)
        self.ladders = LadderGraph(start, end, steps) if meeting else None
