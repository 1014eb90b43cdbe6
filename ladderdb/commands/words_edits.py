"""`words edits`."""

import ladderdb
from ladderdb.commands.shared.declaration import command
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View, table_of
from ladderdb.core.messages import printable


@command("words edits")
def words_edits(request: Request) -> View:
    """Show the words that you have added, removed or scored.

    Example: ladderdb words edits --format csv
    """
    edits = request.db.edits()
    return View(
        json=edits,
        table=table_of(edits, "word", "score", "removed"),
        plain=[edit.word for edit in edits],
        text=[printable(_line(edit)) for edit in edits] or ["This list has no edits."],
    )


def _line(edit: ladderdb.Edit) -> str:
    if edit.removed:
        return f"- {edit.word}"
    return f"+ {edit.word}" if edit.score is None else f"+ {edit.word} (score {edit.score})"
