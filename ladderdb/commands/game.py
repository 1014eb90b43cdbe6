"""`game`: all that a player in the browser needs."""

from __future__ import annotations

from typing import Annotated

import ladderdb
from ladderdb.commands.shared.boards import PlainQ, Size
from ladderdb.commands.shared.common_options import USUAL_LENGTH, PuzzleLength, Seed, Steps
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.grid_object import sent_grid
from ladderdb.commands.shared.ladder_puzzles import one_puzzle
from ladderdb.commands.shared.parameter import Parameter, menu_of
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import chosen_seed
from ladderdb.commands.shared.view import View
from ladderdb.commands.shared.word_filter import LIBRARYS_AUDIENCE, Filter
from ladderdb.core.draws import seed_of
from ladderdb.core.errors import InputError, blaming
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
    seed = seed_of(chosen_seed(seed, day=date))
    if game == "ladder" and start is None and end is None:
        rules = ladderdb.Rules(words=words)
        puzzle = one_puzzle(request, length=length, steps=steps, seed=seed, rules=rules)
        start, end, seed = puzzle.start, puzzle.end, None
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
