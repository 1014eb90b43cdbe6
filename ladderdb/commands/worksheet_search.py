"""`worksheet search`."""

from typing import Annotated

from ladderdb.commands.shared.parameter import Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import wrong_value
from ladderdb.commands.shared.view import View
from ladderdb.commands.sheets.sheet_options import Pages, Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view
from ladderdb.core import limits
from ladderdb.core.messages import Message, Option

_DIRECTIONS = {"2": 2, "across-down": 2, "4": 4, "diagonal": 4, "8": 8, "backwards": 8, "all": 8}


def _count_of_directions(text: str) -> int:
    """How many directions a number or a name stands for.

    >>> _count_of_directions("4"), _count_of_directions("Across and down")
    (4, 2)
    """
    name = "-".join(word for word in text.lower().replace(",", " ").split() if word != "and")
    if name not in _DIRECTIONS:
        raise wrong_value("directions", "2 (across-down), 4 (diagonal) or 8 (all)", text)
    return _DIRECTIONS[name]


Size = Annotated[
    int | None,
    Parameter(
        "The letters along each side. By default it suits the words.",
        menu={None: "To suit the words"} | {n: f"{n} × {n}" for n in (8, 10, 12, 15, 18, 20)},
        lowest=limits.WORD_SEARCH_SMALLEST_SIDE,
        highest=limits.WORD_SEARCH_SIDE,
    ),
]
Directions = Annotated[
    int | None,
    Parameter(
        "2 is across and down, 4 adds diagonals, 8 adds backwards. By default it suits the age.",
        metavar="2|4|8",
        menu={
            None: "To suit the age",
            "2": "Across and down",
            "4": "Diagonals too",
            "8": "Diagonals and backwards",
        },
        read=_count_of_directions,
        given_as=str | None,
    ),
]


@sheet_command("search")
def worksheet_search(
    request: Request,
    *,
    sheet: Sheet,
    count: Pages = 1,
    size: Size = None,
    directions: Directions = None,
) -> View:
    view = sheet_view(request, "search", sheet, count=count, size=size, directions=directions)
    if sheet.clue_file and sheet.clue_file.clues:
        view.notes.append(
            Message("A word search has no clues, so {} was ignored.", Option("clues"))
        )
    return view
