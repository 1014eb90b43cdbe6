"""A board's document, and the sheet of boards that the caller has chosen."""

from collections.abc import Sequence

from ladderdb.boggle.boards import SolvedBoard
from ladderdb.boggle.rules import SCORING, RulesName
from ladderdb.core.arguments import checked
from ladderdb.puzzles.document import Document


@checked
def boggle_sheet(
    boards: Sequence[SolvedBoard],
    *,
    title: str = "Boggle",
    rules: RulesName = "classic",
) -> str:
    """The HTML of some boards with room to write, with their words on a page of their own."""
    from ladderdb.puzzles.printing.render import sheet

    documents = [{"kind": "boggle", **board_fields(one, rules), "used": []} for one in boards]
    return sheet(documents, title=title)


def board_fields(one: SolvedBoard, rules: RulesName) -> Document:
    """A board's own keys."""
    return {
        "board": str(one.board),
        "rows": list(map(list, one.board.rows)),
        "words": list(one.words),
        "shortest": SCORING[rules].shortest,
    }
