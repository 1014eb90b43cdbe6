"""What to say when a list has fewer puzzles than were asked for."""

from dataclasses import replace
from typing import Any

from ladderdb.commands.shared.lists import is_curated
from ladderdb.commands.shared.request import Request
from ladderdb.core.advice import FOR_MORE_LADDERS, OTHER_STEPS, WITHOUT_THE_FILTER
from ladderdb.core.filters import WordFilter, restricts
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Message, Option, advice, counted, joined, remedies
from ladderdb.ladders.rules import Rules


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

    plain = WordFilter(proper=False, phrases=False) if is_curated(db) else WordFilter()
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
