"""Words that cross in one piece, and the places where one more could join them."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from ladderdb.grids.cells import BLOCK

# A cell is one number, row * _STRIDE + column, so that a step either way is one addition.
_STRIDE = 100_000
ACROSS, DOWN = 1, _STRIDE
_MIDDLE = _STRIDE // 2 * (ACROSS + DOWN)


class Place(NamedTuple):
    """A word's first cell, its step from letter to letter, and how many words it crosses there."""

    word: str
    start: int
    step: int
    crossings: int = 0


def first_place(word: str) -> Place:
    """The place of the word that starts a layout."""
    return Place(word, _MIDDLE, ACROSS)


class Layout:
    """A grid that grows in any direction. Every run of two or more letters is one of its words."""

    def __init__(self, first: Place) -> None:
        self.places: list[Place] = []
        self._letters: dict[int, str] = {}
        # For each letter, the cells where it is not yet crossed, and the step of a word that would.
        self._uncrossed: dict[str, dict[int, int]] = {}
        self._top, self._left = self._bottom, self._right = divmod(first.start, _STRIDE)
        self.add(first)

    def add(self, place: Place) -> None:
        """Write a word in."""
        self.places.append(place)
        self._top, self._bottom, self._left, self._right = self._edges_with(place)
        for at, letter in enumerate(place.word):
            cell = place.start + at * place.step
            if cell in self._letters:
                del self._uncrossed[letter][cell]
            else:
                self._letters[cell] = letter
                self._uncrossed.setdefault(letter, {})[cell] = _turned(place.step)

    def places_for(self, word: str) -> Iterator[Place]:
        """Each place where a word would cross another and touch nothing else."""
        for at, letter in enumerate(word):
            for cell, step in self._uncrossed.get(letter, {}).items():
                start = cell - at * step
                if crossings := self._crossings(word, start, step):
                    yield Place(word, start, step, crossings)

    def joins(self, place: Place) -> Place | None:
        """A place from another layout, with its crossings here, if its word may go there."""
        crossings = self._crossings(place.word, place.start, place.step)
        return place._replace(crossings=crossings) if crossings else None

    def size_with(self, place: Place) -> tuple[int, int]:
        """The height and the width that the grid would have with a word in this place."""
        top, bottom, left, right = self._edges_with(place)
        return bottom - top + 1, right - left + 1

    def size(self) -> tuple[int, int]:
        """The grid's height and width."""
        return self._bottom - self._top + 1, self._right - self._left + 1

    def rows(self) -> list[str]:
        """The grid's letters, with a block wherever there is none."""
        columns = range(self._left, self._right + 1)
        return [
            "".join(self._letters.get(row * _STRIDE + column, BLOCK) for column in columns)
            for row in range(self._top, self._bottom + 1)
        ]

    def diagonals(self) -> str:
        """The runs of letters that touch corner to corner, with spaces between them."""
        letters, runs = self._letters, []
        for step in (DOWN + ACROSS, DOWN - ACROSS):
            for first in letters:
                if first - step not in letters and first + step in letters:
                    cells = takewhile(letters.__contains__, count(first, step))
                    runs.append("".join(letters[cell] for cell in cells))
        return " ".join(runs)

    def _crossings(self, word: str, start: int, step: int) -> int:
        """How many words a word would cross in a place, or 0 if it may not go there."""
        letters, aside = self._letters, _turned(step)
        if start - step in letters or start + len(word) * step in letters:
            return 0
        crossings, cell = 0, start
        for letter in word:
            if cell in letters:
                # Two letters in a line are a word already, as breath is inside breathe.
                if letters[cell] != letter or cell + step in letters:
                    return 0
                crossings += 1
            elif cell + aside in letters or cell - aside in letters:
                return 0
            cell += step
        return crossings

    def _edges_with(self, place: Place) -> tuple[int, int, int, int]:
        top, left = divmod(place.start, _STRIDE)
        bottom, right = divmod(place.start + (len(place.word) - 1) * place.step, _STRIDE)
        return (
            min(top, self._top),
            max(bottom, self._bottom),
            min(left, self._left),
            max(right, self._right),
        )


def _turned(step: int) -> int:
    return DOWN if step == ACROSS else ACROSS
