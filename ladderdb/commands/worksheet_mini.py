"""`worksheet mini`."""

from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Pages, Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view


@sheet_command("mini")
def worksheet_mini(request: Request, *, sheet: Sheet, count: Pages = 1) -> View:
    """Make a 5 by 5 crossword.

    Example: ladderdb worksheet mini --kids --output mini.html
    """
    return sheet_view(request, "mini", sheet, count=count)
