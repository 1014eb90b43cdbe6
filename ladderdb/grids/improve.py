"""From any fill to a good one. Every step's effort is a count, so that a seed repeats it."""

from collections import Counter
from collections.abc import Callable, Collection, Set
from functools import cache, partial

from ladderdb.core.budget import Progress
from ladderdb.core.chance import Chance
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import COMMON_SCORE
from ladderdb.core.messages import joined
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.backtracking import Backtracker
from ladderdb.grids.cells import EMPTY, Cell, Slot
from ladderdb.grids.draft import PREFERRED, CellTiles, Draft, pattern
from ladderdb.grids.merit import SMALLEST_STEP, Merits
from ladderdb.grids.turns import Method, in_turns
from ladderdb.search.bitsets import Words

# We try for a fill with no word under each of these scores, and give up after so many dead ends.
_FLOORS = {COMMON_SCORE: 6_000, 40: 1_500, 30: 1_500, 20: 1_500, 10: 1_500}
# For each job: how many rings of crossings it clears around a slot, and its most dead ends.
_MENDING = 2, 100
_SEATING = 3, 300
_POLISHING = 1, 15
# This job clears more rings each time, until it succeeds.
_PARTING = (1, 30), (2, 100), (3, 200)
# The merit to which parting two names may lower their neighbours.
_LEAST_FOR_PARTING = 40


class Improver:
    """Holds a fill of some cells in `letters`, and replaces it only with a better one."""

    def __init__(
        self,
        draft: Draft,
        letters: CellTiles,
        cells: Collection[Cell],
        *,
        merits: Merits,
        chance: Chance,
        accepts: Callable[[CellTiles], bool] = lambda letters: True,
    ) -> None:
        self._draft, self._cells = draft, cells
        self._merits, self._chance, self._accepts = merits, chance, accepts
        self._slots = [s for s in draft.touching(cells) if EMPTY not in pattern(s, letters)]
        self._hold(letters)

    def _hold(self, letters: CellTiles) -> None:
        """Take a fill. What follows from it is asked for far more often than it changes."""
        self.letters = letters
        self._word = cache(partial(self._draft.fitting, letters=letters))
        self._merit = cache(self._merit_of)
        self._where_names_cross = cache(self._crossings_of_names)

    def run(self, progress: Progress) -> str | None:
        """Improve the fill, and give why that could not be finished, if it could not."""
        try:
            self._improve(progress)
        except StoppedError as stop:
            return joined(stop.cause, "A fill with higher scores may exist.", stop.hint)
        return None

    def _improve(self, progress: Progress) -> None:
        for floor, effort in _FLOORS.items():
            if self._lowest() >= floor:
                break
            progress(f"Trying for {floor}+", 0)
            wanted = partial(self._at_least, floor)
            self._refill(self._cells, wanted, effort, method=in_turns(self._merits))
        self._each("Mending weak spots", self._mend, self._score, progress)
        self._slots = self._chance.shuffled(self._slots)
        self._each("Seating words", self._seat, lambda slot: -len(slot.cells), progress)
        self._each("Parting names", self._part, self._merit, progress)
        self._each("Raising scores", self._polish, self._merit, progress)

    def _each(
        self,
        stage: str,
        step: Callable[[Slot], None],
        order: Callable[[Slot], float],
        progress: Progress,
    ) -> None:
        for done, slot in enumerate(sorted(self._slots, key=order)):
            progress(stage, done / len(self._slots))
            step(slot)

    def _score(self, slot: Slot) -> int:
        """The score of a slot's word, or of its best if it is not complete."""
        words = self._word(slot)
        lowest_bit = (words & -words).bit_length() - 1
        return self._draft.bits(slot).scores[lowest_bit]

    def _lowest(self) -> int:
        return min(map(self._score, self._slots), default=PREFERRED)

    def _at_least(self, floor: int, slot: Slot) -> Words:
        return self._draft.bits(slot).at_least(floor)

    def _merit_of(self, slot: Slot) -> float:
        return self._merits.of(self._draft.bits(slot), self._word(slot))

    def _worth(self, merit: float, slot: Slot) -> Words:
        """The words of some merit. None is less common than the slot's word, or less preferred."""
        score = self._score(slot)
        floor = PREFERRED if score == PREFERRED else min(score, COMMON_SCORE)
        return self._merits.at_least(self._draft.bits(slot), merit) & self._at_least(floor, slot)

    def _crossings_of_names(self) -> set[Cell]:
        """The cells in which two names cross."""
        entries = self._draft.complete_entries(self.letters)
        names = (slot for slot, word in entries.items() if self._draft.is_name(word))
        counts = Counter(cell for slot in names for cell in slot.cells)
        return {cell for cell, count in counts.items() if count > 1}

    def _guarded(self) -> set[Cell]:
        """The cells to guard so that no more names cross than do now."""
        return self._draft.through.keys() - self._where_names_cross()

    def _part(self, slot: Slot) -> None:
        """Stop a name from crossing another, though its neighbours may lose some merit."""

        def wanted(other: Slot) -> Words:
            return self._worth(min(self._merit(other), _LEAST_FOR_PARTING), other)

        for rings, effort in _PARTING:
            if not self._where_names_cross().isdisjoint(slot.cells):
                self._rework(slot, wanted, rings, effort, self._guarded().union(slot.cells))

    def _mend(self, slot: Slot) -> None:
        """Make a slot's word a common one, at the cost of no other common word."""

        def wanted(other: Slot) -> Words:
            floor = COMMON_SCORE if other == slot else min(self._score(other), COMMON_SCORE)
            return self._at_least(floor, other)

        if self._score(slot) < COMMON_SCORE:
            self._rework(slot, wanted, *_MENDING)

    def _seat(self, slot: Slot) -> None:
        """Put in a preferred word that the grid lacks, though its neighbours may score less."""
        preferred = self._at_least(PREFERRED, slot)
        if not preferred or self._score(slot) == PREFERRED:
            return
        for other in self._slots:
            if len(other.cells) == len(slot.cells):
                preferred &= ~self._word(other)
        floor = min(self._lowest(), COMMON_SCORE)

        def wanted(other: Slot) -> Words:
            if other == slot:
                return preferred
            seated = other in self._slots and self._score(other) == PREFERRED
            return self._word(other) if seated else self._at_least(floor, other)

        self._rework(slot, wanted, *_SEATING)

    def _polish(self, slot: Slot) -> None:
        """Raise a slot's merit without lowering another's, or making two more names cross."""

        def raised(other: Slot) -> Words:
            merit = self._merit(other)
            return self._worth(merit + SMALLEST_STEP if other == slot else merit, other)

        self._rework(slot, raised, *_POLISHING, self._guarded())

    def _rework(
        self,
        slot: Slot,
        wanted: Callable[[Slot], Words],
        rings: int,
        effort: int,
        guarded: Set[Cell] = frozenset(),
    ) -> None:
        if wanted(slot) & self._draft.fitting(slot, self._draft.given):
            self._refill(
                self._draft.around(slot.cells, rings, self._cells), wanted, effort, guarded=guarded
            )

    def _refill(
        self,
        cells: Collection[Cell],
        wanted: Callable[[Slot], Words],
        effort: int,
        *,
        guarded: Set[Cell] = frozenset(),
        method: Method = Backtracker.run,
    ) -> None:
        """Look for a better fill of some cells, in which no names cross where `guarded`."""
        attempt = Attempt(self._draft, self.letters, cells, guarded=guarded)
        if better := attempt.run(
            self._chance, effort, wanted=wanted, accepts=self._accepts, method=method
        ):
            self._hold(better)
