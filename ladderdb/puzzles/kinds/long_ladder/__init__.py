"""The long ladder: one ladder with an instruction and a clue for each rung."""

from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document


def _ends(puzzle: Document) -> list[str]:
    return [puzzle["ladder"][0], puzzle["ladder"][-1]]


SHEET = SheetKind(
    name="long-ladder",
    title="Long ladder",
    place=40,
    setter=f"{__name__}.set_long_ladders",
    identity=_ends,
    help="Make one long ladder, with an instruction and a clue for each rung.",
    adds_words=True,
)
