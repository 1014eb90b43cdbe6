"""The textbook search: breadth first from one end, a word at a time, stopping at the other end."""

from collections.abc import Iterator
from dataclasses import dataclass

from ladderdb.core import spelling
from ladderdb.core.breadth_first import Neighbours
from ladderdb.core.budget import Budget
from ladderdb.ladders.graph.neighbours import WordGraph, in_batches
from ladderdb.ladders.rules import CLASSIC, Rules
from ladderdb.ladders.solving.solve import read_ends
from ladderdb.store.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Expansion:
    """A word taken from the queue, and the (index, word) of each successor that it added.

    Words are indexed in order of discovery, from 0 for the start.
    """

    index: int
    word: str
    successors: tuple[tuple[int, str], ...]


def trace(
    lexicon: Lexicon, start: str, end: str, rules: Rules = CLASSIC, *, budget: Budget | None = None
) -> Iterator[Expansion]:
    """A one-way breadth-first search, an expanded word at a time, until it reaches the end.

    >>> next(db.trace("study", "sleep")).successors
    ((1, 'stude'),)
    """
    lexicon = lexicon.within(budget).for_ladders(rules.words)
    ends = read_ends(lexicon, start, end, rules)
    return one_way(*ends, WordGraph(lexicon, rules, ends).neighbours)


def one_way(start: str, end: str, neighbours: Neighbours) -> Iterator[Expansion]:
    """Each expansion in turn. Successors come by letter position, then alphabetically."""
    indexes = {start: 0}
    frontier = [start]
    while frontier and end not in indexes:
        level, frontier = frontier, []
        for word, found in in_batches(neighbours, level):
            new = _in_menu_order(word, [other for other in found if other not in indexes])
            if end in new:
                del new[new.index(end) + 1 :]
            successors = tuple(enumerate(new, len(indexes)))
            indexes.update((successor, index) for index, successor in successors)
            frontier += new
            yield Expansion(indexes[word], word, successors)
            if end in indexes:
                return


def _in_menu_order(word: str, successors: list[str]) -> list[str]:
    def first_change(other: str) -> int:
        return min(spelling.changed_positions(word, other), default=len(word))

    return sorted(successors, key=lambda other: (first_change(other), other))
