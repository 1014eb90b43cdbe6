"""Trying patterns until one fills. Each try is bounded by work, so that a seed repeats it.

The search works in rounds, and later rounds allow weaker words. Each draws some placings of the
theme (`placing.py`) and finds a cheap pattern for each (`costs.py`, `annealing.py`). It gives the
cheapest a short fill. When that fails, it makes the slot at fault dearer, mends the pattern and
again takes the cheapest. A pattern that fills then loses the blocks it can spare (`opening.py`).
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, repeat

from ladderdb.core.budget import Progress
from ladderdb.core.chance import Chance
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import COMMON_SCORE
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.cells import EMPTY, Slot
from ladderdb.grids.draft import Draft
from ladderdb.grids.grid import Grid
from ladderdb.grids.laying_out.annealing import cooling
from ladderdb.grids.laying_out.costs import Judge, LineCosts, Standard
from ladderdb.grids.laying_out.opening import Layout, opened
from ladderdb.grids.laying_out.pattern import Pattern
from ladderdb.grids.laying_out.placing import placed
from ladderdb.grids.laying_out.size import Size
from ladderdb.grids.laying_out.theme import Entry, mirrored
from ladderdb.grids.merit import Merits
from ladderdb.search.bitsets import WordBits, Words
from ladderdb.store.lexicon import Lexicon

# Each round asks for less than the one before, and the last is repeated.
_STANDARDS = (
    Standard(floor=COMMON_SCORE, caution=0.25),
    Standard(floor=COMMON_SCORE, caution=0.4),
    Standard(floor=COMMON_SCORE, caution=0.7),
    Standard(floor=30, caution=0.5),
    Standard(floor=0, caution=0.5),
    Standard(floor=0, caution=1),
)
_PLACINGS = 14
# A round has a try for each placing, and more in a larger grid, which has more places to fail.
_CELLS_A_TRY = 9
# Most placings of a long theme are illegal, and cost almost nothing to draw.
_DRAWS = 400
# The heat and the moves for each cell, to make a first pattern and to mend one that failed.
# Mending with more heat also upsets the parts that were sound.
_MAKING = 2.0, 10
_MENDING = 0.8, 1
_DEAD_ENDS_A_CELL = 2
# What each failure adds to a placing's cost, so that the others get a turn.
_WEARINESS = 1.0
# The search gives up after this many rounds in a row with no new pattern to try.
_BARREN_ROUNDS = 12
# Once a pattern is filled, a try at a better one costs little, so its looks count for most.
_OPENING = Standard(floor=COMMON_SCORE, caution=0.1)
# Much depends on the placings that a round draws, so a layout with many blocks gets some rivals.
_USUAL_SHARE_OF_BLOCKS, _FURTHER_ROUNDS = 0.18, 2


@dataclass
class _Placing:
    """One way to place the theme, and its best pattern so far."""

    pattern: Pattern
    judge: Judge
    failures: int = 0

    def cost(self) -> float:
        return self.judge.verdict(self.pattern).cost + _WEARINESS * self.failures


class LayoutSearch:
    """Finds different layouts of a theme. `nearest` is the failure that had most entries."""

    def __init__(
        self,
        lexicon: Lexicon,
        theme: Sequence[Entry],
        size: Size,
        *,
        bits: Mapping[int, WordBits],
        merits: Merits,
        chance: Chance,
    ) -> None:
        self._lexicon, self._theme, self._size = lexicon, theme, size
        self._bits, self._merits, self._chance = bits, merits, chance
        self._cells, self._lengths = size.cells, [entry.length for entry in theme]
        self._tried: set[tuple[str, ...]] = set()
        self.nearest: Layout | None = None
        self._most_letters = 0

    def next_layout(self, progress: Progress) -> Layout | None:
        """A new pattern and its letters, or None if it has run out of patterns to try."""
        if not (first := self._first_to_fill(progress)):
            return None
        best, standard = first
        judge = Judge(LineCosts(self._bits, _OPENING, self._lengths), self._size)

        def cost(layout: Layout) -> float:
            return judge.verdict(layout.pattern).cost

        # The improver, which comes next, tells of a time-out.
        with suppress(StoppedError):
            progress("Taking out blocks", 0)
            best = self._opened(best, judge)
            for done in range(_FURTHER_ROUNDS):
                if len(best.pattern.blocks()) <= _USUAL_SHARE_OF_BLOCKS * self._cells:
                    break
                progress("Trying for fewer blocks", done / _FURTHER_ROUNDS)
                if other := self._round(standard, keep_order=True):
                    best = min(best, self._opened(other, judge), key=cost)
        self._tried.add(best.pattern.rows)
        return best

    def _opened(self, layout: Layout, judge: Judge) -> Layout:
        return opened(
            layout,
            judge,
            draft_of=self._draft_of,
            passable=self._merits.passable,
            taken=self._tried,
            chance=self._chance,
        )

    def _first_to_fill(self, progress: Progress) -> tuple[Layout, Standard] | None:
        """Any new layout, and the standard of the round that found it."""
        barren_rounds = 0
        for number, standard in enumerate(chain(_STANDARDS, repeat(_STANDARDS[-1]))):
            progress("Placing blocks", number / (number + len(_STANDARDS)))
            tried_before = len(self._tried)
            if found := self._round(standard, keep_order=number < len(_STANDARDS)):
                return found, standard
            barren_rounds = barren_rounds + 1 if len(self._tried) == tried_before else 0
            if barren_rounds == _BARREN_ROUNDS:
                break
        return None

    def _round(self, standard: Standard, keep_order: bool) -> Layout | None:
        self._lexicon.budget.check()
        costs = LineCosts(self._bits, standard, self._lengths)
        return self._try_cheapest(list(self._placings(costs, keep_order)), standard.floor)

    def _placings(self, costs: LineCosts, keep_order: bool) -> Iterator[_Placing]:
        """Some ways to place the theme, each with a pattern that is worth a try."""
        drawn = filter(None, (self._drawn(keep_order) for _ in range(_DRAWS)))
        for _, bare in zip(range(_PLACINGS), drawn, strict=False):
            judge = Judge(costs, self._size)
            if pattern := self._annealed(bare, judge, *_MAKING):
                yield _Placing(pattern, judge)

    def _drawn(self, keep_order: bool) -> Pattern | None:
        entries = mirrored(self._theme if keep_order else self._chance.shuffled(self._theme))
        return placed([entry.tiles for entry in entries], self._size, self._chance)

    def _annealed(self, start: Pattern, judge: Judge, heat: float, moves: int) -> Pattern | None:
        """The cheapest usable pattern that some moves reach and that has not been tried."""
        best, lowest = None, math.inf
        for pattern, verdict in cooling(
            start, judge, heat=heat, moves=moves * self._cells, chance=self._chance
        ):
            self._lexicon.budget.check()
            if verdict.usable and verdict.cost < lowest and pattern.rows not in self._tried:
                best, lowest = pattern, verdict.cost
        return best

    def _try_cheapest(self, placings: list[_Placing], floor: int) -> Layout | None:
        """A layout, if some tries find one. After each failure the pattern is mended."""
        for _ in range(_PLACINGS + self._cells // _CELLS_A_TRY):
            if not placings:
                break
            placing = min(placings, key=_Placing.cost)
            if placing.pattern.rows not in self._tried and (found := self._try(placing, floor)):
                return found
            if mended := self._annealed(placing.pattern, placing.judge, *_MENDING):
                placing.pattern, placing.failures = mended, placing.failures + 1
            else:
                placings.remove(placing)
        return None

    def _draft_of(self, pattern: Pattern) -> Draft:
        draft = Draft(self._lexicon, Grid(pattern.rows), allow_inflections=False)
        draft.use(self._bits)
        return draft

    def _try(self, placing: _Placing, floor: int) -> Layout | None:
        """The pattern and its letters, if a short search fills it. If not, a slot is blamed."""
        self._tried.add(placing.pattern.rows)
        draft = self._draft_of(placing.pattern)

        # Junk and crossing names are hard to get rid of later, if the pattern forces them.
        is_choosy = floor >= COMMON_SCORE

        def wanted(slot: Slot) -> Words:
            bits = draft.bits(slot)
            return self._merits.passable(bits) if is_choosy else bits.at_least(floor)

        cells = set(draft.grid.cells(EMPTY))
        guarded = set(draft.through) if is_choosy else set()
        attempt = Attempt(draft, draft.given, cells, guarded=guarded)
        try:
            letters = attempt.run(self._chance, _DEAD_ENDS_A_CELL * self._cells, wanted=wanted)
        finally:
            if len(partial := attempt.partial()) > self._most_letters:
                self.nearest = Layout(placing.pattern, draft, partial)
                self._most_letters = len(partial)
        if letters is not None:
            return Layout(placing.pattern, draft, letters)
        _, dead_slot, _ = attempt.why_no_fill()
        if at_fault := dead_slot or attempt.hardest():
            placing.judge.blame(at_fault)
        return None
