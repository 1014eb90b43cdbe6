"""All the shortest ladders between two words, held as a layered graph, and their ranking."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

# Marks a word's second place in the ladders through another. It sorts before every letter.
_AGAIN = "\0"


def word_at(place: str) -> str:
    """The word at a place in a `LadderGraph`."""
    return place.removesuffix(_AGAIN)


class FriendliestWays:
    """Of the shortest ways between an origin and a word, the one of the highest total score.

    `nearer` gives a word's neighbours that are a step nearer the origin. Ties go by the alphabet,
    so a way `outward` from the origin need not be the reverse of the way back to it.
    """

    def __init__(
        self, nearer: Callable[[str], list[str]], score: Callable[[str], int], *, outward: bool
    ) -> None:
        self._nearer, self._score, self._outward = nearer, score, outward
        self.totals: dict[str, int] = {}  # of the ways found so far, by their furthest words
        self._towards_origin: dict[str, str] = {}

    def ladder(self, word: str) -> list[str]:
        """A word's way."""
        if word not in self.totals:
            self._find(word)
        ladder = [word]
        while word in self._towards_origin:
            word = self._towards_origin[word]
            ladder.append(word)
        return ladder[::-1] if self._outward else ladder

    def _find(self, furthest: str) -> None:
        """Find a word's way, after those of the nearer words that it could pass."""
        totals = self.totals
        choices: dict[str, list[str]] = {}
        waiting = [furthest]
        for word in waiting:  # it grows as it is read
            if word not in totals and word not in choices:
                choices[word] = self._nearer(word)
                waiting += choices[word]
        self.choose(reversed(choices.items()))

    def choose(self, choices: Iterable[tuple[str, list[str]]]) -> None:
        """Find the ways of some words, each given with its nearer words and after them."""
        totals, score, towards_origin = self.totals, self._score, self._towards_origin
        for word, nearer in choices:
            if nearer:
                best = nearer[0] if len(nearer) == 1 else self._best_of(nearer)
                towards_origin[word], totals[word] = best, score(word) + totals[best]
            else:
                totals[word] = score(word)

    def _best_of(self, words: list[str]) -> str:
        # Of the words that tie, `max` keeps the first. A way back starts with its word, so there
        # the word alone settles a tie.
        best = max(sorted(words), key=self.totals.__getitem__)
        if not self._outward:
            return best
        tied = [word for word in words if self.totals[word] == self.totals[best]]
        return min(tied, key=self.ladder) if len(tied) > 1 else best


class LadderGraph:
    """Some ladders of one length. `onward` gives each word's next words, from the end back."""

    def __init__(self, start: str, end: str, onward: dict[str, list[str]]) -> None:
        self.start, self.end, self.onward = start, end, onward

    @cached_property
    def layers(self) -> list[list[str]]:
        """`layers[n]` holds the words n steps from the start."""
        layers = [[self.start]]
        while following_words := {n for word in layers[-1] for n in self.onward[word]}:
            layers.append(sorted(following_words))
        return layers

    @property
    def steps(self) -> int:
        """The length of each ladder."""
        return len(self.layers) - 1

    def then(self, second: "LadderGraph") -> "LadderGraph":
        """Each of these ladders followed by each of some that start at their end."""

        def place(word: str) -> str:
            return word + _AGAIN if word in self.onward and word != self.end else word

        later = {place(word): list(map(place, after)) for word, after in second.onward.items()}
        earlier = {word: after for word, after in self.onward.items() if word != self.end}
        return LadderGraph(self.start, place(second.end), later | earlier)

    def count(self) -> int:
        """How many ladders there are."""
        ways = dict.fromkeys(self.onward, 0)  # from each word to the end
        ways[self.end] = 1
        for word, following_words in self.onward.items():
            for following in following_words:
                ways[word] += ways[following]
        return ways[self.start]

    def by_friendliness(self, scores: Mapping[str, int]) -> Iterator[tuple[str, ...]]:
        """The ladders of places by falling total score, then alphabetically, as asked for."""
        by_place = {place: scores.get(place.removesuffix(_AGAIN), 0) for place in self.onward}
        ways = FriendliestWays(self.onward.__getitem__, by_place.__getitem__, outward=False)
        ways.choose(self.onward.items())
        # A ladder is queued under the points that it gives up against the best. From the step at
        # which it `parted` from an earlier ladder, it takes the friendliest way to the end.
        queue = [(0, ways.ladder(self.start), 0)]
        while queue:
            given_up, ladder, parted = heapq.heappop(queue)
            yield tuple(ladder)
            for step in range(parted + 1, len(ladder)):
                for other in self.onward[ladder[step - 1]]:
                    if other != ladder[step]:
                        loss = ways.totals[ladder[step]] - ways.totals[other]
                        branch = ladder[:step] + ways.ladder(other)
                        heapq.heappush(queue, (given_up + loss, branch, step))
