"""The search for a ladder through as many wanted words as possible.

A *tour* is a chain from one wanted word to another, by way of others. Tours grow by one wanted
word at a time, and the shortest are kept. The best is then lengthened at its ends into a ladder.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from ladderdb.core.breadth_first import Side
from ladderdb.core.draws import Draw, fingerprint
from ladderdb.puzzles.kinds.long_ladder.dullness import Dullness
from ladderdb.puzzles.kinds.long_ladder.graph import RungGraph

Chain = tuple[str, ...]

_TOURS_TO_KEEP, _TOURS_TO_LENGTHEN, _LADDERS_TO_KEEP = 150, 60, 10
_LONGEST_DETOUR, _STARTS_TO_TRY = 3, 200


class Routes:
    """The search for one ladder. The `wanted` words are in order of need."""

    def __init__(
        self,
        graph: RungGraph,
        wanted: Sequence[str],
        draw: Draw,
        *,
        rungs: tuple[int, int, int],
    ) -> None:
        self._fewest, self._usual, self._most = rungs
        self._graph, self._draw = graph, draw
        self._rank = {word: at for at, word in enumerate(wanted)}
        self._dullness = Dullness(graph, wanted, draw)

    def ladders(self) -> Iterator[Chain]:
        """Ladders with the most wanted words first, and at last with none. The top is no rung."""
        for tour in self._best_tours():
            if ladder := self._lengthened(tour):
                yield ladder
        words = sorted(self._graph.words, key=self._dullness.of_word)
        starts = (word for word in words if has_room(self._graph, word, self._fewest))
        for word in islice(starts, _STARTS_TO_TRY):
            if ladder := self._lengthened((word,)):
                yield ladder

    # Tours

    def _best_tours(self) -> Iterator[Chain]:
        """Tours by falling number of wanted words, then by need, and then the least dull first."""
        tours: list[Chain] = [(word,) for word in self._rank]
        every_round = []
        while tours:
            every_round.append(tours)
            tours = self._with_one_more(tours)
        for tours in reversed(every_round):
            yield from sorted(tours, key=self._preference)[:_TOURS_TO_LENGTHEN]

    def _preference(self, tour: Chain) -> tuple[int, float]:
        return sum(self._rank.get(word, 0) for word in tour), self._dullness.of_ladder(tour)

    def _with_one_more(self, tours: Sequence[Chain]) -> list[Chain]:
        """The shortest tours that go on from these to one more wanted word."""
        plans = []
        fingerprints = {tour: fingerprint(" ".join(tour)) for tour in tours}
        for word in self._rank:
            distances, draw = self._graph.distances_from(word), self._draw.on(word)
            for tour in tours:
                shortest = len(tour) + distances.get(tour[-1], self._most)
                if shortest <= self._most and word not in tour:
                    plans.append((shortest, draw.rank_of(fingerprints[tour]), tour, word))
        plans.sort()
        # Tours of the same wanted words, end and length have much the same future, so one will do.
        longer: dict[tuple[frozenset[str], str, int], Chain] = {}
        # Where words are few, the shortest way may be blocked, or leave the ladder too short.
        for detour, (shortest, _, tour, word) in product(range(_LONGEST_DETOUR + 1), plans):
            self._graph.budget.check()
            length = shortest + detour
            key = frozenset(self._rank.keys() & tour), word, length
            if length > self._most or key in longer:
                continue
            if found := self._reaching(tour, word, length):
                longer[key] = found
            if len(longer) == _TOURS_TO_KEEP:
                break
        return list(longer.values())

    def _reaching(self, chain: Chain, goal: str, length: int) -> Chain | None:
        """A chain that goes on to the goal at a length, past no other wanted word."""
        if chain[-1] == goal:
            return chain if len(chain) == length else None
        distances = self._graph.distances_from(goal)
        onward = [
            word
            for word in self._graph.neighbours(chain[-1])
            if len(chain) + distances[word] < length
            and word not in chain
            and (word == goal or word not in self._rank)
        ]
        for word in sorted(onward, key=lambda word: self._dullness.of_rung(chain, word)):
            if found := self._reaching((*chain, word), goal, length):
                return found
        return None

    # Ladders

    def _lengthened(self, tour: Chain) -> Chain | None:
        """A ladder of enough rungs that holds a tour, with a word above it to be printed."""
        ladders = self._least_dull({tour: 0}, at_foot=False)
        while ladders and len(next(iter(ladders))) <= self._usual:
            longer = self._least_dull(ladders, at_foot=True)
            if not longer:
                break
            ladders = longer
        return next((ladder for ladder in ladders if len(ladder) > self._fewest), None)

    def _least_dull(self, ladders: dict[Chain, float], *, at_foot: bool) -> dict[Chain, float]:
        """The best ladders that have one more word at the top, or else `at_foot`, best first."""
        self._graph.budget.check()
        longer = {}
        for ladder, dullness in ladders.items():
            upwards = ladder[::-1]
            for word in self._free_neighbours(upwards):
                longer[(word, *ladder)] = dullness + self._dullness.of_rung(upwards, word)
            for word in self._free_neighbours(ladder) if at_foot else ():
                longer[(*ladder, word)] = dullness + self._dullness.of_rung(ladder, word)
        best = sorted(longer, key=longer.__getitem__)[:_LADDERS_TO_KEEP]
        return {ladder: longer[ladder] for ladder in best}

    def _free_neighbours(self, chain: Chain) -> list[str]:
        return [word for word in self._graph.neighbours(chain[-1]) if word not in chain]


def has_room(graph: RungGraph, word: str, rungs: int) -> bool:
    """Whether enough words are linked to a word to make a ladder of so many rungs."""
    side = Side(word, graph.near)
    while side.frontier and len(side.seen) <= rungs:
        side.advance()
    return len(side.seen) > rungs
