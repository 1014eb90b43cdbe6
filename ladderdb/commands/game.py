"""`game`: all that a player in the browser needs."""

from __future__ import annotations

from typing import Annotated

import ladderdb
from ladderdb.commands.shared.boards import PlainQ, Size
from ladderdb.commands.shared.common_options import USUAL_LENGTH, PuzzleLength, Seed, Steps
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.grid_object import sent_grid
from ladderdb.commands.shared.parameter import Parameter, menu_of
from ladderdb.commands.shared.puzzle_length import at_some_length
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.shortfall import why_too_few
from ladderdb.commands.shared.values import first_date
from ladderdb.commands.shared.view import View
from ladderdb.commands.shared.word_filter import LIBRARYS_AUDIENCE, Filter
from ladderdb.core.errors import InputError, NoPuzzleError, blaming
from ladderdb.core.messages import Message, Option
from ladderdb.puzzles.catalogue import GAMES


@command("game", only="route", changes=LIBRARYS_AUDIENCE)
def game(
    request: Request,
    *,
    game: Annotated[str, Parameter("Which game.", library_name="name", menu=menu_of(*GAMES))],
    date: Annotated[str | None, Parameter("That day's puzzle.")] = None,
    seed: Seed = None,
    length: PuzzleLength = None,
    steps: Steps = 4,
    size: Size = 4,
    start: Annotated[str | None, Parameter("Your own ladder's first word.", label="From")] = None,
    end: Annotated[str | None, Parameter("Its last word.", label="To")] = None,
    board: Annotated[str | None, Parameter("Your own Boggle board, with rows parted by /.")] = None,
    plain_q: PlainQ = False,
    grid: Annotated[
        ladderdb.Grid | None,
        Parameter("A finished crossword, to play as the mini.", given_as=bytes, read=sent_grid),
    ] = None,
    words: Filter,
) -> View:
    """Set a game for a player in the browser: its puzzle, and the words that may be typed."""
    seed = _chosen_seed(seed, date)
    if game == "ladder" and start is None and end is None:
        start, end = _ends(request, length=length, steps=steps, seed=seed, words=words)
        seed = None
    elif length not in (None, USUAL_LENGTH) or steps != 4:
        cause = Message("{} and {} are only for a new ladder.", Option("length"), Option("steps"))
        raise InputError(cause, code="conflict")
    own_board = _own_board(request, board, plain_q=plain_q)
    return View(
        json=request.db.game(
            game,
            seed=seed,
            start=start,
            end=end,
            size=None if size == 4 else size,
            board=own_board,
            grid=grid,
            words=words,
            budget=request.budget,
        ),
        notes=list(own_board.notes) if own_board else [],
    )


def _own_board(request: Request, typed: str | None, *, plain_q: bool) -> ladderdb.Board | None:
    if typed is None:
        return None
    with blaming("board"):
        return ladderdb.Board.parse(typed, plain_q=plain_q, language=request.db.language)


def _chosen_seed(seed: int | None, date: str | None) -> int | None:
    """The seed that was given, or the date as YYYYMMDD."""
    if date is None:
        return seed
    if seed is not None:
        cause = Message("{} sets the seed, so leave out {}.", Option("date"), Option("seed"))
        raise InputError(cause, code="conflict", parameter="seed")
    return int(f"{first_date(date, option='date'):%Y%m%d}")


def _ends(
    request: Request,
    *,
    length: int | None,
    steps: int,
    seed: int | None,
    words: ladderdb.WordFilter,
) -> tuple[str, str]:
    """The ends that `puzzle` sets, so that a day's ladder is the same at the command line."""
    rules = ladderdb.Rules(words=words)
    length, puzzles = at_some_length(
        request,
        length,
        lambda letters: request.db.puzzles(
            length=letters, steps=steps, seed=seed, rules=rules, budget=request.budget
        ),
    )
    if not puzzles:
        raise NoPuzzleError(why_too_few(request, 0, length=length, steps=steps, rules=rules))
    return puzzles[0].start, puzzles[0].end
