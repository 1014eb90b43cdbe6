"""`boggle solve`, `boggle shake` and `boggle play`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

import typer

from ladderdb.boggle.board import Board
from ladderdb.boggle.rules import RulesName
from ladderdb.boggle.solver import BoardSolution, BoardWord
from ladderdb.cli.boggle_text import drawn
from ladderdb.cli.options import (
    Commands,
    DbOption,
    EncodingOption,
    FilterOptions,
    FormatOption,
    SeedOption,
    open_database,
)
from ladderdb.cli.output import Format, Table, aligned, emit, fields_of
from ladderdb.cli.terminal import note
from ladderdb.core.errors import InputError, counted

boggle = Commands(
    help="Solve, shake and play Boggle.\n\nExample: ladderdb boggle solve pers/latg/sine/ters"
)
commands = Commands()
commands.add_typer(boggle, name="boggle")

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
SizeOption = Annotated[int, typer.Option("--size", min=4, max=5, help="The dice: 4 or 5 a side.")]


@boggle.callback(invoke_without_command=True)
def _help_if_alone(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


def _given_board(
    typed: list[str] | None, file: str | None, plain_q: bool, encoding: str | None
) -> Board | None:
    if typed and file is not None:
        raise InputError("Give a board or --file, not both.")
    if file is not None:
        return Board.read(file, plain_q=plain_q, encoding=encoding)
    return Board.parse(" ".join(typed), plain_q=plain_q) if typed else None


@boggle.add()
def solve(
    words: FilterOptions,
    board: BoardArgument = None,
    file: FileOption = None,
    word: Annotated[
        str | None, typer.Option("--word", help="Check one word and show its path.")
    ] = None,
    rules: RulesOption = "classic",
    plain_q: PlainQOption = False,
    encoding: EncodingOption = None,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """List every word on a board, with its points and path.

    Example: ladderdb boggle solve pers/latg/sine/ters --db modern
    """
    given = _given_board(board, file, plain_q, encoding)
    if given is None:
        raise InputError("Give a board, such as pers/latg/sine/ters, or --file FILE.")
    with open_database(db) as database:
        if word is None:
            solution = database.boggle(given, rules, words=words)
            _emit(format, solution, _solution_text(given, solution))
            return
        result = database.boggle_game(given, rules, words=words).enter(word)
    if isinstance(result, BoardWord):
        line = f"{result.word}: {counted(result.points, 'point')}"
        _emit(format, BoardSolution(result.points, (result,)), [*drawn(given, result.path), line])
    else:
        if format != "text":
            note(result.message)
        _emit(format, BoardSolution(0, ()), [result.message])


def _word_table(words: Sequence[BoardWord]) -> Table:
    rows = (
        (w.word, w.points, " ".join(f"{row},{column}" for row, column in w.path)) for w in words
    )
    return Table(("word", "points", "path"), rows)


def _solution_text(board: Board, solution: BoardSolution) -> Iterator[str]:
    yield from drawn(board)
    if solution.words:
        yield from aligned(
            Table(("word", "points", "path (row,column from 0)"), _word_table(solution.words).rows)
        )
    yield f"{counted(len(solution.words), 'word')}, {counted(solution.points, 'point')}"


def _emit(format: Format, solution: BoardSolution, text: Iterable[str]) -> None:
    emit(
        format,
        text=text,
        plain=(found.word for found in solution.words),
        json=fields_of(solution) | {"words": list(solution.words)},
        csv=_word_table(solution.words),
        answered=bool(solution.words),
    )


@boggle.add()
def shake(
    size: SizeOption = 4,
    seed: SeedOption = None,
    db: Annotated[str | None, typer.Option("--db", hidden=True)] = None,
    format: FormatOption = "text",
) -> None:
    """Roll a board.

    Example: ladderdb boggle shake --size 5 --seed 7
    """
    from ladderdb.boggle.dice import shake

    board = shake(size, seed)
    cells = ((r, c, tile) for r, row in enumerate(board.rows) for c, tile in enumerate(row))
    emit(
        format,
        text=[*drawn(board), str(board)],
        plain=[str(board)],
        json={"board": str(board), "rows": board.rows},
        csv=Table(("row", "column", "tile"), cells),
    )


@boggle.add()
def play(
    words: FilterOptions,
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

    Example: ladderdb boggle play --db modern --common
    """
    from ladderdb.cli.boggle_play import Session

    given = _given_board(board, file, plain_q, encoding)
    with open_database(db) as database:
        Session(database, rules, words, size, seed, plain_q).run(given)
