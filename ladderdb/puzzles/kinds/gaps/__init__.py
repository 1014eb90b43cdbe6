"""Words with missing letters."""

from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document


def _shown(puzzle: Document) -> list[str]:
    return [item["shown"] for item in puzzle["items"]]


SHEET = SheetKind(
    name="gaps",
    title="Missing letters",
    place=36,
    setter=f"{__name__}.set_gaps",
    identity=_shown,
    help="Make a sheet of words with missing letters, with clues.",
)
