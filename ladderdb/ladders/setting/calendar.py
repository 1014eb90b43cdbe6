"""A dated puzzle a day, with each week running from easy to hard."""

import datetime
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ladderdb.core import limits, spelling
from ladderdb.core.budget import gathered
from ladderdb.core.chance import Chance
from ladderdb.core.errors import InputError
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.setting.picker import PickedPuzzle, PuzzleGraph, PuzzlePicker, step_range
from ladderdb.ladders.setting.pools import nearly_clean_words, possible_ends
from ladderdb.ladders.setting.related import related_puzzles, take_freshest
from ladderdb.store.lexicon import Lexicon

_WEEK = 7
_POINTS_A_LEVEL = 20
# A day's replacement avoids the ends of every day in its own stretch of 53 weeks.
_STRETCH = 53 * _WEEK
_REPLACEMENTS_TRIED = 60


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


# Gives a puzzle for a day of the week, from 0 for Monday, or None when there are no more.
PickFor = Callable[[int], PickedPuzzle | None]
Rate = Callable[[LadderGraph], float]


def calendar(
    lexicon: Lexicon,
    first: datetime.date,
    days: int,
    *,
    length: int,
    steps: int | tuple[int, int],
    seed: int | None,
    exclude: Iterable[Sequence[str] | DailyPuzzle],
    related: bool,
    topic: str | None,
    rules: Rules,
) -> list[DailyPuzzle]:
    """Up to `days` puzzles: fewer only if no pair of ends is left."""
    first = datetime.date.fromordinal(first.toordinal())
    if (most := (datetime.date.max - first).days - _WEEK) < 1:
        raise InputError(f"{first} is too late to start a calendar.", parameter="first")
    limits.check_range("days", days, 1, most)
    limits.check_range("length", length, 1, limits.WORD_LETTERS)
    rules = replace(rules, words=lexicon.for_publishing(rules.words))
    set_days = _related_days if related else _unrelated_days
    found = set_days(
        lexicon,
        first,
        rules,
        length=length,
        choices=step_range(steps),
        seed=seed,
        earlier=[_ends_of(lexicon, puzzle) for puzzle in exclude],
        topic=topic,
    )
    return gathered(islice(found, days))


def _ends_of(lexicon: Lexicon, earlier: Sequence[str] | DailyPuzzle) -> tuple[str, ...]:
    pair = (earlier.start, earlier.end) if isinstance(earlier, DailyPuzzle) else earlier
    if not (isinstance(pair, tuple | list) and len(pair) == 2):
        cause = "Each puzzle to exclude must be a DailyPuzzle or a (start, end) pair."
        raise InputError(cause, code="wrong_type", parameter="exclude")
    return tuple(lexicon.speller.word(str(end)) for end in pair)


