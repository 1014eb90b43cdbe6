"""`worksheet long-ladder`."""

from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Pages, Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view


@sheet_command("long-ladder")
def worksheet_long_ladder(request: Request, *, sheet: Sheet, count: Pages = 1) -> View:
    """Make one long ladder, with an instruction and a clue for each rung.

    Example: ladderdb worksheet long-ladder --words spelling.txt --kids --output ladder.html
    """
    return sheet_view(request, "long-ladder", sheet, count=count)
