"""Finding every set of words that uses up some letters, the most familiar first."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

# A bag of letters is one integer, with a byte for each distinct letter. Subtracting bags borrows
# from a byte's guard bit exactly when that letter runs short.
Bag = int
_GUARD = 0x80
_FIELD = 0xFF


class PhraseSearch:
    """Words are known by rank: the most familiar first, then the longest, then alphabetically."""

    def __init__(self, letters: str, candidates: list[tuple[str, int]]) -> None:
        # The rarest letter gets the lowest byte: it is the one that narrows a search most.
        uses = Counter("".join(word for word, _ in candidates))
        rarest_first = sorted(set(letters), key=lambda letter: (uses[letter], letter))
        unit = {letter: 1 << 8 * at for at, letter in enumerate(rarest_first)}
        self._guards = _GUARD * sum(unit.values())
        self._all = sum(map(unit.__getitem__, letters))
        self._size = len(letters)
        bags = {word: sum(map(unit.__getitem__, word)) for word, _ in candidates}
        self._ranked = sorted(
            (item for item in candidates if self._holds(self._all, bags[item[0]])),
            key=lambda item: (-item[1], -len(item[0]), item[0]),
        )
        self._bags = [bags[word] for word, _ in self._ranked]
        self._lengths = [len(word) for word, _ in self._ranked]
        self._with_bag: dict[Bag, list[int]] = defaultdict(list)
        for rank, bag in enumerate(self._bags):
            self._with_bag[bag].append(rank)

    def _holds(self, bag: Bag, part: Bag) -> bool:
        return ((bag | self._guards) - part) & self._guards == self._guards

    def phrases(self, most_words: int) -> Iterator[tuple[tuple[str, ...], int]]:
        """(words, lowest score) by falling score, then by number of words. Each set comes once."""
        for score, tier in groupby(range(len(self._ranked)), lambda rank: self._ranked[rank][1]):
            ranks = list(tier)
            longest = max(self._lengths[: ranks[-1] + 1])
            for count in range(-(-self._size // longest), most_words + 1):
                for last in ranks:  # the phrase's least familiar word
                    rest, size = self._all - self._bags[last], self._size - self._lengths[last]
                    if count - 1 <= size <= (count - 1) * longest:
                        for others in self._complete(rest, size, count - 1, range(last + 1)):
                            yield self._spelled((last, *others)), score

    def _spelled(self, ranks: tuple[int, ...]) -> tuple[str, ...]:
        words = (self._ranked[rank][0] for rank in ranks)
        return tuple(sorted(words, key=lambda word: (-len(word), word)))

    def _complete(
        self, bag: Bag, size: int, count: int, allowed: range | list[int]
    ) -> Iterator[tuple[int, ...]]:
        """Each set of exactly `count` allowed words, repeats included, that empties the bag."""
        if count == 0:
            yield ()
            return
        if count == 1:
            yield from ((rank,) for rank in self._with_bag.get(bag, ()) if rank in allowed)
            return
        bags, lengths, guards = self._bags, self._lengths, self._guards
        guarded = bag | guards
        fitting = [rank for rank in allowed if (guarded - bags[rank]) & guards == guards]
        sizes = [lengths[rank] for rank in fitting]
        if not sizes:
            return
        least, most = (count - 1) * min(sizes), (count - 1) * max(sizes)
        # Some word must use the rarest letter. Once its sets are done, it is out of the later ones.
        rarest = _FIELD << ((bag & -bag).bit_length() - 1 & ~7)
        holders = [rank for rank in fitting if bags[rank] & rarest]
        others = [rank for rank in fitting if not bags[rank] & rarest]
        for at, rank in enumerate(holders):
            rest, left = bag - bags[rank], size - lengths[rank]
            if least <= left <= most and (count > 2 or rest in self._with_bag):
                remaining = holders[at:] + others if rest & rarest else others
                for tail in self._complete(rest, left, count - 1, remaining):
                    yield (rank, *tail)
