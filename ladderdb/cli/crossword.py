"""`crossword`, whose patterns may look like options."""

import re
from difflib import get_close_matches
from itertools import chain
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from ladderdb.cli.options import (
    Commands,
    DbOption,
    FilterOptions,
    FormatOption,
    LimitOption,
    open_database,
)
from ladderdb.cli.output import Limited, emit, table_of
from ladderdb.cli.word_lists import SortOption, given_or_asked
from ladderdb.core.errors import InputError, quoted
from ladderdb.search.crossword import Length

commands = Commands()


def _option_names(command: Any) -> list[str]:
    names = (name for option in command.params for name in option.opts + option.secondary_opts)
    return [name for name in names if name.startswith("--")] + ["--help"]


def _mistyped(argument: str, command: Any, cutoff: float) -> InputError | None:
    """The error for an argument that is nearly one of the command's options."""
    name = argument.partition("=")[0]
    near = get_close_matches(name, _option_names(command), 1, cutoff)
    if near and re.fullmatch(r"--?[a-z][a-z-]{2,}", name):
        return InputError(f"No such option: {name}. Did you mean {near[0]}?")
    return None


class _DashedCommand(TyperCommand):
    """Takes any one argument that is not an option as the pattern, dashes and all."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # With no pattern after it, -- is itself a pattern: any two letters.
        if "--" in args:
            at = args.index("--")
            if at == len(args) - 1 or (at < len(args) - 2 and args[at + 1] in _option_names(self)):
                args[at] = "??"
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            arguments = [ctx.params["pattern"], *extra]
            for cutoff in (0.85, 0.7):
                for argument in arguments:
                    if error := _mistyped(argument, self, cutoff):
                        raise error
            unknown = [word for word in arguments if re.fullmatch(r"--?[a-z][a-z-]*(=.*)?", word)]
            raise InputError(
                f"No such option: {unknown[-1]}. There can be only one pattern."
                if unknown
                else "Give one pattern. Quote it, so that the shell leaves * and ? alone."
            )
        return extra


def _length(text: str | None) -> Length:
    if text is None:
        return None
    if found := re.fullmatch(r"([0-9]{1,9})|([0-9]{0,9})-([0-9]{0,9})", text.strip()):
        shortest, longest = (
            int(n) if n else None for n in (found[1] or found[2], found[1] or found[3])
        )
        return shortest, longest
    raise InputError(f"--length takes a number or a range such as 7-9, not {quoted(text)}.")


@commands.add(
    cls=_DashedCommand,
    # No short options, not even -h: the pattern -h finds ah and oh.
    context_settings={
        "ignore_unknown_options": True,
        "allow_extra_args": True,
        "help_option_names": ["--help"],
    },
)
def crossword(
    context: typer.Context,
    words: FilterOptions,
    pattern: Annotated[str | None, typer.Argument(help="Asked for if it is left out.")] = None,
    length: Annotated[
        str | None, typer.Option("--length", metavar="N|N-M", help="Such as 7, 7-9 or 7-.")
    ] = None,
    with_letters: Annotated[
        str, typer.Option("--with", metavar="LETTERS", help="Letters that the word must have.")
    ] = "",
    without_letters: Annotated[
        str, typer.Option("--without", metavar="LETTERS", help="Letters that it must not have.")
    ] = "",
    sort: SortOption = "alpha",
    limit: LimitOption = 0,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Find the words that fit a pattern.

    One letter: - _ ? or a full stop. Any run: * or %. A vowel: @. Any other letter: #.
    A set: \\[abc], \\[^abc], \\[a-m]. Equal digits are equal letters, so 1221 finds noon.

    Example: ladderdb crossword ab--rd
    """
    with open_database(db) as database:
        pattern = given_or_asked(pattern, "Enter a pattern, with - for each unknown letter: ")
        mistyped = _mistyped(pattern, context.command, 0.8)
        # A lone --comon could be either. If no word of the list fits it, it was meant as an option.
        if mistyped and ("=" in pattern or not database.crossword(pattern)):
            raise mistyped
        matches = database.crossword(
            pattern,
            length=_length(length),
            with_letters=with_letters,
            without_letters=without_letters,
            words=words,
            sort=sort,
        )
    listed = Limited(matches, limit, "word")
    plain = (match.word for match in listed)
    emit(
        format,
        text=chain(plain, [f"{len(matches)} matches"]),
        plain=plain,
        json=listed,
        csv=table_of(listed, "word", "score"),
        answered=bool(matches),
        cut=listed,
    )
