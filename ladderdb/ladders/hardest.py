"""The longest shortest ladders of one length."""

from dataclasses import dataclass

import numpy as np

from ladderdb.core import limits
from ladderdb.core.filters import WordFilter
from ladderdb.ladders.bits import BitGraph, Numbers, searches_in, words_in
from ladderdb.ladders.graph import WordGraph
from ladderdb.ladders.rules import Rules
from ladderdb.store.lexicon import Lexicon

Pair = tuple[str, str]


@dataclass(frozen=True)
class Hardest:
    """The pairs that are furthest apart, each once. `steps` is None if no two words are joined."""

    length: int
    steps: int | None
    pairs: tuple[Pair, ...]


def hardest(lexicon: Lexicon, length: int, words: WordFilter) -> Hardest:
    """The exact hardest pairs over all components. The filter applies to the ends too."""
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    neighbours = WordGraph(lexicon, Rules(words=words)).neighbours
    best, pairs = 1, set[Pair]()
    for component, size in lexicon.components(length):
        if size <= best:
            break
        graph = BitGraph(lexicon.component_words(component, words), neighbours)
        steps, found = _furthest(graph, best)
        best, pairs = steps, (pairs | found if steps == best else found)
    return Hardest(length, best if pairs else None, tuple(sorted(pairs)))


def _furthest(graph: BitGraph, best: int) -> tuple[int, set[Pair]]:
    """The greatest distance that is at least `best`, and its pairs.

    A word's eccentricity is at most one more than a neighbour's, so the words that have been
    searched bound those around them, and most never need a search of their own.
    """
    pairs: set[Pair] = set()
    bound = np.where(graph.degrees > 0, len(graph.words) - 1, 0)
    searched = np.zeros(len(graph.words), np.bool_)
    while len(waiting := np.flatnonzero((bound >= best) & ~searched)):
        # Sources from all over: central ones lower the bounds, outlying ones raise `best`.
        sources = waiting[:: -(-len(waiting) // graph.block)]
        searched[sources] = True
        for distance, wave in enumerate(graph.waves(sources)):
            bound[sources[searches_in(wave)]] = distance
        if distance > best:
            best, pairs = distance, set()
        if distance == best:
            for search in searches_in(wave).tolist():
                start = graph.words[sources[search]]
                ends = (graph.words[end] for end in words_in(wave, search).tolist())
                pairs.update((min(start, end), max(start, end)) for end in ends)
        _tighten(graph, bound)
    return best, pairs


def _tighten(graph: BitGraph, bound: Numbers) -> None:
    before = -1
    while before != (before := int(bound.sum())):
        for rows in graph.neighbour_rows(bound + 1):
            np.minimum(bound[: len(rows)], rows, out=bound[: len(rows)])
