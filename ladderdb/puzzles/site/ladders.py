"""A ladder for each day: related ends while they last, and each week from easy to hard."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from ladderdb.core.messages import counted
from ladderdb.ladders.rules import Rules
from ladderdb.ladders.setting.calendar import DailyPuzzle, daily_puzzles
from ladderdb.ladders.setting.picker import step_range
from ladderdb.ladders.setting.supplies import Supply
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.site.contents import days_between
from ladderdb.puzzles.site.games import too_few

Ends = tuple[str, str]

# Each is used up before the next is begun.
_SUPPLIES = (
    Supply(related=True, length=4, steps=step_range((4, 7))),
    Supply(related=True, length=3, steps=step_range((3, 7))),
    Supply(related=True, length=5, steps=step_range((3, 8))),
    Supply(related=True, length=4, steps=step_range(3)),
    Supply(related=False, length=4, steps=step_range((4, 7))),
    Supply(related=False, length=3, steps=step_range((3, 6))),
    Supply(related=False, length=5, steps=step_range((3, 7))),
)


def daily_ladders(
    brief: Brief, days: Sequence[date], taken: Mapping[date, Ends], rejected: Sequence[Ends]
) -> dict[date, DailyPuzzle]:
    """A puzzle for each of some days, which are in order. None has `taken` or `rejected` ends."""
    if not days:
        return {}
    drawn = partial(_drawn, brief, rejected=rejected)
    found = brief.seed is not None and _as_if_in_one_run(drawn, days, taken)
    found = found or drawn(days, taken)
    if len(found) < len(days):
        raise too_few("ladder", len(found), len(days))
    return found


def another_ladder(
    brief: Brief, day: date, taken: Mapping[date, Ends], rejected: Sequence[Ends]
) -> DailyPuzzle:
    """A puzzle to replace a day's. A whole week is drawn, so that it is as hard as its weekday."""
    week = days_between(day - timedelta(day.weekday()), day)
    found = _drawn(brief, week, taken, rejected=rejected)
    if not found:
        raise too_few("ladder", 0, 1)
    return replace(found[max(found)], date=day)


def _as_if_in_one_run(
    drawn: Callable[[Sequence[date], Mapping[date, Ends]], dict[date, DailyPuzzle]],
    days: Sequence[date],
    taken: Mapping[date, Ends],
) -> dict[date, DailyPuzzle] | None:
    """The days' puzzles, if the seed also gives those that their first week has already.

    A week is sorted as a whole, so the rest of one can be known only by drawing it all again.
    """
    begun = {day for day in taken if 0 < (days[0] - day).days <= days[0].weekday()}
    if not begun:
        return None
    others = {day: ends for day, ends in taken.items() if day not in begun}
    found = drawn(sorted([*begun, *days]), others)
    again = {day: (one.start, one.end) for day, one in found.items() if day in begun}
    if again != {day: taken[day] for day in begun}:
        return None
    return {day: one for day, one in found.items() if day not in begun}


def _drawn(
    brief: Brief, days: Sequence[date], taken: Mapping[date, Ends], *, rejected: Sequence[Ends]
) -> dict[date, DailyPuzzle]:
    # The days up to the last of these go last, since their ends are the ones to rest.
    in_order = sorted(taken, key=lambda day: (day <= days[-1], day))
    found = daily_puzzles(
        brief.lexicon.for_ladders(brief.asked),
        days,
        supplies=_SUPPLIES,
        draw=brief.draw,
        earlier=[*rejected, *(taken[day] for day in in_order)],
        rules=Rules(words=brief.asked),
    )
    return {one.date: one for one in found}


def supply_notes(puzzles: dict[date, DailyPuzzle]) -> list[str]:
    """Notes on the days that could not have related ends of the usual length."""
    unrelated = [day for day, one in puzzles.items() if not one.relation]
    other_lengths = [
        day
        for day, one in puzzles.items()
        if one.relation and len(one.start) != _SUPPLIES[0].length
    ]
    notes = []
    if other_lengths:
        notes.append(
            "The related pairs of four letters ran out, so three or five letters are used for "
            f"{counted(len(other_lengths), 'ladder')}, from {other_lengths[0]}."
        )
    if unrelated:
        notes.append(
            "The related pairs ran out, so unrelated ends are used for "
            f"{counted(len(unrelated), 'ladder')}, from {unrelated[0]}."
        )
    return notes
