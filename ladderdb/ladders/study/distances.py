"""How far apart words are: from one word, and between all those of one length."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

from ladderdb.core import limits
from ladderdb.core.breadth_first import Side, pooled
from ladderdb.core.budget import Budget, gathered
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.ladders.graph.neighbours import WordGraph
from ladderdb.ladders.rules import CLASSIC, Rules
from ladderdb.ladders.solving.solve import read_end
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Nearby:
    """A word, and the fewest steps that reach it."""

    word: str
    score: int
    steps: int


@dataclass(frozen=True, slots=True)
class PairCount:
    """How many pairs of words are some steps apart. A pair counts once, whichever way round."""

    steps: int
    pairs: int


@dataclass(frozen=True)
class Distances:
    """The pairs of one length that ladders join. With none, `mean` and `diameter` are None."""

    length: int
    counts: tuple[PairCount, ...]
    mean: float | None
    diameter: int | None


def nearby(
    lexicon: Lexicon,
    word: str,
    within: int,
    rules: Rules = CLASSIC,
    *,
    budget: Budget | None = None,
) -> list[Nearby]:
    """The words within some steps, nearest first.

    >>> [(near.word, near.steps) for near in db.nearby("orbic", 2)][2:4]
    [('urbic', 1), ('orgia', 2)]
    """
    lexicon = lexicon.within(budget).for_ladders(rules.words)
    limits.check_range("within", within, 1)
    word = read_end(lexicon, word, rules, parameter="word")
    side = Side(word, partial(pooled, WordGraph(lexicon, rules, [word]).neighbours))

    def outwards() -> Iterator[Nearby]:
        while side.frontier and (steps := len(side.levels)) <= within:
            side.advance()
            found = lexicon.find(sorted(side.frontier)).values()
            yield from (Nearby(one.word, one.score, steps) for one in found)

    return gathered(outwards())


def distances(
    lexicon: Lexicon,
    length: int,
    *,
    words: WordFilter = EVERY_WORD,
    moves: Collection[str] = "change",
    budget: Budget | None = None,
) -> Distances:
    """How many pairs of one length lie at each distance.

    The filter applies to the ends too. The words between them may have other lengths.

    >>> found = db.distances(2)
    >>> found.counts[0].pairs, found.diameter
    (1204, 4)
    """
    import numpy as np

    from ladderdb.ladders.graph.bits import BitGraph
    from ladderdb.ladders.graph.loading import load

    lexicon, rules = lexicon.within(budget).for_ladders(words), Rules(words=words, moves=moves)
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    ends = bulk.of_length(lexicon, length, rules.words)
    graph = BitGraph(load(lexicon, rules, ends), lexicon.budget)
    is_end = graph.flags(ends)
    sources, reached = np.flatnonzero(is_end & (graph.degrees > 0)), Counter[int]()
    for at in range(0, len(sources), graph.block):
        for steps, wave in enumerate(graph.waves(sources[at : at + graph.block])):
            reached[steps] += int(np.bitwise_count(wave if is_end.all() else wave[is_end]).sum())
    counts = tuple(
        PairCount(steps, both_ways // 2)
        for steps, both_ways in reached.items()
        if steps and both_ways
    )
    pairs = sum(one.pairs for one in counts)
    mean = sum(one.steps * one.pairs for one in counts) / pairs if pairs else None
    return Distances(length, counts, mean, counts[-1].steps if counts else None)
