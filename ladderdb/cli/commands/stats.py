"""`stats`."""

from collections.abc import Iterator
from dataclasses import astuple

from ladderdb.cli.command import command
from ladderdb.cli.layout import aligned, bar
from ladderdb.cli.options import (
    DbOption,
    OutputOptions,
)
from ladderdb.cli.searching import open_database
from ladderdb.core.messages import counted, printable
from ladderdb.views.lists import is_curated
from ladderdb.views.tables import stats_view
from ladderdb.views.view import Table


@command()
def stats(*, db: DbOption = None, output: OutputOptions) -> None:
    """Show the word graph's figures for each length.

    Example: ladderdb stats --db modern
    """
    with open_database(db) as database:
        found = database.stats()
        view = stats_view(found)

        def text() -> Iterator[str]:
            totals = f"{counted(found.entries, 'entry', 'entries')}, {counted(found.words, 'word')}"
            yield f"{printable(database.meta.get('source', ''))}: {totals}"
            if is_curated(database):
                yield "Its names and phrases are not in the graph, and are not counted here."
            most = max(row.words for row in found.lengths)
            bars = [(*astuple(row), bar(row.words, most, 14)) for row in found.lengths]
            yield from aligned(Table([*view.table.columns[:-1], "largest", ""], bars))

        output.show(view, text())
