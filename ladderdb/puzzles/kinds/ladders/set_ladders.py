"""Setting a sheet of ladders."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial

from ladderdb.core import limits
from ladderdb.core.advice import ANOTHER_LENGTH, FOR_MORE_LADDERS, OTHER_STEPS
from ladderdb.core.errors import InputError, NoPuzzleError, StoppedError
from ladderdb.core.messages import (
    Alternatives,
    Message,
    Option,
    Reworded,
    advice,
    joined,
    printable,
    remedies,
)
from ladderdb.ladders.rules import CHANGE, Rules, moves_in_words
from ladderdb.ladders.setting.clued import FEWEST_STEPS, clued_ladders
from ladderdb.ladders.setting.picker import step_range
from ladderdb.ladders.setting.puzzles import Puzzle, puzzle_of
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.kinds.ladders.from_list import ListLadders


def set_puzzles(
    brief: Brief,
    count: int,
    *,
    length: int | None = None,
    steps: int | tuple[int, int] | None = None,
    moves: Collection[str] = CHANGE,
    related: bool = False,
    shows_clues: bool = True,
) -> Iterator[Document]:
    """Up to `count` ladders, shortest first.

    length: by default the age's, or whatever lengths the spelling list has.
    steps: by default the age's, or fewer for a word of the list that has no such ladder.
    """
    rules = Rules(words=brief.allowed, moves=moves)
    if length is not None:
        limits.check_range("length", length, 1, limits.WORD_LETTERS)
    document = partial(_document, brief, rules=rules, shows_clues=shows_clues)
    if brief.own:
        if related:
            cause = "{} chooses the ends, so it cannot use your own words too."
            message = Message(cause, Option("related", True))
            raise InputError(message, code="conflict", parameter="related")
        ladders, reasons = _from_list(brief, count, rules, length=length, steps=steps)
        yield from (document(one, reasons) for one in ladders)
        return
    try:
        ladders = clued_ladders(
            brief.lexicon.for_ladders(brief.allowed),
            count=count,
            length=length or brief.level.ladder_length,
            steps=brief.level.steps if steps is None else steps,
            seed=brief.seed,
            clue_for=brief.clue_for,
            related=related,
            topic=brief.topic,
            rules=rules,
        )
    except StoppedError as stop:
        yield from (document(one, {}) for one in stop.found or ())
        raise
    if not ladders:
        hint = how_to_get_more(related=related, topic=brief.topic)
        raise NoPuzzleError("The list has no such puzzle.", hint=hint)
    yield from (document(one, {}) for one in ladders)


def how_to_get_more(*, related: bool, topic: str | None) -> str:
    """Advice for when the ladders run out."""
    if not related and topic is None:
        return FOR_MORE_LADDERS
    chooser = Option("related", True) if related else Option("topic")
    without = Message("without {}", chooser)
    usual = Message("other steps or another length, or leave out {}", chooser)
    return advice("Try {}.", Reworded(usual, Alternatives(OTHER_STEPS, ANOTHER_LENGTH, without)))


def _from_list(
    brief: Brief,
    count: int,
    rules: Rules,
    *,
    length: int | None,
    steps: int | tuple[int, int] | None,
) -> tuple[list[Puzzle], dict[str, str]]:
    """The ladders, and for each word of the list the reason that a ladder lacks it."""
    wanted = step_range(brief.level.steps if steps is None else steps, FEWEST_STEPS)
    fewer = range(FEWEST_STEPS if steps is None else wanted.start, wanted.start)
    sheet = ListLadders(brief, rules, length=length, steps=wanted, fewer=fewer)
    ladders = sorted(sheet.ladders(count), key=len)
    shown = {word for ladder in ladders for word in ladder}
    reasons = {
        word: "in another ladder" if word in shown else sheet.why_left_out(word, count)
        for word, _ in brief.own
    }
    if not ladders:
        raise _no_ladder(brief, reasons, has_limits=length is not None or steps is not None)
    return list(map(puzzle_of, ladders)), reasons


def _no_ladder(brief: Brief, reasons: dict[str, str], *, has_limits: bool) -> NoPuzzleError:
    by_reason = defaultdict(list)
    left_out = {display: reasons[letters] for letters, display in brief.own} | brief.unusable
    for entry, reason in left_out.items():
        by_reason[reason].append(entry)
    causes = "; ".join(f"{', '.join(words)} ({reason})" for reason, words in by_reason.items())
    hint = joined(
        remedies(
            "add a few everyday words of three or four letters",
            Message("try {}", Option("moves", "change,add-remove")),
        ),
        "A word search or a scramble can take longer words.",
    )
    if has_limits:
        hint = Message(
            "Leave out {} and {}, so that any will do.", *map(Option, ("length", "steps"))
        )
    return NoPuzzleError(f"No ladder can be set from your words: {printable(causes)}.", hint=hint)


def _document(
    brief: Brief, one: Puzzle, reasons: dict[str, str], *, rules: Rules, shows_clues: bool
) -> Document:
    written = dict(brief.own)  # the teacher's spellings, such as don't for dont
    rungs = [{"word": word, "display": written.get(word, word)} for word in one.ladder[1:-1]]
    if shows_clues:
        rungs = [rung | {"clue": brief.clue_for(rung["word"])} for rung in rungs]
    fields = {
        "start": one.start,
        "end": one.end,
        "steps": one.steps,
        "ladder": list(one.ladder),
        "clues": [rung.get("clue", "") for rung in rungs],
        **({"relation": one.relation} if one.relation else {}),
        "ends": [{"word": end, "display": written.get(end, end)} for end in (one.start, one.end)],
        "rungs": rungs,
        "moves": moves_in_words(rules),
        "shows_clues": shows_clues,
    }
    return brief.document("ladders", used=one.ladder, reasons=reasons, **fields)
