"""Puzzles whose ends belong together, such as cold and warm, from a list that was written."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ladderdb.core import bundled, clue_book
from ladderdb.core.chance import Chance
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.solving.solve import shortest_ladders
from ladderdb.store.lexicon import Lexicon

# The worth of a word that an answer may not use: less than any number of scores can make up.
BARRED = -(10**6)


class RelatedPuzzle(NamedTuple):
    """A pair's answer, all its shortest ladders, and how its ends belong together."""

    ladder: Ladder
    shortest: LadderGraph
    relation: str


def related_puzzles(
    lexicon: Lexicon,
    rules: Rules,
    *,
    length: int,
    steps: range,
    topic: str | None,
    chance: Chance,
) -> Iterator[RelatedPuzzle]:
    """In a random order, the pairs whose true par on this list can be reached in allowed words.

    With a topic, at least one end is from it.
    """
    pairs = [line.split("\t") for line in bundled.lines("related.txt")]
    pairs = [pair for pair in pairs if len(pair[0]) == length]
    if topic is not None:
        on_topic = set(clue_book.words_about(topic))
        pairs = [pair for pair in pairs if on_topic.intersection(pair[:2])]
    may_end = lexicon.scores({end for pair in pairs for end in pair[:2]}, rules.words)
    for start, end, relation in chance.shuffled(pairs):
        if start not in may_end or end not in may_end:
            continue
        shortest = shortest_ladders(lexicon, start, end, Rules(moves=rules.moves))
        if shortest is None or shortest.steps not in steps:
            continue
        scores = lexicon.scores(shortest.onward, rules.words)
        ladder = next(shortest.by_friendliness(dict.fromkeys(shortest.onward, BARRED) | scores))
        if all(word in scores for word in ladder):
            yield RelatedPuzzle(ladder, shortest, relation)


def take_freshest(puzzles: list[RelatedPuzzle], used: Iterable[str]) -> RelatedPuzzle:
    """Remove and give the first puzzle of those that have fewest used words as ends."""
    used = set(used)
    freshest = min(puzzles, key=lambda one: len(used & {one.ladder[0], one.ladder[-1]}))
    puzzles.remove(freshest)
    return freshest
