"""`worksheet scramble`."""

from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Pages, Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view


@sheet_command("scramble")
def worksheet_scramble(request: Request, *, sheet: Sheet, count: Pages = 1) -> View:
    """Make a sheet of jumbled words, with clues.

    Example: ladderdb worksheet scramble --words spelling.txt --kids --output scramble.html
    """
    return sheet_view(request, "scramble", sheet, count=count)
