"""`neighbours`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Annotated

import typer

import ladderdb
from ladderdb.cli.command import command
from ladderdb.cli.layout import wrapped
from ladderdb.cli.options import (
    DbOption,
    OutputOptions,
    RulesOptions,
    TimeoutOption,
)
from ladderdb.cli.searching import Patience, open_database
from ladderdb.cli.terminal import paint
from ladderdb.core.filters import is_obscure
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.ladders import nearby_view, neighbours_view
from ladderdb.views.lists import better_lists


@command()
def neighbours(
    *,
    word: Annotated[str, typer.Argument(help="The word to step from.")],
    rules: RulesOptions,
    within: Annotated[
        int | None, typer.Option("--within", metavar="N", help="Go this many steps, not one.")
    ] = None,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """List the words one step from a word, or within several.

    Example: ladderdb neighbours work
    """
    with open_database(db) as database:
        if within is not None:
            near: Listing[ladderdb.Nearby] = Listing(
                lambda: database.nearby(word, within, rules, budget=Patience(timeout)), 0, "word"
            )
            output.show(nearby_view(near), _by_distance(near, database.scored))
            return
        found = database.neighbours(word, rules)
        notes = [] if found else better_lists(database, lambda db, _: db.neighbours(word, rules))
        text = [*_sorted_out(found, database.scored), counted(len(found), "neighbour")]
        output.show(neighbours_view(found)._replace(notes=notes), text)


def _sorted_out(found: Sequence[ladderdb.Word | ladderdb.Nearby], scored: bool) -> Iterator[str]:
    """The common words, and then the obscure."""
    yield from wrapped(one.word for one in found if not is_obscure(one.score, scored))
    if obscure := [one.word for one in found if is_obscure(one.score, scored)]:
        yield from (paint(line, "warning") for line in wrapped(["Obscure:", *obscure]))


def _by_distance(found: Listing[ladderdb.Nearby], scored: bool) -> Iterator[str]:
    for steps, group in groupby(found, attrgetter("steps")):
        words = list(group)
        yield paint(f"{counted(steps, 'step')}: {counted(len(words), 'word')}", "strong")
        yield from _sorted_out(words, scored)
    yield counted(found.total, "word") + " in all"
