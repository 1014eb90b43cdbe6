"""`check` and `play`."""

import re
from typing import Annotated

import typer

from ladderdb.cli.ladder_text import LadderText, against_par
from ladderdb.cli.options import (
    Commands,
    DbOption,
    FormatOption,
    RulesOptions,
    SeedOption,
    open_database,
)
from ladderdb.cli.output import emit, table_of
from ladderdb.cli.setting import DailyOption, LengthOption, StepsOption, chosen_seed, too_few
from ladderdb.cli.solve import no_ladder
from ladderdb.cli.terminal import ask, paint
from ladderdb.core.errors import InputError, counted
from ladderdb.database import Database
from ladderdb.ladders.game import LadderGame
from ladderdb.ladders.judge import Verdict
from ladderdb.ladders.rules import Ladder, moves_in_words

commands = Commands()

_COMMANDS = {"hint": "hint", "?": "hint", "undo": "undo", "help": "help"} | dict.fromkeys(
    ("give up", "giveup", "quit", "exit"), "give up"
)
_HELP = "Type the next word, or: hint, undo, give up."


@commands.add()
def check(
    ladder: Annotated[list[str], typer.Argument(metavar="WORD...", help="The ladder, in order.")],
    rules: RulesOptions,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Judge a ladder: its first bad step, or its steps against par.

    Example: ladderdb check dog cog cot cat
    """
    words = re.sub(r"->|[→,]", " ", " ".join(ladder)).split()
    with open_database(db) as database:
        verdict = database.check(words, rules)
    emit(
        format,
        text=[_verdict_text(verdict)],
        plain=["valid" if verdict.valid else "invalid"],
        json=verdict,
        csv=table_of([verdict], "valid", "steps", "par", "problem", "bad_step"),
        answered=verdict.valid,
    )


def _verdict_text(verdict: Verdict) -> str:
    if verdict.valid:
        result = against_par(verdict.steps, verdict.par or 0)
        return f"{paint('Valid', 'good')}: {counted(verdict.steps, 'step')}, {result}."
    where = f"step {verdict.bad_step}" if verdict.bad_step else "the start"
    return f"{paint('Invalid', 'error')} at {where}: {verdict.problem}"


@commands.add()
def play(
    rules: RulesOptions,
    start: Annotated[str | None, typer.Argument(help="The first word.")] = None,
    end: Annotated[str | None, typer.Argument(help="The last word.")] = None,
    length: LengthOption = 4,
    steps: StepsOption = 4,
    seed: SeedOption = None,
    daily: DailyOption = False,
    db: DbOption = None,
) -> None:
    """Play a ladder, between your own words or on a new puzzle.

    Example: ladderdb play cold warm
    """
    if start is not None and end is None:
        raise InputError("Give both a start and an end, or neither for a new puzzle.")
    if start is not None and (daily or seed is not None or (length, steps) != (4, 4)):
        raise InputError("--length, --steps, --seed and --daily set a puzzle, so give no words.")
    with open_database(db) as database:
        if start is None or end is None:
            chosen = chosen_seed(seed, daily)
            puzzles = database.puzzles(length=length, steps=steps, seed=chosen, rules=rules)
            if not puzzles:
                raise too_few(0, length, steps)
            start, end, answer = puzzles[0].start, puzzles[0].end, puzzles[0].ladder
        else:
            answer = None
        game = database.play(start, end, rules)
        if game.par is None:
            print(no_ladder(database.solve(start, end, rules)))
            raise typer.Exit(1)
        print(
            f"From {paint(game.start, 'strong')} to {paint(game.end, 'strong')}. Par is {game.par}."
        )
        print(f"At each step, {moves_in_words(rules)}. {_HELP}")
        hints = _take_turns(database, game)
        _show_result(database, game, hints, answer)


def _take_turns(database: Database, game: LadderGame) -> int:
    """Play until the game is won or given up; give the number of hints taken."""
    hints = 0
    while not game.won:
        typed = " ".join(ask(f"{game.steps + 1}. {game.ladder[-1]} → ").lower().split())
        command = _COMMANDS.get(typed.removeprefix("/"))
        # hint and undo are words too. Where one is a legal step, that is what the player meant.
        fault = game.move(typed) if typed else None
        if typed and not fault:
            if command and not game.won:
                print(f"Played '{typed}' as a word. For the command, type /{typed}.")
            _show_position(database, game)
        elif command == "give up":
            break
        elif command == "hint":
            hints += 1
            print(_hint(game))
        elif command == "undo":
            print(f"Back to {game.ladder[-1]}." if game.undo() else "There is nothing to undo.")
        else:
            print(paint(fault.message, "error") if fault and not command else _HELP)
    return hints


def _show_position(database: Database, game: LadderGame) -> None:
    print(f"   {LadderText(database).line(game.ladder)}")
    if not game.way_on():
        warning = f"Dead end: {game.ladder[-1]} cannot reach {game.end} without going back."
        print(paint(f"{warning} Try undo.", "warning"))


def _hint(game: LadderGame) -> str:
    if way := game.way_on():
        return f"Try {way[1]}. The end is {counted(len(way) - 1, 'step')} from {way[0]}."
    return "This is a dead end. Try undo."


def _show_result(database: Database, game: LadderGame, hints: int, answer: Ladder | None) -> None:
    if game.won:
        helped = f", with {counted(hints, 'hint')}" if hints else ""
        result = against_par(game.steps, game.par or 0)
        print(paint(f"Solved in {counted(game.steps, 'step')}: {result}{helped}.", "good"))
    if not game.won or game.steps != game.par:
        print(f"A ladder on par: {LadderText(database).line(answer or game.answer or game.ladder)}")
