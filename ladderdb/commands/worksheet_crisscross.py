"""`worksheet crisscross`."""

from typing import Annotated

from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Pages, Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view

WordBank = Annotated[
    bool,
    Parameter("Give the words, by length, in place of clues.", label="A word bank, not clues"),
]


@sheet_command("crisscross")
def worksheet_crisscross(
    request: Request, *, sheet: Sheet, count: Pages = 1, word_bank: WordBank = False
) -> View:
    return sheet_view(request, "crisscross", sheet, count=count, word_bank=word_bank)
