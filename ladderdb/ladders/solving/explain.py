"""What a ladder costs to find forwards, backwards and from both ends."""

import time
from collections import Counter
from dataclasses import dataclass

from ladderdb.core.breadth_first import BidirectionalSearch, Neighbours
from ladderdb.core.budget import Budget
from ladderdb.ladders.graph.neighbours import WordGraph
from ladderdb.ladders.rules import CLASSIC, Rules
from ladderdb.ladders.solving.solve import read_ends
from ladderdb.ladders.solving.trace import one_way
from ladderdb.store.lexicon import Lexicon


@dataclass(frozen=True)
class Frontier:
    """How many words were discovered `level` steps from `origin`."""

    origin: str
    level: int
    size: int


@dataclass(frozen=True)
class SearchCost:
    """The work of one search. `direction` is 'forward', 'backward' or 'bidirectional'."""

    direction: str
    expanded: int
    discovered: int
    frontiers: tuple[Frontier, ...]
    queries: int
    seconds: float


# The words that a search expanded and discovered, and its frontiers.
_Work = tuple[int, int, tuple[Frontier, ...]]


def explain(
    lexicon: Lexicon, start: str, end: str, rules: Rules = CLASSIC, *, budget: Budget | None = None
) -> list[SearchCost]:
    """The work of a forward, a backward and a bidirectional search.

    All three are run, even where the components already give the answer.

    >>> [cost.expanded for cost in db.explain("work", "play")]
    [1248, 856, 86]
    """
    lexicon = lexicon.within(budget).for_ladders(rules.words)
    start, end = read_ends(lexicon, start, end, rules)
    neighbours = WordGraph(lexicon, rules, (start, end)).neighbours
    costs = []
    for direction, search, origin, goal in (
        ("forward", _from_one_end, start, end),
        ("backward", _from_one_end, end, start),
        ("bidirectional", _from_both_ends, start, end),
    ):
        queries, began = lexicon.queries, time.perf_counter()
        work = search(origin, goal, neighbours)
        seconds = time.perf_counter() - began
        costs.append(SearchCost(direction, *work, lexicon.queries - queries, seconds))
    return costs


def _from_one_end(origin: str, goal: str, neighbours: Neighbours) -> _Work:
    levels = [0]  # of each word, by index
    expanded = 0
    for expansion in one_way(origin, goal, neighbours):
        expanded += 1
        levels += [levels[expansion.index] + 1] * len(expansion.successors)
    frontiers = tuple(Frontier(origin, level, size) for level, size in Counter(levels).items())
    return expanded, len(levels), frontiers


def _from_both_ends(start: str, end: str, neighbours: Neighbours) -> _Work:
    search = BidirectionalSearch(start, end, neighbours)
    forward, backward = search.sides
    frontiers = tuple(
        Frontier(side.origin, level, len(words))
        for side in search.sides
        for level, words in enumerate(side.levels)
        if words
    )
    return search.expanded, len(forward.seen | backward.seen), frontiers
