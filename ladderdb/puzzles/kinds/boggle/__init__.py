"""Boggle boards to search."""

from ladderdb.puzzles.declaration import GameKind, SheetKind
from ladderdb.puzzles.document import Document


def _rows(puzzle: Document) -> list[str]:
    """The board's rows, written so that a plain Q before a U differs from the tile Qu."""
    return ["-".join(tiles) for tiles in puzzle["rows"]]


SHEET = SheetKind(
    name="boggle",
    title="Boggle",
    place=80,
    setter=f"{__name__}.set_boards",
    identity=_rows,
    help="Make a sheet of boards with room to write, and a key of their familiar words.",
    adds_words=True,
    shares_pages=True,
)

GAME = GameKind(
    name="boggle",
    title="Boggle",
    place=20,
    setter=f"{__name__}.play_boards",
    identity=_rows,
    noun="Boggle board",
    about="Join neighbouring tiles to find as many words as you can.",
    hue="#b9830a",
)
