"""A search of a whole component from one word, for a word that a join uses again and again."""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Set
from functools import cached_property

from ladderdb.core.ladder_graph import FriendliestWays
from ladderdb.store.paths.graph import PatternGraph
from ladderdb.store.paths.memory import ENTRY_BYTES, Memory

# About what CPython takes for each letter of a component's words, in their groups.
LETTER_BYTES = 50
_SET_MEMBER_BYTES = 50


class Component:
    """A component's words by number, in groups that differ only at one position.

    Grouping the words here is several times quicker than reading their patterns.
    """

    def __init__(self, words: list[str], graph: PatternGraph, memory: Memory) -> None:
        self.words, self._graph, self._memory = words, graph, memory
        self._obscure: dict[int, set[int]] = {0: set()}
        self.numbers: dict[object, int] = {word: number for number, word in enumerate(words)}
        self.groups: list[list[int]] = []
        self.groups_of: list[list[int]] = [[] for _ in words]
        for at in range(len(words[0])):
            sharing = defaultdict(list)
            for number, word in enumerate(words):
                sharing[word[:at] + word[at + 1 :]].append(number)
            self.groups += (group for group in sharing.values() if len(group) > 1)
        for group, members in enumerate(self.groups):
            for number in members:
                self.groups_of[number].append(group)

    @cached_property
    def friendliness(self) -> Mapping[str, int]:
        """The scores by which ladders are ranked. Distances need none, so they are read late."""
        return self._graph.friendliness(self.words)

    def obscure(self, lowest: int) -> set[int]:
        """The numbers of the words that score less than this."""
        if lowest not in self._obscure:
            familiar = self._graph.scoring(self.words, lowest)
            obscure = {self.numbers[word] for word in self.words if word not in familiar}
            self._memory.add(graph=len(obscure) * _SET_MEMBER_BYTES)
            self._obscure[lowest] = obscure
        return self._obscure[lowest]

    def steps_from(self, origin: str, dead_ends: Set[int]) -> list[int]:
        """The steps from a word to each word by number, or -1. Each group is entered only once.

        A ladder may begin or end at one of the dead ends, but not pass through it.
        Filling this table from the levels of `whole_search` takes a third longer.
        """
        groups, groups_of = self.groups, self.groups_of
        if dead_ends:
            groups_of = groups_of.copy()
            for number in dead_ends - {self.numbers[origin]}:
                groups_of[number] = []
        steps, unentered = [-1] * len(self.words), [True] * len(groups)
        queue = [self.numbers[origin]]
        steps[queue[0]] = 0
        for word in queue:  # it grows as it is read
            for group in groups_of[word]:
                if unentered[group]:
                    unentered[group] = False
                    further = steps[word] + 1
                    for other in groups[group]:
                        if steps[other] < 0:
                            steps[other] = further
                            queue.append(other)
        return steps


class WholeSearch:
    """The distance from an origin to a word of its component is `steps[numbers[word]]`."""

    def __init__(
        self, steps: list[int], component: Component, *, dead_ends: Set[int], memory: Memory
    ) -> None:
        self._component, self._dead_ends, self._memory = component, dead_ends, memory
        self.numbers = component.numbers
        self.steps = array("i", steps)
        self._out = FriendliestWays(self._nearer, self._score, outward=True)
        self._back = FriendliestWays(self._nearer, self._score, outward=False)
        # About how much memory it holds.
        self.bytes = 4 * ENTRY_BYTES + len(self.steps) * self.steps.itemsize
        memory.add(searches=self.bytes)

    def distance(self, word: str) -> int | None:
        """The fewest steps between the origin and a word, if a ladder joins them."""
        steps = self.steps[self.numbers[word]] if word in self.numbers else -1
        return steps if steps >= 0 else None

    def ladder(self, word: str, *, outward: bool) -> str | None:
        """The friendliest shortest ladder from the origin out to a word, or else back from it."""
        if self.distance(word) is None:
            return None
        ways = self._out if outward else self._back
        known = len(ways.totals)
        ladder = ways.ladder(word)
        added = (len(ways.totals) - known) * ENTRY_BYTES
        self.bytes += added
        self._memory.add(searches=added)
        return " ".join(ladder)

    def _score(self, word: str) -> int:
        return self._component.friendliness[word]

    def _nearer(self, word: str) -> list[str]:
        component, steps, number = self._component, self.steps, self.numbers[word]
        nearer = steps[number] - 1
        return [
            component.words[other]
            for group in component.groups_of[number]
            for other in component.groups[group]
            if steps[other] == nearer and (nearer == 0 or other not in self._dead_ends)
        ]
