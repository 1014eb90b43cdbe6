"""Word searches."""

from operator import itemgetter

from ladderdb.puzzles.declaration import SheetKind

SHEET = SheetKind(
    name="search",
    title="Word search",
    place=10,
    setter=f"{__name__}.set_searches",
    identity=itemgetter("rows"),
    help="Make a word search.",
)
