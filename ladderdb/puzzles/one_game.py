"""One game of any kind: a fresh one, or that of some ends, a board or a grid."""

from collections.abc import Callable, Iterator

from ladderdb.boggle.board import Board
from ladderdb.core.advice import WIDER_FILTER
from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.filters import audience_of
from ladderdb.core.messages import Message, Option
from ladderdb.grids.grid import Grid
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Game
from ladderdb.puzzles.kinds.boggle import play_boards as boggle
from ladderdb.puzzles.kinds.builder import play_wheels as builder
from ladderdb.puzzles.kinds.ladders import play_ladders as ladders
from ladderdb.puzzles.kinds.mini import play_minis as mini

_OWNERS = {"start": "ladder", "end": "ladder", "size": "boggle", "board": "boggle", "grid": "mini"}
_SETTERS: dict[str, Callable[[Brief, int], Iterator[Game]]] = {
    "boggle": boggle.games,
    "builder": builder.games,
    "mini": mini.games,
}


def one_game(
    name: str,
    brief: Brief,
    *,
    start: str | None,
    end: str | None,
    size: int | None,
    board: Board | str | None,
    grid: Grid | str | None,
) -> Game:
    """The game that was given, or else the first that the brief's seed sets."""
    options = {"start": start, "end": end, "size": size, "board": board, "grid": grid}
    _check_given(name, brief, [option for option, value in options.items() if value is not None])
    if start is not None and end is not None:
        return ladders.game_between(brief, start, end)
    if board is not None:
        return boggle.game_on(brief, board)
    if grid is not None:
        grid = Grid.parse(grid) if isinstance(grid, str) else grid
        audience = audience_of(brief.allowed)
        return mini.game_of(grid, book=brief.lexicon.is_english(), audience=audience)
    games = _SETTERS[name](brief, 1) if size is None else boggle.games(brief, 1, size=size)
    if game := next(games, None):
        return game
    raise NoPuzzleError("The list has no such puzzle.", hint=Message("Try {}.", WIDER_FILTER))


def _check_given(name: str, brief: Brief, given: list[str]) -> None:
    """Refuse an option that would be ignored."""
    for option in given:
        if _OWNERS[option] != name:
            cause = Message("The game {} has no use for {}.", name, Option(option))
            raise InputError(cause, parameter=option)
    if name == "ladder" and given != ["start", "end"]:
        raise InputError("A ladder needs both a start and an end.")
    whole = [option for option in given if option in ("start", "board", "grid")]
    if whole and (brief.seed is not None or "size" in given):
        ignored = "size" if "size" in given else "seed"
        cause = Message("{} gives the puzzle, so leave out {}.", Option(whole[0]), Option(ignored))
        raise InputError(cause, code="conflict", parameter=ignored)
