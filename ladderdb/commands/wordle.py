"""`wordle`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import Limit, file_of_words
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import typed_words
from ladderdb.commands.shared.view import Table, View
from ladderdb.commands.shared.word_filter import Filter
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.layout import aligned, wrapped
from ladderdb.commands.text.words import as_shown
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted, quoted

_SHOWN_IN_TEXT = 60
_FIGURES = (
    "Bits are what a guess tells you. On average, each bit halves the words left.",
    "Worst is the most words that could be left after it.",
)


@command("wordle", default_list="english", timeout=0, time_out_fails="route")
def wordle(
    request: Request,
    *,
    guesses: Annotated[
        list[str] | None,
        Parameter(
            "g is green, y yellow, and ., x or b grey.", positional=True, metavar="[GUESS=MARKS]..."
        ),
    ] = None,
    words: Filter,
    length: Annotated[
        int | None, Parameter("The letters, before any guess. By default 5.", label="Word length")
    ] = None,
    hard: Annotated[bool, Parameter("Guesses must use every hint.", label="Hard mode")] = False,
    answers: Annotated[list[str] | None, file_of_words("answers", "The possible answers.")] = None,
    best: Annotated[int, Parameter("How many guesses to offer.", lowest=0)] = 10,
    limit: Limit = 0,
) -> View:
    """List what is still possible in Wordle, and the best next guesses.

    Example: ladderdb wordle crane=..g.y slate=y.g.y
    """
    db = request.db
    candidates: Listing[str] = Listing(
        lambda: db.wordle(
            typed_words(guesses or ()),
            length=length,
            hard=hard,
            answers=answers,
            best=best,
            words=words,
            budget=request.budget,
        ),
        limit,
        "candidate",
        part=attrgetter("candidates"),
    )
    advice: ladderdb.WordleAdvice = candidates.result
    rows = chain(
        (("best", guess.word, guess.bits, guess.worst, guess.possible) for guess in advice.best),
        (("candidate", word, None, None, True) for word in candidates),
    )
    return View(
        json={
            "count": advice.count,
            "candidates": candidates,
            "best": list(advice.best),
            "displays": advice.displays,
        },
        table=Table(("kind", "word", "bits", "worst", "possible"), rows),
        plain=candidates,
        text=_text(db, advice, candidates if limit else islice(candidates, _SHOWN_IN_TEXT)),
        answered=not candidates.empty,
        notes=_left_out_notes(advice.left_out, answers or []),
        listing=candidates,
    )


def _left_out_notes(left_out: Iterable[str], entries: Iterable[str]) -> list[str]:
    """A note on the user's answers that took no part in the game, if there are any."""
    # A line of several words is read both whole and word by word, and only the words count here.
    words = set(entries)
    lost = [entry for entry in left_out if not (" " in entry and words.issuperset(entry.split()))]
    if not lost:
        return []
    return [
        f"Left out {len(lost):,} of your answers, such as {quoted(lost[0])}. An answer must be"
        " a word of the game's length that passes any word filter you gave."
    ]


def _text(
    db: ladderdb.Database, advice: ladderdb.WordleAdvice, candidates: Iterable[str]
) -> Iterator[str]:
    show = as_shown(db)

    def written(word: str) -> str:
        return show(word, advice.displays.get(word, word))

    yield paint(f"{counted(advice.count, 'word')} possible", "strong")
    shown = list(map(written, candidates))
    if advice.count > len(shown):
        shown.append(f"… and {advice.count - len(shown):,} more")
    yield from wrapped(shown)
    if advice.best and advice.count > 1:
        yield ""
        rows = [
            (written(one.word), f"{one.bits:.3f}", one.worst, "yes" if one.possible else "no")
            for one in advice.best
        ]
        yield from aligned(Table(("guess", "bits", "worst", "could be the answer"), rows))
        yield ""
        for sentence in _FIGURES:
            yield from wrapped([sentence])
