"""`neighbours`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from ladderdb.cli.command import command
from ladderdb.cli.layout import wrapped
from ladderdb.cli.options import (
    DbOption,
    OutputOptions,
    RulesOptions,
)
from ladderdb.cli.searching import open_database
from ladderdb.cli.terminal import paint
from ladderdb.core.filters import is_obscure
from ladderdb.core.messages import counted
from ladderdb.views.ladders import neighbours_view
from ladderdb.views.lists import better_lists


@command()
def neighbours(
    *,
    word: Annotated[str, typer.Argument(help="The word to step from.")],
    rules: RulesOptions,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """List the words one step from a word.

    Example: ladderdb neighbours work
    """
    with open_database(db) as database:
        found = database.neighbours(word, rules)
        obscure = [near.word for near in found if is_obscure(near.score, database.scored)]

        def text() -> Iterator[str]:
            yield from wrapped(near.word for near in found if near.word not in obscure)
            if obscure:
                yield from (paint(line, "warning") for line in wrapped(["Obscure:", *obscure]))
            yield counted(len(found), "neighbour")

        notes = [] if found else better_lists(database, lambda db, _: db.neighbours(word, rules))
        output.show(neighbours_view(found)._replace(notes=notes), text())
