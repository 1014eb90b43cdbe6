"""The command of any kind of sheet that has no options of its own, and so needs no module."""

from ladderdb.commands.shared.declaration import Command
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Pages, Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view


def plain_command(kind: str) -> Command:
    """`worksheet KIND`, with the options that every kind takes."""

    def run(request: Request, *, sheet: Sheet, count: Pages = 1) -> View:
        return sheet_view(request, kind, sheet, count=count)

    return sheet_command(kind)(run)
