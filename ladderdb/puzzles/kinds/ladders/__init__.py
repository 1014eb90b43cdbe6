"""Word ladders to fill in."""

from ladderdb.puzzles.declaration import GameKind, SheetKind
from ladderdb.puzzles.document import Document


def ends_of(puzzle: Document) -> tuple[str, str]:
    """A ladder's start and end."""
    return puzzle["start"], puzzle["end"]


SHEET = SheetKind(
    name="ladders",
    title="Word ladders",
    place=70,
    setter=f"{__name__}.set_ladders",
    identity=ends_of,
    help="Make a sheet of ladders, with a clue for each rung and an answer key.",
    adds_words=True,
    shares_pages=True,
)

# Its setter has `game_between` in place of `games`, since a calendar or a player chooses the ends.
GAME = GameKind(
    name="ladder",
    title="Word ladder",
    place=10,
    setter=f"{__name__}.play_ladders",
    identity=ends_of,
    noun="ladder",
    about="Turn one word into another, a letter at a time.",
    hue="#25977f",
    shares_words=True,
)
