"""`anagram`."""

from collections.abc import Iterator
from typing import Annotated

import typer

import ladderdb
from ladderdb.cli.command import command
from ladderdb.cli.options import (
    DbOption,
    FilterOptions,
    LengthsOption,
    LimitOption,
    MinLengthOption,
    OutputOptions,
    PatternOption,
    SortOption,
    TimeoutOption,
)
from ladderdb.cli.searching import Patience, open_database
from ladderdb.core import limits
from ladderdb.core.budget import Budget
from ladderdb.core.listing import Listing
from ladderdb.core.messages import counted
from ladderdb.views.lists import as_shown, better_lists
from ladderdb.views.values import part_lengths, typed_words
from ladderdb.views.words import anagram_notes, anagrams_view


@command()
def anagram(
    *,
    letters: Annotated[
        list[str], typer.Argument(metavar="LETTERS", help="A word, name or phrase.")
    ],
    allowed: FilterOptions,
    max_words: Annotated[
        int | None, typer.Option("--max-words", help="Allow phrases of up to this many words.")
    ] = None,
    include: Annotated[
        list[str] | None,
        typer.Option("--include", metavar="WORD", help="A word that every phrase has. Repeatable."),
    ] = None,
    min_length: MinLengthOption = 1,
    blanks: Annotated[int, typer.Option("--blanks", help="Tiles that can be any letter.")] = 0,
    pattern: PatternOption = None,
    lengths: LengthsOption = None,
    sort: SortOption = "score",
    limit: LimitOption = limits.LISTING,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Find anagrams: words, or phrases with the most familiar first.

    Example: ladderdb anagram dormitory --max-words 2
    """

    def search(db: ladderdb.Database, budget: Budget) -> Iterator[ladderdb.Anagram]:
        return db.anagrams(
            " ".join(letters),
            max_words=max_words,
            include=typed_words(include or []),
            min_length=min_length,
            blanks=blanks,
            pattern=pattern,
            lengths=part_lengths(lengths),
            words=allowed,
            sort=sort,
            limit=limit and limit + 1,  # one more shows whether the list is cut
            budget=budget,
        )

    with open_database(db) as database:
        found: Listing[ladderdb.Anagram] = Listing(
            lambda: search(database, Patience(timeout)), limit, "anagram"
        )
        shown = as_shown(database)

        def text() -> Iterator[str]:
            count = 0
            for one in found:
                count += 1
                played = f"  (? = {', '.join(one.blanks)})" if one.blanks else ""
                yield shown(zip(one.words, one.display, strict=True)) + played
            yield counted(count, "anagram") + (
                "" if count or max_words or lengths else "; try --max-words 2"
            )

        notes = (
            better_lists(database, lambda *asked: any(search(*asked))) if found.none_exist else []
        )
        output.show(
            anagrams_view(found, anagram_notes("".join(letters)) + notes, blanks=blanks > 0), text()
        )
