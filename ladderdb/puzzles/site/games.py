"""Choosing a site's games, and fresh puzzles for those that are alike on any day."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.messages import Message, Option, counted
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.catalogue import GAMES, game_named
from ladderdb.puzzles.document import Document, Game


def chosen_games(names: Iterable[str]) -> list[str]:
    """Some games in their usual order, or an error that lists the games."""
    given = [names] if isinstance(names, str) else names
    chosen = {game_named(name, parameter="games").name for name in given}
    if not chosen:
        hint = f"The games are {', '.join(GAMES)}."
        raise InputError("No game was chosen.", parameter="games", hint=hint)
    return [name for name in GAMES if name in chosen]


def fresh_games(name: str, brief: Brief, count: int, earlier: Sequence[Document]) -> Iterator[Game]:
    """Exactly `count` games, none of which repeats an earlier puzzle."""
    game = GAMES[name]
    seen = {game.essence(puzzle) for puzzle in earlier}
    offered = game.games(brief, count + len(earlier))
    fresh = (one for one in offered if game.essence(one.puzzle) not in seen)
    found = 0
    with suppress(NoPuzzleError):  # its advice is about worksheets
        for one in islice(fresh, count):
            found += 1
            yield one
    if found < count:
        raise too_few(name, found, count)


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
