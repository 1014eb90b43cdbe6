"""`builder` and `anagram`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from ladderdb.cli.options import (
    Commands,
    DbOption,
    FilterOptions,
    FormatOption,
    LimitOption,
    open_database,
)
from ladderdb.cli.output import Limited, emit, peek, table_of
from ladderdb.cli.terminal import paint
from ladderdb.cli.word_lists import MinLengthOption, SortOption, given_or_asked
from ladderdb.core import limits
from ladderdb.core.errors import counted

commands = Commands()


@commands.add()
def builder(
    words: FilterOptions,
    rack: Annotated[str | None, typer.Argument(help="The letters; ? is a blank.")] = None,
    min_length: MinLengthOption = 3,
    require: Annotated[
        str, typer.Option("--require", metavar="LETTERS", help="Letters that every word must use.")
    ] = "",
    reuse: Annotated[
        bool, typer.Option("--reuse", help="Use any letter any number of times.")
    ] = False,
    no_repeats: Annotated[bool, typer.Option("--no-repeats", help="Use no letter twice.")] = False,
    sort: SortOption = "alpha",
    limit: LimitOption = 0,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """List the words that a rack of letters can make.

    Example: ladderdb builder ancht --common
    """
    with open_database(db) as database:
        found = database.builder(
            given_or_asked(rack, "Enter the letters: "),
            min_length=min_length,
            require=require,
            reuse=reuse,
            repeats=not no_repeats,
            words=words,
            sort=sort,
        )
    listed = Limited(found, limit, "word")

    def text() -> Iterator[str]:
        yield "All solutions:"
        digits = len(str(len(found) - 1))
        for number, built in enumerate(listed):
            blanks = f"  (? = {', '.join(built.blanks)})" if built.blanks else ""
            mark = paint("  (every letter)", "accent") if reuse and built.pangram else ""
            yield f"{number:{digits}}) {built.word}{blanks}{mark}"
        yield f"There are {len(found)} solutions to the puzzle."

    emit(
        format,
        text=text(),
        plain=(built.word for built in listed),
        json=listed,
        csv=table_of(listed, "word", "score", "blanks", "pangram"),
        answered=bool(found),
        cut=listed,
    )


@commands.add()
def anagram(
    letters: Annotated[
        list[str], typer.Argument(metavar="LETTERS", help="A word, name or phrase.")
    ],
    words: FilterOptions,
    max_words: Annotated[
        int | None, typer.Option("--max-words", help="Allow phrases of up to this many words.")
    ] = None,
    include: Annotated[
        list[str] | None,
        typer.Option("--include", metavar="WORD", help="A word that every phrase has. Repeatable."),
    ] = None,
    min_length: MinLengthOption = 1,
    sort: SortOption = "score",
    limit: LimitOption = limits.LISTING,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Find anagrams: words, or phrases with the most familiar first.

    Example: ladderdb anagram dormitory --max-words 2
    """
    included = " ".join(include or []).replace(",", " ").split()
    with open_database(db) as database:
        found = database.anagrams(
            " ".join(letters),
            max_words=max_words,
            include=included,
            min_length=min_length,
            words=words,
            sort=sort,
            limit=limit and limit + 1,  # one more shows whether the list is cut
        )
    cut = Limited(found, limit, "anagram")
    answered, listed = peek(cut)
    plain = (" ".join(one.words) for one in listed)

    def text() -> Iterator[str]:
        count = 0
        for line in plain:
            count += 1
            yield line
        yield counted(count, "anagram") + ("" if count or max_words else "; try --max-words 2")

    emit(
        format,
        text=text(),
        plain=plain,
        json=listed,
        csv=table_of(listed, "words", "score"),
        answered=answered,
        cut=cut,
    )
