"""`stats`."""

from collections.abc import Iterator
from dataclasses import astuple
from typing import Annotated

import typer

from ladderdb.cli.command import command
from ladderdb.cli.layout import aligned, bar
from ladderdb.cli.options import DbOption, FilterOptions, OutputOptions, TimeoutOption
from ladderdb.cli.searching import Patience, open_database
from ladderdb.core.messages import counted
from ladderdb.database import Database
from ladderdb.views.lists import is_curated, list_name
from ladderdb.views.tables import stats_view
from ladderdb.views.view import Table, View


@command()
def stats(
    *,
    length: Annotated[int | None, typer.Option("--length", help="Only this length.")] = None,
    distances: Annotated[
        bool, typer.Option("--distances", help="Count that length's pairs at each distance.")
    ] = False,
    allowed: FilterOptions,
    timeout: TimeoutOption = 0,
    db: DbOption = None,
    output: OutputOptions,
) -> None:
    """Show the word graph's figures for each length, or the distances at one.

    Example: ladderdb stats --length 4 --distances
    """
    with open_database(db) as database:
        budget = Patience(timeout)
        view = stats_view(
            database, length=length, distances=distances, words=allowed, budget=budget
        )
        output.show(view, _distances(view) if distances else _figures(view, database))


def _figures(view: View, database: Database) -> Iterator[str]:
    entries, words, lengths = (view.json[key] for key in ("entries", "words", "lengths"))
    yield f"{list_name(database)}: {counted(entries, 'entry', 'entries')}, {counted(words, 'word')}"
    if is_curated(database):
        yield "Its names and phrases are not in the graph, and are not counted here."
    if not lengths:
        yield "It has no word of that length."
        return
    most = max(row.words for row in lengths)
    bars = [(*astuple(row), bar(row.words, most, 14)) for row in lengths]
    yield from aligned(Table([*view.table.columns[:-1], "largest", ""], bars))


def _distances(view: View) -> Iterator[str]:
    if not (counts := view.json["distances"]):
        yield "No two words of that length are joined by a ladder."
        return
    most, total = max(one.pairs for one in counts), sum(one.pairs for one in counts)
    bars = [(one.steps, one.pairs, bar(one.pairs, most, 50)) for one in counts]
    yield from aligned(Table(("steps", "pairs", ""), bars))
    mean, diameter = view.json["mean"], view.json["diameter"]
    yield f"{counted(total, 'pair')} joined; mean {mean:.2f} steps; diameter {diameter}."
