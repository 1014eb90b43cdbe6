"""`boggle solve`, `boggle shake` and `boggle play`."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Annotated

import typer

import ladderdb
from ladderdb.boggle.board import Board
from ladderdb.boggle.rules import RulesName
from ladderdb.boggle.solver import BoardSolution, BoardWord
from ladderdb.cli.boggle_text import drawn
from ladderdb.cli.command import command
from ladderdb.cli.flags import said
from ladderdb.cli.layout import aligned
from ladderdb.cli.options import (
    DbOption,
    EncodingOption,
    FilterOptions,
    MinWordsOption,
    OutputOptions,
    SeedOption,
    SizeOption,
    TimeoutOption,
)
from ladderdb.cli.searching import Patience, list_for_game, open_database
from ladderdb.core import limits
from ladderdb.core.budget import Budget
from ladderdb.core.errors import InputError
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.boggle import board_view, board_words_view, solved_boards_view, word_table
from ladderdb.views.lists import better_lists
from ladderdb.views.view import Table

boggle = typer.Typer(
    add_completion=False,
    help="Solve, shake and play Boggle.\n\nExample: ladderdb boggle solve pers/latg/sine/ters",
)

BoardArgument = Annotated[
    list[str] | None, typer.Argument(metavar="[BOARD]", help="Rows parted by /, or a flat string.")
]
FileOption = Annotated[
    str | None, typer.Option("--file", metavar="FILE", help="A board, one row a line.")
]
RulesOption = Annotated[
    RulesName, typer.Option("--rules", help="The shortest word, and the points.")
]
PlainQOption = Annotated[bool, typer.Option("--plain-q", help="A lone q is Q, not Qu.")]


@boggle.callback(invoke_without_command=True)
def _help_if_alone(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


def _given_board(
    database: ladderdb.Database,
    typed: list[str] | None,
    *,
    file: str | None,
    plain_q: bool,
    encoding: str | None,
) -> Board | None:
    if typed and file is not None:
        raise InputError("Give a board or --file, not both.")
    language = database.meta.get("language")
    if file is not None:
        return Board.read(file, plain_q=plain_q, encoding=encoding, language=language)
    return Board.parse(" ".join(typed), plain_q=plain_q, language=language) if typed else None


@command(boggle)
def solve(
    *,
    allowed: FilterOptions,
    board: BoardArgument = None,
    file: FileOption = None,
    word: Annotated[
        str | None, typer.Option("--word", help="Check one word and show its path.")
    ] = None,
    rules: RulesOption = "classic",
    plain_q: PlainQOption = False,
    encoding: EncodingOption = None,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """List every word on a board, with its points and path.

    Example: ladderdb boggle solve pers/latg/sine/ters --db modern
    """
    with open_database(db) as database:
        given = _given_board(database, board, file=file, plain_q=plain_q, encoding=encoding)
        if given is None:
            raise InputError("Give a board, such as pers/latg/sine/ters, or --file FILE.")
        if word is None:

            def search(db: ladderdb.Database, budget: Budget) -> BoardSolution:
                return db.boggle(given, rules, words=allowed, budget=budget)

            found = _words_of(lambda: search(database, Patience(timeout)))
            view = board_words_view(found)
            if found.none_exist:
                view = view._replace(notes=better_lists(database, lambda *a: search(*a).words))
            output.show(view, _solution_text(given, found.result))
            return
        result = database.boggle_game(given, rules, words=allowed).enter(word)
    if isinstance(result, BoardWord):
        view = board_words_view(_words_of(lambda: BoardSolution(result.points, (result,))))
        line = f"{result.word}: {counted(result.points, 'point')}"
        output.show(view, [*drawn(given, result.path), line])
    else:
        view = board_words_view(_words_of(lambda: BoardSolution(0, ())))
        notes = [] if output.format == "text" else [result.message]
        output.show(view._replace(notes=notes), [said(result.message)])


def _words_of(search: Callable[[], BoardSolution]) -> Listing[BoardWord]:
    return Listing(search, 0, "word", part=attrgetter("words"))


def _solution_text(board: Board, solution: BoardSolution) -> Iterator[str]:
    yield from drawn(board)
    if solution.words:
        columns = ("word", "points", "path (row,column from 0)")
        yield from aligned(Table(columns, word_table(solution.words).rows))
    yield f"{counted(len(solution.words), 'word')}, {counted(solution.points, 'point')}"


@command(boggle)
def shake(
    *,
    size: SizeOption = 4,
    seed: SeedOption = None,
    count: Annotated[
        int | None, typer.Option("--count", help="A list of this many boards.")
    ] = None,
    min_words: MinWordsOption = 0,
    allowed: FilterOptions,
    timeout: TimeoutOption = limits.SHAKING_SECONDS,
    db: Annotated[
        str | None, typer.Option("--db", metavar="NAME|PATH", help="The list whose words count.")
    ] = None,
    output: OutputOptions,
) -> None:
    """Roll a board, or several with enough words.

    Example: ladderdb boggle shake --size 5 --seed 7
    """
    if count is None and not min_words and not allowed.clean:
        board = ladderdb.shake(size, seed)
        output.show(board_view(board), [*drawn(board), str(board)])
        return
    with open_database(db) as database:
        found: Listing[ladderdb.SolvedBoard] = Listing(
            lambda: database.boards(
                count=1 if count is None else count,
                size=size,
                min_words=min_words,
                seed=seed,
                words=allowed,
                budget=Budget(timeout),
            ),
            0,
            "board",
        )
    text = (
        line
        for one in found.result
        for line in (*drawn(one.board), f"{one.board}: {counted(len(one.words), 'word')}")
    )
    single = count is None and not found.empty
    output.show(board_view(found.result[0].board) if single else solved_boards_view(found), text)


@command(boggle)
def play(
    allowed: FilterOptions,
    board: BoardArgument = None,
    file: FileOption = None,
    rules: RulesOption = "linear",
    size: SizeOption = 4,
    seed: SeedOption = None,
    plain_q: PlainQOption = False,
    encoding: EncodingOption = None,
    db: DbOption = None,
) -> None:
    """Play against the computer.

    Example: ladderdb boggle play --min-score 90
    """
    from ladderdb.cli.boggle_play import Session

    with open_database(list_for_game(db)) as database:
        given = _given_board(database, board, file=file, plain_q=plain_q, encoding=encoding)
        Session(database, rules=rules, allowed=allowed, size=size, seed=seed, plain_q=plain_q).run(
            given
        )
