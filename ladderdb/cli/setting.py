"""For puzzle setters: `puzzle`, `hardest` and `export`."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from ladderdb.cli.ladder_text import LadderText
from ladderdb.cli.options import (
    Commands,
    DbOption,
    FilterOptions,
    FormatOption,
    LimitOption,
    MoveOptions,
    SeedOption,
    open_database,
)
from ladderdb.cli.output import Limited, Table, emit, fields_of, table_of
from ladderdb.cli.terminal import note
from ladderdb.core import limits
from ladderdb.core.errors import InputError, counted
from ladderdb.files.writing import text_output
from ladderdb.ladders.export import GraphFormat
from ladderdb.ladders.rules import Rules

commands = Commands()

LengthOption = Annotated[int, typer.Option("--length", help="The number of letters.")]
StepsOption = Annotated[int, typer.Option("--steps", help="The puzzle's par.")]
DailyOption = Annotated[bool, typer.Option("--daily", help="Today's puzzle: the seed is YYYYMMDD.")]

_SUFFIXES: dict[str, GraphFormat] = {".dot": "dot", ".gv": "dot", ".csv": "csv"}


def chosen_seed(seed: int | None, daily: bool) -> int | date | None:
    """The seed that --seed or --daily asks for."""
    if daily and seed is not None:
        raise InputError("--daily sets the seed, so give either --daily or --seed.")
    return date.today() if daily else seed


def too_few(found: int, length: int, steps: int) -> typer.Exit:
    """Say that the puzzles have run out; gives the exit to raise."""
    amount = f"only {counted(found, 'such puzzle')}" if found else "no such puzzle"
    note(
        f"The list has {amount} of {length} letters and {counted(steps, 'step')}. Try other steps."
    )
    return typer.Exit(1)


@commands.add()
def puzzle(
    rules: MoveOptions,
    length: LengthOption = 4,
    steps: StepsOption = 4,
    count: Annotated[int, typer.Option("--count", help="How many puzzles.")] = 1,
    seed: SeedOption = None,
    daily: DailyOption = False,
    unique: Annotated[bool, typer.Option("--unique", help="Exactly one shortest ladder.")] = False,
    answers: Annotated[bool, typer.Option("--answers", help="Show the answers.")] = False,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Set puzzles with a true par and an answer in common words.

    Example: ladderdb puzzle --length 5 --steps 6 --count 3 --answers
    """
    if fresh := seed is None and not daily:
        seed = int.from_bytes(os.urandom(3))
    with open_database(db) as database:
        puzzles = database.puzzles(
            length=length,
            steps=steps,
            count=count,
            seed=chosen_seed(seed, daily),
            unique=unique,
            rules=rules,
        )
        if not database.scored:
            note("This list has no scores, so the answers may use any word.")

        def text() -> Iterator[str]:
            for number, one in enumerate(puzzles, 1):
                yield f"{number}. {one.start} to {one.end} in {counted(one.steps, 'step')}"
                if answers:
                    yield f"   {LadderText(database).line(one.ladder)}"

        emit(
            format,
            text=text(),
            plain=(" ".join(one.ladder if answers else (one.start, one.end)) for one in puzzles),
            json=puzzles,
            csv=table_of(puzzles, "start", "end", "steps", "ladder"),
        )
    if len(puzzles) < count:
        raise too_few(len(puzzles), length, steps)
    if fresh and format == "text":
        note(f"Add --seed {seed} for these again, and --answers for the answers.", "dim")


@commands.add()
def hardest(
    length: LengthOption,
    words: FilterOptions,
    limit: LimitOption = limits.LISTING,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Find the pairs whose shortest ladders are longest.

    Example: ladderdb hardest --length 5 --common
    """
    with open_database(db) as database:
        found = database.hardest(length, words=words)
        pairs = Limited(found.pairs, limit, "pair")

        def text() -> Iterator[str]:
            if found.steps is None:
                yield f"No two words of length {length} are joined by a ladder."
                return
            steps, count = counted(found.steps, "step"), counted(len(found.pairs), "pair")
            yield f"{steps} at length {length}, for {count}:"
            yield from (f"  {start} to {end}" for start, end in pairs)
            example = next(database.ladders(*found.pairs[0], Rules(words=words)))
            yield f"For example: {LadderText(database).line(example)}"

        emit(
            format,
            text=text(),
            plain=map(" ".join, pairs),
            json=fields_of(found) | {"pairs": pairs},
            csv=Table(("start", "end", "steps"), ((*pair, found.steps) for pair in pairs)),
            answered=bool(found.pairs),
            cut=pairs,
        )


@commands.add()
def export(
    words: FilterOptions,
    length: Annotated[
        int | None, typer.Option("--length", help="All words of this length.")
    ] = None,
    word: Annotated[str | None, typer.Option("--word", help="This word's component.")] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Instead of standard output."),
    ] = None,
    format: Annotated[
        GraphFormat | None, typer.Option("--format", help="By default from the suffix, or graphml.")
    ] = None,
    db: DbOption = None,
) -> None:
    """Write a word graph as GraphML, DOT or an edge CSV.

    Example: ladderdb export --length 3 --output three.graphml
    """
    format = format or _SUFFIXES.get(output.suffix.lower() if output else "", "graphml")
    with (
        open_database(db) as database,
        text_output(output, keep=[database.path]) if output else nullcontext(sys.stdout) as stream,
    ):
        nodes, edges = database.export(stream, format, length=length, word=word, words=words)
    note(f"Exported {counted(nodes, 'word')} and {counted(edges, 'edge')}.")
    if not nodes:
        raise typer.Exit(1)
