"""The table of a site's games, and fresh puzzles for those that are alike on any day."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import islice
from typing import NamedTuple

from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.messages import Message, Option, counted, quoted
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document, Game


class DailyGame(NamedTuple):
    """A game that a site can have.

    essence: the parts of a puzzle that make another one a repeat of it, in any order.
    shares_words: whether many days have the same words that may be typed.
    """

    folder: str
    module: str
    noun: str
    essence: Callable[[Document], Iterable[str]]
    shares_words: bool = False


def ends_of(ladder: Document) -> tuple[str, str]:
    """A ladder's start and end."""
    return ladder["start"], ladder["end"]


GAMES = {
    "ladder": DailyGame("ladders", "play_ladders", "ladder", ends_of, shares_words=True),
    "boggle": DailyGame("boggle", "play_boards", "Boggle board", lambda board: board["rows"]),
    "builder": DailyGame("builder", "play_wheels", "word builder", lambda wheel: wheel["letters"]),
    "mini": DailyGame(
        "mini",
        "play_minis",
        "mini crossword",
        lambda mini: [entry["word"] for entry in mini["entries"]],
    ),
}


def chosen_games(names: Iterable[str]) -> list[str]:
    """Some games in the table's order, or an error that lists the games."""
    chosen = [names] if isinstance(names, str) else list(names)
    hint = f"The games are {', '.join(GAMES)}."
    if not chosen:
        raise InputError("No game was chosen.", parameter="games", hint=hint)
    for name in chosen:
        if not isinstance(name, str) or name not in GAMES:
            cause = f"There is no game called {quoted(name)}."
            raise InputError(cause, parameter="games", hint=hint)
    return [name for name in GAMES if name in chosen]


def fresh_games(name: str, brief: Brief, count: int, earlier: Sequence[Document]) -> Iterator[Game]:
    """Exactly `count` games, none of which repeats an earlier puzzle."""
    game = GAMES[name]
    seen = [sorted(game.essence(puzzle)) for puzzle in earlier]
    setter = import_module(f"ladderdb.puzzles.kinds.{game.folder}.{game.module}").games
    offered = setter(brief, count + len(earlier))
    fresh = (one for one in offered if sorted(game.essence(one.puzzle)) not in seen)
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
