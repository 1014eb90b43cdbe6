"""One game of any kind: a fresh one, or that of some ends, a board or a grid."""

from ladderdb.boggle.board import Board
from ladderdb.core.advice import WIDER_FILTER
from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.messages import Message, Option
from ladderdb.grids.grid import Grid
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.declaration import GameKind
from ladderdb.puzzles.document import Game
from ladderdb.puzzles.kinds.boggle import play_boards as boggle
from ladderdb.puzzles.kinds.ladders import play_ladders as ladders
from ladderdb.puzzles.kinds.mini import play_minis as mini

_OWNERS = {"start": "ladder", "end": "ladder", "size": "boggle", "board": "boggle", "grid": "mini"}


def given_words(start: str | None, end: str | None, grid: Grid | str | None) -> list[str]:
    """The words of a game that the user chose, whose spelling the rest should follow."""
    grid = Grid.parse(grid) if isinstance(grid, str) else grid
    entries = [grid.answer(slot) for slot in grid.slots] if grid else []
    return [word for word in (start, end, *entries) if word]


def one_game(
    kind: GameKind,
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
    given = {option: value for option, value in options.items() if value is not None}
    _check_given(kind.name, brief, list(given))
    if start is not None and end is not None:
        return ladders.game_between(brief, start, end)
    if board is not None:
        return boggle.game_on(brief, board)
    if grid is not None:
        return mini.game_of(brief, Grid.parse(grid) if isinstance(grid, str) else grid)
    if game := next(kind.games(brief, 1, **given), None):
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
