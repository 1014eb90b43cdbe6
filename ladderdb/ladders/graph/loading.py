"""Loading all that some seed words can reach: a step at a time, or whole lengths at once."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

import numpy as np

from ladderdb.core import limits
from ladderdb.core.arrays import Numbers, components
from ladderdb.core.errors import InputError
from ladderdb.ladders.graph.edges import HashedWords, Pairs, additions, anagrams, changes
from ladderdb.ladders.graph.neighbours import WordGraph, in_batches
from ladderdb.ladders.rules import ADD_REMOVE, ANAGRAM, CHANGE, Rules, keeps_length, only_changes
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

# Changes are stored, so for fewer seeds than this, following them beats loading their lengths.
_MANY_SEEDS = 200


class GraphTooLargeError(InputError):
    """The graph has more edges than may be held in memory."""


class LoadedGraph(NamedTuple):
    """Some words, and every step between two of them in each direction, by their numbers."""

    words: list[str]
    origins: Numbers
    targets: Numbers


def load(
    lexicon: Lexicon, rules: Rules, seeds: Collection[str], *, steps: int | None = None
) -> LoadedGraph:
    """The seeds need not be allowed. With `steps`, only ladders that short between seeds matter."""
    # A joiner takes no tile, so with one, anagrams of different lengths would need comparing.
    by_length = not (lexicon.has_variants and ANAGRAM in rules.moves)
    if by_length and seeds and (len(seeds) >= _MANY_SEEDS or not only_changes(rules)):
        sizes = set(map(len, seeds))
        if not keeps_length(rules):
            stray = limits.WORD_LETTERS if steps is None else steps // 2
            sizes = set(range(max(1, min(sizes) - stray), max(sizes) + stray + 1))
        with suppress(GraphTooLargeError):  # the part that the seeds reach may yet fit
            return _whole_lengths(lexicon, rules, seeds, sizes)
    return _explored(WordGraph(lexicon, rules, seeds), seeds)


def _check_size(edges: int) -> None:
    if edges > (most := limits.GRAPH_EDGES):
        cause = f"This needs the graph in memory, and it is over the limit of {most:,} edges."
        raise GraphTooLargeError(cause, code="over_limit")


def _explored(source: WordGraph, seeds: Collection[str]) -> LoadedGraph:
    numbers = {word: number for number, word in enumerate(dict.fromkeys(seeds))}
    words = list(numbers)
    degrees, targets = array("i"), array("i")
    while frontier := words[len(degrees) :]:
        for _, found in in_batches(source.neighbours, frontier):
            for word in found:
                if word not in numbers:
                    numbers[word] = len(words)
                    words.append(word)
            degrees.append(len(found))
            targets.extend([numbers[word] for word in found])
            _check_size(len(targets) // 2)
    return LoadedGraph(words, np.repeat(np.arange(len(words)), degrees), np.array(targets, np.intp))


def _whole_lengths(
    lexicon: Lexicon, rules: Rules, seeds: Collection[str], sizes: set[int]
) -> LoadedGraph:
    own: dict[int, list[str]] = defaultdict(list)
    for seed in dict.fromkeys(seeds):
        own[len(seed)].append(seed)
    lengths: dict[int, HashedWords] = {}
    words: list[str] = []
    for size in sorted(sizes):
        some = bulk.of_length(lexicon, size, rules.words)
        if own[size]:  # the seeds come first
            some = list(dict.fromkeys(own[size] + some))
        if some:
            lengths[size] = HashedWords(some, first=len(words))
            words += some
    no_words = np.zeros(0, np.intp)
    found, edges = [(no_words, no_words)], 0
    for pairs in _edges(lexicon, rules, lengths):
        lexicon.budget.check()
        edges += len(pairs[0])
        _check_size(edges)
        found.append(pairs)
    left, right = map(np.concatenate, zip(*found, strict=True))
    # Keep only the components that have a seed, and number their words afresh.
    component = components(len(words), left, right)
    first_seeds = (one.first + np.arange(len(own[size])) for size, one in lengths.items())
    reached = np.isin(component, component[np.concatenate(list(first_seeds))])
    number = np.cumsum(reached) - 1
    left, right = number[left[reached[left]]], number[right[reached[right]]]
    kept = list(compress(words, reached.tolist()))
    return LoadedGraph(kept, np.append(left, right), np.append(right, left))


def _edges(lexicon: Lexicon, rules: Rules, lengths: dict[int, HashedWords]) -> Iterator[Pairs]:
    for size, spelled in lengths.items():
        if CHANGE in rules.moves:
            yield from changes(spelled)
        if ANAGRAM in rules.moves:
            yield from anagrams(spelled, lexicon.speller)
        if ADD_REMOVE in rules.moves and size - 1 in lengths:
            yield from additions(lengths[size - 1], spelled)
