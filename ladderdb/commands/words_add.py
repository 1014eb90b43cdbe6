"""`words add`."""

from typing import Annotated

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.editing import edit_view, given_entries
from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View


@command("words add", only="command line")
def words_add(
    request: Request,
    *,
    words: Annotated[
        list[str],
        Parameter(
            "Words, or @FILE with one on each line.",
            library_name="add",
            positional=True,
            metavar="WORD...",
            reads_file=True,
        ),
    ],
    score: Annotated[
        int | None,
        Parameter("Their score, also for words that are listed already.", lowest=0, highest=100),
    ] = None,
) -> View:
    """Add words to the list, or change their scores.

    Example: ladderdb words add yeet rizz --score 60
    """
    report = ladderdb.edit_list(
        request.location, add=given_entries(words), score=score, progress=request.progress
    )
    return edit_view(report)
