"""`worksheet week`."""

from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view


@sheet_command("week")
def worksheet_week(request: Request, *, sheet: Sheet) -> View:
    """Make five pages of different puzzles from one spelling list, with their keys.

    Example: ladderdb worksheet week --words spelling.txt --kids --output week.html
    """
    return sheet_view(request, "week", sheet)
