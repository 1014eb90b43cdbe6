"""Choosing a site's games, and fresh puzzles for those that are alike on any day."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date

from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.messages import Message, Option, counted
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.catalogue import GAMES, game_named
from ladderdb.puzzles.document import Game


def chosen_games(names: Iterable[str]) -> list[str]:
    """Some games in their usual order, or an error that lists the games."""
    given = [names] if isinstance(names, str) else names
    chosen = {game_named(name, parameter="games").name for name in given}
    if not chosen:
        hint = f"The games are {', '.join(GAMES)}."
        raise InputError("No game was chosen.", parameter="games", hint=hint)
    return [name for name in GAMES if name in chosen]


def fresh_games(
    name: str, brief: Brief, days: Mapping[date, str], rejected: Collection[tuple[str, ...]]
) -> Iterator[tuple[date, Game]]:
    """Each day with the first game of its own draw that repeats no other puzzle.

    days: the name of each day's draw.
    rejected: the essences of the puzzles that the host has had replaced.
    """
    game = GAMES[name]
    seen = {*rejected, *map(game.essence, brief.earlier)}
    offered = game.games(brief, len(days) + len(seen))
    fresh = (one for one in offered if game.essence(one.puzzle) not in seen)
    for found, day in enumerate(days):
        brief.turn_to(days[day], day)
        try:
            chosen = next(fresh)
        except (StopIteration, NoPuzzleError):  # the setter's own advice is about worksheets
            raise too_few(name, found, len(days)) from None
        yield day, chosen


def too_few(name: str, found: int, wanted: int) -> NoPuzzleError:
    """The error for a game that cannot be given to every day."""
    noun = f"new {GAMES[name].noun}"
    advice = Message(
        "a wider word filter or a larger list, or leave {} out of {}.", name, Option("games")
    )
    if not found:
        return NoPuzzleError(f"These words make no {noun}.", hint=Message("Use {}", advice))
    cause = f"These words make only {counted(found, noun)}, not {wanted:,}."
    return NoPuzzleError(cause, hint=Message("Use fewer {}, {}", Option("days"), advice))
