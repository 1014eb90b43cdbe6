"""How far apart words are: from one word, and between all those of one length."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ladderdb.core import limits
from ladderdb.core.breadth_first import Side, pooled
from ladderdb.core.budget import gathered
from ladderdb.ladders.graph.neighbours import WordGraph
from ladderdb.ladders.rules import Rules
from ladderdb.ladders.solving.solve import read_end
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


def nearby(lexicon: Lexicon, typed: str, within: int, rules: Rules) -> list[Nearby]:
    """The other words within some steps, nearest first and then alphabetically."""
    limits.check_range("within", within, 1)
    word = read_end(lexicon, typed, rules, parameter="word")
    side = Side(word, partial(pooled, WordGraph(lexicon, rules, [word]).neighbours))

    def outwards() -> Iterator[Nearby]:
        while side.frontier and (steps := len(side.levels)) <= within:
            side.advance()
            found = lexicon.find(sorted(side.frontier)).values()
            yield from (Nearby(one.word, one.score, steps) for one in found)

    return gathered(outwards())


def distances(lexicon: Lexicon, length: int, rules: Rules) -> Distances:
    """The exact counts, from a search from every word. The filter applies to the ends too.

    Both ends have the length, though the words between them need not.
    """
    import numpy as np

    from ladderdb.ladders.graph.bits import BitGraph
    from ladderdb.ladders.graph.loading import load

    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    words = lexicon.of_length(length, rules.words)
    graph = BitGraph(load(lexicon, rules, words), lexicon.budget)
    is_end = graph.flags(words)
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
