"""Puzzles whose ends belong together, such as cold and warm, from a list that was written."""

from collections.abc import Iterable, Iterator, Set
from functools import cache
from itertools import groupby

from ladderdb.core import bundled, word_book
from ladderdb.core.draws import Draw
from ladderdb.core.filters import USUAL_SPELLING, Spelling
from ladderdb.core.us_uk import respelled
from ladderdb.ladders.rules import Rules
from ladderdb.ladders.setting.picked import BARRED, SPARE_SHARE, Cost, PickedPuzzle
from ladderdb.ladders.solving.solve import shortest_ladders
from ladderdb.store.lexicon import Lexicon


@cache
def related_pairs(spelling: Spelling | None) -> list[list[str]]:
    """The start, end and relation of each pair, in one spelling."""
    lines = bundled.lines("related.txt")
    return [respelled(line, spelling or USUAL_SPELLING).split("\t") for line in lines]


class RelatedPuzzles:
    """The pairs whose true par on this list can be reached in allowed words.

    With a topic, at least one end is from it. A pair is solved only when it is first needed.
    """

    def __init__(
        self, lexicon: Lexicon, rules: Rules, *, length: int, steps: range, topic: str | None
    ) -> None:
        self._lexicon, self._rules, self._steps = lexicon, rules, steps
        pairs = [pair for pair in related_pairs(rules.words.spelling) if len(pair[0]) == length]
        if topic is not None:
            on_topic = set(word_book.words_about(topic))
            pairs = [pair for pair in pairs if on_topic.intersection(pair[:2])]
        may_end = lexicon.scores({end for pair in pairs for end in pair[:2]}, rules.words)
        # The start, end and relation of each pair that may have a puzzle, by its name.
        self.pairs = {
            _name(start, end): (start, end, relation)
            for start, end, relation in pairs
            if start in may_end and end in may_end
        }
        self._puzzle = cache(self._solved)

    def among(self, names: Iterable[str]) -> Iterator[PickedPuzzle]:
        """The puzzles of those of some pairs that have one."""
        return filter(None, map(self._puzzle, names))

    def _solved(self, name: str) -> PickedPuzzle | None:
        start, end, relation = self.pairs[name]
        shortest = shortest_ladders(self._lexicon, start, end, Rules(moves=self._rules.moves))
        if shortest is None or shortest.steps not in self._steps:
            return None
        scores = self._lexicon.scores(shortest.onward, self._rules.words)
        ladder = next(shortest.by_friendliness(dict.fromkeys(shortest.onward, BARRED) | scores))
        is_allowed = all(word in scores for word in ladder)
        return PickedPuzzle(ladder, shortest, relation) if is_allowed else None


def _name(start: str, end: str) -> str:
    return f"{start} {end}"


class RelatedPicker:
    """Picks from some related puzzles, and gives none twice."""

    def __init__(self, puzzles: RelatedPuzzles, draw: Draw) -> None:
        self._puzzles, self._draw = puzzles, draw
        self._left = {name: pair[:2] for name, pair in puzzles.pairs.items()}
        self._spare = {name for name in self._left if draw.fraction(name) < SPARE_SHARE}

    def pick(
        self, occasion: object, *, stale: Set[str], spare: bool = False, cost: Cost | None = None
    ) -> PickedPuzzle | None:
        """The occasion's puzzle: if possible with no `stale` end, and then of the least `cost`.

        The spare pairs come last or, with `spare`, first.
        """
        draw = self._draw.on(occasion)

        def standing(name: str) -> tuple[bool, bool]:
            return not stale.isdisjoint(self._left[name]), (name in self._spare) != spare

        for _, names in groupby(sorted(self._left, key=standing), key=standing):
            found = self._puzzles.among(draw.ranked(names))
            if picked := min(found, key=cost, default=None) if cost else next(found, None):
                self._left.pop(_name(*picked.ends))
                return picked
        return None

    def mark_used(self, start: str, end: str) -> None:
        """Count a pair as having been given."""
        for name in (_name(start, end), _name(end, start)):
            self._left.pop(name, None)
