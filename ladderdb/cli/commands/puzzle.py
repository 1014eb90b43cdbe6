"""`puzzle`."""

import os
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any

import typer

import ladderdb
from ladderdb.cli.command import command
from ladderdb.cli.ladder_text import LadderText
from ladderdb.cli.options import (
    DailyOption,
    DbOption,
    LengthOption,
    MoveOptions,
    OutputOptions,
    SeedOption,
    StepsOption,
    TimeoutOption,
)
from ladderdb.cli.searching import Patience, open_database
from ladderdb.cli.terminal import note, progress_bar
from ladderdb.core import limits
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.puzzles import puzzles_view, too_few
from ladderdb.views.values import chosen_seed

_PROGRESS_EVERY = 200


@command()
def puzzle(
    *,
    rules: MoveOptions,
    length: LengthOption = 4,
    steps: StepsOption = 4,
    count: Annotated[int, typer.Option("--count", help="How many puzzles.")] = 1,
    seed: SeedOption = None,
    daily: DailyOption = False,
    unique: Annotated[bool, typer.Option("--unique", help="Exactly one shortest ladder.")] = False,
    answers: Annotated[bool, typer.Option("--answers", help="Show the answers.")] = False,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Set puzzles with a true par and an answer in common words.

    Example: ladderdb puzzle --length 5 --steps 6 --count 3 --answers
    """
    if fresh := seed is None and not daily:
        seed = int.from_bytes(os.urandom(3))
    limits.check_range("count", count, 1, limits.LIST_ENTRIES)
    with open_database(db) as database, progress_bar() as progress:
        wanted: dict[str, Any] = {"length": length, "steps": steps, "unique": unique}
        wanted |= {"rules": rules, "budget": Patience(timeout)}
        found = 0

        def stream() -> Iterator[ladderdb.Puzzle]:
            nonlocal found
            each = database.each_puzzle(seed=chosen_seed(seed, daily), **wanted)
            for found, one in enumerate(islice(each, count), 1):
                # Puzzles on the terminal show their own progress, and would break the bar.
                if found % _PROGRESS_EVERY == 0 and not sys.stdout.isatty():
                    progress("Setting puzzles", found / count)
                yield one

        puzzles: Listing[ladderdb.Puzzle] = Listing(stream, 0, "puzzle")
        if not database.scored:
            note("This list has no scores, so the answers may use any word.")

        output.show(puzzles_view(puzzles, answers), _text(puzzles, database, answers))
        if found < count:
            note(too_few(database, found, **wanted))
            raise typer.Exit(1)
    if fresh and output.format == "text":
        note(f"Add --seed {seed} for these again, and --answers for the answers.", "dim")


def _text(
    puzzles: Listing[ladderdb.Puzzle], database: ladderdb.Database, answers: bool
) -> Iterator[str]:
    writer = LadderText(database)
    for number, one in enumerate(puzzles, 1):
        yield f"{number}. {one.start} to {one.end} in {counted(one.steps, 'step')}"
        if answers:
            yield f"   {writer.line(one.ladder)}"
