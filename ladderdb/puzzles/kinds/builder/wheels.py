"""A wheel's letters, the words that they make, and whether those make a good puzzle."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from ladderdb.core.draws import Draw
from ladderdb.core.filters import COMMON_SCORE, WordFilter
from ladderdb.grids.inflections import relatives
from ladderdb.grids.roots import forms
from ladderdb.puzzles.ages import WheelSize
from ladderdb.puzzles.brief import Brief
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

# Rude words of this length are avoided even where they are too short to count.
_SHORTEST_NOTICED = 3
# This many letters of the long word, side by side on the ring, would give it away.
_TELLING_RUN = 4
_SHUFFLES = 50
# We accept this many words only to work in a wanted word, or on a list that has no good wheel.
_FEWEST_PASSABLE, _MOST_PASSABLE = 6, 80


def passable(level: WheelSize) -> range:
    """How many words a wheel may make, if it need not be a good one."""
    return range(min(_FEWEST_PASSABLE, level.words.start), _MOST_PASSABLE + 1)


class Wheel(NamedTuple):
    """`tiles` are sorted, and include the centre. `words` are all that count, alphabetically."""

    tiles: str
    centre: str
    words: list[str]


class Vocabulary:
    """The audience's familiar words and the teacher's, found by their letters."""

    def __init__(self, brief: Brief, level: WheelSize) -> None:
        self._level, self._as_tiles = level, brief.lexicon.speller.as_tiles
        self.tiles_of = brief.lexicon.speller.sorted_letters
        lengths = range(_SHORTEST_NOTICED, level.sizes.stop)
        own = {word.letters for word in brief.own}
        listed = bulk.by_score(brief.lexicon, lengths, brief.plain)
        self._known = own.union(*(words for _, _, words in listed))
        self._barred, self._unwelcome = brief.barred - own, brief.unwelcome
        self._lexicon = brief.lexicon
        self._bases = cache(partial(_common_bases_of, brief.lexicon))
        self._known |= {base for word in own for base in self._bases(word)} - self._barred
        self._by_tiles: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._known | self._barred):
            self._by_tiles[self.tiles_of(word)].append(word)

    def long_words(self) -> list[str]:
        """The words that fill a wheel, alphabetically. A plural would be a dull one to find."""
        return sorted(
            word
            for word in self._known
            if len(self._as_tiles(word)) in self._level.sizes and not self._is_plural(word)
        )

    def is_inflected(self, word: str) -> bool:
        """Whether it is another word with an ending, as silencing is."""
        return not self._known.isdisjoint(_bases_of(self._lexicon, word))

    def wheels(self, tiles: str) -> Iterator[Wheel]:
        """A wheel for each centre with which some sorted tiles make a passable puzzle."""
        made = {word: part for part in parts_of(tiles) for word in self._by_tiles.get(part, ())}
        for centre in dict.fromkeys(tiles):
            with_centre = [word for word, part in made.items() if centre in part]
            words = sorted(word for word in with_centre if len(made[word]) in self._level.lengths)
            if (
                len(words) in passable(self._level)
                and self._barred.isdisjoint(with_centre)
                and sum(map(self._is_plural, words)) <= len(words) * 0.4
                and not any(self._lacks_its_base(word, words, tiles) for word in words)
            ):
                yield Wheel(tiles, centre, words)

    def longest(self, wheel: Wheel) -> list[str]:
        """The words that use every letter."""
        return [word for word in wheel.words if self.tiles_of(word) == wheel.tiles]

    def ring(self, wheel: Wheel, draw: Draw) -> str | None:
        """The outer letters, in an order that hints at no long word and spells no barred one."""
        longest = [self._as_tiles(word) for word in self.longest(wheel)]
        without_centre = [
            word[:at] + word[at + 1 :]
            for word in longest
            for at, tile in enumerate(word)
            if tile == wheel.centre
        ]
        telling = " ".join(longest + without_centre)
        chance = draw.on(wheel.tiles).chance()
        for _ in range(_SHUFFLES):
            ring = "".join(chance.shuffled(wheel.tiles.replace(wheel.centre, "", 1)))
            runs = _runs(ring)
            tells = any(run in telling for run in runs if len(run) == _TELLING_RUN)
            if not tells and not any(map(self._unwelcome.is_all_of, runs)):
                return ring
        return None

    def _lacks_its_base(self, word: str, key: Collection[str], tiles: str) -> bool:
        """Whether a key would have reeds but not reed, which is as plain to see on the wheel."""
        bases = self._bases(word)
        return not any(base in key for base in bases) and any(
            len(base) >= self._level.shortest and Counter(self.tiles_of(base)) <= Counter(tiles)
            for base in bases
        )

    def _is_plural(self, word: str) -> bool:
        """Whether it is a known word with -s. That counts verbs too, which are just as cheap."""
        if not word.endswith("s"):
            return False
        return any(len(base) < len(word) and base in self._known for base in relatives(word))


def _bases_of(lexicon: Lexicon, word: str) -> Collection[str]:
    """The words of which an English word is an inflection."""
    return forms(word) - {word} if lexicon.is_english() else ()


def _common_bases_of(lexicon: Lexicon, word: str) -> list[str]:
    """Those of a word's bases that are among the list's common words."""
    bases = _bases_of(lexicon, word)
    common = WordFilter(min_score=COMMON_SCORE if lexicon.scored else None)
    return list(lexicon.find(bases, common)) if bases else []


def parts_of(tiles: Sequence[str]) -> Iterable[str]:
    """Every choice of some of the sorted tiles, itself sorted."""
    sizes = range(_SHORTEST_NOTICED, len(tiles) + 1)
    return ("".join(part) for size in sizes for part in combinations(tiles, size))


def _runs(ring: str) -> list[str]:
    """All that can be read round a ring, either way.

    >>> _runs("abc")
    ['abc', 'bca', 'cab', 'cba', 'bac', 'acb']
    """
    return [
        twice[start : start + length]
        for twice in (ring * 2, ring[::-1] * 2)
        for start in range(len(ring))
        for length in range(_SHORTEST_NOTICED, len(ring) + 1)
    ]
