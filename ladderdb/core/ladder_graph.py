"""All the shortest ladders between two words, held as a layered graph rather than as a list."""

import heapq
from collections.abc import Iterable, Iterator, Mapping

# Marks a word's second place in the ladders through another. It sorts before every letter.
_AGAIN = "\0"


def word_at(place: str) -> str:
    """The word at a place in a `LadderGraph`."""
    return place.removesuffix(_AGAIN)


class LadderGraph:
    """`layers[n]` holds the words n steps from the start; `onward` gives each word's next words."""

    def __init__(self, start: str, end: str, steps: Iterable[tuple[str, str]]) -> None:
        self.start, self.end = start, end
        self.onward: dict[str, list[str]] = {end: []}
        for word, following in steps:
            self.onward.setdefault(word, []).append(following)
        self.layers = [[start]]
        while following_words := {n for word in self.layers[-1] for n in self.onward[word]}:
            self.layers.append(sorted(following_words))

    @property
    def steps(self) -> int:
        """The length of each ladder."""
        return len(self.layers) - 1

    def then(self, second: "LadderGraph") -> "LadderGraph":
        """Each of these ladders followed by each of some that start at their end."""

        def place(word: str) -> str:
            return word + _AGAIN if word in self.onward and word != self.end else word

        steps = [(word, n) for word, following in self.onward.items() for n in following]
        steps += ((place(w), place(n)) for w, following in second.onward.items() for n in following)
        return LadderGraph(self.start, place(second.end), steps)

    def _from_the_end(self) -> Iterator[str]:
        return (word for layer in reversed(self.layers) for word in layer)

    def count(self) -> int:
        """How many ladders there are."""
        ways: dict[str, int] = {}
        for word in self._from_the_end():
            ways[word] = sum(ways[following] for following in self.onward[word]) or 1
        return ways[self.start]

    def by_friendliness(self, scores: Mapping[str, int]) -> Iterator[tuple[str, ...]]:
        """The ladders of places by falling total score, then alphabetically, as asked for."""
        best: dict[str, int] = {}  # the highest total from a word to the end
        onward_best: dict[str, int] = {}
        for word in self._from_the_end():
            onward_best[word] = max((best[following] for following in self.onward[word]), default=0)
            best[word] = scores.get(word_at(word), 0) + onward_best[word]
        # A part-ladder is queued under the points it has given up against the best ladder.
        queue: list[tuple[int, tuple[str, ...]]] = [(0, (self.start,))]
        while queue:
            given_up, ladder = heapq.heappop(queue)
            last = ladder[-1]
            if last == self.end:
                yield ladder
            for following in self.onward[last]:
                loss = onward_best[last] - best[following]
                heapq.heappush(queue, (given_up + loss, (*ladder, following)))
