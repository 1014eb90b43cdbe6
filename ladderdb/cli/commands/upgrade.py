"""`upgrade`."""

import ladderdb
from ladderdb.cli.command import command
from ladderdb.cli.options import DbOption, OutputOptions
from ladderdb.cli.searching import note_data_home
from ladderdb.core.messages import printable
from ladderdb.views.ingest import upgrade_view


@command()
def upgrade(*, db: DbOption = None, output: OutputOptions) -> None:
    """Add the newest tables to a database from an older ladderdb.

    Example: ladderdb upgrade --db mine
    """
    note_data_home()
    path, upgraded = ladderdb.database_path(db), ladderdb.upgrade(db)
    line = f"Upgraded {path}" if upgraded else f"{path} is already up to date."
    output.show(upgrade_view(path, upgraded), [printable(line)])
