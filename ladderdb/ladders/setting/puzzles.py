"""Setting puzzles whose par can be trusted."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import islice

import numpy as np

from ladderdb.core import limits, word_book
from ladderdb.core.arrays import Flags, Numbers
from ladderdb.core.breadth_first import Adjacency, BidirectionalSearch
from ladderdb.core.budget import Budget
from ladderdb.core.draws import Draw, seed_of
from ladderdb.core.filters import WordFilter
from ladderdb.ladders.graph.bits import BitGraph, Wave, searches_in, words_in
from ladderdb.ladders.graph.loading import load
from ladderdb.ladders.rules import CLASSIC, Ladder, Rules
from ladderdb.ladders.setting.related import RelatedPuzzles
from ladderdb.store.lexicon import Lexicon


@dataclass(frozen=True)
class Puzzle:
    """Two ends, the fewest steps between them on the whole list, and an answer in common words."""

    start: str
    end: str
    steps: int
    ladder: Ladder
    relation: str | None = None


def puzzle_of(ladder: Ladder, relation: str | None = None) -> Puzzle:
    """The puzzle that a shortest ladder answers."""
    return Puzzle(ladder[0], ladder[-1], len(ladder) - 1, ladder, relation)


def set_puzzles(
    lexicon: Lexicon,
    *,
    length: int = 4,
    steps: int = 4,
    seed: int | date | None = None,
    unique: bool = False,
    related: bool = False,
    topic: str | None = None,
    rules: Rules = CLASSIC,
    budget: Budget | None = None,
) -> Iterator[Puzzle]:
    """Those of `puzzles` until they run out, each set when it is asked for. No pair repeats.

    >>> next(db.each_puzzle(seed=7)) == db.puzzles(seed=7)[0]
    True
    """
    lexicon = lexicon.within(budget).for_ladders(rules.words)
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    limits.check_range("steps", steps, 1, limits.LIST_ENTRIES)
    rules = Rules(words=lexicon.for_publishing(rules.words), moves=rules.moves)
    draw = Draw(seed_of(seed))
    if related:
        found = RelatedPuzzles(
            lexicon, rules, length=length, steps=range(steps, steps + 1), topic=topic
        )
        return (
            puzzle_of(one.ladder, one.relation)
            for one in found.among(draw.ranked(found.pairs))
            if not unique or one.shortest.count() == 1
        )
    ends = possible_ends(lexicon, rules.words, length=length, topic=topic)
    graph = BitGraph(load(lexicon, Rules(moves=rules.moves), ends, steps=steps), lexicon.budget)
    scores = lexicon.scores(graph.words, rules.words)
    familiar = graph.flags(scores)
    choices = _choices(graph, draw.ranked(ends), familiar=familiar, steps=steps, unique=unique)
    ranked = ((start, draw.on(start).ranked(others)) for start, others in choices)
    return _answered(graph, scores, _take_turns(ranked))


def possible_ends(
    lexicon: Lexicon, allowed: WordFilter, *, length: int, topic: str | None
) -> list[str]:
    """The allowed words of a length, and of a topic if there is one."""
    words = {word for _, word, _ in lexicon.matching([length], allowed) if len(word) == length}
    if topic is not None:
        words.intersection_update(word_book.words_about(topic))
    return sorted(words)


def _answered(
    graph: BitGraph, scores: Mapping[str, int], pairs: Iterable[tuple[str, str]]
) -> Iterator[Puzzle]:
    """Each fair pair, with its friendliest shortest ladder through the words that have scores."""

    @cache
    def familiar_neighbours(word: str) -> list[str]:
        return [other for other in graph.neighbours_of(word) if other in scores]

    def neighbours(frontier: Collection[str]) -> Adjacency:
        return {word: familiar_neighbours(word) for word in frontier}

    for start, end in pairs:
        graph.budget.check()
        shortest = BidirectionalSearch(start, end, neighbours).ladders
        assert shortest  # the waves found one
        yield puzzle_of(next(shortest.by_friendliness(scores)))


def _choices(
    graph: BitGraph, starts: list[str], *, familiar: Flags, steps: int, unique: bool
) -> Iterator[tuple[str, list[str]]]:
    """Each start that has a puzzle, with its possible ends."""
    may_end = graph.flags(starts)
    numbers = graph.number(starts)
    numbers = numbers[graph.degrees[numbers] > 0]
    for at in range(0, len(numbers), graph.block):
        sources = numbers[at : at + graph.block]
        waves = fair_waves(graph, sources, familiar, unique=unique)
        if (reached := next(islice(waves, steps - 1, None), None)) is None:
            continue
        wave = reached * may_end[:, None]
        for search in searches_in(wave).tolist():
            ends = [graph.words[end] for end in words_in(wave, search).tolist()]
            yield graph.words[sources[search]], ends


def fair_waves(
    graph: BitGraph, sources: Numbers, familiar: Flags, *, unique: bool
) -> Iterator[Wave]:
    """For 1, 2, ... steps: the words that a shortest ladder reaches through familiar words."""
    waves = graph.waves(sources)
    fair = previous = next(waves)
    several = np.zeros_like(fair)  # reached by more than one shortest ladder
    for wave in waves:
        fair = graph.spread(fair) & wave
        if unique:
            several = (graph.spread(several) | graph.spread_twice(previous)) & wave
            fair &= ~several
        if not fair.any():
            return
        yield fair
        fair, previous = fair * familiar[:, None], wave


def _take_turns(choices: Iterator[tuple[str, list[str]]]) -> Iterator[tuple[str, str]]:
    """Every pair once, in either direction. Each start has a turn before any has a second."""
    used = set()
    while True:
        next_round = []
        for start, ends in choices:
            while ends:
                end = ends.pop(0)
                if (end, start) not in used:
                    used.add((start, end))
                    next_round.append((start, ends))
                    yield start, end
                    break
        if not next_round:
            return
        choices = iter(next_round)
