"""Choosing a length for ladder puzzles, and saying why a list has fewer than were asked for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

import ladderdb
from ladderdb.commands.shared.common_options import USUAL_LENGTH
from ladderdb.commands.shared.request import Request
from ladderdb.core.advice import FOR_MORE_LADDERS, OTHER_STEPS, WITHOUT_THE_FILTER
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.filters import WordFilter, restricts
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, advice, counted, joined, remedies
from ladderdb.ladders.rules import Rules
from ladderdb.store.list_facts import is_curated

T = TypeVar("T")


def at_some_length(
    request: Request, given: int | None, set_puzzles: Callable[[int], T]
) -> tuple[int, T]:
    """A length and its puzzles. Unless one is given, it is the nearest to the usual that has any.

    If no length has any, it is the nearest of which the list has words.
    """
    length = USUAL_LENGTH if given is None else given
    puzzles = set_puzzles(length)
    if puzzles or given is not None:
        return length, puzzles
    listed = [row.length for row in request.db.stats().lengths if row.words > 1]
    listed.sort(key=lambda other: (abs(other - length), -other))
    for other in listed:
        if other != length and (found := set_puzzles(other)):
            if length in listed:
                request.remark(f"Using {other} letters, since no such puzzle has {length}.")
            return other, found
    return next(iter(listed), length), puzzles


def one_puzzle(
    request: Request, *, length: int | None, steps: int, seed: int | date | None, rules: Rules
) -> ladderdb.Puzzle:
    """The first that `puzzle` would set, for a game. If there is none, a NoPuzzleError says why."""
    budget = request.budget if request.is_route else None  # `play` has no time-out
    length, puzzles = at_some_length(
        request,
        length,
        lambda letters: request.db.puzzles(
            length=letters, steps=steps, seed=seed, rules=rules, budget=budget
        ),
    )
    if not puzzles:
        raise NoPuzzleError(why_too_few(request, 0, length=length, steps=steps, rules=rules))
    return puzzles[0]


def shortfall_notes(
    found: Listing[Any], wanted: int, *, related: bool, topic: str | None
) -> list[str]:
    """A note if the puzzles ran out before the time did."""
    if found.total >= wanted or found.stop:
        return []
    if related or topic is not None:
        return [ends_ran_out(found.total, related=related)]
    return [joined(f"The list has {_amount(found.total)}.", FOR_MORE_LADDERS)]


def ends_ran_out(found: int, *, related: bool) -> str:
    """That the related pairs, or a topic's words, make no more puzzles."""
    ends, option = (
        ("related pairs", Option("related", True))
        if related
        else ("topic's words", Option("topic"))
    )
    return joined(
        f"The {ends} ran out: the list has {_amount(found)}.",
        remedies("try other steps or another length", Message("leave out {}", option)),
    )


def why_too_few(
    request: Request, found: int, *, length: int, steps: int, rules: Rules, unique: bool = False
) -> str:
    """That the puzzles have run out, and which demand is the reason."""
    db = request.db

    def has_more(rules: Rules, unique: bool) -> bool:
        more = db.puzzles(
            length=length,
            steps=steps,
            count=found + 1,
            unique=unique,
            rules=rules,
            budget=request.budget,
        )
        return len(more) > found

    plain = WordFilter(proper=False, phrases=False) if is_curated(db.meta) else WordFilter()
    best = max((one.score for one in db.crossword("?" * length, words=plain)), default=None)
    reason: str = advice("Try {}.", OTHER_STEPS)
    if best is None:
        reason = "It has no word of that length."
    elif best < (rules.words.min_score or 0):
        lower = advice(", so lower {}", Option("min_score"))
        reason = Message("No word of that length scores over {}{}.", best, lower)
    elif restricts(rules.words) and has_more(replace(rules, words=WordFilter()), unique):
        reason = Message("{} there are more.", WITHOUT_THE_FILTER)
    elif unique and has_more(rules, unique=False):
        reason = advice("Without {} there are more.", Option("unique", True))
    fact = f"The list has {_amount(found)} of {length} letters and {counted(steps, 'step')}."
    return joined(fact, reason)


def _amount(found: int) -> str:
    return f"only {counted(found, 'such puzzle')}" if found else "no such puzzle"
