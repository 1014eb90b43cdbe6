"""Where a calendar's puzzles come from: any fair pairs of ends, or the related ones."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ladderdb.core.draws import Draw
from ladderdb.ladders.rules import Rules
from ladderdb.ladders.setting.picked import Cost, PickedPuzzle
from ladderdb.ladders.setting.picker import PuzzleGraph, PuzzlePicker
from ladderdb.ladders.setting.puzzles import possible_ends
from ladderdb.ladders.setting.related import RelatedPicker, RelatedPuzzles
from ladderdb.store.lexicon import Lexicon

WEEK = 7
_TRIES_FOR_A_STAND_IN = 8

# The ends of the puzzles that have been given, in order.
Given = Sequence[Sequence[str]]


class Supply(NamedTuple):
    """A sort of puzzle that days may be given."""

    related: bool
    length: int
    steps: range
    topic: str | None = None


class AnyEnds:
    """Puzzles between any words. No word is an end twice while fresh ones remain."""

    def __init__(self, supply: Supply, lexicon: Lexicon, rules: Rules, draw: Draw, given: Given):
        self._steps = supply.steps
        ends = possible_ends(lexicon, rules.words, length=supply.length, topic=supply.topic)
        graph = PuzzleGraph(lexicon, ends, rules)
        for pair in given:
            graph.mark_used(*pair)
        self._picker = PuzzlePicker(
            graph, supply.steps, draw=draw, starts=ends, ends=ends, inner=graph.scores
        )
        self.mark_used = graph.mark_used

    def pick(self, day: datetime.date) -> PickedPuzzle | None:
        """The day's puzzle. Its par rises through the week."""
        return self._picker.pick(day, self._steps[len(self._steps) * day.weekday() // WEEK])

    def stand_in(self, day: datetime.date, par: int, cost: Cost) -> PickedPuzzle | None:
        """A puzzle of little `cost`, from spare words if it can be."""
        return self._picker.pick(day, par, spare=True, tries=_TRIES_FOR_A_STAND_IN, cost=cost)


class RelatedEnds:
    """Puzzles whose ends belong together. `given` must grow as puzzles are given."""

    def __init__(self, supply: Supply, lexicon: Lexicon, rules: Rules, draw: Draw, given: Given):
        self._given = given
        found = RelatedPuzzles(
            lexicon, rules, length=supply.length, steps=supply.steps, topic=supply.topic
        )
        self._picker = RelatedPicker(found, draw)
        self.mark_used = self._picker.mark_used
        for pair in given:
            self.mark_used(*pair)

    def pick(self, day: datetime.date) -> PickedPuzzle | None:
        """The day's puzzle, of any par: the few long ones would all be gone by the spring."""
        # A year needs most of the pairs, which share their ends. So an end rests only for its
        # own week and the next: any longer, and one pair fewer would change many more days.
        resting = self._ends_of_last(WEEK + day.weekday())
        return self._picker.pick(day, stale=resting)

    def stand_in(self, day: datetime.date, par: int, cost: Cost) -> PickedPuzzle | None:
        """The puzzle of least `cost`, from the spare ones if it can be."""
        return self._picker.pick(day, stale=self._ends_of_last(2 * WEEK), spare=True, cost=cost)

    def _ends_of_last(self, days: int) -> set[str]:
        return {end for ends in self._given[-days:] for end in ends}


class Stock:
    """Gives each day a puzzle by that day's draw, and uses up one supply before the next."""

    def __init__(
        self,
        lexicon: Lexicon,
        supplies: Iterable[Supply],
        *,
        draw: Draw,
        earlier: Given,
        rules: Rules,
    ) -> None:
        self._given = list(earlier)
        self._later = (
            (RelatedEnds if supply.related else AnyEnds)(supply, lexicon, rules, draw, self._given)
            for supply in supplies
        )
        self._source = next(self._later, None)

    def pick(self, day: datetime.date) -> PickedPuzzle | None:
        """The day's puzzle, or None if every supply has run out."""
        return self._first(lambda source: source.pick(day))

    def stand_in(self, day: datetime.date, par: int, cost: Cost) -> PickedPuzzle | None:
        """A puzzle of little `cost` in place of the day's, or None if every supply has run out."""
        return self._first(lambda source: source.stand_in(day, par, cost))

    def mark_used(self, puzzle: PickedPuzzle) -> None:
        """Count a puzzle from elsewhere as having been given."""
        self._given.append(puzzle.ends)
        if self._source:
            self._source.mark_used(*puzzle.ends)

    def _first(
        self, pick: Callable[[AnyEnds | RelatedEnds], PickedPuzzle | None]
    ) -> PickedPuzzle | None:
        while self._source:
            if picked := pick(self._source):
                self._given.append(picked.ends)
                return picked
            self._source = next(self._later, None)
        return None
