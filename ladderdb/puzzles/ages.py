"""What suits a class of each age. Every size that depends on the solver is in this one table."""

from typing import NamedTuple

YOUNGEST, OLDEST = 5, 12
AGE_OF_KIDS = 9


class WheelSize(NamedTuple):
    """The sizes of a wheel, its shortest words, and how many words a good one makes."""

    sizes: range
    shortest: int
    words: range

    @property
    def lengths(self) -> range:
        """The lengths of the words that count."""
        return range(self.shortest, self.sizes.stop)


class Level(NamedTuple):
    """The measures of one age. A teacher's own words are used whatever they say.

    kinds: those that a week tries, in turn, until it has its pages.
    lowest_score, longest: of a word that we add. With no score, any of the audience's will do.
    lowest_in_mini: the same score for a mini, which cannot be filled from the very easiest alone.
    words: the most that we choose for a page when there is no list.
    smallest_grid, directions: of a word search.
    rungs: the fewest, the usual number and the most in a long ladder.
    ladder_length, steps: of the short ladders.
    board_words: the fewest familiar words on a Boggle board.
    missing: the share of a word's letters that become gaps.
    pairs: the most words in one group of a match.
    """

    kinds: tuple[str, ...]
    lowest_score: int | None
    lowest_in_mini: int | None
    longest: int
    words: int
    smallest_grid: int
    directions: int
    rungs: tuple[int, int, int]
    ladder_length: int
    steps: tuple[int, int]
    wheel: WheelSize
    board_words: int
    missing: float
    pairs: int


_FIVE = Level(
    kinds=("search", "gaps", "match", "scramble", "long-ladder"),
    lowest_score=100,
    lowest_in_mini=90,
    longest=4,
    words=6,
    smallest_grid=6,
    directions=2,
    rungs=(4, 4, 5),
    ladder_length=3,
    steps=(2, 2),
    wheel=WheelSize(sizes=range(5, 6), shortest=3, words=range(4, 9)),
    board_words=8,
    missing=0.2,
    pairs=4,
)
_SIX = _FIVE._replace(longest=5, words=8, rungs=(4, 5, 6), steps=(2, 3), board_words=10, pairs=5)
_SEVEN = _SIX._replace(
    kinds=("crisscross", "search", "gaps", "match", "long-ladder", "scramble"),
    lowest_score=95,
    longest=6,
    words=10,
    smallest_grid=7,
    rungs=(6, 7, 8),
    wheel=WheelSize(sizes=range(6, 7), shortest=3, words=range(6, 15)),
    board_words=15,
    missing=0.3,
    pairs=6,
)
_EIGHT = _SEVEN._replace(
    lowest_score=90, longest=7, rungs=(8, 9, 11), ladder_length=4, steps=(3, 4), board_words=20
)
_NINE = _EIGHT._replace(
    kinds=("crisscross", "search", "gaps", "scramble", "long-ladder", "builder", "mini", "match"),
    lowest_score=None,
    lowest_in_mini=None,
    longest=8,
    words=12,
    smallest_grid=8,
    rungs=(10, 12, 15),
    steps=(3, 5),
    wheel=WheelSize(sizes=range(6, 8), shortest=3, words=range(12, 31)),
    board_words=30,
    missing=0.4,
    pairs=8,
)
_TEN = _NINE._replace(longest=9, words=14, smallest_grid=10, directions=4)
_ELEVEN = _TEN._replace(
    kinds=(*_TEN.kinds[:-1], "boggle", "ladders", "match"),
    words=16,
    wheel=WheelSize(sizes=range(7, 9), shortest=3, words=range(16, 41)),
    missing=0.5,
    pairs=10,
)
_TWELVE = _ELEVEN._replace(
    words=18,
    smallest_grid=12,
    directions=8,
    wheel=WheelSize(sizes=range(8, 10), shortest=4, words=range(16, 41)),
)

BY_AGE = {5: _FIVE, 6: _SIX, 7: _SEVEN, 8: _EIGHT, 9: _NINE, 10: _TEN, 11: _ELEVEN, 12: _TWELVE}
ADULTS = _TWELVE._replace(
    kinds=_NINE.kinds,
    smallest_grid=8,
    directions=4,
    wheel=WheelSize(sizes=range(9, 10), shortest=4, words=range(20, 56)),
)
