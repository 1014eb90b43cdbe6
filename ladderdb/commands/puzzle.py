"""`puzzle`."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import (
    Answers,
    Daily,
    PuzzleLength,
    Related,
    Seed,
    Steps,
    Topic,
)
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.ladder_puzzles import at_some_length, ends_ran_out, why_too_few
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import chosen_seed
from ladderdb.commands.shared.view import View, records_of, table_of
from ladderdb.commands.shared.word_filter import CHOOSES_THE_ENDS, LadderRules
from ladderdb.commands.text.ladders import LadderText, puzzle_line
from ladderdb.core import limits
from ladderdb.core.listing import Listing

_PROGRESS_EVERY = 200


@command("puzzle", default_list="english", timeout=0, changes=CHOOSES_THE_ENDS)
def puzzle(
    request: Request,
    *,
    rules: LadderRules,
    length: PuzzleLength = None,
    steps: Steps = 4,
    count: Annotated[int, Parameter("How many puzzles.")] = 1,
    seed: Seed = None,
    daily: Daily = False,
    date: Annotated[
        str | None,
        Parameter("That day's puzzle, since a player's today may not be ours.", only="route"),
    ] = None,
    unique: Annotated[bool, Parameter("Exactly one shortest ladder.")] = False,
    related: Related = False,
    topic: Topic = None,
    answers: Answers = False,
) -> View:
    """Set puzzles with a true par and an answer in common words.

    Example: ladderdb puzzle --length 5 --steps 6 --count 3 --answers
    """
    limits.check_range("count", count, 1, limits.LIST_ENTRIES)
    chosen = _or_fresh(request, chosen_seed(seed, daily=daily, day=date))
    db, budget, view = request.db, request.budget, View()

    def puzzles_of(length: int) -> Iterable[ladderdb.Puzzle]:
        every = db.each_puzzle(
            length=length,
            steps=steps,
            seed=chosen,
            unique=unique,
            related=related,
            topic=topic,
            rules=rules,
            budget=budget,
        )
        first = next(every, None)
        return chain([first], every) if first else ()

    def each_puzzle() -> Iterator[ladderdb.Puzzle]:
        letters, every = at_some_length(request, length, puzzles_of)
        found = 0
        for found, one in enumerate(islice(every, count), 1):
            if found % _PROGRESS_EVERY == 0:
                request.progress("Setting puzzles", found / count)
            yield one
        view.answered = found == count
        if found < count and (related or topic is not None):
            view.notes.append(ends_ran_out(found, related=related))
        elif found < count:
            view.notes.append(
                why_too_few(request, found, length=letters, steps=steps, rules=rules, unique=unique)
            )

    puzzles: Listing[ladderdb.Puzzle] = Listing(each_puzzle, 0, "puzzle")
    if not db.scored:
        request.remark("This list has no scores, so the answers may use any word.", dim=False)
    columns = ["start", "end", "steps", "ladder"]
    if related:
        columns.append("relation")
    view.listing, view.json = puzzles, records_of(puzzles, columns)
    view.table = table_of(puzzles, *columns)
    # Of the formats for programs, only the plain one can hide the answers.
    view.plain = (" ".join(one.ladder if answers else (one.start, one.end)) for one in puzzles)
    view.text = _text(db, puzzles, answers)
    return view


def _or_fresh(request: Request, chosen: int | datetime.date | None) -> int | datetime.date:
    """The seed or the day that was asked for, or else a fresh seed."""
    if chosen is not None:
        return chosen
    seed = int.from_bytes(os.urandom(3))
    if request.format == "text":
        request.remark(f"Add --seed {seed} for these again, and --answers for the answers.")
    return seed


def _text(db: ladderdb.Database, puzzles: Listing[ladderdb.Puzzle], answers: bool) -> Iterator[str]:
    writer = LadderText(db)
    for number, one in enumerate(puzzles, 1):
        yield f"{number}. {puzzle_line(one.ladder, one.relation)}"
        if answers:
            yield f"   {writer.line(one.ladder)}"
