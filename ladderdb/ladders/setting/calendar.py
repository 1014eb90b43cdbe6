"""A dated puzzle a day, with each week running from easy to hard."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, zip_longest

from ladderdb.core import limits, spelling
from ladderdb.core.budget import Budget, gathered
from ladderdb.core.draws import Draw
from ladderdb.core.errors import InputError
from ladderdb.core.ladder_graph import LadderGraph
from ladderdb.ladders.rules import CLASSIC, Ladder, Rules
from ladderdb.ladders.setting.picked import Cost, PickedPuzzle
from ladderdb.ladders.setting.picker import step_range
from ladderdb.ladders.setting.supplies import WEEK, Given, Stock, Supply
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon

_POINTS_A_LEVEL = 20

Rate = Callable[[LadderGraph], float]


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
    if (most := (datetime.date.max - first).days - WEEK) < 1:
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
    supplies: Sequence[Supply],
    draw: Draw,
    earlier: Given,
    rules: Rules,
) -> Iterator[DailyPuzzle]:
    """Puzzles for some days in order, until the supplies run out. None has an earlier one's ends.

    Each day's pick depends on those before it, so a ban would set off a chain of changes. The days
    are therefore planned as if nothing were banned, and those that a ban touches get stand-ins.
    The last week is drawn up to its Sunday, so that more days would begin with these.
    """
    rules = replace(rules, words=lexicon.for_publishing(rules.words))
    without_bans = replace(rules, words=replace(rules.words, avoid=()))

    @cache
    def scores_of_length(length: int) -> dict[str, int]:
        return bulk.column_of_length(lexicon, "score", length, without_bans.words)

    @cache
    def rate(shortest: LadderGraph) -> float:
        scores = {word: scores_of_length(len(word)).get(word, 0) for word in shortest.onward}
        return difficulty(shortest, scores if lexicon.scored else {})

    def stock(rules: Rules) -> Stock:
        return Stock(lexicon, supplies, draw=draw, earlier=earlier, rules=rules)

    planned = stock(without_bans)
    stand_ins = _StandIns(lexicon, stock(rules), rules, rate) if rules.words.avoid else None
    rest_of_week = (days[-1] + datetime.timedelta(n) for n in range(1, WEEK - days[-1].weekday()))
    seen = {end for ends in earlier for end in ends}
    for _, dates in groupby([*days, *rest_of_week], key=lambda day: day.isocalendar()[:2]):
        week = list(dates)
        picked = _easy_to_hard(map(planned.pick, week), rate)
        if stand_ins:
            picked = _easy_to_hard(stand_ins.week(week, picked), rate)
        for day, one in zip(week, picked, strict=False):
            if day <= days[-1]:
                repeats, level = not seen.isdisjoint(one.ends), rate(one.shortest)
                steps = one.shortest.steps
                yield DailyPuzzle(day, *one.ends, steps, one.ladder, level, repeats, one.relation)
            seen.update(one.ends)
        if len(picked) < len(week):
            return


def _easy_to_hard(picked: Iterable[PickedPuzzle | None], rate: Rate) -> list[PickedPuzzle]:
    return sorted(filter(None, picked), key=lambda one: rate(one.shortest))


class _StandIns:
    """Replaces the planned puzzles that a ban touches, from a stock that heeds the bans."""

    def __init__(self, lexicon: Lexicon, stock: Stock, rules: Rules, rate: Rate) -> None:
        self._stock, self._rate = stock, rate
        self._allowed = cache(lambda length: set(bulk.of_length(lexicon, length, rules.words)))
        self._picked: set[frozenset[str]] = set()
        self._taken_early: set[str] = set()  # ends that stand-ins took before the plan came to them

    def week(
        self, days: Sequence[datetime.date], planned: Sequence[PickedPuzzle]
    ) -> list[PickedPuzzle | None]:
        """The days' puzzles: the planned ones, as far as they may be used."""
        kept = [self._keep(one) for one in planned]
        return [
            one or self._pick(day, in_place_of=plan)
            for day, plan, one in zip_longest(days, planned, kept)
        ]

    def _keep(self, planned: PickedPuzzle) -> PickedPuzzle | None:
        """A planned puzzle, unless it has a banned word or a stand-in has taken its ends."""
        # Related pairs share their ends in any case.
        is_stale = not planned.relation and not self._taken_early.isdisjoint(planned.ends)
        self._taken_early.difference_update(planned.ends)
        is_banned = any(word not in self._allowed(len(word)) for word in planned.ladder)
        if is_stale or is_banned or frozenset(planned.ends) in self._picked:
            return None
        self._stock.mark_used(planned)
        return planned

    def _pick(self, day: datetime.date, in_place_of: PickedPuzzle | None) -> PickedPuzzle | None:
        if in_place_of:
            par, cost = in_place_of.shortest.steps, self._gap_to(in_place_of)
            picked = self._stock.stand_in(day, par, cost)
        else:
            picked = self._stock.pick(day)
        if picked:
            self._picked.add(frozenset(picked.ends))
            self._taken_early.update(picked.ends)
        return picked

    def _gap_to(self, planned: PickedPuzzle) -> Cost:
        """A stand-in of about the same difficulty leaves the rest of its week in place."""
        return lambda other: abs(self._rate(other.shortest) - self._rate(planned.shortest))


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
