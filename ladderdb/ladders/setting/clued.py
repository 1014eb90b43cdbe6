"""Ladders for a class, whose rungs can be given clues."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ladderdb.core import limits
from ladderdb.core.budget import gathered, in_pieces
from ladderdb.core.draws import Draw
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.setting.picked import steps_from
from ladderdb.ladders.setting.picker import PuzzleGraph, PuzzlePicker, step_range
from ladderdb.ladders.setting.puzzles import Puzzle, possible_ends, puzzle_of
from ladderdb.ladders.setting.related import RelatedPicker, RelatedPuzzles
from ladderdb.store.lexicon import Lexicon

# With fewer, there would be no rung to fill in.
FEWEST_STEPS = 2
_TRIES_FOR_NEW_WORDS = 12


def clued_ladders(
    lexicon: Lexicon,
    *,
    count: int,
    length: int,
    steps: int | tuple[int, int],
    seed: int | None,
    clue_for: Callable[[str], str],
    related: bool,
    topic: str | None,
    rules: Rules,
) -> list[Puzzle]:
    """Up to `count` ladders, shortest first, preferring those whose words all have a good clue."""
    limits.check_range("count", count, 1, limits.LISTING)
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    rules = replace(rules, words=lexicon.for_publishing(rules.words))
    choices = step_range(steps, FEWEST_STEPS)
    draw, wanted = Draw(seed), pars_for(choices, count)

    def with_related_ends() -> Iterator[Puzzle]:
        puzzles = RelatedPuzzles(lexicon, rules, length=length, steps=choices, topic=topic)
        picker = RelatedPicker(puzzles, draw)
        shown: set[str] = set()
        for number, par in enumerate(wanted):
            if (one := picker.pick(number, stale=shown, cost=steps_from(par))) is None:
                return
            shown.update(one.ladder)
            yield puzzle_of(one.ladder, one.relation)

    if related:
        found = with_related_ends()
    else:
        sheet = _SheetPicker(
            lexicon, rules, clue_for, topic=topic, length=length, choices=choices, draw=draw
        )
        found = map(puzzle_of, sheet.ladders(wanted))
    return gathered(found, lambda ladders: sorted(ladders, key=lambda one: one.steps))


def pars_for(choices: range, count: int) -> list[int]:
    """The steps to aim at for each ladder of a sheet.

    >>> pars_for(range(3, 6), 6)
    [3, 3, 4, 4, 5, 5]
    """
    return [choices[len(choices) * at // count] for at in range(count)]


class _SheetPicker:
    """Picks one sheet's ladders. Their ends are from the topic where they can be."""

    def __init__(
        self,
        lexicon: Lexicon,
        rules: Rules,
        clue_for: Callable[[str], str],
        *,
        topic: str | None,
        length: int,
        choices: range,
        draw: Draw,
    ) -> None:
        familiar = possible_ends(lexicon, rules.words, length=length, topic=None)
        graph = PuzzleGraph(lexicon, familiar, rules)
        bits = graph.graph
        joined = [word for word in graph.scores if bits.degrees[bits.numbers[word]] > 1]
        well_clued = [
            word
            for piece in in_pieces(joined, 100, lexicon.budget)
            for word in piece
            if clue_for(word)
        ]

        def pickers(starts: list[str], ends: list[str]) -> list[PuzzlePicker]:
            return [
                PuzzlePicker(graph, choices, draw=draw, starts=starts, ends=ends, inner=inner)
                for inner in (well_clued, joined)
            ]

        if topic is None:
            self._tiers = [pickers(familiar, familiar)]
        else:  # both ends are from the topic if they can be, and then one
            on_topic = possible_ends(lexicon, rules.words, length=length, topic=topic)
            self._tiers = [pickers(on_topic, on_topic), pickers(on_topic, familiar)]
        self._shown: set[str] = set()

    def ladders(self, wanted: list[int]) -> Iterator[Ladder]:
        """A ladder for each par, until there are no more."""
        for number, par in enumerate(wanted):
            if (ladder := self._first_pick(number, par)) is None:
                return
            self._shown.update(ladder)
            yield ladder

    def _first_pick(self, number: int, par: int) -> Ladder | None:
        """A ladder from the first tier that has one. Within a tier, unused ends come first."""
        for tier in self._tiers:
            for fresh_only in (True, False):
                for picker in tier:
                    picked = picker.pick(
                        number,
                        par,
                        fresh_only=fresh_only,
                        tries=_TRIES_FOR_NEW_WORDS if self._shown else 1,
                        cost=lambda one: len(self._shown.intersection(one.ladder)),
                    )
                    if picked:
                        return picked.ladder
        return None
