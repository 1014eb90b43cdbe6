"""`define`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from ladderdb.cli.command import command
from ladderdb.cli.layout import wrapped
from ladderdb.cli.options import (
    DbOption,
    OutputOptions,
)
from ladderdb.cli.searching import open_database
from ladderdb.cli.terminal import paint
from ladderdb.core.errors import UnknownWordError
from ladderdb.core.messages import printable
from ladderdb.views.lists import list_for_people, list_name
from ladderdb.views.words import definition_facts, definition_view, sense_label


@command()
def define(
    *,
    word: Annotated[list[str], typer.Argument(metavar="WORD", help="A word or a phrase.")],
    clean: Annotated[
        bool, typer.Option("--clean/--no-clean", help="Leave out offensive senses.")
    ] = False,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Show a word's meanings, score, hooks and Scrabble points.

    Example: ladderdb define ice cream
    """
    with open_database(list_for_people(db)) as database:
        found = database.define(" ".join(word), clean=clean)
        notes = []
        if not found.listed:
            try:
                database.word(found.word)
            except UnknownWordError as error:
                notes.append(error.message)

        def text() -> Iterator[str]:
            yield paint(printable(found.display), "strong")
            yield from definition_facts(found, list_name(database), database.scored)
            digits = len(str(len(found.senses)))
            for number, sense in enumerate(found.senses, 1):
                line = printable(f"{sense_label(sense)}{sense.text}")
                yield from wrapped([line], f"{number:{digits}}. ", " " * (digits + 2))

        output.show(definition_view(found)._replace(notes=notes), text())
