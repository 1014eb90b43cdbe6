"""A 5 by 5 crossword."""

from ladderdb.puzzles.declaration import GameKind, SheetKind
from ladderdb.puzzles.document import Document


def _entries(puzzle: Document) -> list[str]:
    return [entry["word"] for entry in puzzle["entries"]]


SHEET = SheetKind(
    name="mini",
    title="Mini crossword",
    place=60,
    setter=f"{__name__}.set_minis",
    identity=_entries,
    help="Make a 5 by 5 crossword.",
    adds_words=True,
)

GAME = GameKind(
    name="mini",
    title="Mini crossword",
    place=40,
    setter=f"{__name__}.play_minis",
    identity=_entries,
    noun="mini crossword",
    about="A small crossword for a short break.",
    hue="#5884d6",
)
