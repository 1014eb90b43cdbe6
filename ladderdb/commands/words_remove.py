"""`words remove`."""

from typing import Annotated

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.editing import edit_view, given_entries
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View


@command("words remove", only="command line")
def words_remove(
    request: Request,
    *,
    words: Annotated[
        list[str],
        Parameter(
            "Words, or @FILE with one on each line.",
            library_name="remove",
            positional=True,
            metavar="WORD...",
            reads_file=True,
        ),
    ],
) -> View:
    """Remove words from the list.

    Example: ladderdb words remove @banned.txt
    """
    report = ladderdb.edit_list(
        request.location, remove=list(given_entries(words)), progress=request.progress
    )
    return edit_view(report)
