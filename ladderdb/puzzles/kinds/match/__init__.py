"""Words to join to their clues, or the halves of words to join together."""

from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document


def _lines(puzzle: Document) -> list[str]:
    """Each word, with its row and the row to which it is joined."""
    rows = [at for group in puzzle["groups"] for at in group]
    return [f"{item['word']} {at} {rows.index(at)}" for at, item in enumerate(puzzle["items"])]


SHEET = SheetKind(
    name="match",
    title="Match up",
    place=33,
    setter=f"{__name__}.set_matches",
    identity=_lines,
    help="Make a sheet of words to join to their clues.",
)
