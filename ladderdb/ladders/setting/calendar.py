"""A dated puzzle a day, with each week running from easy to hard."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from ladderdb.core import limits, spelling
from ladderdb.core.budget import Budget, gathered
from ladderdb.core.draws import Draw
from ladderdb.core.errors import InputError
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.ladders.rules import CLASSIC, Ladder, Rules
from ladderdb.ladders.setting.picked import PickedPuzzle
from ladderdb.ladders.setting.picker import PuzzleGraph, PuzzlePicker, step_range
from ladderdb.ladders.setting.puzzles import possible_ends
from ladderdb.ladders.setting.related import RelatedPicker, related_puzzles
from ladderdb.store.lexicon import Lexicon

_WEEK = 7
_POINTS_A_LEVEL = 20


@dataclass(frozen=True)
class DailyPuzzle:
    """A day's puzzle. `repeats` says whether one of its ends has been an end before."""

    date: datetime.date
    start: str
    end: str
    steps: int
    ladder: Ladder
    difficulty: float
    repeats: bool
    relation: str | None = None


class Supply(NamedTuple):
    """A sort of puzzle that days may be given."""

    related: bool
    length: int
    steps: range
    topic: str | None = None

    def par_on(self, day: datetime.date) -> int:
        """The steps to aim at, which rise through the week."""
        return self.steps[len(self.steps) * day.weekday() // _WEEK]


def calendar(
    lexicon: Lexicon,
    first: datetime.date,
    days: int,
    *,
    length: int = 4,
    steps: int | tuple[int, int] = (4, 7),
    seed: int | None = None,
    exclude: Iterable[Sequence[str] | DailyPuzzle] = (),
    related: bool = False,
    topic: str | None = None,
    rules: Rules = CLASSIC,
    budget: Budget | None = None,
) -> list[DailyPuzzle]:
    """A puzzle a day, easy on Monday and hard on Sunday. `exclude` has earlier ones.

    There are fewer than `days` only if no pair of ends is left.

    >>> [day.steps for day in db.calendar(datetime.date(2027, 1, 4), 3, steps=5, seed=1)]
    [5, 5, 5]
    """
    lexicon = lexicon.within(budget).for_ladders(rules.words)
    first = datetime.date.fromordinal(first.toordinal())
    if (most := (datetime.date.max - first).days - _WEEK) < 1:
        raise InputError(f"{first} is too late to start a calendar.", parameter="first")
    limits.check_range("days", days, 1, most)
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    found = daily_puzzles(
        lexicon,
        [first + datetime.timedelta(n) for n in range(days)],
        supplies=[Supply(related, length, step_range(steps), topic)],
        draw=Draw(seed),
        earlier=[_ends_of(lexicon, puzzle) for puzzle in exclude],
        rules=rules,
    )
    return gathered(found)


def _ends_of(lexicon: Lexicon, earlier: Sequence[str] | DailyPuzzle) -> tuple[str, ...]:
    pair = (earlier.start, earlier.end) if isinstance(earlier, DailyPuzzle) else earlier
    if not (isinstance(pair, tuple | list) and len(pair) == 2):
        cause = "Each puzzle to exclude must be a DailyPuzzle or a (start, end) pair."
        raise InputError(cause, code="wrong_type", parameter="exclude")
    return tuple(lexicon.speller.word(str(end)) for end in pair)


def daily_puzzles(
    lexicon: Lexicon,
    days: Sequence[datetime.date],
    *,
    supplies: Iterable[Supply],
    draw: Draw,
    earlier: Sequence[Sequence[str]],
    rules: Rules,
) -> Iterator[DailyPuzzle]:
    """Puzzles for some days in order, until the supplies run out. None has an earlier one's ends.

    The last week is drawn up to its Sunday, so that more days would begin with these.
    """
    picker = _DayPicker(lexicon, supplies, draw=draw, earlier=earlier, rules=rules)
    rest_of_week = (days[-1] + datetime.timedelta(n) for n in range(1, _WEEK - days[-1].weekday()))
    seen = {end for ends in earlier for end in ends}
    for _, dates in groupby([*days, *rest_of_week], key=lambda day: day.isocalendar()[:2]):
        week = list(dates)
        picked = [(picker.rate(one), one) for one in map(picker.pick, week) if one]
        picked.sort(key=lambda rated: rated[0])
        for day, (level, one) in zip(week, picked, strict=False):
            if day <= days[-1]:
                repeats, steps = not seen.isdisjoint(one.ends), one.shortest.steps
                yield DailyPuzzle(day, *one.ends, steps, one.ladder, level, repeats, one.relation)
            seen.update(one.ends)
        if len(picked) < len(week):
            return


class _DayPicker:
    """Picks each day's puzzle by that day's draw, and uses up one supply before the next."""

    def __init__(
        self,
        lexicon: Lexicon,
        supplies: Iterable[Supply],
        *,
        draw: Draw,
        earlier: Sequence[Sequence[str]],
        rules: Rules,
    ) -> None:
        self._lexicon, self._draw, self._used = lexicon, draw, list(earlier)
        self._rules = replace(rules, words=lexicon.for_publishing(rules.words))
        self._scores: dict[str, int] = {}
        self._later = (self._related(one) if one.related else self._any(one) for one in supplies)
        self._pick = next(self._later, None)

    def pick(self, day: datetime.date) -> PickedPuzzle | None:
        """The day's puzzle, or None if every supply has run out."""
        while self._pick:
            if picked := self._pick(day):
                self._used.append(picked.ends)
                return picked
            self._pick = next(self._later, None)
        return None

    def rate(self, puzzle: PickedPuzzle) -> float:
        """The difficulty of a puzzle that was picked."""
        return difficulty(puzzle.shortest, self._scores if self._lexicon.scored else {})

    def _any(self, supply: Supply) -> Callable[[datetime.date], PickedPuzzle | None]:
        lexicon, rules = self._lexicon, self._rules
        ends = possible_ends(lexicon, rules.words, length=supply.length, topic=supply.topic)
        graph = PuzzleGraph(lexicon, ends, rules)
        for pair in self._used:
            graph.mark_used(*pair)
        self._scores |= graph.scores
        picker = PuzzlePicker(
            graph, supply.steps, draw=self._draw, starts=ends, ends=ends, inner=graph.scores
        )
        return lambda day: picker.pick(day, supply.par_on(day))

    def _related(self, supply: Supply) -> Callable[[datetime.date], PickedPuzzle | None]:
        found = related_puzzles(
            self._lexicon,
            self._rules,
            length=supply.length,
            steps=supply.steps,
            topic=supply.topic,
            draw=self._draw,
        )
        used = set(map(frozenset, self._used))
        puzzles = [one for one in found if frozenset(one.ends) not in used]
        words = {word for one in puzzles for word in one.shortest.onward}
        self._scores |= self._lexicon.scores(words, self._rules.words)
        picker = RelatedPicker(puzzles, self._draw)

        def pick(day: datetime.date) -> PickedPuzzle | None:
            # A year needs most of the pairs, which share their ends. So an end rests only for its
            # own week and the next: any longer, and one pair fewer would change many more days.
            resting = {end for ends in self._used[-_WEEK - day.weekday() :] for end in ends}
            return picker.pick(day, supply.par_on(day), stale=resting)

        return pick


def difficulty(ladders: LadderGraph, scores: Mapping[str, int]) -> float:
    """The steps, the detour, how few the ways are, and how rare a word is needed."""
    start, end = ladders.start, ladders.end
    differing = len(spelling.changed_positions(start, end)) + abs(len(start) - len(end))
    # For each word: the score of the rarest word on the most familiar way from there to the end.
    rarest = {end: 100}
    for word in (word for layer in ladders.layers[-2::-1] for word in layer):
        own = 100 if word == start or not scores else scores.get(word, 0)
        rarest[word] = min(own, max(rarest[following] for following in ladders.onward[word]))
    detour, rarity = max(0, ladders.steps - differing), (100 - rarest[start]) / _POINTS_A_LEVEL
    return round(ladders.steps + detour + 2 / ladders.count() + rarity, 1)
