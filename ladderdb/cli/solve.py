"""`solve` and `neighbours`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from ladderdb.cli.ladder_text import LadderText
from ladderdb.cli.options import (
    Commands,
    DbOption,
    FormatOption,
    LimitOption,
    RulesOptions,
    open_database,
)
from ladderdb.cli.output import Limited, Table, emit, fields_of, table_of, wrapped
from ladderdb.cli.terminal import note, paint
from ladderdb.core import limits
from ladderdb.core.errors import InputError, counted
from ladderdb.core.filters import is_obscure
from ladderdb.database import Database
from ladderdb.ladders.rules import Ladder, Rules
from ladderdb.ladders.solve import Solution

commands = Commands()


@commands.add()
def solve(
    start: Annotated[str, typer.Argument(help="The first word.")],
    end: Annotated[str, typer.Argument(help="The last word.")],
    rules: RulesOptions,
    every: Annotated[bool, typer.Option("--all", help="List all the shortest ladders.")] = False,
    limit: LimitOption = limits.LISTING,
    explain: Annotated[
        bool, typer.Option("--explain", help="Compare forward, backward and bidirectional search.")
    ] = False,
    picture: Annotated[
        Path | None,
        typer.Option("--picture", metavar="FILE.svg", help="Draw all the shortest ladders."),
    ] = None,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Find the friendliest shortest ladder between two words.

    Example: ladderdb solve work play --common
    """
    if picture and picture.suffix.lower() not in (".svg", ""):
        raise InputError(f"A picture is SVG, so name it {picture.with_suffix('.svg')}.")
    with open_database(db) as database:
        solution = database.solve(start, end, rules)
        if picture and solution.ladder:
            _draw(database, solution, rules, picture)
        first = [solution.ladder] if solution.ladder else []
        ladders = Limited(database.ladders(start, end, rules) if every else first, limit, "ladder")
        text: Iterable[str] = _text(database, solution, ladders)
        plain: Iterable[str] = map(" ".join, ladders)
        json = fields_of(solution) | ({"ladders": ladders} if every else {})
        rows = ((solution.start, solution.end, solution.steps, " ".join(one)) for one in ladders)
        csv = Table(("start", "end", "steps", "ladder"), rows)
        if explain:
            from ladderdb.cli.explain import cost_table, explained

            costs = database.explain(start, end, rules)
            json["explain"] = {cost.direction: cost for cost in costs}
            text, csv = explained(text, costs), cost_table(costs)
            plain = (" ".join(map(str, row)) for row in csv.rows)
        if solution.reason and format in ("plain", "csv"):
            note(no_ladder(solution))
        emit(format, text=text, plain=plain, json=json, csv=csv, answered=bool(first), cut=ladders)


def no_ladder(solution: Solution) -> str:
    """That there is no ladder, and why."""
    return f"No ladder from {solution.start} to {solution.end}. {solution.reason}"


def _draw(database: Database, solution: Solution, rules: Rules, path: Path) -> None:
    from ladderdb.files.writing import text_output

    with text_output(path, keep=[database.path]) as stream:
        stream.write(database.picture(solution.start, solution.end, rules))
    note(f"Drew {counted(solution.count, 'ladder')} in {path}.")


def _text(database: Database, solution: Solution, ladders: Iterable[Ladder]) -> Iterator[str]:
    if solution.steps is None:
        yield no_ladder(solution)
        return
    writer = LadderText(database)
    yield from map(writer.line, ladders)
    yield f"{counted(solution.steps, 'step')}; {counted(solution.count, 'shortest ladder')}."
    yield from writer.obscure()


@commands.add()
def neighbours(
    word: Annotated[str, typer.Argument(help="The word to step from.")],
    rules: RulesOptions,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """List the words one step from a word.

    Example: ladderdb neighbours work
    """
    with open_database(db) as database:
        found = database.neighbours(word, rules)
        obscure = [w.word for w in found if is_obscure(w.score, database.scored)]

    def text() -> Iterator[str]:
        yield from wrapped(w.word for w in found if w.word not in obscure)
        if obscure:
            yield from (paint(line, "warning") for line in wrapped(["Obscure:", *obscure]))
        yield counted(len(found), "neighbour")

    emit(
        format,
        text=text(),
        plain=(w.word for w in found),
        json=[{"word": w.word, "score": w.score} for w in found],
        csv=table_of(found, "word", "score"),
        answered=bool(found),
    )