def _unrelated_days(
    lexicon: Lexicon,
    first: datetime.date,
    rules: Rules,
    *,
    length: int,
    choices: range,
    seed: int | None,
    earlier: list[tuple[str, ...]],
    topic: str | None,
) -> Iterator[DailyPuzzle]:
    """Days from any two words, with par rising through the week."""
    pool = nearly_clean_words(lexicon, rules.words)
    ends = possible_ends(lexicon, pool, length=length, topic=topic)
    graph = PuzzleGraph(lexicon, ends, replace(rules, words=pool), seed)
    for pair in earlier:
        graph.mark_used(*pair)
    picker = PuzzlePicker(graph, choices, starts=ends, ends=ends, inner=graph.scores)

    def rate(shortest: LadderGraph) -> float:
        return difficulty(shortest, graph.scores if lexicon.scored else {})

    def pick_for(weekday: int) -> PickedPuzzle | None:
        return picker.pick(choices[len(choices) * weekday // _WEEK])

    suitable = lexicon.scores(graph.scores, rules.words)

    def replacements() -> PuzzlePicker:
        fit = [word for word in ends if word in suitable]
        return PuzzlePicker(graph.copy(seed), choices, starts=fit, ends=fit, inner=suitable)

    return _Mender(set(suitable), replacements, rate).mended(_weeks(pick_for, rate, first))


def _related_days(
    lexicon: Lexicon,
    first: datetime.date,
    rules: Rules,
    *,
    length: int,
    choices: range,
    seed: int | None,
    earlier: list[tuple[str, ...]],
    topic: str | None,
) -> Iterator[DailyPuzzle]:
    """Days from the written pairs. Each day of the week has a seventh of them, by difficulty."""

    def rate(shortest: LadderGraph) -> float:
        scores = lexicon.scores(shortest.onward, rules.words) if lexicon.scored else {}
        return difficulty(shortest, scores)

    chance, excluded = Chance(seed), set(map(frozenset, earlier))
    found = related_puzzles(
        lexicon, rules, length=length, steps=choices, topic=topic, chance=chance
    )
    puzzles = [one for one in found if {one.ladder[0], one.ladder[-1]} not in excluded]
    puzzles.sort(key=lambda one: rate(one.shortest))
    bands = [
        chance.shuffled(puzzles[len(puzzles) * day // _WEEK : len(puzzles) * (day + 1) // _WEEK])
        for day in range(_WEEK)
    ]
    used = {end for pair in earlier for end in pair}

    def pick_for(weekday: int) -> PickedPuzzle | None:
        left = [day for day in range(_WEEK) if bands[day]]
        if not left:
            return None
        one = take_freshest(bands[min(left, key=lambda day: abs(day - weekday))], used)
        ends = {one.ladder[0], one.ladder[-1]}
        picked = PickedPuzzle(one.ladder, one.shortest, bool(ends & used), one.relation)
        used.update(ends)
        return picked

    yield from _weeks(pick_for, rate, first)


def _weeks(pick_for: PickFor, rate: Rate, day: datetime.date) -> Iterator[DailyPuzzle]:
    """Each week's puzzles are picked together, so a longer calendar begins with a shorter one."""
    while (datetime.date.max - day).days >= _WEEK:
        week = list(filter(None, map(pick_for, range(day.weekday(), _WEEK))))
        if not week:
            return
        for picked in sorted(week, key=lambda one: rate(one.shortest)):
            yield _on(day, picked, rate)
            day += datetime.timedelta(1)


def _on(day: datetime.date, picked: PickedPuzzle, rate: Rate) -> DailyPuzzle:
    ladder, level = picked.ladder, rate(picked.shortest)
    return DailyPuzzle(
        day, ladder[0], ladder[-1], len(ladder) - 1, ladder, level, picked.repeats, picked.relation
    )


class _Mender:
    """Replaces each day that has an unsuitable word, and keeps every other day as it is."""

    def __init__(
        self, suitable: set[str], new_picker: Callable[[], PuzzlePicker], rate: Rate
    ) -> None:
        self._suitable, self._new_picker, self._rate = suitable, new_picker, rate
        self._pairs_added: set[frozenset[str]] = set()
        self._yesterday: DailyPuzzle | None = None

    def mended(self, days: Iterator[DailyPuzzle]) -> Iterator[DailyPuzzle]:
        """The days. Only an unsuitable one makes us draw the rest of its stretch in advance."""
        while True:
            stretch, last = islice(days, _STRETCH), self._yesterday
            for day in stretch:
                if self._is_fit(day):
                    yield self._passed(day)
                else:
                    yield from self._with_replacements([day, *stretch])
            if self._yesterday is last:
                return

    def _is_fit(self, day: DailyPuzzle) -> bool:
        is_repeat = {day.start, day.end} in self._pairs_added
        return self._suitable.issuperset(day.ladder) and not is_repeat

    def _passed(self, day: DailyPuzzle) -> DailyPuzzle:
        """The day, with the next date. If a day cannot be replaced, the later ones move up."""
        if self._yesterday:
            day = replace(day, date=self._yesterday.date + datetime.timedelta(1))
        self._yesterday = day
        return day

    def _with_replacements(self, days: list[DailyPuzzle]) -> Iterator[DailyPuzzle]:
        picker = self._new_picker()
        for day, tomorrow in zip(days, [*days[1:], None], strict=True):
            if self._is_fit(day):
                yield self._passed(day)
            elif other := self._replacement(picker, day, tomorrow):
                self._pairs_added.add(frozenset((other.start, other.end)))
                yield self._passed(other)

    def _replacement(
        self, picker: PuzzlePicker, day: DailyPuzzle, tomorrow: DailyPuzzle | None
    ) -> DailyPuzzle | None:
        """A puzzle whose difficulty lies between those of the days on either side in its week."""
        easiest, hardest = 0.0, math.inf
        if self._yesterday and day.date.weekday() > 0:
            easiest = self._yesterday.difficulty
        if tomorrow and tomorrow.date.weekday() > 0:
            hardest = tomorrow.difficulty

        def misfit(other: PickedPuzzle) -> tuple[float, float]:
            level = self._rate(other.shortest)
            return max(0, easiest - level, level - hardest), abs(level - day.difficulty)

        picked = picker.pick(day.steps, tries=_REPLACEMENTS_TRIED, cost=misfit)
        return _on(day.date, picked, self._rate) if picked else None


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
