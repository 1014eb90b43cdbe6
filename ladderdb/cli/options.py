"""The options that commands share."""

import functools
import inspect
import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any, get_args

import typer

from ladderdb import database
from ladderdb.cli.output import Format
from ladderdb.cli.terminal import progress_bar
from ladderdb.core.errors import InputError
from ladderdb.core.filters import COMMON_SCORE, WordFilter
from ladderdb.database import Database
from ladderdb.ladders.rules import Rules

Command = Callable[..., None]

DbOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="LADDERDB_DB",
        metavar="NAME_OR_PATH",
        help="The database: default, web2, modern, a name you gave, or a path.",
    ),
]
FormatOption = Annotated[Format, typer.Option("--format", help="text is for people.")]
LimitOption = Annotated[int, typer.Option("--limit", min=0, help="The most to list; 0 for all.")]
SeedOption = Annotated[int | None, typer.Option("--seed", help="Makes the choice repeatable.")]
EncodingOption = Annotated[
    str | None, typer.Option("--encoding", help="The file's encoding, such as cp1250.")
]
HeaderOption = Annotated[
    bool | None, typer.Option("--header/--no-header", help="Whether the first row is a header.")
]


def open_database(db: str | None) -> Database:
    """Open the database, showing the progress of a first use."""
    with progress_bar("Building the database; this happens only once.") as progress:
        return database.open(db, progress=progress)


class Options:
    """Marks a parameter as the value of a function whose own parameters are options."""

    def __init__(self, build: Callable[..., object]) -> None:
        self.build = with_options(build)


def with_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function with each `Options` parameter replaced by the options that make it."""
    groups = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(function).parameters.items():
        marks = [mark for mark in get_args(parameter.annotation) if isinstance(mark, Options)]
        if marks:
            members = inspect.signature(marks[0].build).parameters
            groups[name] = marks[0].build, list(members)
            parameters += members.values()
        else:
            parameters.append(parameter.replace(kind=parameter.KEYWORD_ONLY))

    @functools.wraps(function)
    def expanded(**values: object) -> object:
        for name, (build, members) in groups.items():
            values[name] = build(**{member: values.pop(member) for member in members})
        return function(**values)

    expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return expanded


class Commands(typer.Typer):
    """A module's commands, which may have `Options` parameters."""

    def add(self, **settings: Any) -> Callable[[Command], Command]:
        """Register a command."""
        return lambda function: self.command(**settings)(with_options(function))


def _in_filter(*names: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel="Word filter", **settings)


def _word_filter(
    common: Annotated[bool, _in_filter("--common", help="Only words scoring 50 or more.")] = False,
    min_score: Annotated[
        int | None, _in_filter("--min-score", min=0, max=100, help="The lowest score.")
    ] = None,
    proper: Annotated[
        bool | None, _in_filter("--proper/--no-proper", help="Whether proper words are allowed.")
    ] = None,
    avoid: Annotated[
        list[str] | None,
        _in_filter(
            "--avoid", metavar="WORD", help="Words to leave out: a,b,c or @FILE. Repeatable."
        ),
    ] = None,
) -> WordFilter:
    lowest = max(min_score or 0, COMMON_SCORE) if common else min_score
    return WordFilter(min_score=lowest, proper=proper, avoid=set(_avoided(avoid or [])))


def _avoided(values: list[str]) -> Iterator[str]:
    for value in values:
        if not value.startswith("@"):
            yield from re.split(r"[,\s]+", value)
            continue
        from ladderdb.formats.forms import read_words

        try:
            yield from read_words(value[1:])
        except InputError as error:
            # The reader's advice is about options that only ingest has.
            cause = str(error).split(". ")[0].rstrip(".")
            raise InputError(
                f"{cause}. --avoid @FILE takes UTF-8 text, one word a line."
            ) from error


FilterOptions = Annotated[WordFilter, Options(_word_filter)]


def _move_rules(
    words: FilterOptions,
    moves: Annotated[
        str,
        typer.Option(
            "--moves", help="The kinds of step: change,add-remove,anagram.", rich_help_panel="Rules"
        ),
    ] = "change",
) -> Rules:
    return Rules(words=words, moves=moves)


MoveOptions = Annotated[Rules, Options(_move_rules)]


def _rules(
    rules: MoveOptions,
    any_ends: Annotated[
        bool,
        typer.Option(
            "--any-ends", help="The ends need not be in the list.", rich_help_panel="Rules"
        ),
    ] = False,
) -> Rules:
    return Rules(words=rules.words, moves=rules.moves, any_ends=any_ends)


RulesOptions = Annotated[Rules, Options(_rules)]
