"""`worksheet week`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Sheet, sheet_command
from ladderdb.commands.sheets.view import listed_puzzles, sheet_view
from ladderdb.core.messages import counted
from ladderdb.puzzles.catalogue import SHEETS
from ladderdb.puzzles.document import Document
from ladderdb.puzzles.printing import week
from ladderdb.puzzles.printing.pages import pages_of


def _kinds_in(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


Kinds = Annotated[
    list[str] | None,
    Parameter(
        f"The pages, in order, from {', '.join(SHEETS)}. By default five suit the list.",
        label="Pages",
        metavar="KIND,KIND",
        read=_kinds_in,
        given_as=str | None,
    ),
]


@sheet_command("week")
def worksheet_week(request: Request, *, sheet: Sheet, kinds: Kinds = None) -> View:
    """Make five pages of different puzzles from one spelling list, with their keys.

    Example: ladderdb worksheet week --words spelling.txt --age 8 --output week.html
    """
    listed = partial(_listed, are_chosen=kinds is not None)
    return sheet_view(request, "week", sheet, listed, kinds=kinds)


def _listed(documents: Sequence[Document], *, are_chosen: bool) -> View:
    view = listed_puzzles(documents)
    pages = pages_of(documents)
    if are_chosen:
        view.notes += _notes_on_thin_pages(pages)
    elif len(pages) < week.PAGES:
        view.notes.append(f"Only {counted(len(pages), 'page')} could be set from these words.")
    return view


def _notes_on_thin_pages(pages: Sequence[week.Page]) -> Iterator[str]:
    thin = []
    for page in pages:
        words = len(page[0]["used"]) + len(page[0]["left_out"])
        if not week.practises_enough(page, words):
            title = SHEETS[page[0]["kind"]].title.lower()
            thin.append(f"{title} ({len(week.times_practised(page))} of {words})")
    if thin:
        yield f"These pages practise less than half of the list: {', '.join(thin)}."
