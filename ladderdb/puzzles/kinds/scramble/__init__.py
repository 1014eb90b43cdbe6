"""Jumbled words with clues."""

from ladderdb.puzzles.declaration import SheetKind
from ladderdb.puzzles.document import Document


def _jumbles(puzzle: Document) -> list[str]:
    return [item["letters"] for item in puzzle["items"]]


SHEET = SheetKind(
    name="scramble",
    title="Word scramble",
    place=30,
    setter=f"{__name__}.set_scrambles",
    identity=_jumbles,
    help="Make a sheet of jumbled words, with clues.",
)
