"""`worksheet builder`."""

from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Pages, Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view


@sheet_command("builder")
def worksheet_builder(request: Request, *, sheet: Sheet, count: Pages = 1) -> View:
    """Make a wheel of letters to build words from.

    Example: ladderdb worksheet builder --kids --output wheel.html
    """
    return sheet_view(request, "builder", sheet, count=count)
