"""`schema`."""

from collections.abc import Iterator

from ladderdb.cli.command import command
from ladderdb.cli.options import (
    DbOption,
    OutputOptions,
)
from ladderdb.cli.searching import open_database
from ladderdb.core.messages import printable
from ladderdb.views.tables import schema_view


@command()
def schema(*, db: DbOption = None, output: OutputOptions) -> None:
    """Show the database's path and its tables.

    Example: ladderdb schema
    """
    with open_database(db) as database:
        items = database.schema()

        def text() -> Iterator[str]:
            yield printable(f"-- {database.path}")
            for item in items:
                if item.type != "index":
                    yield ""
                for line in f"{item.sql.strip()};".splitlines():
                    yield printable(line.expandtabs(4).rstrip())

        output.show(schema_view(database.path, items), text())
