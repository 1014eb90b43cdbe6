"""From any fill to a good one. Every step's effort is a count, so that a seed repeats it."""

from collections.abc import Callable, Collection
from functools import partial

from ladderdb.core.budget import Progress
from ladderdb.core.chance import Chance
from ladderdb.core.errors import StoppedError
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE
from ladderdb.core.messages import joined
from ladderdb.grids.attempt import Attempt
from ladderdb.grids.cells import EMPTY, Cell, Slot
from ladderdb.grids.draft import PREFERRED, CellTiles, Draft, pattern
from ladderdb.search.bitsets import Words

# We try for a fill with no word under each of these scores, and give up after so many dead ends.
_FLOORS = {EVERYDAY_SCORE: 150, COMMON_SCORE: 16_000, 40: 1_500, 30: 1_500, 20: 1_500, 10: 1_500}
# For each job: how many rings of crossings it clears around a slot, and its most dead ends.
_MENDING = 2, 100
_SEATING = 3, 300
_POLISHING = 1, 15


class Improver:
    """Holds a fill of some cells in `letters`, and replaces it only with a better one."""

    def __init__(
        self,
        draft: Draft,
        letters: CellTiles,
        cells: Collection[Cell],
        *,
        chance: Chance,
        accepts: Callable[[CellTiles], bool] = lambda letters: True,
    ) -> None:
        self.letters, self._draft, self._cells = letters, draft, cells
        self._chance, self._accepts = chance, accepts
        self._slots = [s for s in draft.touching(cells) if EMPTY not in pattern(s, letters)]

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
            self._refill(self._cells, partial(self._at_least, floor), effort)
        longest_first = sorted(self._chance.shuffled(self._slots), key=lambda s: -len(s.cells))
        for stage, step, slots in (
            ("Mending weak spots", self._mend, sorted(self._slots, key=self._score)),
            ("Seating words", self._seat, longest_first),
            ("Raising scores", self._polish, sorted(self._slots, key=self._score)),
        ):
            for done, slot in enumerate(slots):
                progress(stage, done / len(slots))
                step(slot)

    def _word(self, slot: Slot) -> Words:
        return self._draft.fitting(slot, self.letters)

    def _score(self, slot: Slot) -> int:
        """The score of a slot's word, or of its best if it is not complete."""
        words = self._word(slot)
        lowest_bit = (words & -words).bit_length() - 1
        return self._draft.bits(slot).scores[lowest_bit]

    def _lowest(self) -> int:
        return min(map(self._score, self._slots), default=PREFERRED)

    def _at_least(self, floor: int, slot: Slot) -> Words:
        return self._draft.bits(slot).at_least(floor)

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
        """Raise a slot's score without lowering another's."""

        def raised(other: Slot) -> Words:
            score = self._score(other)
            return self._at_least(score + 1 if other == slot else score, other)

        self._rework(slot, raised, *_POLISHING)

    def _rework(self, slot: Slot, wanted: Callable[[Slot], Words], rings: int, effort: int) -> None:
        if wanted(slot) & self._draft.fitting(slot, self._draft.given):
            self._refill(self._draft.around(slot, rings, self._cells), wanted, effort)

    def _refill(
        self, cells: Collection[Cell], wanted: Callable[[Slot], Words], effort: int
    ) -> None:
        attempt = Attempt(self._draft, self.letters, cells)
        better = attempt.run(self._chance, effort, wanted=wanted, accepts=self._accepts)
        self.letters = better or self.letters
