"""What a run is to make: the options that were given, and the site's own where none was."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.filters import WordFilter
from ladderdb.core.messages import Message, Option
from ladderdb.formats.calendars import CalendarDay
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.site.contents import Contents, days_between
from ladderdb.puzzles.site.day_files import Published, days_with_files, published_in
from ladderdb.puzzles.site.redo import Redo, days_to_redo

_USUAL_DAYS = 30
# Ladders are set a week at a time, so the last day needs a week or two after it.
_LATEST_DAY = date(9998, 12, 31)


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Each game's days in a run.

    had: the days that the site lists or has files for.
    published: the puzzles in those files.
    wanted: the days that this run covers.
    redone: those of them whose puzzles are to be replaced.
    """

    had: dict[str, set[date]]
    published: Published
    wanted: dict[str, set[date]]
    redone: dict[str, set[date]]

    def to_set(self, game: str) -> list[date]:
        """The days that need a new puzzle of a game, in order."""
        return sorted(self.wanted[game].difference(self.published[game]) | self.redone[game])


def plan_of(
    folder: Path,
    site: Contents,
    *,
    first: date | None,
    days: int | None,
    games: Sequence[str] | None,
    calendar: Sequence[CalendarDay],
    redos: Sequence[Redo],
) -> Plan:
    """The plan for a site as it stands. It takes back any days that have files and are unlisted."""
    had = {game: days_with_files(folder, game).union(site.days.get(game, ())) for game in GAMES}
    redone = days_to_redo(redos, had)
    published = published_in(folder, redone=redone)
    old = replace(site, days=had)
    # A first run that was killed had not reached its last day.
    known = old.dates if site.dates else []
    dates = _wanted_dates(first, days, published=known, calendar=[one.day for one in calendar])
    wanted = _wanted_days(old, dates, games, listed=site.dates)
    wanted = {game: wanted[game] | redone[game] for game in GAMES}
    return Plan(had=had, published=published, wanted=wanted, redone=redone)


def _wanted_dates(
    first: date | None, days: int | None, *, published: Sequence[date], calendar: Sequence[date]
) -> list[date]:
    """The days of a run. What is not given comes from the site's days and a calendar's."""
    known = sorted({*published, *calendar})
    if known and first is None and days is None:
        return known
    if first is None:
        first = known[0] if known else date.today()
    first = date.fromordinal(first.toordinal())
    if days is None:
        days = (known[-1] - first).days + 1 if known and first <= known[-1] else _USUAL_DAYS
    limits.check_range("days", days, 1, limits.SITE_DAYS)
    if (_LATEST_DAY - first).days < days:
        raise InputError(f"{first} is too late to start a site.", parameter="first")
    return days_between(first, first + timedelta(days - 1))


def _wanted_days(
    site: Contents, dates: Sequence[date], games: Sequence[str] | None, *, listed: Collection[date]
) -> dict[str, set[date]]:
    """The days that each game is to have. `listed` has the days that site.json knew of.

    Unless games are chosen, a published day keeps its own, and a new one gets the last day's.
    """
    published = site.dates
    latest = site.games_on(published[-1]) if published else list(GAMES)
    if published and published[-1] not in listed:
        # Days are written in order, so only the last can have been cut short by a killed run.
        latest += site.games_on(published[-2]) if published[1:] else GAMES

    def games_on(day: date) -> Sequence[str]:
        is_latest = published and day == published[-1]
        return games or (latest if is_latest else site.games_on(day) or latest)

    return {game: {day for day in dates if game in games_on(day)} for game in GAMES}


def wanted_words(site: Contents, given: WordFilter, bans: Collection[str]) -> WordFilter:
    """The site's filter with all its bans, changed in each other part that was given."""
    changes = {name: value for name, value in asdict(given).items() if value is not None}
    changes["avoid"] = bans
    # The two make one choice, but `clean=True` alone never loosens the site's audience.
    if given.audience or given.clean is False or (given.clean and site.words.audience == "any"):
        changes |= {"clean": given.clean, "audience": given.audience}
    return replace(site.words, **changes)


def wanted_title(site: Contents, given: str | None) -> str:
    """The title on one line."""
    if given is None:
        return site.title
    if not given.split():
        raise InputError(Message("{} is empty.", Option("title")), parameter="title")
    return " ".join(given.split()).encode(errors="replace").decode()
