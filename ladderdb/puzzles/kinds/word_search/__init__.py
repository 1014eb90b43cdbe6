"""Word searches."""

from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document


def _rows(puzzle: Document) -> list[str]:
    return list(puzzle["rows"])


SHEET = SheetKind(
    name="search",
    title="Word search",
    place=10,
    setter=f"{__name__}.set_searches",
    identity=_rows,
    help="Make a word search.",
)
