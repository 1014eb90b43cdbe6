"""`neighbours`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import RouteLimit
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View, list_view
from ladderdb.commands.shared.word_filter import LadderRules
from ladderdb.commands.text.colour import paint
from ladderdb.commands.text.layout import wrapped
from ladderdb.core.filters import is_obscure
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted


@command("neighbours", timeout=0)
def neighbours(
    request: Request,
    *,
    word: Annotated[str, Parameter("The word to step from.", positional=True)],
    rules: LadderRules,
    within: Annotated[int | None, Parameter("Go this many steps, not one.", metavar="N")] = None,
    limit: RouteLimit = 0,
) -> View:
    """List the words one step from a word, or within several.

    Example: ladderdb neighbours work
    """
    db = request.db
    if within is not None:
        near: Listing[ladderdb.Nearby] = Listing(
            lambda: db.nearby(word, within, rules, budget=request.budget), limit, "word"
        )
        return list_view(near, ("word", "score", "steps"), _by_distance(near, db.scored))
    found: Listing[ladderdb.Word] = Listing(lambda: db.neighbours(word, rules), 0, "word")
    return list_view(found, ("word", "score"), _one_step(found.result, db.scored))


def _one_step(found: Sequence[ladderdb.Word], scored: bool) -> Iterator[str]:
    yield from _common_then_obscure(found, scored)
    yield counted(len(found), "neighbour")


def _by_distance(found: Listing[ladderdb.Nearby], scored: bool) -> Iterator[str]:
    for steps, group in groupby(found, attrgetter("steps")):
        words = list(group)
        yield paint(f"{counted(steps, 'step')}: {counted(len(words), 'word')}", "strong")
        yield from _common_then_obscure(words, scored)
    yield f"{counted(found.total, 'word')} in all"


def _common_then_obscure(
    found: Sequence[ladderdb.Word | ladderdb.Nearby], scored: bool
) -> Iterator[str]:
    yield from wrapped(one.word for one in found if not is_obscure(one.score, scored))
    if obscure := [one.word for one in found if is_obscure(one.score, scored)]:
        yield from (paint(line, "warning") for line in wrapped(["Obscure:", *obscure]))
