"""`sql`."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.common_options import AsTable, RouteLimit
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.parameter import REQUIRED, Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import attachments, sql_parameter
from ladderdb.commands.shared.view import Table, View, distinct_names
from ladderdb.commands.text.layout import aligned
from ladderdb.core import limits
from ladderdb.core.errors import blaming
from ladderdb.core.listing import Listing
from ladderdb.core.messages import Call, Message, printable
from ladderdb.store.location import Location

_TYPES = {type(None): "null", int: "integer", float: "real", str: "text", bytes: "blob"}
_STRING_OR_COMMENT = re.compile(r"'[^']*'|--[^\n]*|/\*.*?(?:\*/|$)", re.DOTALL)
# One of the tables that `analyse` fills, after the name of its database if that is given.
_ANALYSED_TABLE = re.compile(
    r"(?:\b(?:from|join|in)\b|,)[\s(]*(?:(\w+)\s*\.\s*)?(word_facts|bridges)\b"
)


def _typed_or_piped(query: str) -> str:
    if query != "-":
        return query
    from ladderdb.files.reading import read_text

    with blaming("query"):
        return read_text("-").text


_QUERY = Parameter(
    "One statement; - is standard input.",
    positional=True,
    stdin_prompt="Type a query, then Ctrl-D.",
    read=_typed_or_piped,
    reads_file=True,
    on_route={"help": "One statement.", "default": REQUIRED, "read": None},
)


@command("sql", timeout=limits.SQL_SECONDS, time_out_fails="command line", runs_sql=True)
def sql(
    request: Request,
    *,
    query: Annotated[str, _QUERY] = "-",
    param: Annotated[
        list[str] | None,
        Parameter("The value of :NAME. Repeatable.", library_name="params", metavar="NAME=VALUE"),
    ] = None,
    attach: Annotated[
        list[str] | None,
        Parameter(
            "Another list, as NAME.words. Repeatable.",
            label="Attach another list",
            metavar="NAME=DB",
            attaches_lists=True,
        ),
    ] = None,
    limit: RouteLimit = 0,
    as_table: AsTable = False,
    typed: Annotated[
        bool, Parameter("Give each value as {type, text}, which loses nothing.", only="route")
    ] = False,
) -> View:
    """Run a read-only SQL query.

    Example: ladderdb sql "SELECT neighbour FROM neighbours WHERE word = :w" --param w=work
    """
    params = dict(map(sql_parameter, param or []))
    others = {alias: request.locate(name) for alias, name in attachments(attach or []).items()}
    db = request.db
    found: Listing[tuple[object, ...]] = Listing(
        lambda: db.sql(query, params, budget=request.budget, isolated=True, attach=others),
        limit,
        "row",
    )
    if found.stop and found.empty:
        raise found.stop
    columns = found.result.columns
    keys = distinct_names(columns)
    rows = (list(map(_cell, row)) for row in found)
    json_rows = (list(map(_typed if typed else _json_value, row)) for row in found)
    records = (dict(zip(keys, row, strict=True)) for row in json_rows)
    return View(
        json={"columns": columns, "rows": json_rows} if as_table else records,
        table=Table(columns, rows),
        quotes_empty_text=True,
        plain=map(_tabbed, rows),
        text=aligned(Table(columns, rows), number_format=""),
        answered=not found.empty,
        notes=list(_notes_on_analysis(query, {"main": db.path} | others, no_rows=found.empty)),
        listing=found,
    )


def _notes_on_analysis(
    query: str, databases: Mapping[str, Location], *, no_rows: bool
) -> Iterator[str]:
    """Advice for a query of `word_facts` or `bridges` that may have come before `analyse`."""
    unquoted = re.sub(r'["`\[\]]', " ", _STRING_OR_COMMENT.sub(" ", query)).lower()
    named = {name or "main": table for name, table in _ANALYSED_TABLE.findall(unquoted)}
    for name, location in databases.items():
        if table := named.get(name.lower()):
            with ladderdb.open(location) as db:
                if note := _note_on_analysis(db, table, no_rows=no_rows):
                    yield note


def _note_on_analysis(db: ladderdb.Database, table: str, *, no_rows: bool) -> str | None:
    analyse, done = Call("analyse", db=str(db.path)), db.analysed_lengths()
    if not done:
        if list(db.sql(f"SELECT 1 FROM {table} LIMIT 1")):
            return None  # the rows are the user's own
        return Message("word_facts and bridges are empty until you fill them: {}", analyse)
    if no_rows and any(row.words and row.length not in done for row in db.stats().lengths):
        template = "word_facts and bridges have only the words of length {}. Add the rest: {}"
        return Message(template, ", ".join(map(str, done)), analyse)
    return None


def _cell(value: object) -> object:
    return value.hex() if isinstance(value, bytes) else value


def _json_value(value: object) -> object:
    """Blobs and infinities as text, since JSON has neither."""
    return str(value) if isinstance(value, float) and math.isinf(value) else _cell(value)


def _typed(value: object) -> dict[str, str]:
    """For a reader such as JavaScript, which rounds large integers and takes 1.0 for 1."""
    return {"type": _TYPES[type(value)], "text": "" if value is None else str(_cell(value))}


def _tabbed(row: Sequence[object]) -> str:
    return "\t".join("" if value is None else printable(str(value)) for value in row)
