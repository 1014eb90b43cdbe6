"""For setters: puzzles, and the hardest pairs."""

from __future__ import annotations

from dataclasses import replace

import ladderdb
from ladderdb.core.budget import Budget
from ladderdb.core.filters import WordFilter, restricts
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, counted, joined
from ladderdb.views.lists import is_curated
from ladderdb.views.view import Table, View, fields_of, table_of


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


def hardest_view(pairs: Listing[tuple[str, str]]) -> View:
    """The pairs of a `Hardest`."""
    found: ladderdb.Hardest = pairs.result
    table = Table(("start", "end", "steps"), ((*pair, found.steps) for pair in pairs))
    json = fields_of(found) | {"pairs": pairs}
    return View(json, table, map(" ".join, pairs), not pairs.empty, pairs)
