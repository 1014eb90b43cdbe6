"""`worksheet boggle`."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import ladderdb
from ladderdb.commands.shared.boards import BoggleRules, Size
from ladderdb.commands.shared.parameter import Parameter, menu_of
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import Table, View
from ladderdb.commands.sheets.sheet_options import Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view
from ladderdb.commands.text.boggle import drawn
from ladderdb.commands.text.layout import wrapped
from ladderdb.core import limits
from ladderdb.core.messages import Message, Option, printable
from ladderdb.puzzles.document import Document

_MIN_WORDS = Parameter(
    "The fewest words on a board. Left out, it is less for children under nine.",
    label="Fewest words",
    usual=30,
    menu={None: "To suit the age", **menu_of(10, 20, 30, 40, 60)},
)


@sheet_command("boggle", timeout=limits.SHAKING_SECONDS, changes={"title": {"usual": "Boggle"}})
def worksheet_boggle(
    request: Request,
    *,
    sheet: Sheet,
    count: Annotated[
        int, Parameter("How many boards.", label="Boards", menu=menu_of(*range(1, 13)))
    ] = 6,
    min_words: Annotated[int | None, _MIN_WORDS] = None,
    size: Size = 4,
    rules: BoggleRules = "classic",
) -> View:
    view = sheet_view(
        request, "boggle", sheet, _listed, count=count, min_words=min_words, size=size, rules=rules
    )
    if sheet.clue_file and sheet.clue_file.clues:
        view.notes.append(Message("Boggle has no clues, so {} is of no use.", Option("clues")))
    return view


def _listed(boards: Sequence[Document]) -> View:
    return View(
        table=Table(("board", "words"), ((one["board"], " ".join(one["words"])) for one in boards)),
        plain=(one["board"] for one in boards),
        text=_text(boards),
    )


def _text(boards: Sequence[Document]) -> Iterator[str]:
    for one in boards:
        yield from drawn(ladderdb.Board(tuple(map(tuple, one["rows"]))))
        yield from wrapped(one["words"])
        if one["used"]:
            source = "topic" if "topic" in one else "list"
            yield printable(f"From the {source}: {', '.join(one['used'])}")
