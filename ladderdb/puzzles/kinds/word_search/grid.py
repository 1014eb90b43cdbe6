"""A word search's grid, which knows when its letters spell something by accident."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ladderdb.puzzles.spotter import Spotter

# A row and a column, and a step from one cell to the next.
Cell = tuple[int, int]
Direction = tuple[int, int]

_FORWARDS = ((0, 1), (1, 0), (1, 1), (-1, 1))
_BACKWARDS = ((0, -1), (-1, 0), (-1, -1), (1, -1))
# A puzzle with fewer directions has the first two, or the first four.
DIRECTIONS = _FORWARDS + _BACKWARDS


class Place(NamedTuple):
    """The cells of a word, from its first letter to its last."""

    path: list[Cell]
    direction: Direction


class Grid:
    """A square that is being filled. A `watched` word may appear only within a word that is put."""

    def __init__(self, size: int, watched: Sequence[Spotter]) -> None:
        self.size, self._watched = size, watched
        self.cells = [(row, column) for row in range(size) for column in range(size)]
        self.letters: dict[Cell, str] = {}
        self.places: dict[str, Place] = {}
        self._words_at: defaultdict[Cell, set[str]] = defaultdict(set)

    def place_for(self, word: str, start: Cell, direction: Direction) -> Place | None:
        """The place that begins at a cell, if the word fits there and at most crosses others."""
        (row, column), (down, across), steps = start, direction, len(word) - 1
        ends = row, column, row + steps * down, column + steps * across
        if min(ends) < 0 or max(ends) >= self.size:
            return None
        path = [(row + step * down, column + step * across) for step in range(len(word))]
        for cell, letter in zip(path, word, strict=True):
            if cell in self.letters and not self._can_cross(cell, letter, direction):
                return None
        return Place(path, direction)

    def _can_cross(self, cell: Cell, letter: str, direction: Direction) -> bool:
        """Whether a full cell has this letter, and none of its words lies along this line."""
        along = direction, (-direction[0], -direction[1])
        return self.letters[cell] == letter and not any(
            self.places[word].direction in along for word in self._words_at[cell]
        )

    def try_word(self, word: str, place: Place) -> bool:
        """Put a word in its place, unless that would cause an accident. Say whether it is in."""
        empty = [cell for cell in place.path if cell not in self.letters]
        self.letters.update(zip(place.path, word, strict=True))
        for cell in place.path:
            self._words_at[cell].add(word)
        if not any(map(self._has_accident, empty)):
            self.places[word] = place
            return True
        for cell in place.path:
            self._words_at[cell].remove(word)
        for cell in empty:
            del self.letters[cell]
        return False

    def try_letter(self, letter: str, cell: Cell) -> bool:
        """Fill an empty cell, unless the letter would cause an accident. Say whether it is in."""
        self.letters[cell] = letter
        if self._has_accident(cell):
            del self.letters[cell]
        return cell in self.letters

    def _has_accident(self, cell: Cell) -> bool:
        """Whether a watched word lies on a line through the cell, and not within one of ours."""
        for line in _lines_through(self.size)[cell]:
            text = "".join([self.letters.get(one, " ") for one in line])
            for spotter in self._watched:
                for start, end in spotter.spans(text):
                    if self._words_at[line[start]].isdisjoint(self._words_at[line[end - 1]]):
                        return True
        return False

    def rows(self) -> list[str]:
        """The letters of a full grid."""
        sides = range(self.size)
        return ["".join(self.letters[row, column] for column in sides) for row in sides]


@cache
def _lines_through(size: int) -> dict[Cell, list[list[Cell]]]:
    """The row, the column and the two diagonals of each cell."""
    lines, through = defaultdict[object, list[Cell]](list), defaultdict(list)
    for row, column in product(range(size), repeat=2):
        for down, across in _FORWARDS:
            # This number is the same for all the cells of one line in that direction.
            line = lines[down, across, row * across - column * down]
            line.append((row, column))
            through[row, column].append(line)
    return through
