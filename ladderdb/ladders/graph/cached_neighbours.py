"""The neighbours that earlier searches of an open database fetched, so that later ones need no SQL.

The cache holds avoided and offensive words too, and each search steps around those that it bars.
That way, searches that avoid different words can share it.
"""

import sys
from collections.abc import Collection, Set
from functools import cache, partial

from ladderdb.core.audiences import Audience
from ladderdb.core.breadth_first import Near, Neighbours, pooled
from ladderdb.core.filters import WordFilter, audience_of, restricts
from ladderdb.ladders.graph.neighbours import WordGraph
from ladderdb.ladders.rules import Rules
from ladderdb.store.lexicon import Lexicon


def cached_neighbours(
    lexicon: Lexicon, rules: Rules, ends: Collection[str]
) -> tuple[Neighbours, Near, Set[str]]:
    """The neighbours for a search between some ends, singly and pooled, and the barred words."""
    words = rules.words
    cached = _cached_rules(
        frozenset(rules.moves),
        min_score=words.min_score or None,
        proper=words.proper is not False,
        phrases=words.phrases is not False,
        audience="kids" if audience_of(words) == "kids" else lexicon.judged_for(words),
    )
    may_lack_ends = rules.any_ends or restricts(cached.words)
    if may_lack_ends and len(lexicon.find(ends, cached.words)) < len(set(ends)):
        # No other search may step on such an end, so this one has a graph of its own.
        own = WordGraph(lexicon, rules, ends).neighbours
        return own, partial(pooled, own), frozenset()

    table_name = cached, lexicon.for_ladder
    known = lexicon.word_cache.table(table_name)

    def neighbours(frontier: Collection[str]) -> dict[str, tuple[str, ...]]:
        nonlocal known
        lexicon.budget.check()
        if not all(map(known.__contains__, frontier)):
            known = lexicon.word_cache.table(table_name)  # a new one, if the cache was emptied
            missing = [word for word in frontier if word not in known]
            fetched = WordGraph(lexicon, cached).neighbours(missing)
            for word, found in fetched.items():
                known[sys.intern(word)] = tuple(map(sys.intern, found))
            lexicon.word_cache.count_added(len(fetched), links=sum(map(len, fetched.values())))
        return known

    def near(frontier: Collection[str]) -> set[str]:
        lexicon.budget.check()
        reached: list[str] = []  # a list first, which is a tenth quicker than a union
        for word in frontier:
            if (found := known.get(word)) is None:
                return pooled(neighbours, frontier)
            reached += found
        return set(reached)

    barred = lexicon.barred(words)
    return neighbours, near, barred if barred.isdisjoint(ends) else barred.difference(ends)


@cache
def _cached_rules(
    moves: frozenset[str],
    *,
    min_score: int | None,
    proper: bool,
    phrases: bool,
    audience: Audience | None,
) -> Rules:
    """The part of some rules that decides which neighbours are fetched and kept."""
    words = WordFilter(min_score=min_score, proper=proper, phrases=phrases, audience=audience)
    return Rules(words=words, moves=moves)
