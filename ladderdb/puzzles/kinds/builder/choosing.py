"""Which wheels to set first: those that practise the most wanted words."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import filterfalse

from ladderdb.puzzles.ages import WheelSize
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.kinds.builder.wheels import Vocabulary, Wheel


class Chooser:
    """Gives wheels, each with letters of its own."""

    def __init__(self, brief: Brief, level: WheelSize, vocabulary: Vocabulary) -> None:
        self._brief, self._level, self._vocabulary = brief, level, vocabulary
        self._own = [word.letters for word in brief.own]
        self._wanted = self._own or brief.topic_words(level.lengths)
        self._practised: set[str] = set()
        self._taken: set[str] = set()
        self._wheels = cache(self._wheels_of)

    def wheels(self) -> Iterator[Wheel]:
        """First those of the wanted long words, then those that make a wanted word, then any.

        Of those last, the ones whose long word only ends in -ed or -ing come after the others.
        """
        long_words = self._vocabulary.long_words()
        wanted, others = self._tiles(self._wanted), self._tiles(long_words)
        if self._own:
            yield from self._for_list(wanted)
            yield from self._for_list(self._brief.draw.ranked(others))
        elif self._wanted:
            # Any topic word will do, since seeking the most would give every seed the same wheel.
            for racks in (wanted, others):
                yield from self._in_turn(racks, only_good=True, needed=set(self._wanted))
        plain = self._tiles(filterfalse(self._vocabulary.is_inflected, long_words))
        for racks, only_good in ((plain, True), (others, True), (others, False)):
            yield from self._in_turn(racks, only_good=only_good, needed=())

    def _tiles(self, words: Iterable[str]) -> list[str]:
        """The different racks of those words that fill a wheel."""
        racks = dict.fromkeys(map(self._vocabulary.tiles_of, words))
        return [tiles for tiles in racks if len(tiles) in self._level.sizes]

    def _wheels_of(self, tiles: str) -> list[Wheel]:
        self._brief.lexicon.budget.check()
        return list(self._vocabulary.wheels(tiles))

    def _as_drawn(self, tiles: str) -> list[Wheel]:
        """A rack's wheels, in the order that the draw gives their centres."""
        rank = self._brief.draw.rank
        return sorted(self._wheels(tiles), key=lambda wheel: rank(f"{tiles} {wheel.centre}"))

    def _is_good(self, wheel: Wheel) -> bool:
        return len(wheel.words) in self._level.words

    def _take(self, wheel: Wheel) -> Wheel:
        self._taken.add(wheel.tiles)
        self._practised.update(wheel.words)
        return wheel

    def _in_turn(
        self, racks: Sequence[str], *, only_good: bool, needed: Collection[str]
    ) -> Iterator[Wheel]:
        """A wheel for each rack that has one. If some words are `needed`, it makes one of them."""

        def suits(wheel: Wheel) -> bool:
            is_apt = not needed or any(word in needed for word in wheel.words)
            return is_apt and (self._is_good(wheel) or not only_good)

        while True:
            left = (tiles for tiles in self._brief.draw.ranked(racks) if tiles not in self._taken)
            suitable = (wheel for tiles in left for wheel in self._as_drawn(tiles) if suits(wheel))
            if (first := next(suitable, None)) is None:
                return
            yield self._take(first)

    def _for_list(self, racks: Sequence[str]) -> Iterator[Wheel]:
        """The wheels that make any of the teacher's words, the most useful first."""
        needs = {
            word: _numbered(tiles)
            for word in self._own
            if len(tiles := self._vocabulary.tiles_of(word)) in self._level.lengths
        }
        useful = []
        for tiles in racks:
            held = _numbered(tiles)
            if made := [word for word, needed in needs.items() if needed <= held]:
                for wheel in self._as_drawn(tiles):
                    if practised := [word for word in made if word in wheel.words]:
                        useful.append((wheel, practised))
        while useful := [one for one in useful if one[0].tiles not in self._taken]:
            wheel, _ = max(useful, key=lambda one: self._worth(*one))
            yield self._take(wheel)

    def _worth(self, wheel: Wheel, practised: Sequence[str]) -> tuple[int, int, bool, int]:
        """Its words not yet practised, then all its words, its quality, and its neediest word."""
        fresh = sum(word not in self._practised for word in practised)
        return fresh, len(practised), self._is_good(wheel), -self._own.index(practised[0])


def _numbered(tiles: str) -> frozenset[tuple[str, int]]:
    """Tiles as a set, in which a second e is not the first, so that `<=` says what fits."""
    return frozenset((tile, n) for tile, count in Counter(tiles).items() for n in range(count))
