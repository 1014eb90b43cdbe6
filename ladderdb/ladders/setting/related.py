"""Puzzles whose ends belong together, such as cold and warm, from a list that was written."""

from collections.abc import Iterable, Iterator, Set
from functools import cache

from ladderdb.core import bundled, word_book
from ladderdb.core.draws import Draw
from ladderdb.core.filters import USUAL_SPELLING, Spelling
from ladderdb.core.us_uk import respelled
from ladderdb.ladders.rules import Rules
from ladderdb.ladders.setting.picked import BARRED, SPARE_SHARE, Cost, PickedPuzzle, no_cost
from ladderdb.ladders.solving.solve import shortest_ladders
from ladderdb.store.lexicon import Lexicon


@cache
def related_pairs(spelling: Spelling | None) -> list[list[str]]:
    """The start, end and relation of each pair, in one spelling."""
    lines = bundled.lines("related.txt")
    return [respelled(line, spelling or USUAL_SPELLING).split("\t") for line in lines]


def related_puzzles(
    lexicon: Lexicon,
    rules: Rules,
    *,
    length: int,
    steps: range,
    topic: str | None,
    draw: Draw,
) -> Iterator[PickedPuzzle]:
    """In the draw's order, the pairs whose true par on this list can be reached in allowed words.

    With a topic, at least one end is from it.
    """
    pairs = [pair for pair in related_pairs(rules.words.spelling) if len(pair[0]) == length]
    if topic is not None:
        on_topic = set(word_book.words_about(topic))
        pairs = [pair for pair in pairs if on_topic.intersection(pair[:2])]
    may_end = lexicon.scores({end for pair in pairs for end in pair[:2]}, rules.words)
    pairs.sort(key=lambda pair: draw.rank(_name(pair[0], pair[1])))
    for start, end, relation in pairs:
        if start not in may_end or end not in may_end:
            continue
        shortest = shortest_ladders(lexicon, start, end, Rules(moves=rules.moves))
        if shortest is None or shortest.steps not in steps:
            continue
        scores = lexicon.scores(shortest.onward, rules.words)
        ladder = next(shortest.by_friendliness(dict.fromkeys(shortest.onward, BARRED) | scores))
        if all(word in scores for word in ladder):
            yield PickedPuzzle(ladder, shortest, relation)


def _name(start: str, end: str) -> str:
    return f"{start} {end}"


class RelatedPicker:
    """Picks from some related puzzles, and gives none twice."""

    def __init__(self, puzzles: Iterable[PickedPuzzle], draw: Draw) -> None:
        self._left = {_name(*puzzle.ends): puzzle for puzzle in puzzles}
        self._spare = {name for name in self._left if draw.fraction(name) < SPARE_SHARE}
        self._draw = draw

    def pick(
        self, occasion: object, *, stale: Set[str], spare: bool = False, cost: Cost = no_cost
    ) -> PickedPuzzle | None:
        """The occasion's puzzle: if possible with no `stale` end, and then of the least `cost`.

        The spare pairs come last or, with `spare`, first.
        """
        draw = self._draw.on(occasion)

        def standing(name: str) -> tuple[bool, bool]:
            return not stale.isdisjoint(self._left[name].ends), (name in self._spare) != spare

        if not self._left:
            return None
        best = min(map(standing, self._left))
        names = draw.ranked(name for name in self._left if standing(name) == best)
        return self._left.pop(min(names, key=lambda name: cost(self._left[name])))

    def mark_used(self, start: str, end: str) -> None:
        """Count a pair as having been given."""
        for name in (_name(start, end), _name(end, start)):
            self._left.pop(name, None)
