"""What the Boggle commands share: their parameters, and the views of boards."""

from __future__ import annotations

from typing import Annotated, NamedTuple

import ladderdb
from ladderdb.commands.shared.common_options import REQUIRED_ON_ROUTE, Encoding
from ladderdb.commands.shared.parameter import Group, Parameter, menu_of
from ladderdb.commands.shared.request import Request
from ladderdb.core.errors import InputError

BoggleRules = Annotated[ladderdb.RulesName, Parameter("The shortest word, and the points.")]
PlainQ = Annotated[bool, Parameter("A lone q is Q, not Qu.", label="Plain Q")]
Size = Annotated[
    int,
    Parameter("The dice: 4 or 5 a side.", lowest=4, highest=5, menu={4: "4 × 4", 5: "5 × 5"}),
]
MinWords = Annotated[
    int,
    Parameter(
        "The fewest words on a board.", label="Fewest words", menu=menu_of(10, 20, 30, 40, 60)
    ),
]


def _given_board(
    request: Request,
    *,
    board: Annotated[
        list[str] | None,
        Parameter(
            "Rows parted by /, or a flat string.",
            positional=True,
            metavar="[BOARD]",
            on_route=REQUIRED_ON_ROUTE,
        ),
    ] = None,
    file: Annotated[
        str | None, Parameter("A board, one row a line.", metavar="FILE", only="command line")
    ] = None,
    plain_q: PlainQ = False,
    encoding: Encoding = None,
) -> BoardChoice:
    if board and file is not None:
        raise InputError("Give a board or --file, not both.")
    language, given = request.db.meta.get("language"), None
    if file is not None:
        given = ladderdb.Board.read(file, plain_q=plain_q, encoding=encoding, language=language)
    elif board:
        given = ladderdb.Board.parse(" ".join(board), plain_q=plain_q, language=language)
    return BoardChoice(given, plain_q)


class BoardChoice(NamedTuple):
    """The board that the user gave, if any, and how they write Q on their boards."""

    board: ladderdb.Board | None
    plain_q: bool


GivenBoard = Annotated[BoardChoice, Group(_given_board)]
