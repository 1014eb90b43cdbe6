"""`hardest`."""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter

import ladderdb
from ladderdb.commands.shared.common_options import Length, Limit
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View, fields_of
from ladderdb.commands.shared.word_filter import Filter, Moves
from ladderdb.commands.text.ladders import LadderText
from ladderdb.core import limits
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted


@command("hardest", timeout=0, changes={"length": {"on_route": {"default": 4}}})
def hardest(
    request: Request,
    *,
    length: Length,
    words: Filter,
    moves: Moves = "change",
    limit: Limit = limits.LISTING,
) -> View:
    """Find the pairs whose shortest ladders are longest.

    Example: ladderdb hardest --length 5 --common
    """
    db = request.db
    pairs: Listing[tuple[str, str]] = Listing(
        lambda: db.hardest(length, words=words, moves=moves, budget=request.budget),
        limit,
        "pair",
        part=attrgetter("pairs"),
    )
    found: ladderdb.Hardest = pairs.result
    return View(
        json=fields_of(found) | {"pairs": pairs},
        table=Table(("start", "end", "steps"), ((*pair, found.steps) for pair in pairs)),
        plain=map(" ".join, pairs),
        text=_text(db, pairs, ladderdb.Rules(words=words, moves=moves)),
        answered=not pairs.empty,
        listing=pairs,
    )


def _text(
    db: ladderdb.Database, pairs: Listing[tuple[str, str]], rules: ladderdb.Rules
) -> Iterator[str]:
    found: ladderdb.Hardest = pairs.result
    if found.steps is None:
        if not pairs.stop:
            yield f"No two words of length {found.length} are joined by a ladder."
        return
    steps = counted(found.steps, "step")
    if pairs.stop:
        steps = f"At least {steps}"
    yield f"{steps} at length {found.length}, for {counted(pairs.total, 'pair')}:"
    yield from (f"  {start} to {end}" for start, end in pairs)
    example = next(db.ladders(*found.pairs[0], rules))
    yield f"For example: {LadderText(db).line(example)}"
