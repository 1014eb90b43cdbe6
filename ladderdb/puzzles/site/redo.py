"""The published puzzles that a host asks to have replaced."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, quoted
from ladderdb.puzzles.catalogue import GAMES, game_named
from ladderdb.puzzles.site.contents import described


class Redo(NamedTuple):
    """A day to replace, and one of its games or else None for them all."""

    day: date
    game: str | None


def redos_in(given: Iterable[date | str]) -> list[Redo]:
    """What some dates and texts ask for.

    >>> redos_in(["2027-01-05:Mini"])
    [Redo(day=datetime.date(2027, 1, 5), game='mini')]
    """
    return [_redo_in(one) for one in ([given] if isinstance(given, str) else given)]


def _redo_in(given: date | str) -> Redo:
    if isinstance(given, date):
        return Redo(date.fromordinal(given.toordinal()), None)
    text, colon, game = str(given).partition(":")
    try:
        day = date.fromisoformat(text.strip())
    except ValueError as error:
        wanted = "a date and perhaps a game, as in 2027-02-14 or 2027-02-14:mini"
        cause = Message("{} takes {}, not {}.", Option("redo"), wanted, quoted(given))
        raise InputError(cause, parameter="redo") from error
    return Redo(day, game_named(game.strip().lower(), parameter="redo").name if colon else None)


def days_to_redo(redos: Iterable[Redo], had: Mapping[str, set[date]]) -> dict[str, set[date]]:
    """Each game's days to replace. It is an error if the site never `had` one of them."""
    chosen: dict[str, set[date]] = {game: set() for game in GAMES}
    for day, game in redos:
        games = [name for name in GAMES if day in had[name]]
        if not games:
            days = described(set().union(*had.values()))
            hint = f"Its days are {days}." if days else "It has no days yet."
            cause = f"The site has nothing to replace on {day}."
            raise InputError(cause, parameter="redo", hint=hint)
        if game and game not in games:
            cause = f"The site has no {GAMES[game].noun} to replace on {day}."
            raise InputError(cause, parameter="redo", hint=f"That day has {', '.join(games)}.")
        for name in [game] if game else games:
            chosen[name].add(day)
    return chosen


def check_not_pinned(redos: Iterable[Redo], replaced: Mapping[str, set[date]]) -> None:
    """Refuse a redo that replaced nothing, because its ladder was given the ends that it has."""
    for day, game in redos:
        if not any(day in replaced[name] for name in ([game] if game else GAMES)):
            cause = f"The ladder for {day} is to be replaced, but you gave the ends that it has."
            hint = "Give other ends for that day, or none."
            raise InputError(cause, code="conflict", parameter="redo", hint=hint)
