"""The word builder: a wheel of letters to make words from."""

from ladderdb.puzzles.declaration import GameKind, SheetKind
from ladderdb.puzzles.document import Document


def _centre_and_rim(puzzle: Document) -> list[str]:
    rim = sorted(puzzle["letters"])
    rim.remove(puzzle["centre"])
    return [puzzle["centre"], *rim]


SHEET = SheetKind(
    name="builder",
    title="Word builder",
    place=50,
    setter=f"{__name__}.set_wheels",
    identity=_centre_and_rim,
    help="Make a wheel of letters to build words from.",
    adds_words=True,
)

GAME = GameKind(
    name="builder",
    title="Word builder",
    place=30,
    setter=f"{__name__}.play_wheels",
    identity=_centre_and_rim,
    noun="word builder",
    about="Make words from a wheel of letters, always using the centre.",
    hue="#d9654b",
)
