"""`stats`, `sql` and `schema`."""

import math
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import astuple, fields
from typing import Annotated

import typer

from ladderdb.cli.options import Commands, DbOption, FormatOption, open_database
from ladderdb.cli.output import Table, aligned, bar, emit, fields_of, peek, table_of
from ladderdb.cli.terminal import note, printable
from ladderdb.core import limits
from ladderdb.core.errors import InputError, counted, quoted
from ladderdb.files.reading import read_text
from ladderdb.store.stats import LengthStats

commands = Commands()


@commands.add()
def stats(db: DbOption = None, format: FormatOption = "text") -> None:
    """Show the word graph's figures for each length.

    Example: ladderdb stats --db modern
    """
    with open_database(db) as database:
        found, source = database.stats(), database.meta.get("source", "")
    columns = [field.name for field in fields(LengthStats)]
    most = max(row.words for row in found.lengths)
    bars = [(*astuple(row), bar(row.words, most, 14)) for row in found.lengths]
    totals = f"{counted(found.entries, 'entry', 'entries')}, {counted(found.words, 'word')}"
    emit(
        format,
        text=[
            f"{printable(source)}: {totals}",
            *aligned(Table([*columns[:-1], "largest", ""], bars)),
        ],
        plain=("\t".join(map(str, astuple(row))) for row in found.lengths),
        json=fields_of(found) | {"lengths": list(found.lengths)},
        csv=table_of(found.lengths, *columns),
    )


@commands.add()
def sql(
    query: Annotated[str, typer.Argument(help="One statement; - is standard input.")] = "-",
    param: Annotated[
        list[str] | None,
        typer.Option("--param", metavar="NAME=VALUE", help="The value of :NAME. Repeatable."),
    ] = None,
    timeout: Annotated[
        float, typer.Option("--timeout", min=0, help="In seconds; 0 for none.")
    ] = limits.SQL_SECONDS,
    db: DbOption = None,
    format: FormatOption = "text",
) -> None:
    """Run a read-only SQL query.

    Example: ladderdb sql "SELECT neighbour FROM neighbours WHERE word = :w" --param w=work
    """
    params = dict(map(_parameter, param or []))
    if query == "-":
        if sys.stdin.isatty():
            note("Type a query, then Ctrl-D.")
        query = read_text("-").text
    with open_database(db) as database:
        result = database.sql(query, params, timeout=timeout)
        answered, rows = peek([_portable(value) for value in row] for row in result)
        keys = _distinct(result.columns)
        emit(
            format,
            text=aligned(Table(result.columns, rows), number_format=""),
            plain=("\t".join("" if v is None else printable(str(v)) for v in row) for row in rows),
            json=(dict(zip(keys, row, strict=True)) for row in rows),
            csv=Table(result.columns, rows),
            answered=answered,
        )


def _parameter(text: str) -> tuple[str, object]:
    """A name and its value, which is a number only if it is written as SQL would print one."""
    name, equals, value = text.partition("=")
    if not equals or not name:
        raise InputError(f"--param takes name=value, not {quoted(text)}.")
    name = name.lstrip(":@$")
    if number := re.fullmatch(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?", value):
        return name, float(value) if number[1] else int(value)
    return name, value


def _portable(value: object) -> object:
    """Blobs and infinities as text, since JSON and CSV have neither."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and math.isinf(value) else value


def _distinct(columns: Sequence[str]) -> list[str]:
    """The columns as JSON keys: a second `word` becomes `word_2`."""
    keys: list[str] = []
    for column in columns:
        key, number = column, 1
        while key in keys or (number > 1 and key in columns):
            number += 1
            key = f"{column}_{number}"
        keys.append(key)
    return keys


@commands.add()
def schema(db: DbOption = None, format: FormatOption = "text") -> None:
    """Show the database's path and its tables.

    Example: ladderdb schema
    """
    with open_database(db) as database:
        path, items = database.path, database.schema()

    def text() -> Iterator[str]:
        yield printable(f"-- {path}")
        for item in items:
            if item.type != "index":
                yield ""
            for line in f"{item.sql.strip()};".splitlines():
                yield printable(line.expandtabs(4).rstrip())

    emit(
        format,
        text=text(),
        plain=(printable(item.name) for item in items if item.type in ("table", "view")),
        json={"path": path, "items": items},
        csv=table_of(items, "name", "type", "sql"),
    )
