"""The crisscross: a loose crossword of a list's words."""

from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document


def _rows(puzzle: Document) -> list[str]:
    return list(puzzle["rows"])


SHEET = SheetKind(
    name="crisscross",
    title="Crisscross",
    place=20,
    setter=f"{__name__}.set_crisscrosses",
    identity=_rows,
    help="Make a loose crossword of a list's words.",
)
