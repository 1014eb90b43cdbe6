"""`upgrade`."""

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View
from ladderdb.core import bundled
from ladderdb.core.messages import printable
from ladderdb.store.location import chosen_location


@command("upgrade", only="command line")
def upgrade(request: Request) -> View:
    """Add the newest tables to a database from an older ladderdb.

    Example: ladderdb upgrade --db mine
    """
    if bundled.list_named(chosen_location(request.location)):
        request.db.close()  # a bundled list that was never used is built, and is not missing
    path, upgraded = ladderdb.database_path(request.location), ladderdb.upgrade(request.location)
    line = f"Upgraded {path}" if upgraded else f"{path} is already up to date."
    return View(
        json={"path": path, "upgraded": upgraded},
        table=Table(("path", "upgraded"), [(path, upgraded)]),
        plain=[str(path)],
        text=[printable(line)],
    )
