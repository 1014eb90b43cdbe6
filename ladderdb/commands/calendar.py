"""`calendar`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import (
    USUAL_LENGTH,
    Answers,
    PuzzleLength,
    Related,
    Seed,
    Topic,
)
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.ladder_puzzles import at_some_length, shortfall_notes
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request, seed_or_fresh
from ladderdb.commands.shared.values import first_date, step_bounds
from ladderdb.commands.shared.view import View, list_view
from ladderdb.commands.shared.word_filter import CHOOSES_THE_ENDS, LadderRules
from ladderdb.commands.text.ladders import LadderText, puzzle_line
from ladderdb.core.errors import blaming
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option


@command("calendar", default_list="english", timeout=0, changes=CHOOSES_THE_ENDS)
def calendar(
    request: Request,
    *,
    first: Annotated[
        str | None, Parameter("By default today.", name="from", metavar="YYYY-MM-DD")
    ] = None,
    days: Annotated[int, Parameter("How many puzzles.")] = 7,
    length: PuzzleLength = None,
    steps: Annotated[str, Parameter("The par, from Monday to Sunday.", metavar="N|N-M")] = "4-7",
    seed: Seed = None,
    exclude: Annotated[
        list[str] | None,
        Parameter("An earlier calendar. Repeatable.", metavar="FILE", only="command line"),
    ] = None,
    related: Related = False,
    topic: Topic = None,
    answers: Answers = False,
    rules: LadderRules,
) -> View:
    """Set a dated puzzle a day, with each week running from easy to hard.

    Example: ladderdb calendar --from 2027-01-01 --days 365 --seed 1 --format csv
    """
    earlier, notes = _read_earlier(exclude or [])
    first_day, bounds, db = first_date(first), step_bounds(steps), request.db
    seed = seed_or_fresh(request, seed)

    def set_days(letters: int) -> list[ladderdb.DailyPuzzle]:
        return db.calendar(
            first_day,
            days,
            length=letters,
            steps=bounds,
            seed=seed,
            exclude=earlier,
            related=related,
            topic=topic,
            rules=rules,
            budget=request.budget,
        )

    # If earlier calendars have used up the usual length, the list still has such puzzles.
    if length is None and {len(start) for start, _ in earlier} == {USUAL_LENGTH}:
        length = USUAL_LENGTH
    found: Listing[ladderdb.DailyPuzzle] = Listing(
        lambda: at_some_length(request, length, set_days)[1], 0, "puzzle"
    )
    columns = ["date", "start", "end", "steps", "ladder", "difficulty"]
    if related:
        columns.append("relation")
    else:  # related pairs share their ends from the first
        notes += _repeat_notes(found)
    view = list_view(found, columns, _text(db, found, answers))
    view.plain = (_plain(day, answers) for day in found)
    view.answered = found.total == days
    view.notes = notes + shortfall_notes(found, days, related=related, topic=topic)
    return view


def _read_earlier(files: list[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """The ends of the puzzles in some calendars, and notes on the lines that hold none."""
    from ladderdb.formats.calendars import read_ends

    earlier: list[tuple[str, str]] = []
    notes: list[str] = []
    hint = Message("{} takes a calendar in any of its formats.", Option("exclude"))
    for file in files:
        with blaming("exclude", hint):
            pairs, left_out = read_ends(file)
        earlier += pairs
        notes += left_out
    return earlier, notes


def _repeat_notes(found: Listing[ladderdb.DailyPuzzle]) -> list[str]:
    for day in found.result or ():
        if day.repeats:
            return [
                f"The fresh words ran out: from {day.date}, some are ends again. No pair repeats."
            ]
    return []


def _plain(day: ladderdb.DailyPuzzle, answers: bool) -> str:
    line = f"{day.date} {day.start} {day.end}"
    return f"{line} {' '.join(day.ladder)}" if answers else line


def _text(
    db: ladderdb.Database, found: Listing[ladderdb.DailyPuzzle], answers: bool
) -> Iterator[str]:
    for day in found:
        puzzle = puzzle_line(day.ladder, day.relation)
        yield f"{day.date} {day.date:%a}  {puzzle}, difficulty {day.difficulty}"
        if answers:
            yield f"{'':16}{LadderText(db).line(day.ladder)}"
