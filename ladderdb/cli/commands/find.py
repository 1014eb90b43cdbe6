"""`find`."""

from collections.abc import Iterator
from typing import Annotated

import typer

import ladderdb
from ladderdb.cli.command import command
from ladderdb.cli.layout import annotated
from ladderdb.cli.options import (
    ClueOption,
    DbOption,
    FilterOptions,
    LengthsOption,
    LimitOption,
    OutputOptions,
    RegexOption,
    ScoresOption,
    TimeoutOption,
)
from ladderdb.cli.searching import Patience, open_database
from ladderdb.core import limits
from ladderdb.core.budget import Budget
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.lists import as_shown, better_lists, list_for_people
from ladderdb.views.values import part_lengths
from ladderdb.views.words import clue_notes, found_view, query_notes


# A query such as -6:x*a starts like an option.
@command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
def find(
    *,
    query: Annotated[str, typer.Argument(help="Quote it, so that the shell leaves it alone.")],
    allowed: FilterOptions,
    clue: ClueOption = None,
    lengths: LengthsOption = None,
    regex: RegexOption = False,
    hidden: Annotated[
        str | None, typer.Option("--hidden", metavar="TEXT", help="Only words hidden in this text.")
    ] = None,
    reversed: Annotated[bool, typer.Option("--reversed", help="Hidden backwards.")] = False,
    scores: ScoresOption = False,
    limit: LimitOption = limits.LISTING,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Search with patterns, anagrams, misprints and equations.

    One letter: . or ?. Any run: *. An anagram: /letters. One wrong: `pattern. Reversed: ~.
    Not, and, or: ! & |. Lengths: 7-9:pattern. Capitals are variables, and ; parts the words.

    Example: ladderdb find 'A;~A;|A|=6'
    """

    def search(db: ladderdb.Database, budget: Budget) -> Iterator[ladderdb.Found]:
        return db.find(
            query,
            clue=clue,
            lengths=part_lengths(lengths),
            regex=regex,
            hidden=hidden,
            reversed=reversed,
            words=allowed,
            limit=limit and limit + 1,  # one more shows whether the list is cut
            budget=budget,
        )

    with open_database(list_for_people(db)) as database:
        found: Listing[ladderdb.Found] = Listing(
            lambda: search(database, Patience(timeout)), limit, "result"
        )
        notes = clue_notes(database, clue) + ([] if regex else query_notes(query))
        if found.none_exist:
            notes += better_lists(database, lambda *asked: any(search(*asked)))
        shown = as_shown(database)

        def text() -> Iterator[str]:
            count = 0
            for one in found:
                count += 1
                words = " · ".join(
                    shown([pair]) for pair in zip(one.words, one.display, strict=True)
                )
                yield annotated(words, one.score if scores else None, one.sense)
            yield counted(count, "result")

        output.show(found_view(found, notes, clued=clue is not None), text())
