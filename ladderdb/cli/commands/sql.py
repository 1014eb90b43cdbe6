"""`sql`."""

import sys
from typing import Annotated

import typer

from ladderdb.cli.command import command
from ladderdb.cli.layout import aligned
from ladderdb.cli.options import DbOption, OutputOptions, TimeoutOption
from ladderdb.cli.searching import open_database
from ladderdb.cli.terminal import note
from ladderdb.core import limits
from ladderdb.core.errors import blaming
from ladderdb.core.listing import Listing
from ladderdb.files.reading import read_text
from ladderdb.views.tables import rows_view
from ladderdb.views.values import attachments, sql_parameter


@command()
def sql(
    *,
    query: Annotated[str, typer.Argument(help="One statement; - is standard input.")] = "-",
    param: Annotated[
        list[str] | None,
        typer.Option("--param", metavar="NAME=VALUE", help="The value of :NAME. Repeatable."),
    ] = None,
    attach: Annotated[
        list[str] | None,
        typer.Option(
            "--attach", metavar="NAME=DB", help="Another list, as NAME.words. Repeatable."
        ),
    ] = None,
    timeout: TimeoutOption = limits.SQL_SECONDS,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Run a read-only SQL query.

    Example: ladderdb sql "SELECT neighbour FROM neighbours WHERE word = :w" --param w=work
    """
    params = dict(map(sql_parameter, param or []))
    others = attachments(attach or [])
    if query == "-":
        if sys.stdin.isatty():
            note("Type a query, then Ctrl-D.")
        with blaming("query", hint="A query is UTF-8 text."):
            query = read_text("-").text
    for other in others.values():
        with open_database(other):
            pass  # so that a first build shows its progress
    with open_database(db) as database:
        rows: Listing[tuple[object, ...]] = Listing(
            lambda: database.sql(query, params, timeout=timeout, isolated=True, attach=others),
            0,
            "row",
        )
        view = rows_view(rows)
        if not (rows.stop and rows.empty):
            output.write(view, aligned(view.table, number_format=""))
    if rows.stop:
        raise rows.stop
    if rows.empty:
        raise typer.Exit(1)
