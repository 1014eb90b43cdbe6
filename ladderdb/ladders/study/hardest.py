"""The longest shortest ladders of one length."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from ladderdb.core import limits
from ladderdb.core.arrays import Flags, Numbers
from ladderdb.core.budget import Budget
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.ladders.graph.bits import BitGraph, searches_in, words_in
from ladderdb.ladders.graph.loading import load
from ladderdb.ladders.rules import Rules, only_changes
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

Pair = tuple[str, str]


@dataclass(frozen=True)
class Hardest:
    """The pairs that are furthest apart, each once. `steps` is None if no two words are joined."""

    length: int
    steps: int | None
    pairs: tuple[Pair, ...]


def hardest(
    lexicon: Lexicon,
    length: int,
    *,
    words: WordFilter = EVERY_WORD,
    moves: Collection[str] = "change",
    budget: Budget | None = None,
) -> Hardest:
    """The pairs of one length whose shortest ladders are longest.

    The filter applies to the ends too. The words between them may have other lengths.

    >>> db.hardest(3).pairs
    (('edh', 'jef'), ('gnu', 'icy'))
    """
    lexicon, rules = lexicon.within(budget).for_ladders(words), Rules(words=words, moves=moves)
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    best, pairs = 1, set[Pair]()

    def so_far() -> Hardest:
        return Hardest(length, best if pairs else None, tuple(sorted(pairs)))

    try:
        for most_steps, part in _parts(lexicon, length, rules):
            if most_steps < best:
                break
            graph = BitGraph(load(lexicon, rules, part), lexicon.budget)
            for steps, found in _furthest(graph, graph.flags(part), best):
                if steps > best:
                    best, pairs = steps, set()
                pairs |= found
    except StoppedError as stop:
        stop.found = so_far()
        raise
    return so_far()


def _parts(lexicon: Lexicon, length: int, rules: Rules) -> Iterator[tuple[float, list[str]]]:
    """Groups of ends to search apart, largest first, each with the most steps it could have."""
    if only_changes(rules):
        for component, size in lexicon.components(length):
            yield size - 1, lexicon.component_words(component, rules.words)
    else:
        yield math.inf, bulk.of_length(lexicon, length, rules.words)


def _furthest(graph: BitGraph, is_end: Flags, best: int) -> Iterator[tuple[int, set[Pair]]]:
    """Ever greater distances of at least `best`, each with some pairs, until all have been given.

    A word's furthest end is at most one step further than a neighbour's, so the words that have
    been searched bound those around them, and most never need a search of their own.
    """
    bound = np.where(graph.degrees > 0, len(graph.words) - 1, 0)
    unsearched = is_end.copy()
    while len(waiting := np.flatnonzero((bound >= best) & unsearched)):
        # Sources from all over: central ones lower the bounds, outlying ones raise `best`.
        stride = math.ceil(len(waiting) / graph.block)
        sources = waiting[::stride]
        unsearched[sources] = False
        for steps, everywhere in enumerate(graph.waves(sources)):
            at_ends = everywhere if is_end.all() else everywhere * is_end[:, None]
            if len(arrived := searches_in(at_ends)):
                bound[sources[arrived]] = steps
                distance, wave = steps, at_ends
        if distance >= best:
            best, pairs = distance, set[Pair]()
            for search in searches_in(wave).tolist():
                start = graph.words[sources[search]]
                ends = (graph.words[end] for end in words_in(wave, search).tolist())
                pairs.update((min(start, end), max(start, end)) for end in ends)
            yield best, pairs
        _tighten(graph, bound)


def _tighten(graph: BitGraph, bound: Numbers) -> None:
    """Lower each word's bound to one more than its neighbours', until none changes."""
    while True:
        before = bound.sum()
        for rows in graph.neighbour_rows(bound + 1):
            np.minimum(bound[: len(rows)], rows, out=bound[: len(rows)])
        if bound.sum() == before:
            return
