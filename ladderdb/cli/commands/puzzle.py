"""`puzzle`."""

import os
from collections.abc import Iterator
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
from ladderdb.cli.terminal import note
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.puzzles import puzzles_view, too_few
from ladderdb.views.values import chosen_seed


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
    with open_database(db) as database:
        wanted: dict[str, Any] = {"length": length, "steps": steps, "unique": unique}
        wanted |= {"rules": rules, "budget": Patience(timeout)}
        puzzles: Listing[ladderdb.Puzzle] = Listing(
            lambda: database.puzzles(count=count, seed=chosen_seed(seed, daily), **wanted),
            0,
            "puzzle",
        )
        if not database.scored:
            note("This list has no scores, so the answers may use any word.")

        def text() -> Iterator[str]:
            for number, one in enumerate(puzzles, 1):
                yield f"{number}. {one.start} to {one.end} in {counted(one.steps, 'step')}"
                if answers:
                    yield f"   {LadderText(database).line(one.ladder)}"

        output.show(puzzles_view(puzzles, answers), text())
        if puzzles.total < count:
            note(too_few(database, puzzles.total, **wanted))
            raise typer.Exit(1)
    if fresh and output.format == "text":
        note(f"Add --seed {seed} for these again, and --answers for the answers.", "dim")
