"""What a pattern costs: what an editor would dislike in it, and how hard it looks to fill."""

import math
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from ladderdb.grids.cells import BLOCK, EMPTY, Slot
from ladderdb.grids.laying_out.pattern import Pattern, runs
from ladderdb.grids.laying_out.size import SHORTEST_ENTRY, Size
from ladderdb.search.bitsets import WordBits

# Costs are counted in blocks. Each is a multiple of _GRAIN, so that sums are exact everywhere.
_GRAIN = 1 / 256
_SHORTEST_ENTRY = 0.75
_SQUARE_OF_BLOCKS = 2.0
_STRIP_OF_FOUR_BLOCKS = 1.0
_LETTER_THAT_RIVALS_THE_THEME = 2.0
_ENTRY_OVER_LIMIT = 2.0
# A themeless puzzle has only its long entries to offer, so it should have few short ones.
_THEMELESS_ENTRY = 1.0
_FAILED_SLOT = 3.0
# With its length added, which leads the search to shorten such a slot.
_SLOT_WITH_NO_WORD = 10.0

# Fill of fewer letters than this is never mistaken for theme, however short the theme is.
_SHORTEST_RIVAL = 8
# Two words agree at a crossing about one time in 16, and each of the two bears half of that.
_LOG_ODDS_OF_AN_EMPTY_CELL = math.log(16) / 2
# One tight slot stops a fill however loose the rest are, so tightness also counts squared.
_SQUARED_SHARE = 0.15


class Standard(NamedTuple):
    """The lowest score of a word that may be used, and how much the ease of a fill counts."""

    floor: int
    caution: float


class Verdict(NamedTuple):
    """A pattern's cost, and whether it is within the limit on entries with a word for each."""

    cost: float
    usable: bool


class _LineCost(NamedTuple):
    cost: float
    entries: int
    dead_entries: int


class LineCosts:
    """Prices the rows and columns of grids with one theme. Each is worked out only once."""

    def __init__(
        self, bits: Mapping[int, WordBits], standard: Standard, theme_lengths: Collection[int]
    ) -> None:
        self._bits, self._standard = bits, standard
        self._rival_length = max(min(theme_lengths, default=math.inf), _SHORTEST_RIVAL)
        self._entry_cost = 0.0 if theme_lengths else _THEMELESS_ENTRY
        self.of_row = lru_cache(100_000)(self._row)
        self.of_column = lru_cache(100_000)(self._line)
        self._words_for = cache(self._count_words)

    def _row(self, row: str) -> _LineCost:
        """A row also bears its blocks, and any fill so long that it would pass for theme."""
        lengths = (stop - start for start, stop in runs(row) if row[start] == EMPTY)
        rivalry = sum(max(length + 1 - self._rival_length, 0) for length in lengths)
        cost, entries, dead_entries = self._line(row)
        cost += row.count(BLOCK) + _LETTER_THAT_RIVALS_THE_THEME * rivalry
        return _LineCost(cost, entries, dead_entries)

    def _line(self, line: str) -> _LineCost:
        slots = [line[start:stop] for start, stop in runs(line)]
        to_fill = [slot for slot in slots if EMPTY in slot]
        strips = sum(line.startswith(BLOCK * 4, at) for at in range(len(line)))
        cost = sum(map(self._slot, to_fill)) + _STRIP_OF_FOUR_BLOCKS * strips
        return _LineCost(cost, len(slots), sum(not self._words_for(slot) for slot in to_fill))

    def _slot(self, slot: str) -> float:
        """Summed over a grid, tightness is minus the logarithm of its expected number of fills."""
        if not (words := self._words_for(slot)):
            return _SLOT_WITH_NO_WORD + len(slot)
        tightness = _LOG_ODDS_OF_AN_EMPTY_CELL * slot.count(EMPTY) - math.log(words)
        cost = self._standard.caution * (tightness + _SQUARED_SHARE * max(tightness, 0) ** 2)
        if len(slot) == SHORTEST_ENTRY:
            cost += _SHORTEST_ENTRY
        return round((cost + self._entry_cost) / _GRAIN) * _GRAIN

    def _count_words(self, slot: str) -> int:
        bits = self._bits[len(slot)]
        return (bits.fitting(slot) & bits.at_least(self._standard.floor)).bit_count()


class Judge:
    """Prices the patterns of one placing of the theme, and remembers where their fills failed."""

    def __init__(self, costs: LineCosts, size: Size) -> None:
        self._costs, self._height, self._most_entries = costs, size.height, size.most_entries
        # For each failure, the number of a line in `Pattern.lines` and a stretch of that line.
        self._failures: list[tuple[int, tuple[int, int]]] = []

    def blame(self, slot: Slot) -> None:
        """Make every pattern that has this slot dearer."""
        (row, column), length = slot.cells[0], len(slot.cells)
        if slot.direction == "across":
            self._failures.append((row, (column, column + length)))
        else:
            self._failures.append((self._height + column, (row, row + length)))

    def verdict(self, pattern: Pattern) -> Verdict:
        """The pattern's cost, and whether a fill is worth trying."""
        rows, columns = pattern.lines[: self._height], pattern.lines[self._height :]
        lines = [*map(self._costs.of_row, rows), *map(self._costs.of_column, columns)]
        costs, entries, dead_entries = zip(*lines, strict=True)
        excess = max(sum(entries) - self._most_entries, 0)
        squares = sum(map(_squares_of_blocks, pairwise(rows)))
        failures = sum(run in runs(pattern.lines[line]) for line, run in self._failures)
        faults = _ENTRY_OVER_LIMIT * excess + _SQUARE_OF_BLOCKS * squares + _FAILED_SLOT * failures
        return Verdict(sum(costs) + faults, usable=not excess and not any(dead_entries))


@lru_cache(50_000)
def _squares_of_blocks(rows: tuple[str, str]) -> int:
    """How many squares of four blocks two neighbouring rows make."""
    both = [upper == lower == BLOCK for upper, lower in zip(*rows, strict=True)]
    return sum(left and right for left, right in pairwise(both))
