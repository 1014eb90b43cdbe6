"""For setters: puzzles, and the hardest pairs."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import ladderdb
from ladderdb.core.budget import Budget
from ladderdb.core.filters import WordFilter, restricts
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, counted, joined, quoted
from ladderdb.views.lists import is_curated
from ladderdb.views.view import Table, View, fields_of, list_view, table_of


def puzzles_view(puzzles: Listing[ladderdb.Puzzle], answers: bool) -> View:
    """Some puzzles. Only the plain form can hide their answers."""
    plain = (" ".join(one.ladder if answers else (one.start, one.end)) for one in puzzles)
    return View(puzzles, table_of(puzzles, "start", "end", "steps", "ladder"), plain, True, puzzles)


def too_few(
    database: ladderdb.Database,
    found: int,
    *,
    length: int,
    steps: int,
    rules: ladderdb.Rules,
    unique: bool = False,
    budget: Budget | None = None,
) -> str:
    """That the puzzles have run out, and which demand is the reason."""

    def has_more(rules: ladderdb.Rules, unique: bool) -> bool:
        count = found + 1
        more = database.puzzles(
            length=length, steps=steps, count=count, unique=unique, rules=rules, budget=budget
        )
        return len(more) == count

    plain = WordFilter(proper=False, phrases=False) if is_curated(database) else WordFilter()
    best = max((one.score for one in database.crossword("?" * length, words=plain)), default=None)
    amount = f"only {counted(found, 'such puzzle')}" if found else "no such puzzle"
    reason = "Try other steps."
    if best is None:
        reason = "It has no word of that length."
    elif best < (rules.words.min_score or 0):
        reason = Message(
            "No word of that length scores over {}, so lower {}.", best, Option("min_score")
        )
    elif restricts(rules.words) and has_more(replace(rules, words=WordFilter()), unique):
        reason = "The word filter is the reason: without it there are more."
    elif unique and has_more(rules, unique=False):
        reason = Message("Without {} there are more.", Option("unique", True))
    return joined(
        f"The list has {amount} of {length} letters and {counted(steps, 'step')}.", reason
    )


def calendar_view(days: Listing[ladderdb.DailyPuzzle], answers: bool) -> View:
    """A calendar. Only the plain form can hide its answers."""
    view = list_view(days, ("date", "start", "end", "steps", "ladder", "difficulty"))
    plain = (" ".join([str(d.date), d.start, d.end, *d.ladder * answers]) for d in days)
    return view._replace(plain=plain)


def calendar_notes(days: Listing[ladderdb.DailyPuzzle], wanted: int) -> list[str]:
    """When the fresh words, and the puzzles themselves, ran out."""
    again = [day.date for day in days.result or () if day.repeats][:1]
    notes = [
        f"The fresh words ran out: from {day}, some are ends again. No pair repeats."
        for day in again
    ]
    return notes + _shortfall(days, wanted)


def _shortfall(found: Listing[Any], wanted: int) -> list[str]:
    amount = f"only {counted(found.total, 'such puzzle')}" if found.total else "no such puzzle"
    short = f"The list has {amount}. Try other steps, another length or a wider word filter."
    return [short] * (found.total < wanted and not found.stop)


def clued_view(ladders: Listing[ladderdb.CluedLadder], clued: bool) -> View:
    """A worksheet's ladders, with their clues or with empty ones."""
    shown = (one if clued else replace(one, clues=("",) * len(one.clues)) for one in ladders)
    rows = ((o.start, o.end, o.steps, " ".join(o.ladder), "; ".join(o.clues)) for o in shown)
    table = Table(("start", "end", "steps", "ladder", "clues"), rows)
    return View(shown, table, (" ".join(one.ladder) for one in shown), not ladders.empty, ladders)


def worksheet_notes(
    database: ladderdb.Database,
    ladders: Listing[ladderdb.CluedLadder],
    *,
    count: int,
    ends: list[str] | None,
    clued: bool,
) -> list[str]:
    """Where a sheet is less than was asked for."""
    found, notes = ladders.result or (), []
    if ends is not None:
        own = set(map(database.spell, ends))
        if unknown := sorted(word for word in own if word not in database):
            notes.append(f"Ignoring words that the list lacks: {quoted(', '.join(unknown))}.")
        if half := sum(one.end not in own for one in found):
            notes.append(
                f"Too few of your words are joined, so {half} of the ladders end on another."
            )
    if bare := clued and sum(not clue for one in found for clue in one.clues):
        notes.append(
            Message("No clue is known for {}; see {}.", counted(bare, "rung"), Option("clues"))
        )
    return notes + _shortfall(ladders, count)


def hardest_view(pairs: Listing[tuple[str, str]]) -> View:
    """The pairs of a `Hardest`."""
    found: ladderdb.Hardest = pairs.result
    table = Table(("start", "end", "steps"), ((*pair, found.steps) for pair in pairs))
    json = fields_of(found) | {"pairs": pairs}
    return View(json, table, map(" ".join, pairs), not pairs.empty, pairs)
