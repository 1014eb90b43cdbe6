"""The file that a `worksheet` command writes."""

from collections.abc import Sequence

import ladderdb
from ladderdb.commands.shared.printing import PAPER_IS_UNUSED, page_format, write_page, wrote_page
from ladderdb.commands.shared.request import Request
from ladderdb.commands.sheets.sheet_options import SheetOptions
from ladderdb.puzzles.document import Document


def check_page_file(request: Request, sheet: SheetOptions) -> None:
    """Refuse a file that will not be written. This comes first, so that no search is wasted."""
    if not sheet.page:
        if sheet.paper:
            request.remark(PAPER_IS_UNUSED)
        return
    from ladderdb.puzzles.printing.overwriting import check_worksheet_may_replace
    from ladderdb.puzzles.printing.pdf.browsers import installed_browsers

    format = page_format(sheet.page)
    if not sheet.force:
        check_worksheet_may_replace(sheet.page)
    if format == "pdf":
        installed_browsers()


def write_page_file(request: Request, sheet: SheetOptions, documents: Sequence[Document]) -> None:
    """Write the puzzles to the file that was asked for, if one was."""
    if not (page := sheet.page):
        return
    if page.suffix and not page_format(page):
        request.remark(f"{page} is HTML, so a browser may need its name to end with .html.")
    write_page(page, ladderdb.sheet(documents, title=sheet.title, paper=sheet.paper))
    request.remark(wrote_page(page), dim=False)
