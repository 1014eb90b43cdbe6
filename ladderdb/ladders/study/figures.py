"""The figures of `stats` for the graph that some rules give, which ingest has not counted."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from ladderdb.core import limits
from ladderdb.core.budget import Budget
from ladderdb.core.filters import EVERY_WORD, WordFilter, restricts
from ladderdb.ladders.rules import Rules, keeps_length, only_changes
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon
from ladderdb.store.stats import LengthStats, Stats, entries_of, stats


def is_stored_graph(rules: Rules) -> bool:
    """Whether the rules give the graph that ingest and `analyse` have measured."""
    return only_changes(rules) and not restricts(rules.words)


def figures(
    lexicon: Lexicon,
    *,
    length: int | None = None,
    words: WordFilter = EVERY_WORD,
    moves: Collection[str] = "change",
    budget: Budget | None = None,
) -> Stats:
    """The totals, and the graph's figures for each length or for one.

    >>> db.stats().words
    234369
    """
    lexicon, rules = lexicon.within(budget).for_ladders(words), Rules(words=words, moves=moves)
    if length is not None:
        limits.check_range("length", length, 1, limits.WORD_LETTERS)
    stored = stats(lexicon)
    if is_stored_graph(rules):
        rows = tuple(row for row in stored.lengths if length in (None, row.length))
        return replace(stored, lengths=rows)

    by_length = {
        row.length: bulk.of_length(lexicon, row.length, rules.words) for row in stored.lengths
    }
    entries = {row.length: row.entries for row in stored.lengths}
    if restricts(rules.words):
        entries = entries_of(lexicon, set().union(*by_length.values()))
    shown = [
        size for size in by_length if length in (None, size) and (by_length[size] or entries[size])
    ]
    # One length at a time needs less memory, but is right only if no step leaves it.
    groups = [[size] for size in shown] if keeps_length(rules) else [shown]
    measured = (
        row
        for group in groups
        for row in _measured(lexicon, rules, {size: by_length[size] for size in group}, entries)
    )
    return Stats(sum(entries.values()), sum(map(len, by_length.values())), tuple(measured))


def _measured(
    lexicon: Lexicon, rules: Rules, words: dict[int, list[str]], entries: dict[int, int]
) -> Iterator[LengthStats]:
    """A row for each length of these words. A step between two lengths counts for the longer."""
    import numpy as np

    from ladderdb.core.arrays import components
    from ladderdb.ladders.graph.loading import load

    graph = load(lexicon, rules, [word for some in words.values() for word in some])
    origins, targets = graph.origins, graph.targets
    lengths = np.array([len(word) for word in graph.words], np.intp)
    component = components(len(lengths), origins, targets)
    is_isolated = np.bincount(origins, minlength=len(lengths)) == 0
    step_lengths = np.maximum(lengths[origins], lengths[targets])
    for length, some in words.items():
        sizes = Counter(component[lengths == length].tolist())
        yield LengthStats(
            length=length,
            entries=entries[length],
            words=len(some),
            edges=int(np.count_nonzero(step_lengths == length)) // 2,
            components=len(sizes),
            isolated=int(np.count_nonzero(is_isolated[lengths == length])),
            largest_component=max(sizes.values(), default=0),
        )
