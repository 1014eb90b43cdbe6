"""`boggle solve`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.boards import BoggleRules, GivenBoard
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, fields_of
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.boggle import drawn
from ladderdb.commands.text.layout import aligned
from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted


@command("boggle solve", timeout=0, time_out_fails="route")
def boggle_solve(
    request: Request,
    *,
    words: Filter,
    given: GivenBoard,
    word: Annotated[
        str | None, Parameter("Check one word and show its path.", only="command line")
    ] = None,
    rules: BoggleRules = "classic",
) -> View:
    """List every word on a board, with its points and path.

    Example: ladderdb boggle solve pers/latg/sine/ters --db modern
    """
    db, board = request.db, given.board
    if board is None:
        raise InputError("Give a board, such as pers/latg/sine/ters, or --file FILE.")
    if word is not None:
        view = _one_word(request, board, db.boggle_game(board, rules, words=words).enter(word))
    else:
        budget = request.budget
        found = _listed(request, lambda: db.boggle(board, rules, words=words, budget=budget))
        view = _view(found, _text(board, found.result))
    view.notes += board.notes
    return view


def _one_word(
    request: Request, board: ladderdb.Board, result: ladderdb.BoardWord | ladderdb.Refusal
) -> View:
    if isinstance(result, ladderdb.BoardWord):
        found = _listed(request, lambda: ladderdb.BoardSolution(result.points, (result,)))
        line = f"{result.word}: {counted(result.points, 'point')}"
        return _view(found, [*drawn(board, result.path), line])
    nothing = _listed(request, lambda: ladderdb.BoardSolution(0, ()))
    view = _view(nothing, [request.spell(result.message)])
    if request.format != "text":
        view.notes.append(result.message)
    return view


def _listed(
    request: Request, search: Callable[[], ladderdb.BoardSolution]
) -> Listing[ladderdb.BoardWord]:
    limit = limits.WEB_LISTING if request.is_route else 0
    return Listing(search, limit, "word", part=attrgetter("words"))


def _view(found: Listing[ladderdb.BoardWord], text: Iterable[str]) -> View:
    return View(
        json=fields_of(found.result) | {"words": found},
        table=Table(("word", "points", "path"), map(_row, found)),
        plain=(one.word for one in found),
        text=text,
        answered=not found.empty,
        listing=found,
    )


def _row(found: ladderdb.BoardWord) -> tuple[str, int, str]:
    return found.word, found.points, " ".join(f"{row},{column}" for row, column in found.path)


def _text(board: ladderdb.Board, solution: ladderdb.BoardSolution) -> Iterator[str]:
    yield from drawn(board)
    if solution.words:
        columns = ("word", "points", "path (row,column from 0)")
        yield from aligned(Table(columns, map(_row, solution.words)))
    yield f"{counted(len(solution.words), 'word')}, {counted(solution.points, 'point')}"
