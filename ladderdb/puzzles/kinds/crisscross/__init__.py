"""The crisscross: a loose crossword of a list's words."""

from operator import itemgetter

from ladderdb.puzzles.declaration import SheetKind

SHEET = SheetKind(
    name="crisscross",
    title="Crisscross",
    place=20,
    setter=f"{__name__}.set_crisscrosses",
    identity=itemgetter("rows"),
    help="Make a loose crossword of a list's words.",
)
