"""Choosing where each word goes, so that words cross, spread out and run in every direction."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ladderdb.core.chance import Chance
from ladderdb.puzzles.kinds.word_search.grid import Cell, Direction, Grid, Place

_OPEN_STARTS = 40
_ZONES_A_SIDE = 3
# What a place gains for crossing a word, and loses for a full zone and for a well-used direction.
_CROSSING, _CROWDING, _REPETITION = 1.5, 5.0, 0.8
_MOST_CROSSINGS_COUNTED = 2

Start = tuple[Cell, Direction]


def hide(word: str, grid: Grid, directions: Sequence[Direction], chance: Chance) -> bool:
    """Put a word in the best place that causes no accident, and say whether there is one."""
    for starts in (
        _likely_starts(word, grid, directions, chance),
        ((cell, direction) for cell in grid.cells for direction in directions),
    ):
        places = filter(None, (grid.place_for(word, *start) for start in starts))
        if any(grid.try_word(word, place) for place in _best_first(places, grid, chance)):
            return True
    return False


def _likely_starts(
    word: str, grid: Grid, directions: Sequence[Direction], chance: Chance
) -> Iterator[Start]:
    """The starts from which the word would cross another, and a few others."""
    for (row, column), letter in grid.letters.items():
        for at in (at for at, own in enumerate(word) if own == letter):
            for down, across in directions:
                yield (row - at * down, column - at * across), (down, across)
    for turn in range(_OPEN_STARTS):
        yield grid.cells[chance.below(len(grid.cells))], directions[turn % len(directions)]


def _best_first(places: Iterable[Place], grid: Grid, chance: Chance) -> list[Place]:
    """The places in order of merit. A direction that no word has yet comes before all else."""
    uses = Counter(place.direction for place in grid.places.values())
    in_zone = Counter(_zone(cell, grid.size) for cell in grid.letters)
    zone_area = (grid.size / _ZONES_A_SIDE) ** 2

    def merit(place: Place) -> tuple[bool, float]:
        crossings = sum(cell in grid.letters for cell in place.path)
        neighbours = sum(in_zone[_zone(cell, grid.size)] for cell in place.path) / len(place.path)
        return not uses[place.direction], (
            _CROSSING * min(crossings, _MOST_CROSSINGS_COUNTED)
            - _CROWDING * neighbours / zone_area
            - _REPETITION * uses[place.direction]
            + chance.fraction()
        )

    return sorted(places, key=merit, reverse=True)


def _zone(cell: Cell, size: int) -> tuple[int, int]:
    return cell[0] * _ZONES_A_SIDE // size, cell[1] * _ZONES_A_SIDE // size
